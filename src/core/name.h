/* People's names. Every function takes valid UTF-8, and the caller frees what is returned. */
#pragma once

#include <glib.h>

#define RPS_NAME_MAX_CHARS 40

/* Turns line breaks and control characters into spaces, drops what is invisible, composes
 * accents, and leaves a letter no more of those than a language needs. */
char *rps_name_flatten (const char *text);

/* Flattens, trims, and leaves one space between words. Text with nothing to see in it becomes "".
 * The result may be too long. */
char *rps_name_clean (const char *text);

/* The key that identifies a person, from a clean name. It is equal for names that differ only in
 * case, Unicode form, or the shape of an apostrophe or a hyphen. */
char *rps_name_fold (const char *name);

gboolean rps_name_equal (const char *name, const char *other);

/* Where @part begins in @name, 0 for at the start, or -1. This is for searching, so accents make no
 * difference either. Both are clean. */
int rps_name_find (const char *name, const char *part);
