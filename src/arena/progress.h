/* Tells standard error how far a run has come, once it has taken a while. */
#pragma once

#include <glib.h>

void rps_progress_report (guint64 done, guint64 total);
