#include "core/tell.h"

#include <math.h>

/* The log-likelihood ratio that a tell needs. Some thirty are tested at once, and again after each
 * match, so the bar is high, and rises a little with the number of occasions and of throws. */
#define MIN_EVIDENCE 5.8
#define MIN_OCCASIONS 10

/* The least excess over chance. In a long history, even a trivial bias is significant. */
#define MIN_EXCESS 0.05

/* The moves that are counted after each outcome. With three throws, they cover every case. */
static const RpsMove moves[RPS_N_CUES][3] = {
  [RPS_CUE_WON] = { RPS_MOVE_REPEAT, RPS_MOVE_COPY, RPS_MOVE_BEAT_OWN },
  [RPS_CUE_LOST] = { RPS_MOVE_REPEAT, RPS_MOVE_COPY, RPS_MOVE_BEAT_RIVAL },
  [RPS_CUE_TIED] = { RPS_MOVE_REPEAT, RPS_MOVE_BEAT_RIVAL, RPS_MOVE_LOSE_TO_RIVAL },
};

static gboolean
is_move (RpsCue cue)
{
  return cue >= RPS_CUE_WON;
}

static void
count_throw (RpsTellCounts *self, RpsCue cue, RpsThrow last, RpsThrow thrown)
{
  self->occasions[cue][last]++;
  self->answers[cue][last][thrown]++;
}

static void
count_move (RpsTellCounts *self, RpsRound before, RpsThrow thrown)
{
  RpsThrow own = before.throws[RPS_SIDE_FIRST];
  RpsThrow rival = before.throws[RPS_SIDE_SECOND];
  RpsCue cue = RPS_CUE_WON + rps_round_get_winner (before);
  const gboolean made[RPS_N_ANSWERS] = {
    [RPS_MOVE_REPEAT] = thrown == own,
    [RPS_MOVE_COPY] = thrown == rival,
    [RPS_MOVE_BEAT_OWN] = rps_throw_beats (thrown, own),
    [RPS_MOVE_BEAT_RIVAL] = rps_throw_beats (thrown, rival),
    [RPS_MOVE_LOSE_TO_RIVAL] = rps_throw_beats (rival, thrown),
  };

  self->occasions[cue][0]++;
  for (guint i = 0; i < G_N_ELEMENTS (moves[cue]); i++)
    self->answers[cue][0][moves[cue][i]] += made[moves[cue][i]];
}

void
rps_tell_counts_add (RpsTellCounts *self, const RpsRound *before, RpsRound round)
{
  RpsThrow thrown = round.throws[RPS_SIDE_FIRST];

  count_throw (self, RPS_CUE_ALWAYS, 0, thrown);
  if (before == NULL)
    {
      count_throw (self, RPS_CUE_OPENING, 0, thrown);
      return;
    }

  count_throw (self, RPS_CUE_THREW, before->throws[RPS_SIDE_FIRST], thrown);
  count_throw (self, RPS_CUE_FACED, before->throws[RPS_SIDE_SECOND], thrown);
  count_move (self, *before, thrown);
}

/* How far the evidence for @tell is above the bar, or 0. */
static double
weigh (RpsTell tell, guint n_throws)
{
  guint n_fitting = is_move (tell.cue) && tell.answer >= RPS_MOVE_BEAT_OWN ? n_throws / 2 : 1;
  double chance = (double) n_fitting / n_throws;
  double share = (double) tell.times / MAX (tell.out_of, 1);
  double evidence;

  if (tell.out_of < MIN_OCCASIONS || share < chance + MIN_EXCESS)
    return 0;

  evidence = tell.times * log (share / chance);
  if (tell.times < tell.out_of)
    evidence += (tell.out_of - tell.times) * log ((1 - share) / (1 - chance));

  return fmax (0, evidence - MIN_EVIDENCE - log (log (tell.out_of) * n_throws / 3));
}

/* Whether @tell adds nothing to @found. Someone who favours rock overall also favours it after
 * paper, and one tell is enough for each situation. */
static gboolean
is_implied_by (RpsTell tell, RpsTell found)
{
  if (found.cue == RPS_CUE_ALWAYS && !is_move (tell.cue) && tell.answer == found.answer)
    return TRUE;

  return tell.cue == found.cue && tell.last == found.last;
}

static gboolean
find_next (const RpsTellCounts *self, RpsTell *tells, guint n_found)
{
  double best = 0;

  for (RpsCue cue = 0; cue < RPS_N_CUES; cue++)
    for (RpsThrow last = 0; last < self->n_throws; last++)
      for (guint answer = 0; answer < RPS_N_ANSWERS; answer++)
        {
          RpsTell tell = { cue, last, answer, self->answers[cue][last][answer],
                           self->occasions[cue][last] };
          double weight = weigh (tell, self->n_throws);

          for (guint i = 0; i < n_found; i++)
            if (is_implied_by (tell, tells[i]))
              weight = 0;

          if (weight > best)
            {
              best = weight;
              tells[n_found] = tell;
            }
        }

  return best > 0;
}

guint
rps_tell_counts_find (const RpsTellCounts *self, RpsTell tells[RPS_MAX_TELLS])
{
  guint n_found = 0;

  while (n_found < RPS_MAX_TELLS && find_next (self, tells, n_found))
    n_found++;

  return n_found;
}
