/* A child process that is asked one line at a time. Every wait for it has a timeout. */
#pragma once

#include <glib.h>

typedef struct _RpsProgram RpsProgram;

/* Has the shell run @command. Each answer may take up to @timeout seconds. */
RpsProgram *rps_program_new (const char *command, guint timeout, GError **error);

/* Closes its input, gives it half a second to exit, then kills its process group. */
void rps_program_free (RpsProgram *self);

/* Writes @line, which is short and ends in a newline, and returns the line that comes back. */
char *rps_program_ask (RpsProgram *self, const char *line, GError **error);
