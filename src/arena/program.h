/* Another process that is asked one line at a time. Nothing here waits longer than it is told. */
#pragma once

#include <glib.h>

typedef struct _RpsProgram RpsProgram;

/* Has the shell run @command. Each answer may take up to @patience seconds. */
RpsProgram *rps_program_new (const char *command, guint patience, GError **error);

/* Ends its input, and kills it and its children if that does not end it. */
void rps_program_free (RpsProgram *self);

/* Writes @line, which ends in a newline, and returns the line that comes back. */
char *rps_program_ask (RpsProgram *self, const char *line, GError **error);
