#include "model/puzzle-series.h"

struct _RpsPuzzleSeries
{
  GObject parent_instance;

  RpsPlayer person;
  RpsDay day;
};

static gboolean
get_next (RpsSeries *series, RpsSetup *setup)
{
  RpsPuzzleSeries *self = RPS_PUZZLE_SERIES (series);

  *setup = rps_setup_for_puzzle (&self->person, self->day);

  return TRUE;
}

static void
series_init (RpsSeriesInterface *iface)
{
  iface->allows_rematch = TRUE;
  iface->get_next = get_next;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsPuzzleSeries,
                               rps_puzzle_series,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SERIES, series_init))

static void
rps_puzzle_series_class_init (RpsPuzzleSeriesClass *klass)
{
}

static void
rps_puzzle_series_init (RpsPuzzleSeries *self)
{
}

RpsSeries *
rps_puzzle_series_new (const RpsPlayer *person, RpsDay day)
{
  RpsPuzzleSeries *self = g_object_new (RPS_TYPE_PUZZLE_SERIES, NULL);

  self->person = *person;
  self->day = day;

  return RPS_SERIES (self);
}
