#include "model/puzzle-series.h"

#include "model/achievements-job.h"

struct _RpsPuzzleSeries
{
  GObject parent_instance;

  RpsPlayer person;
  RpsDay day;

  /* For choosing a try. */
  const RpsClock *clock;
  RpsIfDone if_done;
};

static guint chosen_signal;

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
  chosen_signal = g_signal_new ("chosen", RPS_TYPE_PUZZLE_SERIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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

static void
on_tries_read (gpointer owner, RpsAchievements *read)
{
  RpsPuzzleSeries *self = owner;
  g_autoptr (RpsAchievements) achievements = read;
  RpsEntry *first = rps_achievements_get_first_try (achievements, self->day);
  g_autoptr (RpsEntry) entry = NULL;

  if (first != NULL && (!rps_match_is_over (first->match) || self->if_done == RPS_IF_DONE_SHOW))
    entry = rps_entry_ref (first);
  else
    {
      RpsSetup setup = rps_setup_for_puzzle (&self->person, self->day);
      g_autoptr (RpsMatch) match = rps_match_new (&setup);

      entry = rps_entry_new (match, rps_clock_get_seconds (self->clock));
      entry->is_first_try = first == NULL && self->day == rps_clock_get_today (self->clock);
    }

  g_signal_emit (self, chosen_signal, 0, entry);
}

void
rps_puzzle_series_choose_try (RpsPuzzleSeries *self,
                              RpsHistory *history,
                              const RpsClock *clock,
                              RpsIfDone if_done)
{
  self->clock = clock;
  self->if_done = if_done;
  rps_achievements_job_run (history, &self->person, 0, self, on_tries_read);
}
