#include "core/tournament/knockout.h"

RpsPairingStage
rps_knockout_get_first_stage (guint size)
{
  return g_bit_storage (size) - 2;
}

guint
rps_knockout_find (guint size, RpsPairingStage stage, guint row)
{
  return size - (2U << stage) + row;
}

guint
rps_knockout_get_sequel (guint size, guint index)
{
  return size / 2 + index / 2;
}

guint
rps_knockout_pair (const int *lines, guint size, gboolean third_place, RpsPairing *pairings)
{
  guint n_pairings = 0;

  for (; n_pairings < size - 1; n_pairings++)
    pairings[n_pairings] =
        rps_pairing_make (g_bit_storage (size - 1 - n_pairings) - 1, RPS_NOBODY, RPS_NOBODY);

  for (guint line = 0; line < size; line++)
    {
      pairings[line / 2].entrants[line % 2] = lines[line];
      if (lines[line] == RPS_NOBODY)
        {
          pairings[line / 2].state = RPS_PAIRING_BYE;
          pairings[line / 2].winner = RPS_SIDE_FIRST;
          third_place &= pairings[line / 2].stage != RPS_STAGE_SEMI_FINAL;
        }
    }

  if (third_place)
    pairings[n_pairings++] = rps_pairing_make (RPS_STAGE_THIRD_PLACE, RPS_NOBODY, RPS_NOBODY);

  return n_pairings;
}

void
rps_knockout_advance (RpsPairing *pairings, guint n_pairings, guint size, guint index)
{
  const RpsPairing *pairing = &pairings[index];
  RpsPairing *third = &pairings[n_pairings - 1];

  if (index < size - 2)
    rps_pairing_seat (&pairings[rps_knockout_get_sequel (size, index)], index % 2,
                      rps_pairing_get_winner (pairing));

  if (pairing->stage == RPS_STAGE_SEMI_FINAL && third->stage == RPS_STAGE_THIRD_PLACE)
    rps_pairing_seat (third, index % 2, rps_pairing_get_loser (pairing));
}

int
rps_knockout_choose_next (const RpsPairing *pairings, guint n_pairings)
{
  for (guint i = 0; i < n_pairings; i++)
    if (rps_pairing_is_ready (&pairings[i]))
      return pairings[i].stage == RPS_STAGE_FINAL &&
                     rps_pairing_is_ready (&pairings[n_pairings - 1])
                 ? n_pairings - 1
                 : i;

  return RPS_NOBODY;
}

void
rps_knockout_rank (const RpsPairing *pairings,
                   guint n_pairings,
                   guint n_entrants,
                   RpsStanding *standings)
{
  gint64 merits[RPS_KNOCKOUT_MOST] = { 0 };

  /* Going out costs four for each stage that is left. Third place gives two back, and leaving costs
   * one more. */
  for (const RpsPairing *pairing = pairings; pairing < pairings + n_pairings; pairing++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      {
        int entrant = pairing->entrants[side];

        if (entrant == RPS_NOBODY || pairing->state == RPS_PAIRING_OPEN)
          continue;

        if (pairing->stage == RPS_STAGE_THIRD_PLACE)
          merits[entrant] += pairing->winner == side ? 2 : 0;
        else if (pairing->winner != side)
          merits[entrant] = -4 * ((gint64) pairing->stage + 1);
      }

  for (guint i = 0; i < n_entrants; i++)
    {
      standings[i] = rps_standing_count (i, pairings, n_pairings);
      if (standings[i].has_left)
        merits[i] = standings[i].n_won + standings[i].n_lost > 0 ? merits[i] - 1 : G_MININT64;
    }

  rps_standings_rank (standings, merits, n_entrants);
}
