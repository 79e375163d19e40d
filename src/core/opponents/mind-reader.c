/* Mind Reader: core/mind picks the throw, and core/evidence finds the words for it. */

#include "core/mind/mind.h"
#include "core/opponents/kind.h"

typedef struct
{
  RpsMind *mind;
  RpsEvidence evidence;
} MindReader;

static gpointer
start (guint n_throws, GRand *rand)
{
  MindReader *self = g_new0 (MindReader, 1);

  self->mind = rps_mind_new (n_throws);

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

static RpsReason
explain (gconstpointer state, guint n_throws, RpsThrow chosen)
{
  const MindReader *self = state;

  if (rps_mind_is_guessing (self->mind))
    return (RpsReason){ RPS_CUE_NONE };

  return rps_evidence_explain (&self->evidence, chosen, n_throws);
}

const RpsOpponentKind rps_opponent_mind_reader = {
  .id = "mind-reader",
  .start = start,
  .free = mind_reader_free,
  .choose = choose,
  .observe = observe,
  .new_match = new_match,
  .explain = explain,
};
