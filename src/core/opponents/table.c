/* The list of kinds, and the functions of core/opponent.h that look into it. */

#include "core/opponent.h"
#include "core/opponents/kind.h"

/* The nine are in the order that `roshambo-arena ladder` gives their habits. */
static const RpsOpponentKind kinds[] = {
  { "rock", &rps_strategy_rock },
  { "random", &rps_strategy_random },
  { "climber", &rps_strategy_creature, 0.98, RPS_HABIT_CLIMBER },
  { "slider", &rps_strategy_creature, 0.96, RPS_HABIT_SLIDER },
  { "doormat", &rps_strategy_creature, 0.94, RPS_HABIT_DOORMAT },
  { "copycat", &rps_strategy_creature, 0.92, RPS_HABIT_COPYCAT },
  { "avenger", &rps_strategy_creature, 0.90, RPS_HABIT_AVENGER },
  { "seesaw", &rps_strategy_creature, 0.88, RPS_HABIT_SEESAW },
  { "echo", &rps_strategy_creature, 0.86, RPS_HABIT_ECHO },
  { "lucky", &rps_strategy_creature, 0.84, RPS_HABIT_LUCKY },
  { "stubborn", &rps_strategy_creature, 0.82, RPS_HABIT_STUBBORN },
  { "habit", &rps_strategy_creature, 0.90, .draws_habit = TRUE },
  { "mind-reader", &rps_strategy_mind_reader },
};

G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == RPS_N_OPPONENT_KINDS);

static const RpsOpponentKind puzzle = { "puzzle", &rps_strategy_puzzle };

const RpsOpponentKind *
rps_opponent_kind_at (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (kinds), NULL);

  return &kinds[index];
}

guint
rps_opponent_kind_get_index (const RpsOpponentKind *kind)
{
  g_return_val_if_fail (kind != NULL && kind != &puzzle, 0);

  return kind - kinds;
}

const RpsOpponentKind *
rps_opponent_kind_for_puzzles (void)
{
  return &puzzle;
}

const RpsOpponentKind *
rps_opponent_kind_from_id (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      if (g_strcmp0 (id, kinds[i].id) == 0)
        return &kinds[i];
    }

  return NULL;
}

const char *
rps_opponent_kind_get_id (const RpsOpponentKind *kind)
{
  return kind->id;
}

char *
rps_opponent_kind_list_ids (void)
{
  GString *list = g_string_new (kinds[0].id);

  for (guint i = 1; i < G_N_ELEMENTS (kinds); i++)
    g_string_append_printf (list, ", %s", kinds[i].id);

  return g_string_free (list, FALSE);
}

gboolean
rps_opponent_kind_learns (const RpsOpponentKind *kind)
{
  return kind != NULL && kind->strategy->new_match != NULL;
}

gboolean
rps_opponent_kind_is_beatable (const RpsOpponentKind *kind)
{
  return kind->strategy != &rps_strategy_random;
}

gboolean
rps_opponent_kind_draws_habit (const RpsOpponentKind *kind)
{
  return kind->draws_habit;
}
