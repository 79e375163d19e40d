/* What table.c shares with table-seats.c. */

#pragma once

#include "model/play/table.h"

typedef struct
{
  RpsPacer *pacer;
  guint n_throws;
  guint n_seats;
  RpsSeat seats[RPS_ROSTER_MOST];
  RpsThrow picks[RPS_ROSTER_MOST];
  RpsTurns turns;
  gboolean is_staged;
  guint showing_ms;
  gboolean is_coming;
  gboolean is_gated;

  guint n_hidden; /* rounds that have been played, and not opened */
  guint n_due;    /* of those, the ones whose shake is over */
  guint rest;     /* a timer that runs for a while after an opening or a result, or 0 */

  /* As of the last step. */
  RpsPhase phase;
  gboolean is_over;
  GVariant *awaited;
} RpsTablePrivate;

RpsTablePrivate *rps_table_get_private (RpsTable *self);
