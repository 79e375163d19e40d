/* --export, --backup and --import, which need no display. */
#pragma once

#include <glib.h>

/* Whether @options, as GApplication collected them, have one of these. */
gboolean rps_commands_are_given (GVariantDict *options);

/* Runs it, and returns the exit status. */
int rps_commands_run (GVariantDict *options);
