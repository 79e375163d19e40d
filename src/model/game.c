#include "model/game.h"

struct _RpsGame
{
  GObject parent_instance;

  RpsMatch *match;
  RpsSeat *seats[RPS_N_SIDES];
  gboolean allows_finish;
};

enum
{
  PROP_PHASE = 1,
  PROP_N_ROUNDS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_ENUM_TYPE (RpsPhase,
                    rps_phase,
                    G_DEFINE_ENUM_VALUE (RPS_PHASE_PICKING, "picking"),
                    G_DEFINE_ENUM_VALUE (RPS_PHASE_FINISHED, "finished"),
                    G_DEFINE_ENUM_VALUE (RPS_PHASE_ENDED, "ended"))

G_DEFINE_FINAL_TYPE (RpsGame, rps_game, G_TYPE_OBJECT)

static void
ask_or_dismiss (RpsGame *self)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      if (rps_match_is_over (self->match))
        rps_seat_dismiss (self->seats[side]);
      else if (rps_game_awaits (self, side))
        rps_seat_ask (self->seats[side], rps_match_get_n_rounds (self->match));
    }
}

static void
change_phase (RpsGame *self)
{
  ask_or_dismiss (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PHASE]);
}

static RpsSide
find_side (RpsGame *self, RpsSeat *seat)
{
  return seat == self->seats[RPS_SIDE_FIRST] ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
}

static void
complete_round (RpsGame *self, RpsRound round)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    rps_seat_tell (self->seats[side], round.throws, RPS_N_SIDES, side);

  if (rps_match_is_over (self->match))
    change_phase (self);
  else
    ask_or_dismiss (self);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_N_ROUNDS]);
}

static void
on_picked (RpsGame *self, guint round, guint throw, RpsSeat *seat)
{
  if (round != rps_match_get_n_rounds (self->match))
    return;

  rps_match_pick (self->match, find_side (self, seat), throw);
  if (round < rps_match_get_n_rounds (self->match))
    complete_round (self, rps_match_get_round (self->match, round));
}

static void
on_took_back (RpsGame *self, guint round, RpsSeat *seat)
{
  if (round == rps_match_get_n_rounds (self->match) &&
      rps_match_get_picker (self->match) == find_side (self, seat))
    rps_match_take_back (self->match);
}

static void
take_seat (RpsGame *self, RpsSide side, RpsSeat *seat)
{
  g_set_object (&self->seats[side], seat);
  g_signal_connect_object (seat, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "took-back", G_CALLBACK (on_took_back), self, G_CONNECT_SWAPPED);
}

static void
rps_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsGame *self = RPS_GAME (object);

  if (id == PROP_PHASE)
    g_value_set_enum (value, rps_game_get_phase (self));
  else
    g_value_set_uint (value, rps_match_get_n_rounds (self->match));
}

static void
rps_game_finalize (GObject *object)
{
  RpsGame *self = RPS_GAME (object);

  rps_match_unref (self->match);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      rps_seat_dismiss (self->seats[side]);
      g_object_unref (self->seats[side]);
    }

  G_OBJECT_CLASS (rps_game_parent_class)->finalize (object);
}

static void
rps_game_class_init (RpsGameClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_game_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_game_finalize;

  props[PROP_PHASE] =
      g_param_spec_enum ("phase", NULL, NULL, rps_phase_get_type (), 0, G_PARAM_READABLE);
  props[PROP_N_ROUNDS] =
      g_param_spec_uint ("n-rounds", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_game_init (RpsGame *self)
{
  self->allows_finish = TRUE;
}

RpsGame *
rps_game_new (RpsMatch *match, RpsSeat *first, RpsSeat *second)
{
  RpsGame *self = g_object_new (RPS_TYPE_GAME, NULL);

  self->match = rps_match_ref (match);
  take_seat (self, RPS_SIDE_FIRST, first);
  take_seat (self, RPS_SIDE_SECOND, second);

  rps_match_take_back (match);
  ask_or_dismiss (self);

  return self;
}

void
rps_game_set_seat (RpsGame *self, RpsSide side, RpsSeat *seat)
{
  g_signal_handlers_disconnect_by_data (self->seats[side], self);
  rps_seat_dismiss (self->seats[side]);
  take_seat (self, side, seat);
  on_took_back (self, rps_match_get_n_rounds (self->match), seat);
  ask_or_dismiss (self);
}

const RpsMatch *
rps_game_get_match (RpsGame *self)
{
  return self->match;
}

RpsPhase
rps_game_get_phase (RpsGame *self)
{
  if (rps_match_get_ending (self->match) == RPS_ENDING_FINISHED)
    return RPS_PHASE_FINISHED;

  return rps_match_is_over (self->match) ? RPS_PHASE_ENDED : RPS_PHASE_PICKING;
}

gboolean
rps_game_awaits (RpsGame *self, RpsSide side)
{
  return !rps_match_is_over (self->match) && rps_match_get_picker (self->match) != side;
}

gboolean
rps_game_can_finish (RpsGame *self)
{
  return self->allows_finish && !rps_match_is_over (self->match);
}

void
rps_game_allow_finish (RpsGame *self, gboolean allowed)
{
  self->allows_finish = allowed;
}

void
rps_game_finish (RpsGame *self)
{
  if (!rps_game_can_finish (self))
    return;

  rps_match_finish (self->match);
  change_phase (self);
}

void
rps_game_keep_playing (RpsGame *self)
{
  if (rps_game_get_phase (self) != RPS_PHASE_FINISHED)
    return;

  rps_match_keep_playing (self->match);
  change_phase (self);
}
