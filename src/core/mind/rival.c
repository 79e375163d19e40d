#include "core/mind/rival.h"

/* Longer runs count as equal, so that the latest of them is taken. */
#define MAX_RUN 20

#define SIGN_STRENGTH 0.4f

/* Advice that scores within this of the best has a share in the sign, since a real rival judges a
 * little differently. */
#define CLOSE_SCORE 1.0f

/* The ways to keep a score. Both lists go by the kind of step from the advice to the throw that
 * came: none, to a throw that beats it, or to one that loses to it. */
static const struct
{
  float kept[RPS_N_STEP_KINDS];
  float gained[RPS_N_STEP_KINDS];
} judges[RPS_N_JUDGES] = {
  { { 0.8f, 0.8f, 0.8f }, { 1, 0, -1 } }, /* by the last few rounds */
  { { 0.9f, 0.9f, 0.9f }, { 1, 0, -1 } }, /* by twice as many */
  { { 1, 1, 0 }, { 1, 0, 0 } },           /* by wins since its last loss */
  { { 0.9f, 0, 0 }, { 1, 0, 0 } },        /* by wins in a row */
};

G_STATIC_ASSERT (RPS_N_RIVAL_SOURCES == RPS_N_PANELS * RPS_MAX_ADVISERS);

/* The age of the round that followed the longest run, and the latest of those. */
static guint
find_longest (const guint8 runs[RPS_RIVAL_MEMORY])
{
  guint8 longest = 0;

  for (guint age = 0; age < RPS_RIVAL_MEMORY; age++)
    longest = MAX (longest, runs[age]);

  return (const guint8 *) memchr (runs, longest, RPS_RIVAL_MEMORY) - runs;
}

/* Returns the advice that is best by @scores, and adds a sign for it. */
static RpsThrow
follow_best (const RpsPanel *panel,
             float scores[][RPS_MAX_THROWS],
             guint n,
             RpsSigns *signs,
             guint source)
{
  float best = -G_MAXFLOAT;
  float votes[RPS_MAX_THROWS] = { 0 };
  float total = 0;
  RpsThrow chosen = 0;

  for (guint steps = 0; steps < n; steps++)
    for (guint i = 0; i < panel->n_advisers; i++)
      if (scores[i][steps] > best)
        {
          best = scores[i][steps];
          chosen = (panel->advice[i] + steps) % n;
        }

  for (guint i = 0; i < panel->n_advisers; i++)
    for (RpsThrow t = 0; t < n; t++)
      {
        float vote =
            MAX (0, scores[i][rps_steps_between (panel->advice[i], t, n)] - best + CLOSE_SCORE);

        votes[t] += vote;
        total += vote;
      }

  for (RpsThrow t = 0; t < n; t++)
    votes[t] *= SIGN_STRENGTH / total;
  rps_signs_add (signs, source, votes, RPS_THROW_ROCK, n);

  return chosen;
}

void
rps_rival_advise (RpsRival *self, RpsSigns *signs)
{
  guint source = RPS_FIRST_RIVAL_SOURCE;
  RpsThrow advice[RPS_MAX_ADVISERS] = { 0 };
  guint n_advisers = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->runs); i++)
    {
      guint age = find_longest (self->runs[i]);

      for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
        advice[n_advisers++] = self->throws[whose][age];
    }

  for (RpsPanel *panel = self->panels; panel < self->panels + RPS_N_PANELS; panel++)
    {
      memcpy (panel->advice, advice, sizeof advice);
      panel->n_advisers = n_advisers;

      n_advisers = 0;
      for (guint judge = 0; judge < RPS_N_JUDGES; judge++)
        for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
          advice[n_advisers++] =
              follow_best (panel, panel->scores[judge][whose], self->n_throws, signs, source++);
    }
}

static void
score_panel (RpsPanel *panel, RpsWhose whose, RpsThrow thrown, guint n)
{
  for (guint i = 0; i < panel->n_advisers; i++)
    for (guint steps = 0; steps < n; steps++)
      {
        guint kind = rps_steps_get_kind (
            rps_steps_between (steps, rps_steps_between (panel->advice[i], thrown, n), n));

        for (guint judge = 0; judge < RPS_N_JUDGES; judge++)
          {
            float *score = &panel->scores[judge][whose][i][steps];

            /* The constant keeps out subnormal numbers, which are slow. */
            *score = *score * judges[judge].kept[kind] + judges[judge].gained[kind] + 1e-6f;
          }
      }
}

void
rps_rival_learn (RpsRival *self, RpsThrow own, RpsThrow other)
{
  for (RpsWhose whose = 0; whose < RPS_N_WHOSE; whose++)
    {
      guint8 thrown = whose == RPS_WHOSE_OWN ? own : other;
      guint8 *throws = self->throws[whose];
      guint8 *runs = self->runs[whose];

      for (guint i = 0; i < RPS_N_PANELS; i++)
        score_panel (&self->panels[i], whose, thrown, self->n_throws);

      /* A loop of fixed length is much the quickest, even with its excess to undo. */
      for (guint age = 0; age < RPS_RIVAL_MEMORY; age++)
        runs[age] = (throws[age] == thrown) * (runs[age] + (runs[age] < MAX_RUN));
      memset (runs + self->n_rounds, 0, RPS_RIVAL_MEMORY - self->n_rounds);

      memmove (throws + 1, throws, RPS_RIVAL_MEMORY - 1);
      throws[0] = thrown;
    }

  for (guint age = 0; age < RPS_RIVAL_MEMORY; age++)
    self->runs[RPS_N_WHOSE][age] =
        MIN (self->runs[RPS_WHOSE_OTHER][age], self->runs[RPS_WHOSE_OWN][age]);
  self->n_rounds = MIN (self->n_rounds + 1, RPS_RIVAL_MEMORY);
}
