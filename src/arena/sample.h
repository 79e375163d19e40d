/* Measurements, for their mean and its standard error. A plain value: start from { 0 }. */
#pragma once

#include <glib.h>

typedef struct
{
  guint n;
  double sum;
  double sum_of_squares;
} RpsSample;

void rps_sample_add (RpsSample *self, double value);
void rps_sample_merge (RpsSample *self, const RpsSample *other);

/* A line such as "TITLE: +12.3, standard error 0.4". One measurement has no error. The caller frees
 * it. */
char *rps_sample_describe (const RpsSample *self, const char *title);

/* Prints that line. */
void rps_sample_print (const RpsSample *self, const char *title);

/* While measuring, prints the percentage done to standard error, every two seconds. A shorter run
 * prints nothing. */
void rps_progress_report (guint64 done, guint64 total);
