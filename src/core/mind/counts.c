#include "core/mind/counts.h"

#include "core/mind/next-throws.h"

/* A prime, so that every digit of a key affects its slot. */
#define N_SLOTS 1021

/* The strength of the sign that names the commonest throw. */
#define FAVOURITE_STRENGTH 0.25f

typedef struct
{
  guint32 key;
  gboolean is_used;
  RpsNextThrows tallies[RPS_N_WHOSE];
} Slot;

struct _RpsCounts
{
  guint n_throws;
  RpsContext contexts[RPS_N_CONTEXTS];
  Slot slots[RPS_N_CONTEXTS][N_SLOTS];
};

G_STATIC_ASSERT (sizeof (RpsCounts) < 3 << 20);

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

/* A rival who counts acts on the largest count, however small its lead. Shares would hide that. */
RPS_SPECIALIZED void
get_favourites (const float *counts, guint n_throws, float *favourites)
{
  float most = 0;

  RPS_UNROLLED
  for (guint i = 0; i < n_throws; i++)
    most = MAX (most, counts[i]);
  RPS_UNROLLED
  for (guint i = 0; i < n_throws; i++)
    favourites[i] = FAVOURITE_STRENGTH * (counts[i] == most);
}

RPS_SPECIALIZED void
add_signs (const RpsCounts *self, RpsSigns *signs, guint n)
{
  for (guint i = 0; i < RPS_N_CONTEXTS; i++)
    {
      const RpsContext *context = &self->contexts[i];
      const Slot *slot = &self->slots[i][context->key % N_SLOTS];
      guint source = i * RPS_SOURCES_PER_CONTEXT;

      if (!context->applies || !slot->is_used || slot->key != context->key)
        continue;

      for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
        {
          const RpsNextThrows *tally = &slot->tallies[whose];
          float amounts[RPS_MAX_THROWS];

          rps_get_leanings (tally->ever, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
          rps_get_leanings (tally->recent, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
          get_favourites (tally->ever, n, amounts);
          rps_signs_add (signs, source++, amounts, context->anchors[whose], n);
        }
    }
}

void
rps_counts_look_up (RpsCounts *self, const RpsRecent *recent, RpsSigns *signs)
{
  self->n_throws = recent->n_throws;
  rps_contexts_read (recent, self->contexts);
  RPS_CALL_SPECIALIZED (add_signs, self->n_throws, self, signs);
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
        rps_next_throws_add (
            &slot->tallies[whose],
            rps_steps_between (context->anchors[whose], throws[whose], self->n_throws));
    }
}
