#include "core/opponents/evidence.h"

#include <math.h>

/* A throw must have followed a cue this often to be given as a reason. */
#define MIN_TIMES 2

/* Fills @cues with those that hold for the coming round, the simplest first. */
static guint
list_cues (const RpsEvidence *self, RpsReason cues[RPS_N_CUES])
{
  static const RpsCue outcomes[] = { RPS_CUE_LOST, RPS_CUE_TIED, RPS_CUE_WON };
  guint n = 0;

  cues[n++] = (RpsReason){ RPS_CUE_ALWAYS };
  if (self->n_rounds == 0)
    cues[n++] = (RpsReason){ RPS_CUE_OPENING };
  if (self->n_rounds >= 1)
    {
      cues[n++] = (RpsReason){ RPS_CUE_THREW, .last = self->last };
      cues[n++] = (RpsReason){ RPS_CUE_FACED, .last = self->faced };
      cues[n++] = (RpsReason){ outcomes[rps_throw_score (self->last, self->faced) + 1],
                               .last = self->last };
    }
  if (self->n_rounds >= 2)
    cues[n++] = (RpsReason){ RPS_CUE_PAIR, .before = self->before, .last = self->last };

  return n;
}

static int
get_gain (const guint *counts, RpsThrow answer, guint n_throws)
{
  int gain = 0;

  for (RpsThrow thrown = 0; thrown < n_throws; thrown++)
    gain += (int) counts[thrown] * rps_throw_score (answer, thrown);

  return gain;
}

/* Completes @reason, and returns how strongly it favours @answer, or 0 if it does not. */
static double
weigh (const RpsEvidence *self, RpsReason *reason, RpsThrow answer, guint n_throws)
{
  const guint *counts = self->counts[reason->cue][reason->before][reason->last];
  int gain = get_gain (counts, answer, n_throws);
  guint most = 0;

  for (RpsThrow each = 0; each < n_throws; each++)
    {
      if (get_gain (counts, each, n_throws) > gain)
        return 0;

      most = MAX (most, counts[each]);
      reason->out_of += counts[each];
      if (rps_throw_beats (answer, each) && counts[each] > reason->times)
        {
          reason->expected = each;
          reason->times = counts[each];
        }
    }

  return reason->times == most && most >= MIN_TIMES ? gain / sqrt (reason->out_of) : 0;
}

void
rps_evidence_add (RpsEvidence *self, RpsThrow thrown, RpsThrow faced)
{
  RpsReason cues[RPS_N_CUES];

  for (guint i = 0, n = list_cues (self, cues); i < n; i++)
    self->counts[cues[i].cue][cues[i].before][cues[i].last][thrown]++;

  self->n_rounds++;
  self->before = self->last;
  self->last = thrown;
  self->faced = faced;
}

RpsReason
rps_evidence_explain (const RpsEvidence *self, RpsThrow answer, guint n_throws)
{
  RpsReason cues[RPS_N_CUES];
  RpsReason best = { RPS_CUE_NONE };
  double best_strength = 0;

  for (guint i = 0, n = list_cues (self, cues); i < n; i++)
    {
      double strength = weigh (self, &cues[i], answer, n_throws);

      if (strength > best_strength)
        {
          best = cues[i];
          best_strength = strength;
        }
    }

  return best;
}
