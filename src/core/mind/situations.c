#include "core/mind/situations.h"

#define STRENGTH 0.5f

#define MAX_FACTS 4

/* Each is one of the three kinds of step. The number says how many rounds ago. */
typedef enum
{
  OUTCOME_1,
  OUTCOME_2,
  MOVE_1,
  MOVE_2,
  MOVE_3,
  N_FACTS,
} Fact;

/* Every combination of the values of some facts is a situation. */
static const struct
{
  guint n_rounds; /* that must have been played */
  guint n_facts;
  Fact facts[MAX_FACTS];
} families[] = {
  { 1, 0 },
  { 1, 1, { OUTCOME_1 } },
  { 2, 2, { OUTCOME_1, MOVE_1 } },
  { 3, 2, { MOVE_1, MOVE_2 } },
  { 2, 3, { OUTCOME_1, MOVE_1, OUTCOME_2 } },
  { 4, 4, { OUTCOME_1, MOVE_1, MOVE_2, MOVE_3 } },
};

static guint
get_outcome (const RpsRecent *recent, guint age)
{
  const RpsThrow *round = recent->throws[age];

  return rps_steps_get_kind (
      rps_steps_between (round[RPS_WHOSE_OWN], round[RPS_WHOSE_OTHER], recent->n_throws));
}

static guint
get_move (const RpsRecent *recent, guint age)
{
  return rps_steps_get_kind (rps_steps_between (recent->throws[age + 1][RPS_WHOSE_OTHER],
                                                recent->throws[age][RPS_WHOSE_OTHER],
                                                recent->n_throws));
}

void
rps_situations_look_up (const RpsRecent *recent, RpsSigns *signs)
{
  static const float pointer[RPS_MAX_THROWS] = { STRENGTH };
  const guint facts[N_FACTS] = {
    [OUTCOME_1] = get_outcome (recent, 0), [OUTCOME_2] = get_outcome (recent, 1),
    [MOVE_1] = get_move (recent, 0),       [MOVE_2] = get_move (recent, 1),
    [MOVE_3] = get_move (recent, 2),
  };
  RpsThrow last = recent->throws[0][RPS_WHOSE_OTHER];
  guint first_source = RPS_N_COUNT_SOURCES;

  /* A general preference for one throw. The opening round has a separate source for it. */
  rps_signs_add (signs, first_source + (recent->n_rounds > 0), pointer, RPS_THROW_ROCK,
                 recent->n_throws);
  first_source += 2;

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    {
      guint situation = 0;
      guint n_situations = 1;

      for (guint j = 0; j < families[i].n_facts; j++)
        {
          situation = situation * RPS_N_STEP_KINDS + facts[families[i].facts[j]];
          n_situations *= RPS_N_STEP_KINDS;
        }

      if (recent->n_rounds >= families[i].n_rounds)
        rps_signs_add (signs, first_source + situation, pointer, last, recent->n_throws);
      first_source += n_situations;
    }

  g_assert (first_source == RPS_N_SOURCES);
}
