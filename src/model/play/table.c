#include "model/play/table-private.h"

enum
{
  PROP_PHASE = 1,
  PROP_OVER,
  PROP_AWAITED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint stepped_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsTable, rps_table, G_TYPE_OBJECT)

RpsTablePrivate *
rps_table_get_private (RpsTable *self)
{
  return rps_table_get_instance_private (self);
}

gboolean
rps_table_must_throw (RpsTable *self, guint seat)
{
  return RPS_TABLE_GET_CLASS (self)->must_throw (self, seat);
}

static void
on_rested (gpointer self)
{
  rps_table_get_private (self)->rest = 0;
  rps_table_get_private (self)->is_coming = FALSE;
  if (rps_table_get_private (self)->phase == RPS_PHASE_SHOWING)
    rps_table_step (self, RPS_STEP_OTHER);
}

static void
rest_for (RpsTable *self, guint milliseconds)
{
  rps_clock_clear (rps_table_get_clock (self), &rps_table_get_private (self)->rest);
  if (milliseconds > 0)
    rps_table_get_private (self)->rest =
        rps_table_get_clock (self)->add (milliseconds, on_rested, self);
}

static guint
get_showing_ms (RpsTable *self)
{
  return MAX (rps_table_get_private (self)->showing_ms, RPS_TABLE_GET_CLASS (self)->showing_ms);
}

static RpsPhase
derive_phase (RpsTable *self)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  if (priv->n_hidden > 0)
    return RPS_PHASE_SHAKING;
  if (priv->rest != 0 && (priv->is_over || priv->is_coming || get_showing_ms (self) > 0))
    return RPS_PHASE_SHOWING;

  return priv->is_over ? RPS_PHASE_ENDED : RPS_PHASE_PICKING;
}

/* Returns the indexes of those who are awaited. */
static GVariant *
ask_seats (RpsTable *self)
{
  RpsTablePrivate *priv = rps_table_get_private (self);
  guint32 awaited[RPS_ROSTER_MOST];
  guint n_awaited = 0;

  for (guint i = 0; i < priv->n_seats; i++)
    {
      RpsSeat *seat = &priv->seats[i];
      gboolean throws = rps_table_must_throw (self, i);

      seat->has_picked &= throws;
      seat->is_awaited = priv->phase == RPS_PHASE_PICKING && throws && !seat->has_picked;
      if (!seat->is_awaited || seat->guest == NULL)
        seat->turn = 0;
      else if (seat->turn == 0)
        seat->turn = rps_pacer_number_turn (priv->pacer);
      if (seat->is_awaited)
        awaited[n_awaited++] = i;
    }

  return g_variant_ref_sink (
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, awaited, n_awaited, sizeof *awaited));
}

void
rps_table_step (RpsTable *self, RpsStep step)
{
  G_GNUC_UNUSED g_autoptr (RpsTable) kept = g_object_ref (self);
  RpsTablePrivate *priv = rps_table_get_private (self);
  g_autoptr (GVariant) awaited_before = priv->awaited;
  RpsPhase phase_before = priv->phase;
  gboolean was_over = priv->is_over;

  priv->is_over = priv->n_hidden == 0;
  for (guint i = 0; i < priv->n_seats && priv->is_over; i++)
    priv->is_over = !rps_table_must_throw (self, i);
  if (priv->is_over != was_over)
    rest_for (self, priv->is_over ? RPS_TABLE_SETTLE_MS : 0);
  priv->phase = derive_phase (self);
  priv->awaited = ask_seats (self);

  g_object_freeze_notify (G_OBJECT (self));
  if (priv->phase != phase_before)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PHASE]);
  if (priv->is_over != was_over)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_OVER]);
  if (awaited_before != NULL && !g_variant_equal (priv->awaited, awaited_before))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_AWAITED]);
  step |= priv->is_over && !was_over ? RPS_STEP_RESULT : 0;
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, stepped_signal, 0, step);
}

static void
on_shaken (gpointer self)
{
  rps_table_get_private (self)->n_due++;
  rps_table_try_to_open (self);
}

void
rps_table_try_to_open (RpsTable *self)
{
  G_GNUC_UNUSED g_autoptr (RpsTable) kept = g_object_ref (self);
  RpsTableClass *klass = RPS_TABLE_GET_CLASS (self);
  RpsTablePrivate *priv = rps_table_get_private (self);

  while (priv->n_due > 0 && (klass->can_open == NULL || klass->can_open (self)))
    {
      priv->n_due--;
      priv->n_hidden--;
      for (guint i = 0; i < priv->n_seats; i++)
        priv->seats[i].was_drawn = priv->seats[i].is_drawn;
      klass->open (self);
      /* With no shake to wait out, a second press would at once be the next round's pick. */
      rest_for (self, MAX (get_showing_ms (self),
                           rps_pacer_is_animated (priv->pacer) ? 0 : RPS_PACER_SHAKE_MS));
      rps_table_step (self, RPS_STEP_ROUND);
    }
  if (priv->n_due < priv->n_hidden)
    rps_pacer_join (priv->pacer, on_shaken, self);
}

gboolean
rps_table_has_all_picks (RpsTable *self)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  for (guint i = 0; i < priv->n_seats; i++)
    if (!priv->seats[i].has_picked && rps_table_must_throw (self, i))
      return FALSE;

  return rps_table_count (self).n_picks > 0;
}

static gboolean
play_if_complete (RpsTable *self)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  if (!rps_table_has_all_picks (self))
    return FALSE;

  for (RpsSeat *seat = priv->seats; seat < priv->seats + priv->n_seats; seat++)
    {
      seat->is_drawn &= seat->has_picked;
      seat->has_picked = FALSE;
    }
  priv->n_hidden++;
  RPS_TABLE_GET_CLASS (self)->play (self, priv->picks);
  if (!rps_pacer_is_animated (priv->pacer))
    {
      rps_pacer_leave (priv->pacer, self);
      priv->n_due = priv->n_hidden;
    }
  rps_table_step (self, RPS_STEP_SHAKE);
  rps_table_try_to_open (self);

  return TRUE;
}

gboolean
rps_table_try_to_play (RpsTable *self)
{
  return !rps_table_get_private (self)->is_gated && play_if_complete (self);
}

void
rps_table_set_gated (RpsTable *self, gboolean is_gated)
{
  gboolean was_gated = rps_table_get_private (self)->is_gated;

  rps_table_get_private (self)->is_gated = is_gated;
  if (was_gated)
    rps_table_try_to_play (self);
}

void
rps_table_let_through (RpsTable *self)
{
  play_if_complete (self);
}

void
rps_table_put_on_stage (RpsTable *self, guint lead_in_ms, guint showing_ms)
{
  rps_table_get_private (self)->showing_ms = showing_ms;
  rps_table_get_private (self)->is_staged = TRUE;
  rps_table_get_private (self)->is_coming = lead_in_ms > 0;
  rest_for (self, lead_in_ms);
  rps_table_step (self, RPS_STEP_OTHER);
}

gboolean
rps_table_is_staged (RpsTable *self)
{
  return rps_table_get_private (self)->is_staged;
}

gboolean
rps_table_is_coming (RpsTable *self)
{
  return rps_table_get_private (self)->is_coming;
}

static void
on_renamed (RpsTable *self, GParamSpec *spec, RpsPerson *person)
{
  for (guint i = 0; i < rps_table_get_private (self)->n_seats; i++)
    {
      RpsSeat *seat = &rps_table_get_private (self)->seats[i];

      if (seat->person == person && !seat->is_vacated &&
          !RPS_TABLE_GET_CLASS (self)->follow (self, i))
        {
          seat->is_vacated = TRUE;
          g_clear_object (&seat->guest);
        }
    }
  rps_table_step (self, RPS_STEP_NAMES);
}

static void
rps_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsTablePrivate *priv = rps_table_get_private (RPS_TABLE (object));

  if (id == PROP_PHASE)
    g_value_set_uint (value, priv->phase);
  else if (id == PROP_OVER)
    g_value_set_boolean (value, priv->is_over);
  else
    g_value_set_variant (value, priv->awaited);
}

static void
rps_table_finalize (GObject *object)
{
  RpsTablePrivate *priv = rps_table_get_private (RPS_TABLE (object));

  for (guint i = 0; i < priv->n_seats; i++)
    {
      g_clear_object (&priv->seats[i].person);
      g_clear_object (&priv->seats[i].guest);
    }
  rest_for (RPS_TABLE (object), 0);
  rps_pacer_leave (priv->pacer, object);
  g_object_unref (priv->pacer);
  g_variant_unref (priv->awaited);

  G_OBJECT_CLASS (rps_table_parent_class)->finalize (object);
}

static void
rps_table_class_init (RpsTableClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_table_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_table_finalize;

  props[PROP_PHASE] =
      g_param_spec_uint ("phase", NULL, NULL, 0, RPS_PHASE_ENDED, 0, G_PARAM_READABLE);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_AWAITED] =
      g_param_spec_variant ("awaited", NULL, NULL, G_VARIANT_TYPE ("au"), NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  stepped_signal = g_signal_new ("stepped", RPS_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_table_init (RpsTable *self)
{
  rps_table_get_private (self)->turns.thrower = RPS_NO_SEAT;
}

void
rps_table_set_up (RpsTable *self,
                  RpsPacer *pacer,
                  guint n_throws,
                  RpsPerson *const *people,
                  guint n_people)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  priv->pacer = g_object_ref (pacer);
  priv->n_throws = n_throws;
  priv->n_seats = n_people;
  for (guint i = 0; i < n_people; i++)
    if (g_set_object (&priv->seats[i].person, people[i]))
      g_signal_connect_object (people[i], "notify::name", G_CALLBACK (on_renamed), self,
                               G_CONNECT_SWAPPED);
  rps_table_step (self, RPS_STEP_OTHER);
}

const RpsClock *
rps_table_get_clock (RpsTable *self)
{
  return rps_pacer_get_clock (rps_table_get_private (self)->pacer);
}

RpsPhase
rps_table_get_phase (RpsTable *self)
{
  return rps_table_get_private (self)->phase;
}

gboolean
rps_table_is_over (RpsTable *self)
{
  return rps_table_get_private (self)->is_over;
}

guint
rps_table_get_n_throws (RpsTable *self)
{
  return rps_table_get_private (self)->n_throws;
}

const RpsPlayer *
rps_table_get_players (RpsTable *self)
{
  return RPS_TABLE_GET_CLASS (self)->get_players (self);
}

gboolean
rps_table_shows_hands (RpsTable *self)
{
  return RPS_TABLE_GET_CLASS (self)->count_rounds (self) > 0 &&
         rps_table_get_private (self)->n_hidden == 0 && rps_table_count (self).n_picks == 0;
}

gboolean
rps_table_is_busy (RpsTable *self)
{
  return rps_table_get_private (self)->n_hidden > 0 || rps_table_get_private (self)->rest != 0;
}

gboolean
rps_table_is_held (RpsTable *self)
{
  return rps_table_get_private (self)->n_hidden > 0 &&
         !rps_pacer_is_animated (rps_table_get_private (self)->pacer);
}

RpsTurns *
rps_table_get_turns (RpsTable *self)
{
  return &rps_table_get_private (self)->turns;
}

gboolean
rps_table_takes_pick (RpsTable *self, guint seat)
{
  const RpsSeat *sitter = &rps_table_get_private (self)->seats[seat];

  return sitter->is_awaited ||
         (rps_table_is_private (self) && rps_table_must_throw (self, seat) && !sitter->has_picked);
}

static void
pick (RpsTable *self, guint seat, RpsThrow throw, gboolean is_drawn)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  if (throw >= priv->n_throws || !rps_table_takes_pick (self, seat))
    return;

  priv->seats[seat].has_picked = TRUE;
  priv->seats[seat].is_drawn = is_drawn;
  priv->picks[seat] = throw;
  if (!rps_table_try_to_play (self))
    rps_table_step (self, RPS_STEP_PICK);
}

void
rps_table_pick (RpsTable *self, guint seat, RpsThrow throw)
{
  pick (self, seat, throw, FALSE);
}

void
rps_table_draw (RpsTable *self, guint seat, GRand *rand)
{
  pick (self, seat, g_rand_int_range (rand, 0, (int) rps_table_get_private (self)->n_throws), TRUE);
}

void
rps_table_take_back (RpsTable *self, guint seat)
{
  rps_table_get_private (self)->seats[seat].has_picked = FALSE;
  rps_table_step (self, RPS_STEP_OTHER);
}

void
rps_table_hurry (RpsTable *self)
{
  RpsTablePrivate *priv = rps_table_get_private (self);

  rps_pacer_leave (priv->pacer, self);
  priv->n_due = priv->n_hidden;
  rps_table_try_to_open (self);
  if (priv->phase == RPS_PHASE_PICKING)
    rest_for (self, 0);
}
