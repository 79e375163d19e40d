#include "model/people/trophies.h"

struct _RpsTrophies
{
  GObject parent_instance;

  RpsHistory *history;
  const RpsClock *clock;
  guint timer;

  RpsPlayer person;
  RpsAchievements *achievements;
  gboolean is_reading;
  gboolean is_outdated; /* the person has changed during the reading */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsTrophies, rps_trophies, G_TYPE_OBJECT)

static void
on_read (gpointer owner, RpsAchievements *achievements)
{
  RpsTrophies *self = owner;

  rps_achievements_free (self->achievements);
  self->achievements = achievements;
  self->is_reading = FALSE;

  if (self->is_outdated)
    rps_trophies_load (self, &self->person);
  else
    g_signal_emit (self, changed_signal, 0);
}

/* Only one reading runs at a time, because typing a name calls this for each letter. */
void
rps_trophies_load (RpsTrophies *self, const RpsPlayer *person)
{
  self->person = *person;
  self->is_outdated = self->is_reading;
  if (self->is_reading)
    return;

  self->is_reading = TRUE;
  rps_achievements_job_run (self->history, &self->person, 0, self, on_read);
}

static void
on_hour (gpointer data)
{
  RpsTrophies *self = data;

  self->timer = rps_clock_add_at_next_hour (self->clock, on_hour, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
rps_trophies_finalize (GObject *object)
{
  RpsTrophies *self = RPS_TROPHIES (object);

  rps_clock_clear (self->clock, &self->timer);
  rps_achievements_free (self->achievements);
  g_object_unref (self->history);

  G_OBJECT_CLASS (rps_trophies_parent_class)->finalize (object);
}

static void
rps_trophies_class_init (RpsTrophiesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_trophies_finalize;

  changed_signal = g_signal_new ("changed", RPS_TYPE_TROPHIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_trophies_init (RpsTrophies *self)
{
  self->achievements = rps_achievements_new ();
}

RpsTrophies *
rps_trophies_new (RpsHistory *history, const RpsClock *clock)
{
  RpsTrophies *self = g_object_new (RPS_TYPE_TROPHIES, NULL);

  self->history = g_object_ref (history);
  self->clock = clock;
  self->timer = rps_clock_add_at_next_hour (clock, on_hour, self);

  return self;
}

const RpsAchievements *
rps_trophies_get_achievements (RpsTrophies *self)
{
  return self->achievements;
}
