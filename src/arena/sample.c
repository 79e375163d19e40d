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
rps_sample_merge (RpsSample *self, const RpsSample *other)
{
  self->n += other->n;
  self->sum += other->sum;
  self->sum_of_squares += other->sum_of_squares;
}

char *
rps_sample_describe (const RpsSample *self, const char *title)
{
  double mean = self->sum / self->n;
  double squared_deviations = fmax (0, self->sum_of_squares - self->sum * mean);

  if (self->n == 1)
    return g_strdup_printf ("%s: %+.1f\n", title, mean);

  return g_strdup_printf ("%s: %+.1f, standard error %.1f\n", title, mean,
                          sqrt (squared_deviations / (self->n - 1) / self->n));
}

void
rps_sample_print (const RpsSample *self, const char *title)
{
  g_autofree char *line = rps_sample_describe (self, title);

  g_print ("%s", line);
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
