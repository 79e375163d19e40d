#include "core/mind/contexts.h"

/* Which part of each round goes into a context's key. */
typedef enum
{
  VIEW_OTHER_THROWS,
  VIEW_OWN_THROWS,
  VIEW_BOTH_THROWS,
  VIEW_OTHER_MOVES, /* a move is the step from a player's throw to their next */
  VIEW_OWN_MOVES,
  VIEW_OUTCOMES,
  VIEW_OUTCOMES_AND_MOVES,
  N_VIEWS,
} View;

/* How many rounds a context looks back. Short ones learn soon, and long ones are seldom wrong. */
static const guint lengths[] = { 1, 2, 3, 4, 6, 9, RPS_RECENT_LENGTH - 1 };

/* These contexts see the round's number modulo a period, for players who repeat a fixed cycle. A
 * period of 1 treats all rounds alike. */
static const guint throw_periods[] = { 1, 2, 3, 5 };
static const guint move_periods[] = { 1, 2, 3, 4 };

G_STATIC_ASSERT (RPS_N_CONTEXTS == N_VIEWS * G_N_ELEMENTS (lengths) + G_N_ELEMENTS (throw_periods) +
                                       G_N_ELEMENTS (move_periods) + 1);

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
    case VIEW_OTHER_MOVES:
      return key * n + rps_steps_between (before[RPS_WHOSE_OTHER], other, n);
    case VIEW_OWN_MOVES:
      return key * n + rps_steps_between (before[RPS_WHOSE_OWN], own, n);
    case VIEW_OUTCOMES:
      return key * n + rps_steps_between (own, other, n);
    default:
      return (key * n + rps_steps_between (own, other, n)) * n +
             rps_steps_between (before[RPS_WHOSE_OTHER], other, n);
    }
}

/* A view of throws counts the next throw itself. Other views count its steps from a last throw. */
static RpsContext
make_context (const RpsRecent *recent, View view, guint length, guint32 key)
{
  RpsContext context = { recent->n_rounds >= length, key };

  if (view >= VIEW_OTHER_MOVES)
    {
      const RpsThrow *last = recent->throws[0];

      context.anchors[RPS_WHOSE_OTHER] =
          last[view == VIEW_OWN_MOVES ? RPS_WHOSE_OWN : RPS_WHOSE_OTHER];
      context.anchors[RPS_WHOSE_OWN] =
          last[view == VIEW_OTHER_MOVES ? RPS_WHOSE_OTHER : RPS_WHOSE_OWN];
    }

  return context;
}

void
rps_contexts_read (const RpsRecent *recent, RpsContext contexts[RPS_N_CONTEXTS])
{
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

  for (guint i = 0; i < G_N_ELEMENTS (throw_periods); i++)
    *next++ = make_context (recent, VIEW_BOTH_THROWS, 0, recent->n_rounds % throw_periods[i]);
  for (guint i = 0; i < G_N_ELEMENTS (move_periods); i++)
    *next++ = make_context (recent, VIEW_OUTCOMES, 1, recent->n_rounds % move_periods[i]);

  /* How each player answers the throw that they last met. */
  *next = (RpsContext){ recent->n_rounds > 0,
                        0,
                        { recent->throws[0][RPS_WHOSE_OWN], recent->throws[0][RPS_WHOSE_OTHER] } };
}
