#include "core/mind/counts.h"

/* A prime, so that every digit of a key affects its slot. */
#define N_SLOTS 1021

/* What is left of a recent count each time that its key comes up again. */
#define RECENT_DECAY 0.75f

/* A pseudo-count that is added to each total, so that a single observation gives a weak sign. */
#define SHRINKAGE 2.5f

/* The strength of the sign that names the commonest throw. */
#define FAVOURITE_STRENGTH 0.3f

/* Both are listed by steps from the context's anchor. */
typedef struct
{
  float ever[RPS_MAX_THROWS];
  float recent[RPS_MAX_THROWS];
} NextThrows;

typedef struct
{
  guint32 key;
  gboolean is_used;
  NextThrows tallies[RPS_N_WHOSE];
} Slot;

struct _RpsCounts
{
  guint n_throws;
  RpsContext contexts[RPS_N_CONTEXTS];
  Slot slots[RPS_N_CONTEXTS][N_SLOTS];
};

G_STATIC_ASSERT (sizeof (RpsCounts) < 6 << 20);

RpsCounts *
rps_counts_new (void)
{
  return g_new0 (RpsCounts, 1);
}

void
rps_counts_free (RpsCounts *self)
{
  g_free (self);
}

static void
get_shares (const float *counts, guint n_throws, float *shares)
{
  float total = SHRINKAGE;

  for (guint i = 0; i < n_throws; i++)
    total += counts[i];
  for (guint i = 0; i < n_throws; i++)
    shares[i] = counts[i] / total;
}

/* A rival who counts acts on the largest count, however small its lead. Shares would hide that. */
static void
get_favourites (const float *counts, guint n_throws, float *favourites)
{
  float most = 0;

  for (guint i = 0; i < n_throws; i++)
    most = MAX (most, counts[i]);
  for (guint i = 0; i < n_throws; i++)
    favourites[i] = FAVOURITE_STRENGTH * (counts[i] == most);
}

void
rps_counts_look_up (RpsCounts *self, const RpsRecent *recent, RpsSigns *signs)
{
  guint n = recent->n_throws;

  self->n_throws = n;
  rps_contexts_read (recent, self->contexts);

  for (guint i = 0; i < RPS_N_CONTEXTS; i++)
    {
      const RpsContext *context = &self->contexts[i];
      const Slot *slot = &self->slots[i][context->key % N_SLOTS];
      guint source = i * RPS_SOURCES_PER_CONTEXT;

      if (!context->applies || !slot->is_used || slot->key != context->key)
        continue;

      for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
        {
          const NextThrows *tally = &slot->tallies[whose];
          float amounts[RPS_MAX_THROWS];

          get_shares (tally->ever, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
          get_shares (tally->recent, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
          get_favourites (tally->ever, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
        }
    }
}

static void
tally_add (NextThrows *tally, guint steps)
{
  /* The constant stops an idle count from fading into subnormal numbers, which are slow. */
  for (guint i = 0; i < RPS_MAX_THROWS; i++)
    tally->recent[i] = tally->recent[i] * RECENT_DECAY + 1e-6f;
  tally->recent[steps]++;
  tally->ever[steps]++;
}

void
rps_counts_add (RpsCounts *self, RpsThrow own, RpsThrow other)
{
  const RpsThrow throws[RPS_N_WHOSE] = { [RPS_WHOSE_OTHER] = other, [RPS_WHOSE_OWN] = own };

  for (guint i = 0; i < RPS_N_CONTEXTS; i++)
    {
      const RpsContext *context = &self->contexts[i];
      Slot *slot = &self->slots[i][context->key % N_SLOTS];

      if (!context->applies)
        continue;

      if (!slot->is_used || slot->key != context->key)
        *slot = (Slot){ context->key, TRUE };
      for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
        tally_add (&slot->tallies[whose],
                   rps_steps_between (context->anchors[whose], throws[whose], self->n_throws));
    }
}
