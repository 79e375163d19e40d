#include "model/play/pacer.h"

typedef struct
{
  GSourceOnceFunc open;
  gpointer table;
  guint n_beats; /* that it has shaken for */
} Shaker;

struct _RpsPacer
{
  GObject parent_instance;

  const RpsClock *clock;
  gboolean animated;
  GArray *shakers; /* in the order of joining */
  guint n_beats;
  guint timer; /* 0 unless it runs */
  guint last_turn;
};

static guint beat_signal;

G_DEFINE_FINAL_TYPE (RpsPacer, rps_pacer, G_TYPE_OBJECT)

static void on_beat (gpointer data);

static Shaker *
get_shaker (RpsPacer *self, guint index)
{
  return &g_array_index (self->shakers, Shaker, index);
}

static guint
find_shaker (RpsPacer *self, gpointer table)
{
  guint index = 0;

  while (index < self->shakers->len && get_shaker (self, index)->table != table)
    index++;

  return index;
}

/* The timer runs while any table waits, and the count starts afresh when none is in mid-shake. */
static void
keep_time (RpsPacer *self)
{
  if (self->shakers->len == 0 || get_shaker (self, 0)->n_beats == 0)
    self->n_beats = 0;
  if (self->shakers->len == 0)
    rps_clock_clear (self->clock, &self->timer);
  else if (self->timer == 0)
    self->timer = self->clock->add (RPS_PACER_SHAKE_MS / RPS_PACER_N_BEATS, on_beat, self);
}

static void
on_beat (gpointer data)
{
  RpsPacer *self = data;

  self->timer = 0;
  for (guint i = 0; i < self->shakers->len && get_shaker (self, i)->n_beats == self->n_beats; i++)
    get_shaker (self, i)->n_beats++;
  g_signal_emit (self, beat_signal, 0, ++self->n_beats);

  while (self->shakers->len > 0 && get_shaker (self, 0)->n_beats == RPS_PACER_N_BEATS)
    {
      Shaker shaker = *get_shaker (self, 0);

      g_array_remove_index (self->shakers, 0);
      shaker.open (shaker.table);
    }
  keep_time (self);
}

static void
rps_pacer_finalize (GObject *object)
{
  g_array_unref (RPS_PACER (object)->shakers);

  G_OBJECT_CLASS (rps_pacer_parent_class)->finalize (object);
}

static void
rps_pacer_class_init (RpsPacerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_pacer_finalize;

  beat_signal = g_signal_new ("beat", RPS_TYPE_PACER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_pacer_init (RpsPacer *self)
{
  self->shakers = g_array_new (FALSE, FALSE, sizeof (Shaker));
}

RpsPacer *
rps_pacer_new (const RpsClock *clock)
{
  RpsPacer *self = g_object_new (RPS_TYPE_PACER, NULL);

  self->clock = clock;

  return self;
}

const RpsClock *
rps_pacer_get_clock (RpsPacer *self)
{
  return self->clock;
}

gboolean
rps_pacer_is_animated (RpsPacer *self)
{
  return self->animated;
}

void
rps_pacer_set_animated (RpsPacer *self, gboolean animated)
{
  self->animated = animated;
}

void
rps_pacer_join (RpsPacer *self, GSourceOnceFunc open, gpointer table)
{
  if (find_shaker (self, table) == self->shakers->len)
    g_array_append_vals (self->shakers, &(Shaker){ open, table }, 1);
  keep_time (self);
}

void
rps_pacer_leave (RpsPacer *self, gpointer table)
{
  if (find_shaker (self, table) < self->shakers->len)
    g_array_remove_index (self->shakers, find_shaker (self, table));
  keep_time (self);
}

guint
rps_pacer_number_turn (RpsPacer *self)
{
  return ++self->last_turn;
}
