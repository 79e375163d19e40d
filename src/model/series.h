/* A series says which match is next, and what is allowed in it. */
#pragma once

#include <glib-object.h>

#include "core/match.h"

#define RPS_TYPE_SERIES (rps_series_get_type ())
G_DECLARE_INTERFACE (RpsSeries, rps_series, RPS, SERIES, GObject)

struct _RpsSeriesInterface
{
  GTypeInterface parent;

  /* Whether its matches can be finished early, and played again. */
  gboolean allows_finish;
  gboolean allows_rematch;

  /* Whether each of its matches is to be given a new seed. */
  gboolean needs_seeds;

  /* The coming match. FALSE if there is none. */
  gboolean (*get_next) (RpsSeries *self, RpsSetup *setup);

  /* Optional. One of its matches has had a round, and may be over. */
  void (*add_result) (RpsSeries *self, const RpsMatch *match);

  /* Optional. The tag that its matches bear in the history, or else 0. A match with a tag that was
   * left unfinished is continued, and not begun again. */
  gint64 (*get_tag) (RpsSeries *self);
};

gboolean rps_series_allows_finish (RpsSeries *self);
gboolean rps_series_allows_rematch (RpsSeries *self);
gboolean rps_series_needs_seeds (RpsSeries *self);
gboolean rps_series_get_next (RpsSeries *self, RpsSetup *setup);
void rps_series_add_result (RpsSeries *self, const RpsMatch *match);
gint64 rps_series_get_tag (RpsSeries *self);
