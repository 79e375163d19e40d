#include "model/tournament-series.h"

struct _RpsTournamentSeries
{
  GObject parent_instance;

  RpsTournament tournament;
  gint64 tag;
};

static gboolean
get_next (RpsSeries *series, RpsSetup *setup)
{
  if (!rps_tournament_series_is_open (RPS_TOURNAMENT_SERIES (series)))
    return FALSE;

  *setup = rps_tournament_get_setup (&RPS_TOURNAMENT_SERIES (series)->tournament);

  return TRUE;
}

static void
add_result (RpsSeries *series, const RpsMatch *match)
{
  rps_tournament_record (&RPS_TOURNAMENT_SERIES (series)->tournament, match);
}

static gint64
get_tag (RpsSeries *series)
{
  return RPS_TOURNAMENT_SERIES (series)->tag;
}

static void
series_init (RpsSeriesInterface *iface)
{
  iface->get_next = get_next;
  iface->add_result = add_result;
  iface->get_tag = get_tag;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsTournamentSeries,
                               rps_tournament_series,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SERIES, series_init))

static void
rps_tournament_series_class_init (RpsTournamentSeriesClass *klass)
{
}

static void
rps_tournament_series_init (RpsTournamentSeries *self)
{
}

RpsTournamentSeries *
rps_tournament_series_new (const RpsTournament *tournament, gint64 tag)
{
  RpsTournamentSeries *self = g_object_new (RPS_TYPE_TOURNAMENT_SERIES, NULL);

  self->tournament = *tournament;
  self->tag = tag;

  return self;
}

gint64
rps_tournament_series_get_tag (RpsTournamentSeries *self)
{
  return self != NULL ? self->tag : 0;
}

const RpsTournament *
rps_tournament_series_get_bracket (RpsTournamentSeries *self)
{
  return self != NULL ? &self->tournament : NULL;
}

void
rps_tournament_series_set_bracket (RpsTournamentSeries *self, const RpsTournament *tournament)
{
  self->tournament = *tournament;
}

gboolean
rps_tournament_series_is_open (RpsTournamentSeries *self)
{
  return self != NULL && rps_tournament_get_next (&self->tournament) != NULL;
}
