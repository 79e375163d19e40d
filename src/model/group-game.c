#include "model/group-game.h"

#define SHOW_MS 1800     /* open hands stay for so long before the next round is asked for */
#define PUT_BACK_MS 2500 /* the time to undo a removal that would start the shake */

struct _RpsGroupGame
{
  GObject parent_instance;

  RpsDecision decision;
  GPtrArray *seats;
  RpsCues *cues;
  const RpsClock *clock;
  gboolean animated;

  RpsGroupPhase phase;
  gboolean has_picked[RPS_ROSTER_MOST];
  RpsThrow picks[RPS_ROSTER_MOST];
  GQueue removed; /* in this round, the last one first */
  guint n_beats;
  guint timer; /* 0 unless it runs */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsGroupGame, rps_group_game, G_TYPE_OBJECT)

static void go_on (RpsGroupGame *self);

static gboolean
is_throwing (RpsGroupGame *self, guint person)
{
  return self->phase == RPS_GROUP_PICKING && rps_decision_must_throw (&self->decision, person);
}

/* @then is called after so many @milliseconds, unless it is NULL. */
static void
enter (RpsGroupGame *self, RpsGroupPhase phase, guint milliseconds, GSourceOnceFunc then)
{
  rps_clock_clear (self->clock, &self->timer);
  self->phase = phase;
  if (then != NULL)
    self->timer = self->clock->add (milliseconds, then, self);

  for (guint person = 0; person < self->seats->len; person++)
    {
      if (!is_throwing (self, person))
        rps_seat_dismiss (self->seats->pdata[person]);
      else if (!self->has_picked[person])
        rps_seat_ask (self->seats->pdata[person], self->decision.n_rounds);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
on_settled (gpointer self)
{
  RPS_GROUP_GAME (self)->timer = 0;
  enter (self, RPS_GROUP_ENDED, 0, NULL);
}

static void
on_shown (gpointer self)
{
  RPS_GROUP_GAME (self)->timer = 0;
  go_on (self);
}

static void
show_outcome (RpsGroupGame *self)
{
  rps_cues_play (self->cues, self->decision.goal == RPS_GOAL_LOSER ? "lost" : "won");
  enter (self, RPS_GROUP_SHOWING, RPS_REVEAL_SETTLE_MS, on_settled);
}

/* The sound of the round's best throw. */
static const char *
get_impact (const RpsDecision *decision)
{
  const RpsHand *best = &(RpsHand){ 0 };

  for (guint person = 0; person < decision->roster.len; person++)
    if (rps_decision_threw_last (decision, person) &&
        rps_hand_get_score (&decision->hands[person]) > rps_hand_get_score (best))
      best = &decision->hands[person];

  return best->round != 0 ? rps_throw_get_id (best->throw) : "tie";
}

static void
open_hands (RpsGroupGame *self)
{
  rps_decision_play (&self->decision, self->picks);
  memset (self->has_picked, 0, sizeof self->has_picked);

  if (rps_decision_is_over (&self->decision))
    {
      show_outcome (self);
      return;
    }

  rps_cues_play (self->cues, get_impact (&self->decision));
  enter (self, RPS_GROUP_SHOWING, SHOW_MS, on_shown);
}

static void
on_beat (gpointer data)
{
  RpsGroupGame *self = data;

  self->timer = 0;
  rps_cues_play (self->cues, "beat");
  if (++self->n_beats < RPS_REVEAL_N_BEATS)
    self->timer = self->clock->add (RPS_REVEAL_SHAKE_MS / RPS_REVEAL_N_BEATS, on_beat, self);
  else
    open_hands (self);
}

static void
shake (RpsGroupGame *self)
{
  g_queue_clear (&self->removed);
  self->n_beats = 0;
  if (self->animated)
    enter (self, RPS_GROUP_SHAKING, RPS_REVEAL_SHAKE_MS / RPS_REVEAL_N_BEATS, on_beat);
  else
    open_hands (self);
}

static void
on_not_put_back (gpointer self)
{
  RPS_GROUP_GAME (self)->timer = 0;
  shake (self);
}

static void
go_on (RpsGroupGame *self)
{
  /* Someone whose last rival has been removed need not throw any more. */
  for (guint person = 0; person < self->seats->len; person++)
    self->has_picked[person] &= rps_decision_must_throw (&self->decision, person);

  if (rps_decision_is_over (&self->decision))
    show_outcome (self);
  else if (rps_group_game_count_picks (self) == rps_decision_count_throwers (&self->decision))
    /* The last one to throw has been removed, perhaps by mistake. */
    enter (self, RPS_GROUP_PICKING, PUT_BACK_MS, on_not_put_back);
  else
    enter (self, RPS_GROUP_PICKING, 0, NULL);
}

/* Whose @seat it is, if they are to throw in @round. */
static gboolean
find_thrower (RpsGroupGame *self, RpsSeat *seat, guint round, guint *person)
{
  return round == self->decision.n_rounds && g_ptr_array_find (self->seats, seat, person) &&
         is_throwing (self, *person);
}

static void
on_picked (RpsGroupGame *self, guint round, guint throw, RpsSeat *seat)
{
  guint person;

  if (!find_thrower (self, seat, round, &person) || self->has_picked[person])
    return;

  self->has_picked[person] = TRUE;
  self->picks[person] = throw;
  if (rps_group_game_count_picks (self) == rps_decision_count_throwers (&self->decision))
    {
      shake (self);
      return;
    }

  rps_cues_play (self->cues, "pick");
  g_signal_emit (self, changed_signal, 0);
}

static void
on_took_back (RpsGroupGame *self, guint round, RpsSeat *seat)
{
  guint person;

  if (!find_thrower (self, seat, round, &person))
    return;

  self->has_picked[person] = FALSE;
  rps_clock_clear (self->clock, &self->timer);
  g_signal_emit (self, changed_signal, 0);
}

static void
listen_to (RpsGroupGame *self, RpsSeat *seat)
{
  g_signal_connect_object (seat, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "took-back", G_CALLBACK (on_took_back), self, G_CONNECT_SWAPPED);
}

static void
rps_group_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_GROUP_GAME (object)->animated = g_value_get_boolean (value);
}

static void
rps_group_game_finalize (GObject *object)
{
  RpsGroupGame *self = RPS_GROUP_GAME (object);

  rps_clock_clear (self->clock, &self->timer);
  for (guint person = 0; person < self->seats->len; person++)
    rps_seat_dismiss (self->seats->pdata[person]);
  g_ptr_array_unref (self->seats);
  g_queue_clear (&self->removed);
  g_object_unref (self->cues);

  G_OBJECT_CLASS (rps_group_game_parent_class)->finalize (object);
}

static void
rps_group_game_class_init (RpsGroupGameClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = rps_group_game_set_property;
  G_OBJECT_CLASS (klass)->finalize = rps_group_game_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("animated", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  changed_signal = g_signal_new ("changed", RPS_TYPE_GROUP_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rps_group_game_init (RpsGroupGame *self)
{
}

RpsGroupGame *
rps_group_game_new (const RpsDecision *decision,
                    GPtrArray *seats,
                    RpsCues *cues,
                    const RpsClock *clock)
{
  RpsGroupGame *self = g_object_new (RPS_TYPE_GROUP_GAME, NULL);

  self->decision = *decision;
  self->seats = g_ptr_array_ref (seats);
  self->cues = g_object_ref (cues);
  self->clock = clock;

  for (guint person = 0; person < seats->len; person++)
    listen_to (self, seats->pdata[person]);
  rps_cues_prepare (cues);
  go_on (self);

  return self;
}

void
rps_group_game_set_seat (RpsGroupGame *self, guint person, RpsSeat *seat)
{
  g_signal_handlers_disconnect_by_data (self->seats->pdata[person], self);
  rps_seat_dismiss (self->seats->pdata[person]);
  g_set_object ((RpsSeat **) &self->seats->pdata[person], seat);
  listen_to (self, seat);

  if (self->phase == RPS_GROUP_PICKING)
    {
      self->has_picked[person] = FALSE;
      go_on (self);
    }
}

const RpsDecision *
rps_group_game_get_decision (RpsGroupGame *self)
{
  return &self->decision;
}

RpsGroupPhase
rps_group_game_get_phase (RpsGroupGame *self)
{
  return self->phase;
}

gboolean
rps_group_game_has_picked (RpsGroupGame *self, guint person)
{
  return self->has_picked[person];
}

guint
rps_group_game_count_picks (RpsGroupGame *self)
{
  guint n_picks = 0;

  for (guint person = 0; person < self->seats->len; person++)
    n_picks += self->has_picked[person];

  return n_picks;
}

gboolean
rps_group_game_shows_hands (RpsGroupGame *self)
{
  return self->decision.n_rounds > 0 && rps_group_game_count_picks (self) == 0;
}

gboolean
rps_group_game_can_remove (RpsGroupGame *self, guint person)
{
  return person < self->seats->len && is_throwing (self, person);
}

void
rps_group_game_remove (RpsGroupGame *self, guint person)
{
  if (!rps_group_game_can_remove (self, person))
    return;

  self->decision.has_left[person] = TRUE;
  g_queue_push_head (&self->removed, GUINT_TO_POINTER (person));
  go_on (self);
}

guint
rps_group_game_get_removed (RpsGroupGame *self)
{
  return self->removed.head != NULL ? GPOINTER_TO_UINT (self->removed.head->data) : RPS_NO_PERSON;
}

void
rps_group_game_put_back (RpsGroupGame *self)
{
  if (g_queue_is_empty (&self->removed))
    return;

  self->decision.has_left[GPOINTER_TO_UINT (g_queue_pop_head (&self->removed))] = FALSE;
  go_on (self);
}
