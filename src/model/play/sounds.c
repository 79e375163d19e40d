#include "model/play/sounds.h"

#define IMPACT_MS 450 /* by then the winning hand has done its deed */

/* A sound that is to come. */
typedef struct
{
  RpsSounds *sounds;
  RpsTable *table;
  const char *name;
  guint timer; /* 0 unless it runs */
} Coming;

struct _RpsSounds
{
  GObject parent_instance;

  const RpsClock *clock;
  guint seconds; /* on the room's clock, when it last ticked */
  Coming impact;
  Coming verdict;
};

static guint prepare_signal;
static guint play_signal;

G_DEFINE_FINAL_TYPE (RpsSounds, rps_sounds, G_TYPE_OBJECT)

static void
on_due (gpointer data)
{
  Coming *coming = data;

  coming->timer = 0;
  rps_sounds_play (coming->sounds, coming->name);
}

/* Several rounds may open at once. Even a timer of no length waits for the last, which alone is
 * heard. */
static void
plan (RpsSounds *self, Coming *coming, RpsTable *table, RpsStep step, guint milliseconds)
{
  rps_clock_clear (self->clock, &coming->timer);
  *coming = (Coming){ self, table, RPS_TABLE_GET_CLASS (table)->get_sound (table, step) };
  if (coming->name != NULL)
    coming->timer = self->clock->add (milliseconds, on_due, coming);
}

/* Among many tables, picks and results are not heard, and the first to open has the clash. */
static void
on_stepped (RpsSounds *self, RpsTable *table, RpsStep step, RpsSession *session)
{
  const RpsRumbleGame *rumble = rps_session_get_rumble (session);
  gboolean is_alone = rumble != NULL ? rps_rumble_is_final (&rumble->rules)
                                     : !rps_session_has_many_tables (session);

  if (step & RPS_STEP_PICK && is_alone && !rps_table_is_private (table))
    rps_sounds_play (self, "pick");
  if (step & RPS_STEP_SHAKE)
    {
      self->seconds = 0;
      rps_sounds_prepare (self);
    }
  if (step & RPS_STEP_ROUND && (is_alone || self->impact.timer == 0))
    plan (self, &self->impact, table, RPS_STEP_ROUND, 0);

  if (step & RPS_STEP_RESULT && is_alone)
    plan (self, &self->verdict, table, RPS_STEP_RESULT, self->impact.timer != 0 ? IMPACT_MS : 0);
  else if (table == self->verdict.table && !rps_table_is_over (table))
    rps_clock_clear (self->clock, &self->verdict.timer);
}

static void
on_ticked (RpsSounds *self, RpsTable *table, RpsCountdown *countdown)
{
  guint seconds = rps_countdown_get_seconds (countdown, NULL);

  if (seconds != self->seconds && seconds > 0 && seconds <= RPS_COUNTDOWN_LAST_FEW)
    rps_sounds_play (self, "tick");
  self->seconds = seconds;
}

static void
drop_coming (RpsSounds *self)
{
  rps_clock_clear (self->clock, &self->impact.timer);
  rps_clock_clear (self->clock, &self->verdict.timer);
}

static void
on_beat (RpsSounds *self)
{
  rps_sounds_play (self, "beat");
}

static void
rps_sounds_finalize (GObject *object)
{
  drop_coming (RPS_SOUNDS (object));

  G_OBJECT_CLASS (rps_sounds_parent_class)->finalize (object);
}

static void
rps_sounds_class_init (RpsSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_sounds_finalize;

  prepare_signal = g_signal_new ("prepare", RPS_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  play_signal = g_signal_new ("play", RPS_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rps_sounds_init (RpsSounds *self)
{
}

RpsSounds *
rps_sounds_new (RpsSession *session, RpsPacer *pacer)
{
  RpsSounds *self = g_object_new (RPS_TYPE_SOUNDS, NULL);

  self->clock = rps_pacer_get_clock (pacer);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (drop_coming), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::decision", G_CALLBACK (rps_sounds_prepare), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_session_get_countdown (session), "ticked", G_CALLBACK (on_ticked),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pacer, "beat", G_CALLBACK (on_beat), self, G_CONNECT_SWAPPED);

  return self;
}

void
rps_sounds_prepare (RpsSounds *self)
{
  g_signal_emit (self, prepare_signal, 0);
}

void
rps_sounds_play (RpsSounds *self, const char *sound)
{
  g_signal_emit (self, play_signal, 0, sound);
}
