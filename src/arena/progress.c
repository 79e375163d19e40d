#include "arena/progress.h"

#include <math.h>

#define REPORT_INTERVAL (2 * G_TIME_SPAN_SECOND)

void
rps_progress_report (guint64 done, guint64 total)
{
  static gint64 due;
  gint64 now = g_get_monotonic_time ();

  if (now < due)
    return;

  if (due != 0)
    g_printerr ("%.0f%% done\n", floor (100.0 * done / total));
  due = now + REPORT_INTERVAL;
}
