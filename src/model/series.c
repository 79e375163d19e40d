#include "model/series.h"

G_DEFINE_INTERFACE (RpsSeries, rps_series, G_TYPE_OBJECT)

static void
rps_series_default_init (RpsSeriesInterface *iface)
{
}

gboolean
rps_series_allows_finish (RpsSeries *self)
{
  return RPS_SERIES_GET_IFACE (self)->allows_finish;
}

gboolean
rps_series_allows_rematch (RpsSeries *self)
{
  return RPS_SERIES_GET_IFACE (self)->allows_rematch;
}

gboolean
rps_series_needs_seeds (RpsSeries *self)
{
  return RPS_SERIES_GET_IFACE (self)->needs_seeds;
}

gboolean
rps_series_get_next (RpsSeries *self, RpsSetup *setup)
{
  return RPS_SERIES_GET_IFACE (self)->get_next (self, setup);
}

void
rps_series_add_result (RpsSeries *self, const RpsMatch *match)
{
  if (RPS_SERIES_GET_IFACE (self)->add_result != NULL)
    RPS_SERIES_GET_IFACE (self)->add_result (self, match);
}

gint64
rps_series_get_tag (RpsSeries *self)
{
  return RPS_SERIES_GET_IFACE (self)->get_tag != NULL ? RPS_SERIES_GET_IFACE (self)->get_tag (self)
                                                      : 0;
}
