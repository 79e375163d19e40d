#include "arena/tendencies.h"

#include <math.h>

#include "arena/recording.h"

/* The commonest throw must lead each other one by this many standard errors. */
#define MIN_LEAD 2

/* Those that text/match/remarks.c can say of people. */
static const RpsCue cues[] = { RPS_CUE_OPENING, RPS_CUE_THREW, RPS_CUE_LOST, RPS_CUE_PAIR };

/* What people throw after one cue. A person's rounds are far from independent: one long run of rock
 * would outweigh many people. So each person who met the cue has one vote, which is divided among
 * the throws as their own throws were. */
typedef struct
{
  guint n_people;
  double votes[RPS_N_THROWS];

  /* Of the difference between two throws' votes, if people in general favour neither. */
  double variances[RPS_N_THROWS][RPS_N_THROWS];
} Poll;

/* Gives an RpsEvidence for each game, from no more than its first @limit rounds. */
static GArray *
count_rounds (const GPtrArray *games, guint limit)
{
  GArray *people = g_array_new (FALSE, FALSE, sizeof (RpsEvidence));

  for (guint i = 0; i < games->len; i++)
    {
      const GArray *game = games->pdata[i];
      RpsEvidence evidence = { 0 };

      for (guint j = 0; j < MIN (game->len, limit); j++)
        {
          const RpsThrow *throws = g_array_index (game, RpsRound, j).throws;

          rps_evidence_add (&evidence, throws[RPS_SIDE_FIRST], throws[RPS_SIDE_SECOND]);
        }
      g_array_append_val (people, evidence);
    }

  return people;
}

static void
add_vote (Poll *poll, const guint *counts)
{
  guint total = 0;

  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    total += counts[t];
  if (total == 0)
    return;

  poll->n_people++;
  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    {
      poll->votes[t] += (double) counts[t] / total;
      for (RpsThrow other = 0; other < RPS_N_THROWS; other++)
        poll->variances[t][other] += pow (((double) counts[t] - counts[other]) / total, 2);
    }
}

static Poll
take_poll (const GArray *people, const RpsReason *reason)
{
  Poll poll = { 0 };

  for (guint i = 0; i < people->len; i++)
    {
      const RpsEvidence *person = &g_array_index (people, RpsEvidence, i);

      add_vote (&poll, person->counts[reason->cue][reason->before][reason->last]);
    }

  return poll;
}

static gboolean
is_clearly_commonest (const Poll *poll, RpsThrow expected)
{
  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    if (t != expected &&
        poll->votes[expected] <= poll->votes[t] + MIN_LEAD * sqrt (poll->variances[expected][t]))
      return FALSE;

  return TRUE;
}

/* Completes @reason, and adds it if there is a throw to expect after its cue. */
static void
consider (GArray *tendencies, RpsReason reason, const GArray *early, const GArray *whole)
{
  Poll of_early = take_poll (early, &reason);
  Poll of_whole = take_poll (whole, &reason);

  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    if (is_clearly_commonest (&of_early, t) && is_clearly_commonest (&of_whole, t))
      {
        reason.expected = t;
        reason.times = (guint) lround (of_early.votes[t]);
        reason.out_of = of_early.n_people;
        g_array_append_val (tendencies, reason);
      }
}

GArray *
rps_find_tendencies (const GPtrArray *games)
{
  GArray *tendencies = g_array_new (FALSE, FALSE, sizeof (RpsReason));
  g_autoptr (GArray) early = count_rounds (games, RPS_EARLY_ROUNDS);
  g_autoptr (GArray) whole = count_rounds (games, G_MAXUINT);

  for (guint i = 0; i < G_N_ELEMENTS (cues); i++)
    for (RpsThrow before = 0; before < RPS_N_THROWS; before++)
      for (RpsThrow last = 0; last < RPS_N_THROWS; last++)
        consider (tendencies, (RpsReason){ cues[i], before, last, .is_of_people = TRUE }, early,
                  whole);

  return tendencies;
}
