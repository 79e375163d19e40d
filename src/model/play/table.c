#include "model/play/table.h"

typedef struct
{
  RpsPacer *pacer;
  guint n_throws;
  guint n_seats;
  RpsSeat seats[RPS_ROSTER_MOST];
  RpsThrow picks[RPS_ROSTER_MOST];
  RpsTurns turns;

  guint n_hidden; /* rounds that have been played, and not opened */
  guint n_due;    /* of those, the ones whose shake is over */
  guint rest;     /* a timer that runs for a while after an opening or a result, or 0 */

  /* As of the last step. */
  RpsPhase phase;
  gboolean is_over;
  GVariant *awaited;
} RpsTablePrivate;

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

static RpsTablePrivate *
get_private (RpsTable *self)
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
  get_private (self)->rest = 0;
  if (get_private (self)->phase == RPS_PHASE_SHOWING)
    rps_table_step (self, RPS_STEP_OTHER);
}

static void
rest_for (RpsTable *self, guint milliseconds)
{
  rps_clock_clear (rps_table_get_clock (self), &get_private (self)->rest);
  if (milliseconds > 0)
    get_private (self)->rest = rps_table_get_clock (self)->add (milliseconds, on_rested, self);
}

static RpsPhase
derive_phase (RpsTable *self)
{
  RpsTablePrivate *priv = get_private (self);

  if (priv->n_hidden > 0)
    return RPS_PHASE_SHAKING;
  if (priv->rest != 0 && (priv->is_over || RPS_TABLE_GET_CLASS (self)->showing_ms > 0))
    return RPS_PHASE_SHOWING;

  return priv->is_over ? RPS_PHASE_ENDED : RPS_PHASE_PICKING;
}

/* Returns the indexes of those who are awaited. */
static GVariant *
ask_seats (RpsTable *self)
{
  RpsTablePrivate *priv = get_private (self);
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
  RpsTablePrivate *priv = get_private (self);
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
  get_private (self)->n_due++;
  rps_table_try_to_open (self);
}

void
rps_table_try_to_open (RpsTable *self)
{
  G_GNUC_UNUSED g_autoptr (RpsTable) kept = g_object_ref (self);
  RpsTableClass *klass = RPS_TABLE_GET_CLASS (self);
  RpsTablePrivate *priv = get_private (self);

  while (priv->n_due > 0 && (klass->can_open == NULL || klass->can_open (self)))
    {
      priv->n_due--;
      priv->n_hidden--;
      klass->open (self);
      /* With no shake to wait out, a second press would at once be the next round's pick. */
      rest_for (self, MAX (klass->showing_ms,
                           rps_pacer_is_animated (priv->pacer) ? 0 : RPS_PACER_SHAKE_MS));
      rps_table_step (self, RPS_STEP_ROUND);
    }
  if (priv->n_due < priv->n_hidden)
    rps_pacer_join (priv->pacer, on_shaken, self);
}

gboolean
rps_table_try_to_play (RpsTable *self)
{
  RpsTablePrivate *priv = get_private (self);

  for (guint i = 0; i < priv->n_seats; i++)
    if (!priv->seats[i].has_picked && rps_table_must_throw (self, i))
      return FALSE;
  if (rps_table_count (self).n_picks == 0)
    return FALSE;

  for (guint i = 0; i < priv->n_seats; i++)
    priv->seats[i].has_picked = FALSE;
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

static void
on_renamed (RpsTable *self, GParamSpec *spec, RpsPerson *person)
{
  for (guint i = 0; i < get_private (self)->n_seats; i++)
    {
      RpsSeat *seat = &get_private (self)->seats[i];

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
  RpsTablePrivate *priv = get_private (RPS_TABLE (object));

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
  RpsTablePrivate *priv = get_private (RPS_TABLE (object));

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
  get_private (self)->turns.thrower = RPS_NO_SEAT;
}

void
rps_table_set_up (RpsTable *self,
                  RpsPacer *pacer,
                  guint n_throws,
                  RpsPerson *const *people,
                  guint n_people)
{
  RpsTablePrivate *priv = get_private (self);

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
  return rps_pacer_get_clock (get_private (self)->pacer);
}

RpsPhase
rps_table_get_phase (RpsTable *self)
{
  return get_private (self)->phase;
}

gboolean
rps_table_is_over (RpsTable *self)
{
  return get_private (self)->is_over;
}

guint
rps_table_get_n_throws (RpsTable *self)
{
  return get_private (self)->n_throws;
}

const RpsPlayer *
rps_table_get_players (RpsTable *self)
{
  return RPS_TABLE_GET_CLASS (self)->get_players (self);
}

gboolean
rps_table_shows_hands (RpsTable *self)
{
  return RPS_TABLE_GET_CLASS (self)->count_rounds (self) > 0 && get_private (self)->n_hidden == 0 &&
         rps_table_count (self).n_picks == 0;
}

gboolean
rps_table_is_busy (RpsTable *self)
{
  return get_private (self)->n_hidden > 0 || get_private (self)->rest != 0;
}

gboolean
rps_table_is_held (RpsTable *self)
{
  return get_private (self)->n_hidden > 0 && !rps_pacer_is_animated (get_private (self)->pacer);
}

guint
rps_table_get_n_seats (RpsTable *self)
{
  return get_private (self)->n_seats;
}

const RpsSeat *
rps_table_get_seat (RpsTable *self, guint seat)
{
  return &get_private (self)->seats[seat];
}

guint
rps_table_find_guest (RpsTable *self, RpsGuest *guest)
{
  for (guint i = 0; i < get_private (self)->n_seats; i++)
    if (get_private (self)->seats[i].guest == guest)
      return i;

  return RPS_NO_SEAT;
}

guint
rps_table_find_person (RpsTable *self, RpsPerson *person, guint except)
{
  for (guint i = 0; person != NULL && i < get_private (self)->n_seats; i++)
    {
      const RpsSeat *seat = &get_private (self)->seats[i];

      if (i != except && seat->person != NULL && !seat->is_vacated &&
          rps_person_resolve (seat->person) != NULL &&
          g_str_equal (rps_person_get_key (seat->person), rps_person_get_key (person)))
        return i;
    }

  return RPS_NO_SEAT;
}

RpsTurns *
rps_table_get_turns (RpsTable *self)
{
  return &get_private (self)->turns;
}

RpsSeatCount
rps_table_count (RpsTable *self)
{
  RpsSeatCount count = { 0 };

  for (guint i = 0; i < get_private (self)->n_seats; i++)
    {
      const RpsSeat *seat = &get_private (self)->seats[i];

      count.n_here += seat->person != NULL && seat->guest == NULL;
      count.n_guests += seat->guest != NULL;
      count.n_picks += seat->has_picked;
      count.n_guests_picks += seat->guest != NULL && seat->has_picked;
      count.n_guests_awaited += seat->turn != 0;
    }

  return count;
}

gboolean
rps_table_is_private (RpsTable *self)
{
  RpsSeatCount count = rps_table_count (self);

  return count.n_here + count.n_guests < get_private (self)->n_seats;
}

/* Once the game is over, a guest who takes another name keeps their seat, for the next game to go
 * by. */
static RpsGuest *
find_sitter (RpsTable *self, const RpsSeat *seat, RpsParty *party)
{
  RpsGuest *guest = rps_party_find_holder (party, rps_person_get_key (seat->person));

  if (guest != NULL &&
      (rps_guest_is_vouched (guest) ||
       (rps_guest_get_player (guest)->is_stranger && rps_guest_get_person (guest) == seat->person)))
    return guest;

  guest = seat->guest != NULL ? rps_party_get_guest (party, rps_guest_get_id (seat->guest)) : NULL;
  if (guest == NULL || !rps_table_is_over (self))
    return NULL;

  return !rps_guest_is_agreed (guest) || rps_table_find_person (self, rps_guest_get_person (guest),
                                                                RPS_NO_SEAT) == RPS_NO_SEAT
             ? guest
             : NULL;
}

void
rps_table_seat_guests (RpsTable *self, RpsParty *party)
{
  RpsTablePrivate *priv = get_private (self);
  gboolean has_changed = FALSE;

  if (rps_table_is_private (self))
    return;

  for (RpsSeat *seat = priv->seats; seat < priv->seats + priv->n_seats; seat++)
    {
      gboolean was_remote = seat->guest != NULL;

      if (seat->is_vacated || !g_set_object (&seat->guest, find_sitter (self, seat, party)))
        continue;

      seat->has_picked &= was_remote && seat->guest != NULL;
      seat->turn = 0;
      has_changed = TRUE;
    }
  if (has_changed)
    rps_table_step (self, RPS_STEP_OTHER);
}

gboolean
rps_table_takes_pick (RpsTable *self, guint seat)
{
  const RpsSeat *sitter = &get_private (self)->seats[seat];

  return sitter->is_awaited ||
         (rps_table_is_private (self) && rps_table_must_throw (self, seat) && !sitter->has_picked);
}

void
rps_table_pick (RpsTable *self, guint seat, RpsThrow throw)
{
  RpsTablePrivate *priv = get_private (self);

  if (throw >= priv->n_throws || !rps_table_takes_pick (self, seat))
    return;

  priv->seats[seat].has_picked = TRUE;
  priv->picks[seat] = throw;
  if (!rps_table_try_to_play (self))
    rps_table_step (self, RPS_STEP_PICK);
}

void
rps_table_take_back (RpsTable *self, guint seat)
{
  get_private (self)->seats[seat].has_picked = FALSE;
  rps_table_step (self, RPS_STEP_OTHER);
}

void
rps_table_hurry (RpsTable *self)
{
  RpsTablePrivate *priv = get_private (self);

  rps_pacer_leave (priv->pacer, self);
  priv->n_due = priv->n_hidden;
  rps_table_try_to_open (self);
  if (priv->phase == RPS_PHASE_PICKING)
    rest_for (self, 0);
}
