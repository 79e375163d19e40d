#include "model/game.h"

#include <errno.h>
#include <sys/random.h>

struct _RpsGame
{
  GObject parent_instance;

  RpsMatch *match;
  RpsOpponent *opponent; /* NULL between two people */
  gboolean passed;       /* whether the hidden pick, if there is one, has been passed on */

  gboolean at_once;
  gboolean in_tournament;

  RpsSeal seal; /* holds the opponent's coming throw */
  RpsSeal last_seal;
  RpsReason last_reason;
  gboolean has_last_seal;
  gboolean has_last_reason;
  guint n_hints;
  guint n_recalled;
};

enum
{
  ROUND_PLAYED,
  ENDED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RpsGame, rps_game, G_TYPE_OBJECT)

static void
emit_changed (RpsGame *self)
{
  if (rps_match_is_over (self->match))
    g_signal_emit (self, signals[ENDED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The secret is not drawn from the match's seed, which a player may know. */
static void
seal_next_throw (RpsGame *self)
{
  self->seal.throw = rps_opponent_choose (self->opponent);

  while (getrandom (self->seal.secret, sizeof self->seal.secret, 0) < 0)
    {
      if (errno != EINTR)
        g_error ("The system gives no random numbers: %s", g_strerror (errno));
    }
}

static void
play_against_opponent (RpsGame *self, RpsThrow throw)
{
  self->last_seal = self->seal;
  self->has_last_seal = TRUE;
  self->has_last_reason = rps_mind_reader_explain (self->opponent, &self->last_reason);

  rps_match_throw (self->match, throw);
  rps_match_throw (self->match, self->seal.throw);
  rps_opponent_observe (self->opponent, self->seal.throw, throw);
  seal_next_throw (self);
}

static void
rps_game_finalize (GObject *object)
{
  RpsGame *self = RPS_GAME (object);

  g_clear_pointer (&self->match, rps_match_unref);
  g_clear_pointer (&self->opponent, rps_opponent_free);

  G_OBJECT_CLASS (rps_game_parent_class)->finalize (object);
}

static void
rps_game_class_init (RpsGameClass *klass)
{
  static const char *const names[N_SIGNALS] = { "round-played", "ended", "changed" };

  G_OBJECT_CLASS (klass)->finalize = rps_game_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], RPS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
rps_game_init (RpsGame *self)
{
}

/* Rounds that have been played are facts: the opponent is told them, and not asked again. */
static void
catch_up (RpsGame *self, const GPtrArray *past)
{
  for (guint i = 0; past != NULL && i < past->len; i++)
    {
      const GArray *rounds = past->pdata[i];

      rps_opponent_recall (self->opponent, &g_array_index (rounds, RpsRound, 0), rounds->len);
      self->n_recalled += rounds->len;
    }

  for (guint i = 0; i < rps_match_get_n_rounds (self->match); i++)
    {
      RpsRound round = rps_match_get_round (self->match, i);

      rps_opponent_observe (self->opponent, round.throws[RPS_SIDE_SECOND],
                            round.throws[RPS_SIDE_FIRST]);
    }
}

RpsGame *
rps_game_new (RpsMatch *match, const RpsHabit *habit, const GPtrArray *past)
{
  RpsGame *self = g_object_new (RPS_TYPE_GAME, NULL);
  const RpsSetup *setup = rps_match_get_setup (match);
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;

  self->match = rps_match_ref (match);
  rps_match_take_back (match);
  if (kind == NULL)
    return self;

  self->opponent = rps_opponent_new (kind, setup->n_throws, setup->seed);
  if (habit != NULL && rps_creature_from_opponent (self->opponent) != NULL)
    rps_creature_from_opponent (self->opponent)->habit = *habit;
  catch_up (self, past);
  seal_next_throw (self);

  return self;
}

const RpsMatch *
rps_game_get_match (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), NULL);

  return self->match;
}

const RpsSetup *
rps_game_get_setup (RpsGame *self)
{
  return rps_match_get_setup (rps_game_get_match (self));
}

RpsStep
rps_game_get_step (RpsGame *self)
{
  RpsSide turn = rps_match_get_turn (rps_game_get_match (self));

  if (self->at_once && turn != RPS_SIDE_NEITHER)
    return RPS_STEP_BOTH_THROWS;

  switch (turn)
    {
    case RPS_SIDE_FIRST:
      return RPS_STEP_FIRST_THROW;
    case RPS_SIDE_SECOND:
      return self->passed ? RPS_STEP_SECOND_THROW : RPS_STEP_PASS;
    default:
      return RPS_STEP_OVER;
    }
}

gboolean
rps_game_is_hot_seat (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), FALSE);

  return self->opponent == NULL;
}

gboolean
rps_game_is_at_once (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), FALSE);

  return self->at_once;
}

void
rps_game_set_at_once (RpsGame *self, gboolean at_once)
{
  if (!rps_game_is_hot_seat (self) || self->at_once == at_once)
    return;

  self->at_once = at_once;
  self->passed = FALSE;
  rps_match_take_back (self->match);
  if (!rps_match_is_over (self->match))
    emit_changed (self);
}

gboolean
rps_game_is_in_tournament (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), FALSE);

  return self->in_tournament;
}

void
rps_game_set_in_tournament (RpsGame *self, gboolean in_tournament)
{
  g_return_if_fail (RPS_IS_GAME (self));

  self->in_tournament = in_tournament;
}

gboolean
rps_game_is_under_way (RpsGame *self)
{
  const RpsMatch *match = rps_game_get_match (self);

  return !rps_match_is_over (match) &&
         (rps_match_get_n_rounds (match) > 0 || rps_match_get_picker (match) != RPS_SIDE_NEITHER);
}

const RpsCreature *
rps_game_get_creature (RpsGame *self)
{
  return rps_game_is_hot_seat (self) ? NULL : rps_creature_from_opponent (self->opponent);
}

guint
rps_game_get_n_hints (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), 0);

  return self->n_hints;
}

void
rps_game_ask_for_hint (RpsGame *self)
{
  if (rps_game_get_creature (self) != NULL && self->n_hints < RPS_N_HINTS)
    self->n_hints++;
}

guint
rps_game_get_n_recalled (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), 0);

  return self->n_recalled;
}

const RpsReason *
rps_game_get_last_reason (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), NULL);

  return self->has_last_reason ? &self->last_reason : NULL;
}

char *
rps_game_dup_seal_digest (RpsGame *self)
{
  if (rps_game_is_hot_seat (self) || rps_match_is_over (self->match))
    return NULL;

  return rps_seal_dup_digest (&self->seal);
}

const RpsSeal *
rps_game_get_last_seal (RpsGame *self)
{
  g_return_val_if_fail (RPS_IS_GAME (self), NULL);

  return self->has_last_seal ? &self->last_seal : NULL;
}

void
rps_game_throw (RpsGame *self, RpsThrow throw)
{
  RpsStep step = rps_game_get_step (self);

  g_return_if_fail (throw < rps_game_get_setup (self)->n_throws);

  if (step != RPS_STEP_FIRST_THROW && step != RPS_STEP_SECOND_THROW)
    return;

  self->passed = FALSE;
  if (self->opponent == NULL)
    rps_match_throw (self->match, throw);
  else
    play_against_opponent (self, throw);

  if (rps_game_get_step (self) != RPS_STEP_PASS)
    g_signal_emit (self, signals[ROUND_PLAYED], 0);
  emit_changed (self);
}

void
rps_game_throw_for (RpsGame *self, RpsSide side, RpsThrow throw)
{
  if (rps_game_get_step (self) != RPS_STEP_BOTH_THROWS ||
      rps_match_get_picker (self->match) == side)
    return;

  rps_match_pick (self->match, side, throw);
  if (rps_match_get_picker (self->match) == RPS_SIDE_NEITHER)
    g_signal_emit (self, signals[ROUND_PLAYED], 0);
  emit_changed (self);
}

void
rps_game_pass (RpsGame *self)
{
  if (rps_game_get_step (self) != RPS_STEP_PASS)
    return;

  self->passed = TRUE;
  emit_changed (self);
}

void
rps_game_take_back (RpsGame *self)
{
  if (rps_game_get_step (self) != RPS_STEP_PASS)
    return;

  rps_match_take_back (self->match);
  emit_changed (self);
}

void
rps_game_finish (RpsGame *self)
{
  if (rps_game_get_step (self) == RPS_STEP_OVER || self->in_tournament)
    return;

  rps_match_finish (self->match);
  emit_changed (self);
}

void
rps_game_keep_playing (RpsGame *self)
{
  if (rps_match_get_ending (rps_game_get_match (self)) != RPS_ENDING_FINISHED)
    return;

  self->n_hints = RPS_HINTS_TOLD;
  rps_match_keep_playing (self->match);
  emit_changed (self);
}
