#include "core/tournament/admission.h"

/* The place on @line of the first stage, after the bracket has doubled @more times. */
static guint
get_place (const RpsTournament *tournament, guint line, guint more)
{
  guint n_doublings = tournament->places[tournament->roster.len - 1] / RPS_TOURNAMENT_MOST;

  return (n_doublings + more) * RPS_TOURNAMENT_MOST + line;
}

static gboolean
can_admit (const RpsTournament *tournament, guint line, RpsAdmission *admission)
{
  const RpsPairing *pairing = &tournament->schedule.pairings[line / 2];
  int holder = pairing->entrants[line % 2];
  int rival = pairing->entrants[1 - line % 2];

  if (pairing->is_begun || pairing->is_passed_by)
    return FALSE;

  if (holder == RPS_NOBODY && !tournament->withdrawn[rival])
    *admission = (RpsAdmission){ RPS_ADMISSION_BYE, get_place (tournament, line, 0), rival };
  else if (holder != RPS_NOBODY && tournament->withdrawn[holder])
    *admission = (RpsAdmission){ RPS_ADMISSION_STAND_IN, tournament->places[holder], holder };
  else if (tournament->roster.len == tournament->size && tournament->size < RPS_TOURNAMENT_MOST)
    *admission =
        (RpsAdmission){ RPS_ADMISSION_QUALIFIER, get_place (tournament, 2 * line + 1, 1), holder };
  else
    return FALSE;

  return TRUE;
}

/* The best kind of place, and of those the lowest, whose pairing is the last to be played. */
static RpsAdmission
find_in_knockout (const RpsTournament *tournament)
{
  RpsAdmission best = { tournament->roster.len == RPS_TOURNAMENT_MOST ? RPS_ADMISSION_FULL
                                                                      : RPS_ADMISSION_TOO_LATE,
                        0, RPS_NOBODY };
  RpsAdmission admission;

  for (guint line = 0; line < tournament->size; line++)
    if (can_admit (tournament, line, &admission) && admission.kind <= best.kind)
      best = admission;

  return best;
}

RpsAdmission
rps_admission_find (const RpsTournament *tournament)
{
  RpsAdmission admission = { RPS_ADMISSION_LEAGUE, tournament->roster.len, RPS_NOBODY };

  if (rps_tournament_get_next (tournament) == NULL)
    admission.kind = RPS_ADMISSION_OVER;
  else if (tournament->system != RPS_SYSTEM_LEAGUE)
    admission = find_in_knockout (tournament);
  else if (tournament->roster.len == RPS_LEAGUE_MOST)
    admission.kind = RPS_ADMISSION_FULL;
  else if (tournament->schedule.pairings[0].is_passed_by)
    admission.kind = RPS_ADMISSION_TOO_LATE;

  return admission;
}

gboolean
rps_admission_is_granted (RpsAdmission self)
{
  return self.kind < RPS_ADMISSION_OVER;
}

gboolean
rps_admission_can_withdraw (const RpsTournament *tournament, int entrant)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (guint i = 0; i < schedule->n_pairings && !tournament->withdrawn[entrant]; i++)
    if (schedule->pairings[i].state == RPS_PAIRING_OPEN &&
        rps_pairing_has (&schedule->pairings[i], entrant))
      return TRUE;

  return FALSE;
}

gboolean
rps_admission_can_return (const RpsTournament *tournament, int entrant)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (guint i = 0; i < schedule->n_pairings; i++)
    {
      const RpsPairing *pairing = &schedule->pairings[i];

      if (rps_pairing_has (pairing, entrant) && pairing->is_passed_by &&
          pairing->state >= RPS_PAIRING_WALKOVER && rps_pairing_get_winner (pairing) != entrant)
        return FALSE;
    }

  return tournament->withdrawn[entrant] &&
         !rps_player_is_forgotten (&tournament->roster.people[entrant]);
}

static void
set_entrant (RpsTournament *tournament, int entrant, RpsPlayer person, guint withdrawn)
{
  for (guint i = 0; i < tournament->roster.len; i++)
    if (tournament->identities[i] == entrant)
      {
        tournament->roster.people[i] = person;
        tournament->was_away[i] &= withdrawn == 0;
        tournament->withdrawn[i] = withdrawn;
      }
  rps_tournament_seat (tournament);
}

void
rps_admission_withdraw (RpsTournament *tournament, int entrant)
{
  guint last = 0;

  for (guint i = 0; i < tournament->roster.len; i++)
    last = MAX (last, tournament->withdrawn[i]);
  set_entrant (tournament, entrant, tournament->roster.people[entrant],
               tournament->withdrawn[entrant] != 0 ? tournament->withdrawn[entrant] : last + 1);
}

void
rps_admission_return (RpsTournament *tournament, int entrant)
{
  set_entrant (tournament, entrant, tournament->roster.people[entrant], 0);
}

void
rps_admission_replace (RpsTournament *tournament, int entrant, const RpsPlayer *person)
{
  set_entrant (tournament, entrant, *person, tournament->withdrawn[entrant]);
}

void
rps_admission_add (RpsTournament *tournament, RpsAdmission admission, const RpsPlayer *person)
{
  guint entrant =
      admission.kind == RPS_ADMISSION_STAND_IN ? (guint) admission.other : tournament->roster.len++;

  tournament->roster.people[entrant] = *person;
  tournament->places[entrant] = admission.place;
  tournament->withdrawn[entrant] = 0;
  tournament->was_away[entrant] = FALSE;
  rps_tournament_seat (tournament);
}

gboolean
rps_admission_remove (RpsTournament *tournament, int entrant)
{
  RpsTournament rest = *tournament;
  guint last = --rest.roster.len;

  rest.roster.people[entrant] = rest.roster.people[last];
  rest.places[entrant] = rest.places[last];
  rest.withdrawn[entrant] = rest.withdrawn[last];
  rest.was_away[entrant] = rest.was_away[last];
  if (!rps_tournament_seat (&rest))
    return FALSE;

  *tournament = rest;
  return TRUE;
}
