/* How often one sender may ask: a burst at once, and from then on at a steady rate. */
#pragma once

#include <glib.h>

#define RPS_RATE_BURST 300
#define RPS_RATE_PER_SECOND 50

/* It starts as zeros. */
typedef struct
{
  gint64 paid_until; /* when the steady rate will have caught up with the requests so far */
} RpsRate;

/* Counts a request, unless it is one too many. The sender has @shares times the usual allowance. */
static inline gboolean
rps_rate_take (RpsRate *self, guint shares, gint64 now)
{
  const gint64 interval = G_TIME_SPAN_SECOND / RPS_RATE_PER_SECOND;
  gint64 paid_until = MAX (self->paid_until, now) + interval / shares;

  if (paid_until > now + RPS_RATE_BURST * interval)
    return FALSE;

  self->paid_until = paid_until;

  return TRUE;
}
