#include "core/mind/contexts.h"

/* Which part of each round goes into a context's key. */
typedef enum
{
  VIEW_OTHER_THROWS,
  VIEW_OWN_THROWS,
  VIEW_BOTH_THROWS,
  VIEW_OUTCOMES_AND_MOVES, /* a move is the step from the other player's throw to their next */
  N_VIEWS,
} View;

/* How many rounds a context looks back. Short ones learn soon, and long ones are seldom wrong. */
static const guint lengths[] = { 1, 2, 3, 6, RPS_RECENT_LENGTH - 1 };

/* Some contexts see the round's number modulo a period, for players who repeat a fixed cycle. A
 * period of 1 treats all rounds alike. */
#define MAX_PERIOD 3

G_STATIC_ASSERT (RPS_N_CONTEXTS == N_VIEWS * G_N_ELEMENTS (lengths) + MAX_PERIOD + MAX_PERIOD + 2);

/* Appends the round @age rounds ago to @key, as one or two digits. Long keys wrap round, which
 * makes them hashes. */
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
static RpsContext
make_context (const RpsRecent *recent, View view, guint length, guint32 key)
{
  RpsContext context = { recent->n_rounds >= length, key };

  if (view == VIEW_OUTCOMES_AND_MOVES)
    for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
      context.anchors[whose] = recent->throws[0][whose];

  return context;
}

void
rps_contexts_read (const RpsRecent *recent, RpsContext contexts[RPS_N_CONTEXTS])
{
  const RpsThrow *last = recent->throws[0];
  RpsThrow sum = (last[RPS_WHOSE_OWN] + last[RPS_WHOSE_OTHER]) % recent->n_throws;
  RpsContext *next = contexts;

  for (View view = 0; view < N_VIEWS; view++)
    {
      guint32 key = 0;
      guint age = 0;

      for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
        {
          for (; age < lengths[i]; age++)
            key = extend_key (key, recent, view, age);
          *next++ = make_context (recent, view, lengths[i], key);
        }
    }

  for (guint period = 1; period <= MAX_PERIOD; period++)
    {
      *next++ = make_context (recent, VIEW_BOTH_THROWS, 0, recent->n_rounds % period);
      *next++ = make_context (recent, VIEW_OUTCOMES_AND_MOVES, 1, recent->n_rounds % period);
    }

  /* How each player answers the throw that they last met. */
  *next++ = (RpsContext){ recent->n_rounds > 0, 0, { last[RPS_WHOSE_OWN], last[RPS_WHOSE_OTHER] } };

  /* Some programs go by the sum of the last two throws. */
  *next = (RpsContext){ recent->n_rounds > 0, 0, { sum, sum } };
}
