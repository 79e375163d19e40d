#include "model/single-series.h"

struct _RpsSingleSeries
{
  GObject parent_instance;

  RpsSetup setup;
};

static gboolean
get_next (RpsSeries *series, RpsSetup *setup)
{
  *setup = RPS_SINGLE_SERIES (series)->setup;

  return TRUE;
}

static void
series_init (RpsSeriesInterface *iface)
{
  iface->allows_finish = TRUE;
  iface->allows_rematch = TRUE;
  iface->needs_seeds = TRUE;
  iface->get_next = get_next;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsSingleSeries,
                               rps_single_series,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SERIES, series_init))

static void
rps_single_series_class_init (RpsSingleSeriesClass *klass)
{
}

static void
rps_single_series_init (RpsSingleSeries *self)
{
}

RpsSeries *
rps_single_series_new (const RpsSetup *setup)
{
  RpsSingleSeries *self = g_object_new (RPS_TYPE_SINGLE_SERIES, NULL);

  self->setup = *setup;

  return RPS_SERIES (self);
}
