/* Prints the percentage done to standard error, every two seconds. A shorter run prints nothing. */
#pragma once

#include <glib.h>

void rps_progress_report (guint64 done, guint64 total);
