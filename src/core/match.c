#include "core/match.h"

#include "core/opponents/puzzle.h"

/* A round with the running totals up to it, so that no getter has to loop over the rounds. */
typedef struct
{
  RpsRound round;
  RpsTally tally;
  guint widest_lead;
  guint run;
} Played;

struct _RpsMatch
{
  RpsSetup setup;
  GArray *played;
  gboolean finished;
  gboolean helped;
};

static Played
get_played_after (const RpsMatch *self, guint n_rounds)
{
  g_return_val_if_fail (n_rounds <= self->played->len, (Played){ 0 });

  return n_rounds == 0 ? (Played){ 0 } : g_array_index (self->played, Played, n_rounds - 1);
}

static gboolean
is_puzzle (const RpsSetup *setup)
{
  return setup->players[RPS_SIDE_SECOND].opponent == rps_opponent_kind_for_puzzles ();
}

RpsSetup
rps_setup_for_puzzle (const RpsPlayer *person, RpsDay day)
{
  return (RpsSetup){ RPS_MODE_ROUNDS,
                     RPS_PUZZLE_ROUNDS,
                     RPS_N_THROWS,
                     { *person, rps_player_opponent (rps_opponent_kind_for_puzzles ()) },
                     day };
}

RpsDay
rps_setup_get_puzzle (const RpsSetup *setup)
{
  return is_puzzle (setup) ? setup->seed : 0;
}

gboolean
rps_setup_is_valid (const RpsSetup *setup)
{
  if (is_puzzle (setup) && (setup->mode != RPS_MODE_ROUNDS || setup->length != RPS_PUZZLE_ROUNDS ||
                            setup->n_throws != RPS_N_THROWS || !rps_day_is_valid (setup->seed)))
    return FALSE;

  return setup->mode < RPS_N_MODES && rps_mode_allows_length (setup->mode, setup->length) &&
         rps_throw_count_is_valid (setup->n_throws) &&
         setup->players[RPS_SIDE_FIRST].opponent == NULL;
}

gboolean
rps_setup_is_playable (const RpsSetup *setup)
{
  const RpsPlayer *first = &setup->players[RPS_SIDE_FIRST];
  const RpsPlayer *second = &setup->players[RPS_SIDE_SECOND];

  return rps_setup_is_valid (setup) && !rps_player_is_forgotten (first) &&
         !rps_player_is_forgotten (second) && !rps_player_equal (first, second);
}

RpsSide
rps_setup_find_side (const RpsSetup *setup, const RpsPlayer *player)
{
  return rps_player_equal (&setup->players[RPS_SIDE_FIRST], player) ? RPS_SIDE_FIRST
                                                                    : RPS_SIDE_SECOND;
}

gboolean
rps_setup_is_between (const RpsSetup *setup, const RpsPlayer *players)
{
  RpsSide side = rps_setup_find_side (setup, &players[0]);

  return rps_player_equal (&players[0], &setup->players[side]) &&
         rps_player_equal (&players[1], &setup->players[rps_side_other (side)]);
}

RpsSide
rps_setup_get_left (const RpsSetup *setup)
{
  return setup->players[RPS_SIDE_SECOND].opponent != NULL ? RPS_SIDE_SECOND : RPS_SIDE_FIRST;
}

RpsMatch *
rps_match_new (const RpsSetup *setup)
{
  RpsMatch *self;

  g_return_val_if_fail (rps_setup_is_valid (setup), NULL);

  self = g_rc_box_new0 (RpsMatch);
  self->setup = *setup;
  self->played = g_array_sized_new (FALSE, FALSE, sizeof (Played), 16);

  return self;
}

RpsMatch *
rps_match_copy (const RpsMatch *self)
{
  RpsMatch *copy = rps_match_new (&self->setup);

  g_array_append_vals (copy->played, self->played->data, self->played->len);
  copy->finished = self->finished;
  copy->helped = self->helped;

  return copy;
}

RpsMatch *
rps_match_ref (RpsMatch *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RpsMatch *self = data;

  g_array_unref (self->played);
}

void
rps_match_unref (RpsMatch *self)
{
  g_rc_box_release_full (self, clear);
}

void
rps_match_restart (RpsMatch *self, const RpsSetup *setup)
{
  self->setup = *setup;
  self->finished = self->helped = FALSE;
  g_array_set_size (self->played, 0);
}

void
rps_match_play (RpsMatch *self, RpsRound round)
{
  Played next = get_played_after (self, self->played->len);

  g_return_if_fail (MAX (round.throws[RPS_SIDE_FIRST], round.throws[RPS_SIDE_SECOND]) <
                    self->setup.n_throws);

  if (rps_match_is_over (self))
    return;

  next.round = round;
  rps_tally_add (&next.tally, rps_round_get_winner (round));
  next.widest_lead = MAX (next.widest_lead, (guint) ABS (rps_tally_get_lead (next.tally)));
  next.run = rps_round_get_winner (round) == RPS_SIDE_FIRST ? next.run + 1 : 0;
  g_array_append_val (self->played, next);
}

void
rps_match_finish (RpsMatch *self)
{
  if (rps_match_is_over (self))
    return;

  self->finished = TRUE;
}

void
rps_match_keep_playing (RpsMatch *self)
{
  self->finished = FALSE;
}

void
rps_match_help (RpsMatch *self)
{
  self->helped = TRUE;
}

gboolean
rps_match_was_helped (const RpsMatch *self)
{
  return self->helped;
}

void
rps_match_set_player (RpsMatch *self, RpsSide side, const RpsPlayer *player)
{
  self->setup.players[side] = *player;
}

gboolean
rps_match_rename (RpsMatch *self, const RpsPlayer *person, const RpsPlayer *other)
{
  const RpsPlayer former = *person;
  gboolean has_side = FALSE;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rps_player_equal (&self->setup.players[side], &former))
      {
        self->setup.players[side] = *other;
        has_side = TRUE;
      }

  return has_side;
}

const RpsSetup *
rps_match_get_setup (const RpsMatch *self)
{
  return &self->setup;
}

guint
rps_match_get_n_rounds (const RpsMatch *self)
{
  return self->played->len;
}

RpsRound
rps_match_get_round (const RpsMatch *self, guint index)
{
  return get_played_after (self, index + 1).round;
}

RpsTally
rps_match_get_tally (const RpsMatch *self)
{
  return rps_match_get_tally_after (self, self->played->len);
}

RpsTally
rps_match_get_tally_after (const RpsMatch *self, guint n_rounds)
{
  return get_played_after (self, n_rounds).tally;
}

guint
rps_match_get_widest_lead (const RpsMatch *self, guint n_rounds)
{
  return get_played_after (self, n_rounds).widest_lead;
}

guint
rps_match_count_run (const RpsMatch *self, guint n_rounds)
{
  return get_played_after (self, n_rounds).run;
}

RpsEnding
rps_match_get_ending (const RpsMatch *self)
{
  if (rps_mode_is_decided (self->setup.mode, self->setup.length, rps_match_get_tally (self)))
    return RPS_ENDING_DECIDED;

  if (self->played->len >= RPS_MATCH_MAX_ROUNDS)
    return RPS_ENDING_LIMIT;

  return self->finished ? RPS_ENDING_FINISHED : RPS_ENDING_NONE;
}

gboolean
rps_match_is_over (const RpsMatch *self)
{
  return rps_match_get_ending (self) != RPS_ENDING_NONE;
}

RpsSide
rps_match_get_winner (const RpsMatch *self)
{
  if (!rps_match_is_over (self))
    return RPS_SIDE_NEITHER;

  return rps_tally_get_leader (rps_match_get_tally (self));
}

RpsOutcome
rps_match_get_outcome (const RpsMatch *self)
{
  RpsEnding ending = rps_match_get_ending (self);

  if (ending == RPS_ENDING_NONE)
    return RPS_OUTCOME_OPEN;

  if (ending == RPS_ENDING_FINISHED && rps_mode_ends_by_itself (self->setup.mode))
    return RPS_OUTCOME_EARLY;

  return (RpsOutcome) rps_match_get_winner (self);
}

RpsSide
rps_match_get_champion (const RpsMatch *self)
{
  return rps_match_get_outcome (self) == RPS_OUTCOME_EARLY ? RPS_SIDE_NEITHER
                                                           : rps_match_get_winner (self);
}

gboolean
rps_moment_is_final (const RpsMoment *self)
{
  return rps_match_is_over (self->match) && self->n_rounds == rps_match_get_n_rounds (self->match);
}

RpsSide
rps_moment_get_scorer (const RpsMoment *self)
{
  return self->n_rounds > 0
             ? rps_round_get_winner (rps_match_get_round (self->match, self->n_rounds - 1))
             : RPS_SIDE_NEITHER;
}

gboolean
rps_moment_could_end (const RpsMoment *self, RpsSide winner)
{
  const RpsSetup *setup = rps_match_get_setup (self->match);
  RpsTally tally = rps_match_get_tally_after (self->match, self->n_rounds);

  rps_tally_add (&tally, winner);

  return !rps_moment_is_final (self) && rps_mode_is_decided (setup->mode, setup->length, tally);
}

guint
rps_moment_get_solving (const RpsMoment *self)
{
  for (guint n_rounds = RPS_PUZZLE_RUN; n_rounds <= self->n_rounds; n_rounds++)
    if (rps_match_count_run (self->match, n_rounds) == RPS_PUZZLE_RUN)
      return n_rounds - RPS_PUZZLE_RUN + 1;

  return 0;
}
