#include "arena/tendencies.h"

#include <math.h>

#include "arena/recording.h"

/* The commonest throw must lead each other one by this many standard errors. */
#define MIN_LEAD 2

/* Those that text/reasons.c can say of people. */
static const RpsCue cues[] = { RPS_CUE_OPENING, RPS_CUE_THREW, RPS_CUE_LOST, RPS_CUE_PAIR };

static RpsEvidence
count_rounds (const GPtrArray *games, guint limit)
{
  RpsEvidence evidence = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const GArray *game = games->pdata[i];

      evidence.n_rounds = 0;
      for (guint j = 0; j < MIN (game->len, limit); j++)
        {
          const RpsThrow *throws = g_array_index (game, RpsRound, j).throws;

          rps_evidence_add (&evidence, throws[RPS_SIDE_FIRST], throws[RPS_SIDE_SECOND]);
        }
    }

  return evidence;
}

static gboolean
is_clearly_commonest (const guint *counts, RpsThrow expected)
{
  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    if (t != expected &&
        counts[expected] <= counts[t] + MIN_LEAD * sqrt (counts[expected] + counts[t]))
      return FALSE;

  return TRUE;
}

/* Completes @reason, and adds it if there is a throw to expect after its cue. */
static void
consider (GArray *tendencies, RpsReason reason, const RpsEvidence *early, const RpsEvidence *whole)
{
  const guint *counts = early->counts[reason.cue][reason.before][reason.last];

  for (RpsThrow t = 0; t < RPS_N_THROWS; t++)
    {
      reason.out_of += counts[t];
      if (counts[t] > reason.times)
        {
          reason.expected = t;
          reason.times = counts[t];
        }
    }

  if (is_clearly_commonest (counts, reason.expected) &&
      is_clearly_commonest (whole->counts[reason.cue][reason.before][reason.last], reason.expected))
    g_array_append_val (tendencies, reason);
}

GArray *
rps_find_tendencies (const GPtrArray *games)
{
  GArray *tendencies = g_array_new (FALSE, FALSE, sizeof (RpsReason));
  RpsEvidence early = count_rounds (games, RPS_EARLY_ROUNDS);
  RpsEvidence whole = count_rounds (games, G_MAXUINT);

  for (guint i = 0; i < G_N_ELEMENTS (cues); i++)
    for (RpsThrow before = 0; before < RPS_N_THROWS; before++)
      for (RpsThrow last = 0; last < RPS_N_THROWS; last++)
        consider (tendencies, (RpsReason){ cues[i], before, last, .is_of_people = TRUE }, &early,
                  &whole);

  return tendencies;
}
