#include "core/mode.h"

typedef struct
{
  const char *id;
  RpsLengths lengths;
  /* Whether a lead as great as the goal always ends the match. */
  gboolean lead_decides;
  /* What the mode counts, or NULL if only the players end the match. */
  guint (*count) (RpsTally tally);
} Mode;

static guint
count_lead (RpsTally tally)
{
  return ABS (rps_tally_get_lead (tally));
}

static guint
count_most_wins (RpsTally tally)
{
  return MAX (tally.wins[RPS_SIDE_FIRST], tally.wins[RPS_SIDE_SECOND]);
}

static const Mode modes[RPS_N_MODES] = {
  [RPS_MODE_TUG_OF_WAR] = { "tug-of-war", { 5, 25, 1 }, TRUE, count_lead },
  [RPS_MODE_ROUNDS] = { "rounds", { 10, 999, 1 }, FALSE, rps_tally_get_total },
  [RPS_MODE_BEST_OF] = { "best-of", { 3, 99, 2 }, TRUE, count_most_wins },
  [RPS_MODE_DECIDER] = { "decider", { 0 }, TRUE, count_most_wins },
  [RPS_MODE_FREE_PLAY] = { "free-play" },
};

/* The count at which the match ends. Of wins it takes more than half, which in a Decider is one. */
static guint
get_goal (RpsMode mode, guint length)
{
  return modes[mode].count == count_most_wins ? length / 2 + 1 : length;
}

const char *
rps_mode_get_id (RpsMode mode)
{
  g_return_val_if_fail (mode < RPS_N_MODES, NULL);

  return modes[mode].id;
}

gboolean
rps_mode_from_id (const char *id, RpsMode *mode)
{
  for (RpsMode each = 0; each < RPS_N_MODES; each++)
    {
      if (g_strcmp0 (id, modes[each].id) == 0)
        {
          *mode = each;
          return TRUE;
        }
    }

  return FALSE;
}

RpsLengths
rps_mode_get_lengths (RpsMode mode)
{
  g_return_val_if_fail (mode < RPS_N_MODES, (RpsLengths){ 0 });

  return modes[mode].lengths;
}

gboolean
rps_mode_has_length (RpsMode mode)
{
  return rps_mode_get_lengths (mode).max > 0;
}

gboolean
rps_mode_allows_length (RpsMode mode, guint length)
{
  RpsLengths lengths = rps_mode_get_lengths (mode);

  if (lengths.step == 0)
    return length == 0;

  return length >= 1 && length <= lengths.max && (length - 1) % lengths.step == 0;
}

gboolean
rps_mode_ends_by_itself (RpsMode mode)
{
  g_return_val_if_fail (mode < RPS_N_MODES, FALSE);

  return modes[mode].count != NULL;
}

gboolean
rps_mode_is_decided (RpsMode mode, guint length, RpsTally tally)
{
  g_return_val_if_fail (mode < RPS_N_MODES, FALSE);

  return modes[mode].count != NULL && modes[mode].count (tally) >= get_goal (mode, length);
}

guint
rps_mode_get_winning_lead (RpsMode mode, guint length)
{
  g_return_val_if_fail (mode < RPS_N_MODES, 0);

  return modes[mode].lead_decides ? get_goal (mode, length) : 0;
}

guint
rps_mode_get_wins_needed (RpsMode mode, guint length)
{
  g_return_val_if_fail (mode < RPS_N_MODES, 0);

  return modes[mode].count == count_most_wins ? get_goal (mode, length) : 0;
}
