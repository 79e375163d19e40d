/* Mind Reader: core/mind picks the throw, and core/evidence finds a reason to give for it. */

#include "core/opponents/mind-reader.h"

#include "core/mind/mind.h"
#include "core/mind/prior.h"
#include "core/opponents/kind.h"

typedef struct
{
  RpsMind *mind;
  RpsEvidence evidence;
  guint n_throws;
} MindReader;

static gpointer
start (const RpsOpponentSetup *setup)
{
  MindReader *self = g_new0 (MindReader, 1);

  self->mind = rps_mind_new (setup->n_throws);
  self->n_throws = setup->n_throws;

  return self;
}

static void
mind_reader_free (gpointer state)
{
  MindReader *self = state;

  rps_mind_free (self->mind);
  g_free (self);
}

static RpsThrow
choose (gconstpointer state, guint n_throws, double luck)
{
  const MindReader *self = state;

  return rps_mind_choose (self->mind, luck);
}

static void
observe (gpointer state, guint n_throws, RpsThrow own, RpsThrow other)
{
  MindReader *self = state;

  rps_mind_observe (self->mind, own, other);
  rps_evidence_add (&self->evidence, other, own);
}

static void
new_match (gpointer state)
{
  MindReader *self = state;

  rps_mind_new_match (self->mind);
  self->evidence.n_rounds = 0;
}

const RpsStrategy rps_strategy_mind_reader = {
  .start = start,
  .free = mind_reader_free,
  .choose = choose,
  .observe = observe,
  .new_match = new_match,
};

RpsReason
rps_mind_reader_explain (const RpsOpponent *opponent)
{
  const MindReader *self = rps_opponent_get_state (opponent, &rps_strategy_mind_reader);
  RpsThrow chosen = rps_opponent_choose (opponent);
  RpsReason reason;

  if (self == NULL || rps_mind_is_guessing (self->mind))
    return (RpsReason){ RPS_CUE_NONE };

  /* Nobody was recorded playing with five throws, so then it says nothing of people. */
  reason = rps_evidence_explain (&self->evidence, chosen, self->n_throws);
  if (reason.cue == RPS_CUE_NONE && self->n_throws == RPS_N_THROWS &&
      rps_mind_would_throw_at_anyone (self->mind, chosen))
    return rps_evidence_find_tendency (&self->evidence, chosen, rps_tendencies_of_people);

  return reason;
}
