#include "core/coach/reading.h"

#include <math.h>

/* In standard errors: luck goes so far in one direction about one time in forty. */
#define CLEAR 2.0

RpsPastMatch *
rps_past_match_new (const RpsMatch *match, const RpsPlayer *person, guint max)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsSide side = rps_setup_find_side (setup, person);
  guint n_rounds = MIN (rps_match_get_n_rounds (match), max);
  guint first = rps_match_get_n_rounds (match) - n_rounds;
  RpsPastMatch *self = g_malloc (sizeof *self + n_rounds * sizeof (RpsRound));

  self->is_against_mind_reader =
      rps_opponent_kind_learns (setup->players[RPS_SIDE_SECOND].opponent);
  self->n_rounds = n_rounds;
  for (guint i = 0; i < n_rounds; i++)
    self->rounds[i] = rps_round_seen_from (rps_match_get_round (match, first + i), side);

  return self;
}

static void
add (RpsForesight *self, RpsForesight other)
{
  self->foreseen += other.foreseen;
  self->out_of += other.out_of;
  self->is_played_back |= other.is_played_back;
}

/* Returns the foresight in @match. @n_left is how many rounds are still to be played back. */
static RpsForesight
play_back (RpsReading *self, RpsOpponent *reader, const RpsPastMatch *match, guint *n_left)
{
  RpsForesight foresight = { 0 };

  for (const RpsRound *round = match->rounds; round < match->rounds + match->n_rounds; round++)
    {
      RpsThrow thrown = round->throws[RPS_SIDE_FIRST];
      RpsThrow faced = round->throws[RPS_SIDE_SECOND];
      RpsThrow answer = match->is_against_mind_reader ? faced : rps_opponent_choose (reader);
      RpsForesight one = { rps_throw_beats (answer, thrown), 1, !match->is_against_mind_reader };

      add (&foresight, one);
      if (--*n_left < RPS_LEAK_ROUNDS)
        add (&self->lately, one);
      rps_opponent_observe (reader, faced, thrown);
    }

  rps_mind_reader_new_match (reader);

  return foresight;
}

/* It works back from the last of the @matches, so that the latest rounds are always shown. */
static void
make_stretches (RpsReading *self, const RpsForesight *matches, guint n_matches)
{
  RpsForesight backwards[RPS_MAX_STRETCHES];
  RpsForesight stretch = { 0 };

  while (n_matches > 0 && self->n_stretches < RPS_MAX_STRETCHES)
    {
      add (&stretch, matches[--n_matches]);
      if (stretch.out_of >= RPS_MIN_THROWS_TO_READ)
        {
          backwards[self->n_stretches++] = stretch;
          stretch = (RpsForesight){ 0 };
        }
    }

  for (guint i = 0; i < self->n_stretches; i++)
    {
      self->stretches[i] = backwards[self->n_stretches - 1 - i];
      add (i < self->n_stretches / 2 ? &self->earlier : &self->later, self->stretches[i]);
    }
}

RpsReading
rps_reading_make (const GPtrArray *past, guint n_throws)
{
  g_autoptr (RpsOpponent) reader =
      rps_opponent_new (rps_opponent_kind_from_id ("mind-reader"), n_throws, 0);
  g_autofree RpsForesight *matches = g_new (RpsForesight, past->len);
  RpsReading self = { n_throws };
  guint n_left = 0;

  for (guint i = 0; i < past->len; i++)
    n_left += ((const RpsPastMatch *) past->pdata[i])->n_rounds;
  for (guint i = 0; i < past->len; i++)
    matches[i] = play_back (&self, reader, past->pdata[i], &n_left);

  make_stretches (&self, matches, past->len);
  self.n_leaks = rps_mind_reader_find_leaks (reader, self.leaks);

  return self;
}

RpsTrend
rps_reading_get_trend (const RpsReading *self)
{
  RpsForesight both = self->earlier;
  double share, change;

  if (self->earlier.out_of == 0)
    return RPS_TREND_UNCLEAR;

  add (&both, self->later);
  share = (double) both.foreseen / both.out_of;
  change = (double) self->later.foreseen / self->later.out_of -
           (double) self->earlier.foreseen / self->earlier.out_of;
  if (fabs (change) <=
      CLEAR * sqrt (share * (1 - share) * (1.0 / self->earlier.out_of + 1.0 / self->later.out_of)))
    return RPS_TREND_UNCLEAR;

  return change < 0 ? RPS_TREND_HARDER : RPS_TREND_EASIER;
}

double
rps_foresight_get_luck (guint n_throws)
{
  return rps_move_get_luck (RPS_MOVE_BEAT_RIVAL, n_throws);
}

RpsForesight
rps_foresight_of_match (const RpsMatch *match)
{
  return (RpsForesight){ rps_match_get_tally (match).wins[RPS_SIDE_SECOND],
                         rps_match_get_n_rounds (match) };
}

RpsFinding
rps_foresight_judge (RpsForesight self, guint n_throws)
{
  double luck = rps_foresight_get_luck (n_throws);
  double by_luck = luck * self.out_of;

  if (self.out_of < RPS_MIN_THROWS_TO_READ)
    return RPS_FINDING_TOO_FEW;
  if (self.foreseen <= round (by_luck))
    return RPS_FINDING_HIDDEN;

  return self.foreseen > by_luck + CLEAR * sqrt (by_luck * (1 - luck)) ? RPS_FINDING_READ
                                                                       : RPS_FINDING_UNCLEAR;
}
