/* People's names. Every function takes valid UTF-8, and the caller frees what is returned. */
#pragma once

#include <glib.h>

#define RPS_NAME_MAX_CHARS 40

/* Turns line breaks and control characters into spaces, and composes accents. */
char *rps_name_flatten (const char *text);

/* Flattens and trims. Text with nothing to see in it becomes "". The result may be too long. */
char *rps_name_clean (const char *text);

/* The key that identifies a person: equal for names that differ only in case or Unicode form. */
char *rps_name_fold (const char *name);

gboolean rps_name_equal (const char *name, const char *other);
