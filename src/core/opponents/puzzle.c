#include "core/opponents/puzzle.h"

#define N RPS_N_THROWS

/* The most that a way of playing without thought may score. */
#define MINDLESS_LIMIT 11

/* A prime, so that a weekday comes to each of its puzzles before any comes again. This one also
 * keeps the openings of one habit, which are neighbours in the list, 14 weeks apart. */
#define STRIDE 607

/* Sets of replies. */
#define ONLY(reply) (1u << (reply))
#define FIXED (7u << RPS_REPLY_ROCK)
#define BY_OWN (7u << RPS_REPLY_REPEAT)
#define BY_OTHER (7u << RPS_REPLY_COPY)

/* All the habits with this basis whose replies are @featured or @plain, and not all @plain. */
typedef struct
{
  GDateWeekday weekday;
  RpsBasis basis;
  guint n_replies;
  guint featured;
  guint plain;
} Shape;

/* No loop is 3 long, because some mindless way beats every one of those. */
static const Shape shapes[] = {
  { G_DATE_MONDAY, RPS_BASIS_LOOP, 2, FIXED },
  { G_DATE_MONDAY, RPS_BASIS_LOOP, 4, FIXED },
  { G_DATE_TUESDAY, RPS_BASIS_OTHERS_THROW, N, FIXED | BY_OWN },
  { G_DATE_TUESDAY, RPS_BASIS_OUTCOME, N, FIXED | BY_OWN },
  { G_DATE_TUESDAY, RPS_BASIS_LOOP, 2, BY_OTHER, FIXED },
  { G_DATE_WEDNESDAY, RPS_BASIS_LOOP, 4, ONLY (RPS_REPLY_COPY), FIXED },
  { G_DATE_THURSDAY, RPS_BASIS_LOOP, 4, ONLY (RPS_REPLY_BEAT_OTHER), FIXED },
  { G_DATE_FRIDAY, RPS_BASIS_LOOP, 5, ONLY (RPS_REPLY_COPY), FIXED },
  { G_DATE_SATURDAY, RPS_BASIS_LOOP, 4, BY_OWN },
  { G_DATE_SUNDAY, RPS_BASIS_LOOP, 4, BY_OTHER },
  { G_DATE_SUNDAY, RPS_BASIS_LOOP, 5, BY_OTHER },
};

RpsThrow
rps_puzzle_prescribe (const RpsPuzzle *self, guint n_rounds, RpsRound last)
{
  RpsThrow own = last.throws[RPS_SIDE_SECOND];
  RpsThrow other = last.throws[RPS_SIDE_FIRST];
  const guint values[] = {
    [RPS_BASIS_LOOP] = n_rounds % self->n_replies,
    [RPS_BASIS_OTHERS_THROW] = other,
    [RPS_BASIS_OUTCOME] = (own + N - other) % N,
  };
  const RpsThrow origins[] = { RPS_THROW_ROCK, own, other };
  RpsReply reply = self->replies[values[self->basis]];

  return n_rounds == 0 ? self->opening : (origins[reply / N] + reply) % N;
}

/* Whether someone scores too much who opens with @thrown, and then takes so many steps from their
 * last throw after a tie, a win and a loss. */
static gboolean
is_beaten_by (const RpsPuzzle *self,
              RpsThrow thrown,
              guint after_tie,
              guint after_win,
              guint after_loss)
{
  const guint steps[N] = { after_tie, after_win, after_loss };
  RpsRound round = { 0 };
  guint n_misses = 0;

  for (guint i = 0; i < RPS_PUZZLE_ROUNDS && n_misses < RPS_PUZZLE_ROUNDS - MINDLESS_LIMIT; i++)
    {
      guint outcome;

      round = (RpsRound){ { thrown, rps_puzzle_prescribe (self, i, round) } };
      outcome = (thrown + N - round.throws[RPS_SIDE_SECOND]) % N;
      n_misses += outcome != 1;
      thrown = (thrown + steps[outcome]) % N;
    }

  return n_misses < RPS_PUZZLE_ROUNDS - MINDLESS_LIMIT;
}

static gboolean
needs_thought (const RpsPuzzle *self)
{
  for (RpsThrow opening = 0; opening < N; opening++)
    for (guint step = 0; step < N; step++)
      {
        /* One throw or a cycle, then an answer to the puzzle's last throw. */
        if (is_beaten_by (self, opening, step, step, step) ||
            is_beaten_by (self, opening, step, step + N - 1, step + 1))
          return FALSE;

        /* Staying after a win. */
        for (guint after_loss = 0; after_loss < N; after_loss++)
          if (is_beaten_by (self, opening, step, 0, after_loss))
            return FALSE;
      }

  return TRUE;
}

/* A loop of 4 may be a loop of 2, twice. */
static gboolean
is_doubled (const RpsPuzzle *self)
{
  return self->n_replies == 4 && self->replies[0] == self->replies[2] &&
         self->replies[1] == self->replies[3];
}

static void
add_openings (GArray *puzzles, RpsPuzzle puzzle)
{
  gboolean is_bound = puzzle.basis == RPS_BASIS_LOOP && (ONLY (puzzle.replies[0]) & FIXED) != 0;

  for (puzzle.opening = 0; puzzle.opening < N; puzzle.opening++)
    if ((!is_bound || puzzle.opening == (RpsThrow) puzzle.replies[0]) && needs_thought (&puzzle))
      g_array_append_val (puzzles, puzzle);
}

/* Counts through the replies as through the digits of a number. */
static void
add_shape (GArray *puzzles, const Shape *shape)
{
  RpsPuzzle puzzle = { shape->basis, shape->n_replies };
  RpsReply choices[RPS_N_REPLIES];
  guint n_choices = 0;
  guint n_habits = 1;

  for (RpsReply reply = 0; reply < RPS_N_REPLIES; reply++)
    if ((ONLY (reply) & (shape->featured | shape->plain)) != 0)
      choices[n_choices++] = reply;
  for (guint i = 0; i < shape->n_replies; i++)
    n_habits *= n_choices;

  for (guint number = 0; number < n_habits; number++)
    {
      guint used = 0;

      for (guint i = 0, rest = number; i < shape->n_replies; i++, rest /= n_choices)
        {
          puzzle.replies[i] = choices[rest % n_choices];
          used |= ONLY (puzzle.replies[i]);
        }

      if ((used & shape->featured) != 0 && !is_doubled (&puzzle))
        add_openings (puzzles, puzzle);
    }
}

RpsPuzzle
rps_puzzle_for_day (RpsDay day)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (RpsPuzzle));
  GDate date = rps_day_to_date (day);
  guint64 week = g_date_get_julian (&date) / 7;

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (shapes[i].weekday == g_date_get_weekday (&date))
      add_shape (puzzles, &shapes[i]);

  return g_array_index (puzzles, RpsPuzzle, week * STRIDE % puzzles->len);
}

static const GArray *
get_family (void)
{
  static GArray *family;

  if (g_once_init_enter (&family))
    {
      GArray *puzzles = g_array_new (FALSE, FALSE, sizeof (RpsPuzzle));

      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        add_shape (puzzles, &shapes[i]);
      g_once_init_leave (&family, puzzles);
    }

  return family;
}

RpsSolution
rps_puzzle_solve (const RpsPuzzle *self)
{
  g_autoptr (GArray) fitting = g_array_copy ((GArray *) get_family ());
  RpsSolution solution = { 0 };
  RpsRound round = { 0 };

  for (guint i = 0; i < RPS_PUZZLE_ROUNDS; i++)
    {
      RpsThrow thrown = rps_puzzle_prescribe (self, i, round);
      RpsThrow expected = RPS_THROW_ROCK;
      guint n_fitting = fitting->len;
      guint votes[N] = { 0 };

      for (guint j = n_fitting; j-- > 0;)
        {
          RpsThrow vote = rps_puzzle_prescribe (&g_array_index (fitting, RpsPuzzle, j), i, round);

          votes[vote]++;
          if (vote != thrown)
            g_array_remove_index_fast (fitting, j);
        }
      for (RpsThrow each = 0; each < N; each++)
        if (votes[each] > votes[expected])
          expected = each;

      round = (RpsRound){ { rps_throw_step (expected, 1, N), thrown } };
      solution.score += expected == thrown;
      if (votes[thrown] < n_fitting)
        solution.par = i + 2;
    }

  return solution;
}
