#include "arena/sample.h"

#include <math.h>

#define REPORT_INTERVAL (2 * G_TIME_SPAN_SECOND)

void
rps_sample_add (RpsSample *self, double value)
{
  self->n++;
  self->sum += value;
  self->sum_of_squares += value * value;
}

void
rps_sample_print (const RpsSample *self, const char *title)
{
  double mean = self->sum / self->n;
  double spread = fmax (0, self->sum_of_squares - self->sum * mean);

  g_print ("%s: %+.1f", title, mean);
  if (self->n > 1)
    g_print (", standard error %.1f", sqrt (spread / (self->n - 1) / self->n));
  g_print ("\n");
}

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
