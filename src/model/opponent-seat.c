#include "model/opponent-seat.h"

#include <errno.h>
#include <sys/random.h>

struct _RpsOpponentSeat
{
  GObject parent_instance;

  RpsOpponent *opponent;
  RpsSeal seal; /* holds the coming throw */
  RpsOpponentInfo info;
  gboolean was_dismissed;
};

static GParamSpec *n_hints_property;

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

  while (getrandom (self->seal.secret, sizeof self->seal.secret, 0) < 0)
    if (errno != EINTR)
      g_error ("The system gives no random numbers: %s", g_strerror (errno));
}

static void
set_n_hints (RpsOpponentSeat *self, guint n_hints)
{
  self->info.n_hints = n_hints;
  g_object_notify_by_pspec (G_OBJECT (self), n_hints_property);
}

static void
ask (RpsSeat *seat, guint round)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (seat);

  /* The match goes on after a result, which named the habit. */
  if (self->was_dismissed && self->info.n_hints != RPS_HINTS_TOLD)
    set_n_hints (self, RPS_HINTS_TOLD);

  rps_seat_pick (seat, round, self->seal.throw);
}

static void
dismiss (RpsSeat *seat)
{
  RPS_OPPONENT_SEAT (seat)->was_dismissed = TRUE;
}

static void
tell (RpsSeat *seat, const RpsThrow *throws, guint n_players, guint own)
{
  RpsOpponentSeat *self = RPS_OPPONENT_SEAT (seat);

  self->info.last_seal = self->seal;
  self->info.has_last_seal = TRUE;
  self->info.has_last_reason = rps_mind_reader_explain (self->opponent, &self->info.last_reason);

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

static void
rps_opponent_seat_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_uint (value, RPS_OPPONENT_SEAT (object)->info.n_hints);
}

static void
rps_opponent_seat_finalize (GObject *object)
{
  rps_opponent_free (RPS_OPPONENT_SEAT (object)->opponent);

  G_OBJECT_CLASS (rps_opponent_seat_parent_class)->finalize (object);
}

static void
rps_opponent_seat_class_init (RpsOpponentSeatClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_opponent_seat_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_opponent_seat_finalize;

  n_hints_property =
      g_param_spec_uint ("n-hints", NULL, NULL, 0, RPS_HINTS_TOLD, 0, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, n_hints_property);
}

static void
rps_opponent_seat_init (RpsOpponentSeat *self)
{
}

RpsOpponentSeat *
rps_opponent_seat_new (const RpsMatch *match, const RpsHabit *habit, const GPtrArray *past)
{
  RpsOpponentSeat *self = g_object_new (RPS_TYPE_OPPONENT_SEAT, NULL);
  const RpsSetup *setup = rps_match_get_setup (match);
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;
  RpsCreature *creature;

  self->opponent = rps_opponent_new (kind, setup->n_throws, setup->seed);
  self->info.learns = rps_opponent_kind_learns (kind);
  self->info.creature = creature = rps_creature_from_opponent (self->opponent);
  if (creature != NULL && habit != NULL)
    creature->habit = *habit;

  for (guint i = 0; past != NULL && i < past->len; i++)
    {
      const GArray *rounds = past->pdata[i];

      rps_opponent_recall (self->opponent, &g_array_index (rounds, RpsRound, 0), rounds->len);
      self->info.n_recalled += rounds->len;
    }

  /* The opponent is told the rounds that have been played, and is not asked for them again. */
  for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
    {
      RpsRound round = rps_match_get_round (match, i);

      rps_opponent_observe (self->opponent, round.throws[RPS_SIDE_SECOND],
                            round.throws[RPS_SIDE_FIRST]);
    }

  seal_next_throw (self);

  return self;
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
rps_opponent_seat_has_hint (RpsOpponentSeat *self)
{
  return self->info.creature != NULL && self->info.n_hints < RPS_N_HINTS;
}

void
rps_opponent_seat_give_hint (RpsOpponentSeat *self)
{
  if (rps_opponent_seat_has_hint (self))
    set_n_hints (self, self->info.n_hints + 1);
}
