#include "model/room/countdown.h"

typedef struct
{
  RpsCountdown *countdown;
  RpsTable *table;
  guint seconds;
  gboolean is_last_call;
  guint timer; /* 0 unless it runs */
} Time;

struct _RpsCountdown
{
  GObject parent_instance;

  const RpsClock *clock;
  GPtrArray *times;
  guint limit;
  gboolean runs;
};

static guint ticked_signal;

G_DEFINE_FINAL_TYPE (RpsCountdown, rps_countdown, G_TYPE_OBJECT)

static void on_second (gpointer data);

static void
run (Time *time)
{
  RpsCountdown *self = time->countdown;

  if (!self->runs)
    rps_clock_clear (self->clock, &time->timer);
  else if (time->timer == 0 && time->seconds > 0)
    time->timer = self->clock->add (1000, on_second, time);
}

static void
set_seconds (Time *time, guint seconds)
{
  rps_clock_clear (time->countdown->clock, &time->timer);
  time->seconds = seconds;
  run (time);
}

static void
on_second (gpointer data)
{
  Time *time = data;
  g_autoptr (RpsTable) table = g_object_ref (time->table);

  time->timer = 0;
  set_seconds (time, time->seconds - 1);
  g_signal_emit (time->countdown, ticked_signal, 0, table);
}

static void
time_free (gpointer data)
{
  Time *time = data;

  set_seconds (time, 0);
  g_object_unref (time->table);
  g_free (time);
}

static Time *
find_time (RpsCountdown *self, RpsTable *table)
{
  for (guint i = 0; i < self->times->len; i++)
    if (((Time *) self->times->pdata[i])->table == table)
      return self->times->pdata[i];

  return NULL;
}

static void
rps_countdown_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_COUNTDOWN (object)->times);

  G_OBJECT_CLASS (rps_countdown_parent_class)->finalize (object);
}

static void
rps_countdown_class_init (RpsCountdownClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_countdown_finalize;

  ticked_signal = g_signal_new ("ticked", RPS_TYPE_COUNTDOWN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, RPS_TYPE_TABLE);
}

static void
rps_countdown_init (RpsCountdown *self)
{
  self->times = g_ptr_array_new_with_free_func (time_free);
}

RpsCountdown *
rps_countdown_new (const RpsClock *clock)
{
  RpsCountdown *self = g_object_new (RPS_TYPE_COUNTDOWN, NULL);

  self->clock = clock;

  return self;
}

void
rps_countdown_follow (RpsCountdown *self, GPtrArray *tables, guint limit, gboolean runs)
{
  gboolean is_changed = limit != self->limit && self->times->len > 0;

  if (is_changed)
    rps_countdown_reset (self);
  self->limit = limit;
  self->runs = runs;

  for (guint i = self->times->len; i-- > 0;)
    {
      Time *time = self->times->pdata[i];

      if (rps_table_count (time->table).n_guests_awaited > 0 &&
          g_ptr_array_find (tables, time->table, NULL))
        run (time);
      else
        g_ptr_array_remove_index_fast (self->times, i);
    }

  for (guint i = 0; i < tables->len && limit > 0; i++)
    if (rps_table_count (tables->pdata[i]).n_guests_awaited > 0 &&
        find_time (self, tables->pdata[i]) == NULL)
      {
        Time *time = g_new (Time, 1);

        *time = (Time){ self, g_object_ref (tables->pdata[i]), limit };
        g_ptr_array_add (self->times, time);
        run (time);
      }

  for (guint i = 0; i < tables->len && is_changed; i++)
    g_signal_emit (self, ticked_signal, 0, tables->pdata[i]);
}

guint
rps_countdown_get_seconds (RpsCountdown *self, RpsTable *table)
{
  guint least = 0;

  for (guint i = 0; i < self->times->len; i++)
    {
      const Time *time = self->times->pdata[i];

      if ((table == NULL || time->table == table) && time->seconds > 0 &&
          (least == 0 || time->seconds < least))
        least = time->seconds;
    }

  return least;
}

gboolean
rps_countdown_has_run_out (RpsCountdown *self, RpsTable *table)
{
  return find_time (self, table) != NULL && find_time (self, table)->seconds == 0;
}

void
rps_countdown_cut_short (RpsCountdown *self)
{
  for (guint i = 0; i < self->times->len; i++)
    {
      Time *time = self->times->pdata[i];

      if (time->seconds > RPS_COUNTDOWN_LAST_FEW)
        {
          set_seconds (time, RPS_COUNTDOWN_LAST_FEW);
          g_signal_emit (self, ticked_signal, 0, time->table);
        }
    }
}

gboolean
rps_countdown_call_last (RpsCountdown *self, RpsTable *table)
{
  Time *time = find_time (self, table);

  if (time->is_last_call)
    return FALSE;

  time->is_last_call = TRUE;
  set_seconds (time, RPS_COUNTDOWN_LAST_CALL);
  g_signal_emit (self, ticked_signal, 0, table);

  return TRUE;
}

gboolean
rps_countdown_is_last_call (RpsCountdown *self, RpsTable *table)
{
  return find_time (self, table) != NULL && find_time (self, table)->is_last_call;
}

void
rps_countdown_reset (RpsCountdown *self)
{
  g_ptr_array_set_size (self->times, 0);
}
