#include "model/play/opponent-seat.h"

#include <errno.h>
#include <sys/random.h>

#include "core/coach/reading.h"

#define STUCK_ROUNDS 6
#define STUCK_LEAD (-3)
#define HELP_ROUNDS 18

/* A seat, with what only it may know. */
typedef struct
{
  RpsOpponentSeat seat;
  RpsOpponent *opponent;
  RpsSeal seal;  /* holds the coming throw */
  GArray *signs; /* by round, if it has hints */
  RpsMatch *match;
  GCancellable *learning;
} Secrets;

typedef struct
{
  RpsOpponent *opponent;
  RpsMatch *match;
  GPtrArray *past;
  GSourceOnceFunc on_ready;
  gpointer data;
  guint n_recalled;
  gboolean has_met;
} Lesson;

static const RpsOpponentKind *
get_kind (const RpsMatch *match)
{
  return rps_match_get_setup (match)->players[RPS_SIDE_SECOND].opponent;
}

/* The secret is not drawn from the match's seed, which a player may know. */
static void
seal_next_throw (Secrets *self)
{
  RpsSign sign = rps_opponent_get_sign (self->opponent);

  self->seal.throw = rps_opponent_choose (self->opponent);
  if (rps_match_was_helped (self->match))
    sign = (RpsSign){ .has_claim = TRUE, self->seal.throw };
  if (self->seat.has_hints)
    g_array_append_val (self->signs, sign);

  if (getentropy (self->seal.secret, sizeof self->seal.secret) < 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));
  self->seat.is_ready = TRUE;
}

static void
set_n_hints (RpsOpponentSeat *self, guint n_hints)
{
  self->n_hints = n_hints;
  self->hinted_after = rps_match_get_n_rounds (((Secrets *) self)->match);
}

/* Someone is stuck who falls well behind, or does no better than chance for a while. */
static gboolean
is_stuck (const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);
  RpsTally now = rps_match_get_tally (match);
  RpsTally before = rps_match_get_tally_after (match, n_rounds - MIN (n_rounds, STUCK_ROUNDS));

  if (rps_match_count_run (match, n_rounds) > 0)
    return FALSE;

  return rps_tally_get_lead (now) <= STUCK_LEAD ||
         (n_rounds >= STUCK_ROUNDS &&
          now.wins[RPS_SIDE_FIRST] - before.wins[RPS_SIDE_FIRST] <= STUCK_ROUNDS / 3);
}

/* Help costs stars, so nobody gets it who has won enough of the rounds for a second. */
static gboolean
needs_help (const RpsOpponentSeat *seat, const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);

  return rps_opponent_kind_is_of_the_nine (get_kind (match)) && !rps_match_is_over (match) &&
         seat->n_in_vain + n_rounds >= HELP_ROUNDS && is_stuck (match) &&
         2 * rps_match_get_tally (match).wins[RPS_SIDE_FIRST] < n_rounds;
}

/* The opponent is told the rounds that have been played, and is not asked for them again. */
static void
replay (RpsOpponent *opponent, const RpsMatch *match, GArray *signs, GCancellable *cancellable)
{
  for (guint i = 0; i < rps_match_get_n_rounds (match) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      RpsRound round = rps_match_get_round (match, i);
      RpsSign sign = rps_opponent_get_sign (opponent);

      if (signs != NULL)
        g_array_append_val (signs, sign);
      rps_opponent_observe (opponent, round.throws[RPS_SIDE_SECOND], round.throws[RPS_SIDE_FIRST]);
    }
}

static void
lesson_free (gpointer data)
{
  Lesson *lesson = data;

  g_clear_pointer (&lesson->opponent, rps_opponent_free);
  g_clear_pointer (&lesson->past, g_ptr_array_unref);
  rps_match_unref (lesson->match);
  g_free (lesson);
}

static void
learn (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Lesson *lesson = data;

  lesson->n_recalled = rps_match_get_n_rounds (lesson->match);
  lesson->has_met = lesson->n_recalled > 0;
  for (guint i = 0; lesson->past != NULL && i < lesson->past->len; i++)
    {
      const RpsPastMatch *earlier = lesson->past->pdata[i];

      rps_opponent_recall (lesson->opponent, earlier->rounds, earlier->n_rounds);
      lesson->n_recalled += earlier->n_rounds;
      lesson->has_met |= earlier->is_against_mind_reader;
    }
  replay (lesson->opponent, lesson->match, NULL, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_learnt (GObject *source, GAsyncResult *result, gpointer data)
{
  Lesson *lesson = g_task_get_task_data (G_TASK (result));
  Secrets *self = data;

  /* It was cancelled, and @self is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->opponent = g_steal_pointer (&lesson->opponent);
  self->seat.n_recalled = lesson->n_recalled;
  self->seat.has_met = lesson->has_met;
  seal_next_throw (self);
  lesson->on_ready (lesson->data);
}

RpsOpponentSeat *
rps_opponent_seat_new (RpsEntry *entry)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  const RpsOpponentKind *kind = get_kind (entry->match);
  Secrets *self = g_new0 (Secrets, 1);
  RpsCreature *creature;

  self->match = rps_match_ref (entry->match);
  self->opponent = rps_opponent_new (kind, setup->n_throws, setup->seed);
  self->seat.puzzle = rps_puzzle_from_opponent (self->opponent);
  self->seat.par = self->seat.puzzle != NULL ? rps_puzzle_solve (self->seat.puzzle).par : 0;
  self->seat.creature = creature = rps_creature_from_opponent (self->opponent);
  self->seat.has_hints = creature != NULL || rps_opponent_kind_is_master (kind);
  self->signs = g_array_new (FALSE, FALSE, sizeof (RpsSign));
  if (creature != NULL && rps_opponent_kind_varies_habit (kind))
    {
      creature->habit = entry->habit = entry->has_habit ? entry->habit : creature->habit;
      entry->has_habit = TRUE;
    }

  if (!rps_opponent_kind_learns (kind))
    {
      replay (self->opponent, self->match, self->seat.has_hints ? self->signs : NULL, NULL);
      seal_next_throw (self);
    }

  return &self->seat;
}

void
rps_opponent_seat_free (RpsOpponentSeat *seat)
{
  Secrets *self = (Secrets *) seat;

  g_cancellable_cancel (self->learning);
  g_clear_object (&self->learning);
  g_clear_pointer (&self->opponent, rps_opponent_free);
  g_array_unref (self->signs);
  rps_match_unref (self->match);
  g_free (self);
}

void
rps_opponent_seat_recall (RpsOpponentSeat *seat,
                          GPtrArray *past,
                          GSourceOnceFunc on_ready,
                          gpointer data)
{
  Secrets *self = (Secrets *) seat;
  g_autoptr (GTask) task = NULL;
  Lesson lesson;

  g_return_if_fail (!seat->is_ready && self->learning == NULL);

  lesson = (Lesson){ g_steal_pointer (&self->opponent), rps_match_copy (self->match),
                     past != NULL ? g_ptr_array_ref (past) : NULL, on_ready, data };
  self->learning = g_cancellable_new ();
  task = g_task_new (NULL, self->learning, on_learnt, self);
  g_task_set_task_data (task, g_memdup2 (&lesson, sizeof lesson), lesson_free);
  g_task_run_in_thread (task, learn);
}

void
rps_opponent_seat_play (RpsOpponentSeat *seat, RpsThrow throw)
{
  Secrets *self = (Secrets *) seat;

  rps_match_play (self->match, (RpsRound){ { throw, self->seal.throw } });
  if (seat->stuck_after == 0 && seat->has_hints && seat->n_hints == 0 && is_stuck (self->match))
    seat->stuck_after = rps_match_get_n_rounds (self->match);

  if (needs_help (seat, self->match))
    rps_match_help (self->match);

  seat->last_seal = self->seal;
  seat->has_last_seal = TRUE;
  rps_opponent_observe (self->opponent, self->seal.throw, throw);
  seat->last_reason = rps_mind_reader_explain (self->opponent);
  seal_next_throw (self);
}

RpsSign
rps_opponent_seat_get_sign (const RpsOpponentSeat *self, guint n_rounds)
{
  const GArray *signs = ((const Secrets *) self)->signs;

  return n_rounds < signs->len ? g_array_index (signs, RpsSign, n_rounds) : (RpsSign){ 0 };
}

RpsThrow
rps_opponent_seat_get_advice (const RpsOpponentSeat *self, guint n_rounds)
{
  RpsSign sign = rps_opponent_seat_get_sign (self, n_rounds);

  if (self->creature == NULL || !sign.has_claim)
    return RPS_MAX_THROWS;

  return rps_throw_step (sign.claim, 1,
                         rps_match_get_setup (((const Secrets *) self)->match)->n_throws);
}

guint
rps_opponent_seat_count_leaks (const RpsOpponentSeat *self)
{
  RpsLeak leaks[RPS_MAX_LEAKS];

  return self->is_ready ? rps_mind_reader_find_leaks (((const Secrets *) self)->opponent, leaks)
                        : 0;
}

gboolean
rps_opponent_seat_can_coach (const RpsOpponentSeat *self)
{
  const RpsMatch *match = ((const Secrets *) self)->match;

  return rps_opponent_kind_learns (get_kind (match)) &&
         (rps_match_get_n_rounds (match) >= RPS_MIN_THROWS_TO_READ ||
          rps_opponent_seat_count_leaks (self) > 0);
}

char *
rps_opponent_seat_dup_digest (const RpsOpponentSeat *self)
{
  return rps_seal_dup_digest (&((const Secrets *) self)->seal);
}

gboolean
rps_opponent_seat_confesses (const RpsOpponentSeat *self)
{
  const RpsMatch *match = ((const Secrets *) self)->match;

  if (self->puzzle != NULL || rps_opponent_kind_varies_habit (get_kind (match)))
    return rps_match_get_outcome (match) <= RPS_OUTCOME_DRAW;

  return self->has_hints && rps_match_get_champion (match) == RPS_SIDE_FIRST;
}

void
rps_opponent_seat_play_on (RpsOpponentSeat *self)
{
  if (self->has_hints && self->n_hints != RPS_HINTS_TOLD && rps_opponent_seat_confesses (self))
    set_n_hints (self, RPS_HINTS_TOLD);
}

gboolean
rps_opponent_seat_give_hint (RpsOpponentSeat *self)
{
  if (self->has_hints)
    set_n_hints (self, self->n_hints + (self->n_hints < RPS_N_HINTS));

  return self->has_hints;
}
