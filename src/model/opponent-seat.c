#include "model/opponent-seat.h"

#include <errno.h>
#include <gio/gio.h>
#include <sys/random.h>

#include "core/opponents/creature.h"
#include "core/opponents/mind-reader.h"
#include "core/opponents/puzzler.h"

#define STUCK_ROUNDS 6
#define STUCK_LEAD (-3)

struct _RpsOpponentSeat
{
  GObject parent_instance;

  RpsOpponent *opponent;
  RpsSeal seal; /* holds the coming throw */
  RpsOpponentInfo info;
  RpsMatch *match;
  gboolean has_confessed;

  GCancellable *learning;
  gboolean is_asked;
};

typedef struct
{
  RpsOpponent *opponent;
  RpsMatch *match;
  GPtrArray *past;
  guint n_recalled;
} Lesson;

enum
{
  PROP_N_HINTS = 1,
  PROP_READY,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void seat_init (RpsSeatInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsOpponentSeat,
                               rps_opponent_seat,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RPS_TYPE_SEAT, seat_init))

/* The secret is not drawn from the match's seed, which a player may know. */
static void
seal_next_throw (RpsOpponentSeat *self)
{
  self->seal.throw = rps_opponent_choose (self->opponent);

  if (getentropy (self->seal.secret, sizeof self->seal.secret) < 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));
}

static void
set_n_hints (RpsOpponentSeat *self, guint n_hints)
{
  self->info.n_hints = n_hints;
  self->info.hinted_after = rps_match_get_n_rounds (self->match);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_HINTS]);
}

static void
ask (RpsSeat *seat, guint round)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (seat);

  /* The match goes on after a result, which named the habit. */
  if (self->has_confessed && self->info.n_hints != RPS_HINTS_TOLD)
    set_n_hints (self, RPS_HINTS_TOLD);

  self->is_asked = TRUE;
  if (self->info.is_ready)
    rps_seat_pick (seat, round, self->seal.throw);
}

static void
dismiss (RpsSeat *seat)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (seat);

  self->has_confessed =
      self->info.creature != NULL && rps_opponent_confesses (&self->info, self->match);
  self->is_asked = FALSE;
}

/* Someone is stuck who falls well behind, or does no better than chance for a while. */
static gboolean
is_stuck (const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);
  RpsTally now = rps_match_get_tally (match);
  RpsTally before = rps_match_get_tally_after (match, n_rounds - MIN (n_rounds, STUCK_ROUNDS));

  if (rps_moment_get_scorer (&(RpsMoment){ match, n_rounds }) == RPS_SIDE_FIRST)
    return FALSE;

  return rps_tally_get_lead (now) <= STUCK_LEAD ||
         (n_rounds >= STUCK_ROUNDS &&
          now.wins[RPS_SIDE_FIRST] - before.wins[RPS_SIDE_FIRST] <= STUCK_ROUNDS / 3);
}

static void
tell (RpsSeat *seat, const RpsThrow *throws, guint n_players, guint own)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (seat);

  if (self->info.stuck_after == 0 && rps_opponent_seat_has_hint (self) && self->info.n_hints == 0 &&
      is_stuck (self->match))
    self->info.stuck_after = rps_match_get_n_rounds (self->match);

  self->info.last_seal = self->seal;
  self->info.has_last_seal = TRUE;
  self->info.last_reason = rps_mind_reader_explain (self->opponent);

  rps_opponent_observe (self->opponent, throws[own], throws[rps_side_other (own)]);
  seal_next_throw (self);
}

static void
seat_init (RpsSeatInterface *iface)
{
  iface->ask = ask;
  iface->dismiss = dismiss;
  iface->tell = tell;
}

/* The opponent is told the rounds that have been played, and is not asked for them again. */
static void
replay (RpsOpponent *opponent, const RpsMatch *match, GCancellable *cancellable)
{
  for (guint i = 0; i < rps_match_get_n_rounds (match) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      RpsRound round = rps_match_get_round (match, i);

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

  for (guint i = 0; lesson->past != NULL && i < lesson->past->len; i++)
    {
      const GArray *rounds = lesson->past->pdata[i];

      rps_opponent_recall (lesson->opponent, &g_array_index (rounds, RpsRound, 0), rounds->len);
      lesson->n_recalled += rounds->len;
    }

  replay (lesson->opponent, lesson->match, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_learnt (GObject *source, GAsyncResult *result, gpointer data)
{
  Lesson *lesson = g_task_get_task_data (G_TASK (result));
  RpsOpponentSeat *self = data;

  /* It was cancelled, and @self is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->opponent = g_steal_pointer (&lesson->opponent);
  self->info.n_recalled = lesson->n_recalled;
  self->info.is_ready = TRUE;
  seal_next_throw (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_READY]);

  if (self->is_asked)
    ask (RPS_SEAT (self), rps_match_get_n_rounds (lesson->match));
}

static void
rps_opponent_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_N_HINTS)
    g_value_set_uint (value, RPS_OPPONENT_SEAT (object)->info.n_hints);
  else
    g_value_set_boolean (value, RPS_OPPONENT_SEAT (object)->info.is_ready);
}

static void
rps_opponent_seat_finalize (GObject *object)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (object);

  g_cancellable_cancel (self->learning);
  g_clear_object (&self->learning);
  g_clear_pointer (&self->match, rps_match_unref);
  g_clear_pointer (&self->opponent, rps_opponent_free);

  G_OBJECT_CLASS (rps_opponent_seat_parent_class)->finalize (object);
}

static void
rps_opponent_seat_class_init (RpsOpponentSeatClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_opponent_seat_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_opponent_seat_finalize;

  props[PROP_N_HINTS] =
      g_param_spec_uint ("n-hints", NULL, NULL, 0, RPS_HINTS_TOLD, 0, G_PARAM_READABLE);
  props[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_opponent_seat_init (RpsOpponentSeat *self)
{
}

RpsOpponentSeat *
rps_opponent_seat_new (RpsMatch *match, const RpsHabit *habit)
{
  RpsOpponentSeat *self = g_object_new (RPS_TYPE_OPPONENT_SEAT, NULL);
  const RpsSetup *setup = rps_match_get_setup (match);
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;
  RpsCreature *creature;

  self->match = rps_match_ref (match);
  self->opponent = rps_opponent_new (kind, setup->n_throws, setup->seed);
  self->info.puzzle = rps_puzzle_from_opponent (self->opponent);
  self->info.creature = creature = rps_creature_from_opponent (self->opponent);
  if (rps_opponent_kind_draws_habit (kind) && habit != NULL)
    creature->habit = *habit;

  if (rps_opponent_kind_learns (kind))
    return self;

  replay (self->opponent, match, NULL);
  seal_next_throw (self);
  self->info.is_ready = TRUE;

  return self;
}

void
rps_opponent_seat_recall (RpsOpponentSeat *self, GPtrArray *past)
{
  g_autoptr (GTask) task = NULL;
  Lesson lesson;

  g_return_if_fail (!self->info.is_ready && self->learning == NULL);

  lesson = (Lesson){ g_steal_pointer (&self->opponent), rps_match_copy (self->match),
                     past != NULL ? g_ptr_array_ref (past) : NULL };
  self->learning = g_cancellable_new ();
  task = g_task_new (NULL, self->learning, on_learnt, self);
  g_task_set_task_data (task, g_memdup2 (&lesson, sizeof lesson), lesson_free);
  g_task_run_in_thread (task, learn);
}

const RpsOpponentInfo *
rps_opponent_seat_get_info (RpsOpponentSeat *self)
{
  return &self->info;
}

char *
rps_opponent_seat_dup_digest (RpsOpponentSeat *self)
{
  return rps_seal_dup_digest (&self->seal);
}

gboolean
rps_opponent_confesses (const RpsOpponentInfo *opponent, const RpsMatch *match)
{
  const RpsSetup *setup = rps_match_get_setup (match);

  if (opponent->puzzle != NULL ||
      rps_opponent_kind_draws_habit (setup->players[RPS_SIDE_SECOND].opponent))
    return rps_match_get_outcome (match) <= RPS_OUTCOME_DRAW;

  return opponent->creature != NULL && rps_match_get_champion (match) == RPS_SIDE_FIRST;
}

gboolean
rps_opponent_seat_has_hint (RpsOpponentSeat *self)
{
  return self->info.creature != NULL;
}

void
rps_opponent_seat_give_hint (RpsOpponentSeat *self)
{
  if (rps_opponent_seat_has_hint (self))
    set_n_hints (self, self->info.n_hints + (self->info.n_hints < RPS_N_HINTS));
}
