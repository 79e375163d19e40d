#include "core/tournament/stage.h"

static guint
get_turn (const RpsTournament *tournament, const RpsPairing *pairing)
{
  guint index = pairing - tournament->schedule.pairings;

  return pairing->stage == RPS_STAGE_LEAGUE ? index / (tournament->roster.len / RPS_N_SIDES) : 0;
}

static gboolean
is_next_for_both (const RpsTournament *tournament, const RpsPairing *pairing)
{
  return rps_pairing_is_ready (pairing) &&
         rps_tournament_get_next_of (tournament, pairing->entrants[RPS_SIDE_FIRST]) == pairing &&
         rps_tournament_get_next_of (tournament, pairing->entrants[RPS_SIDE_SECOND]) == pairing;
}

guint
rps_stage_list (const RpsTournament *tournament,
                const gboolean *remote,
                const RpsPairing **pairings)
{
  const RpsSchedule *schedule = &tournament->schedule;
  const RpsPairing *next = rps_tournament_get_next (tournament);
  const RpsPairing *first = NULL;
  guint n_pairings = 0;

  if (next == NULL)
    return 0;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    {
      if (each->stage != next->stage || !is_next_for_both (tournament, each))
        continue;

      first = first != NULL ? first : each;
      if (get_turn (tournament, each) == get_turn (tournament, first) &&
          remote[each->entrants[RPS_SIDE_FIRST]] && remote[each->entrants[RPS_SIDE_SECOND]])
        pairings[n_pairings++] = each;
    }

  if (n_pairings == 0)
    pairings[n_pairings++] = first != NULL ? first : next;

  return n_pairings;
}
