#include "core/mind/counts.h"

#include "core/mind/next-throws.h"

/* A prime, so that every digit of a key affects its slot. */
#define N_SLOTS 1021

/* The strength of the sign that names the commonest throw. */
#define FAVOURITE_STRENGTH 0.25f

/* A context is one way to ask "when has the match looked like this before?", such as by the other
 * player's last two throws, or by the outcomes and changes of throw in the last three rounds.
 * This is what one sees now. */
typedef struct
{
  gboolean applies; /* FALSE until the match is as long as the context */
  guint32 key;      /* equal when the match looks the same */

  /* Each player's next throw is measured in steps from here. That lets "rock, then paper" count as
   * evidence for "paper, then scissors". */
  RpsThrow anchors[RPS_N_WHOSE];
} Context;

typedef struct
{
  guint32 key;
  gboolean is_used;
  RpsNextThrows tallies[RPS_N_WHOSE];
} Slot;

struct _RpsCounts
{
  guint n_throws;
  Context contexts[RPS_N_CONTEXTS];
  Slot slots[RPS_N_CONTEXTS][N_SLOTS];
};

G_STATIC_ASSERT (sizeof (RpsCounts) < 3 << 20);

/* Which part of each round goes into a context's key. */
typedef enum
{
  VIEW_OTHER_THROWS,
  VIEW_OWN_THROWS,
  VIEW_BOTH_THROWS,
  VIEW_OUTCOMES_AND_MOVES, /* a move is the step from the other player's throw to their next */
  N_VIEWS,
} View;

/* The most rounds that a context looks back. Longer repeats are left to rival.c. */
#define MAX_LENGTH 3

/* Some contexts see the round's number modulo a period, for players who repeat a fixed cycle. A
 * period of 1 treats all rounds alike. */
#define MAX_PERIOD 3

G_STATIC_ASSERT (RPS_N_CONTEXTS == N_VIEWS * MAX_LENGTH + MAX_PERIOD + MAX_PERIOD + 2);

/* Appends the round @age rounds ago to @key, as one or two digits. */
static guint32
extend_key (guint32 key, const RpsRecent *recent, View view, guint age)
{
  guint n = recent->n_throws;
  RpsThrow other = recent->throws[age][RPS_WHOSE_OTHER];
  RpsThrow own = recent->throws[age][RPS_WHOSE_OWN];
  const RpsThrow *before = recent->throws[age + 1];

  switch (view)
    {
    case VIEW_OTHER_THROWS:
      return key * n + other;
    case VIEW_OWN_THROWS:
      return key * n + own;
    case VIEW_BOTH_THROWS:
      return (key * n + other) * n + own;
    default:
      return (key * n + rps_steps_between (own, other, n)) * n +
             rps_steps_between (before[RPS_WHOSE_OTHER], other, n);
    }
}

/* A view of throws counts the next throw itself. A view of moves counts the step to it. */
static Context
make_context (const RpsRecent *recent, View view, guint length, guint32 key)
{
  Context context = { recent->n_rounds >= length, key };

  if (view == VIEW_OUTCOMES_AND_MOVES)
    for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
      context.anchors[whose] = recent->throws[0][whose];

  return context;
}

static void
read_contexts (const RpsRecent *recent, Context contexts[RPS_N_CONTEXTS])
{
  const RpsThrow *last = recent->throws[0];
  RpsThrow sum = (last[RPS_WHOSE_OWN] + last[RPS_WHOSE_OTHER]) % recent->n_throws;
  Context *next = contexts;

  for (View view = 0; view < N_VIEWS; view++)
    {
      guint32 key = 0;

      for (guint age = 0; age < MAX_LENGTH; age++)
        {
          key = extend_key (key, recent, view, age);
          *next++ = make_context (recent, view, age + 1, key);
        }
    }

  for (guint period = 1; period <= MAX_PERIOD; period++)
    {
      *next++ = make_context (recent, VIEW_BOTH_THROWS, 0, recent->n_rounds % period);
      *next++ = make_context (recent, VIEW_OUTCOMES_AND_MOVES, 1, recent->n_rounds % period);
    }

  /* How each player answers the throw that they last met. */
  *next++ = (Context){ recent->n_rounds > 0, 0, { last[RPS_WHOSE_OWN], last[RPS_WHOSE_OTHER] } };

  /* Some programs go by the sum of the last two throws. */
  *next = (Context){ recent->n_rounds > 0, 0, { sum, sum } };
}

RpsCounts *
rps_counts_new (void)
{
  return g_new0 (RpsCounts, 1);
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
  guint n = self->n_throws = recent->n_throws;

  read_contexts (recent, self->contexts);
  for (guint i = 0; i < RPS_N_CONTEXTS; i++)
    {
      const Context *context = &self->contexts[i];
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
rps_counts_add (RpsCounts *self, RpsThrow own, RpsThrow other)
{
  const RpsThrow throws[RPS_N_WHOSE] = { [RPS_WHOSE_OTHER] = other, [RPS_WHOSE_OWN] = own };

  for (guint i = 0; i < RPS_N_CONTEXTS; i++)
    {
      const Context *context = &self->contexts[i];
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
