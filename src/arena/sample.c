#include "arena/sample.h"

#include <math.h>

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
  double squared_deviations = fmax (0, self->sum_of_squares - self->sum * mean);

  g_print ("%s: %+.1f", title, mean);
  if (self->n > 1)
    g_print (", standard error %.1f", sqrt (squared_deviations / (self->n - 1) / self->n));
  g_print ("\n");
}
