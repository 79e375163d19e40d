#include "core/tournament/admission.h"

#include "core/tournament/scores.h"

/* The place on @line of the first stage, after the bracket has doubled @more times. */
static guint
get_place (const RpsTournament *tournament, guint line, guint more)
{
  guint n_doublings =
      tournament->entrants[tournament->roster.len - 1].place / RPS_KNOCKOUT_MOST_LINES;

  return (n_doublings + more) * RPS_KNOCKOUT_MOST_LINES + line;
}

static gboolean
can_admit (const RpsTournament *tournament, guint line, RpsAdmission *admission)
{
  const RpsPairing *pairing = &tournament->schedule.pairings[line / 2];
  int holder = pairing->entrants[line % 2];
  int rival = pairing->entrants[1 - line % 2];

  gboolean has_room = tournament->roster.len < RPS_TOURNAMENT_MOST;

  if (pairing->is_begun || pairing->is_passed_by)
    return FALSE;

  if (holder == RPS_NOBODY && has_room && !rps_tournament_has_withdrawn (tournament, rival))
    *admission = (RpsAdmission){ RPS_ADMISSION_BYE, get_place (tournament, line, 0), rival };
  else if (holder != RPS_NOBODY && rps_tournament_has_withdrawn (tournament, holder) &&
           !rps_admission_has_thrown (tournament, holder))
    *admission =
        (RpsAdmission){ RPS_ADMISSION_STAND_IN, tournament->entrants[holder].place, holder };
  else if (tournament->roster.len == tournament->size &&
           !rps_tournament_has_withdrawn (tournament, holder))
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
rps_admission_is_passed_by (const RpsTournament *tournament, int entrant)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (guint i = 0; i < schedule->n_pairings; i++)
    {
      const RpsPairing *pairing = &schedule->pairings[i];

      if (rps_pairing_has (pairing, entrant) && pairing->is_passed_by &&
          pairing->state >= RPS_PAIRING_WALKOVER && rps_pairing_get_winner (pairing) != entrant)
        return TRUE;
    }

  return FALSE;
}

gboolean
rps_admission_can_withdraw (const RpsTournament *tournament, int entrant)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (guint i = 0; i < schedule->n_pairings && rps_tournament_is_open (tournament); i++)
    if (schedule->pairings[i].stage == RPS_STAGE_THIRD_PLACE &&
        schedule->pairings[i].state == RPS_PAIRING_WALKOVER &&
        rps_pairing_get_winner (&schedule->pairings[i]) == entrant)
      return !rps_tournament_has_withdrawn (tournament, entrant);

  return rps_tournament_is_in (tournament, entrant);
}

gboolean
rps_admission_can_return (const RpsTournament *tournament, int entrant)
{
  return rps_tournament_is_open (tournament) && !rps_admission_is_passed_by (tournament, entrant) &&
         rps_tournament_has_withdrawn (tournament, entrant) &&
         !rps_player_is_forgotten (&tournament->roster.people[entrant]);
}

int
rps_admission_find_last_leaver (const RpsTournament *tournament)
{
  int leaver = RPS_NOBODY;
  guint last = 0;

  for (guint i = 0; i < tournament->n_scores; i++)
    if (tournament->schedule.homes[i] != RPS_NOBODY)
      last = tournament->scores[i].step;

  for (guint i = 0; i < tournament->roster.len && !rps_tournament_is_open (tournament); i++)
    if (rps_tournament_has_withdrawn (tournament, i) && tournament->entrants[i].step > last)
      {
        last = tournament->entrants[i].step;
        leaver = i;
      }

  return leaver != RPS_NOBODY && !rps_player_is_forgotten (&tournament->roster.people[leaver])
             ? leaver
             : RPS_NOBODY;
}

/* The latest score of @entrant that has not been taken back, or NULL. */
static const RpsScore *
find_last_score (const RpsTournament *tournament, int entrant)
{
  for (guint i = tournament->n_scores; i-- > 0;)
    if (rps_score_has (&tournament->scores[i], &tournament->entrants[entrant]) &&
        !rps_score_is_taken_back (&tournament->scores[i]))
      return &tournament->scores[i];

  return NULL;
}

gboolean
rps_admission_has_thrown (const RpsTournament *tournament, int entrant)
{
  return find_last_score (tournament, entrant) != NULL;
}

void
rps_admission_withdraw (RpsTournament *tournament, int entrant)
{
  g_return_if_fail (!rps_tournament_has_withdrawn (tournament, entrant));

  rps_tournament_move (tournament, entrant);
  rps_scores_settle (tournament);
}

/* If its pairing is no longer to be played, settling finishes the match again. */
void
rps_admission_return (RpsTournament *tournament, int entrant)
{
  const RpsScore *last;

  g_return_if_fail (rps_tournament_has_withdrawn (tournament, entrant));

  rps_tournament_move (tournament, entrant);
  last = find_last_score (tournament, entrant);
  if (last != NULL && last->outcome == RPS_OUTCOME_EARLY)
    {
      RpsScore score = *last;

      score.outcome = RPS_OUTCOME_OPEN;
      rps_scores_put (tournament, score);
    }

  rps_scores_settle (tournament);
}

void
rps_admission_replace (RpsTournament *tournament,
                       int entrant,
                       const RpsPlayer *person,
                       guint id,
                       guint32 lot)
{
  RpsEntrant *held = &tournament->entrants[entrant];

  *held = (RpsEntrant){ id, held->place, held->n_moves, held->step,
                        (held->naming | G_MAXUINT32) + 1 + lot };
  tournament->roster.people[entrant] = *person;
  rps_tournament_seat (tournament);
}

void
rps_admission_add (RpsTournament *tournament,
                   RpsAdmission admission,
                   const RpsPlayer *person,
                   guint id)
{
  int entrant =
      admission.kind == RPS_ADMISSION_STAND_IN ? admission.other : (int) tournament->roster.len++;

  if (admission.kind == RPS_ADMISSION_STAND_IN)
    rps_tournament_move (tournament, entrant);
  else
    tournament->entrants[entrant] = (RpsEntrant){ .place = admission.place };

  rps_admission_replace (tournament, entrant, person, id, id);
  rps_scores_settle (tournament);
}

gboolean
rps_admission_remove (RpsTournament *tournament, int entrant)
{
  RpsTournament rest = *tournament;
  guint last = --rest.roster.len;

  if (rest.n_cancelled == G_N_ELEMENTS (rest.cancelled))
    return FALSE;

  rest.cancelled[rest.n_cancelled++] = rest.entrants[entrant].id;
  rest.roster.people[entrant] = rest.roster.people[last];
  rest.entrants[entrant] = rest.entrants[last];
  if (!rps_tournament_seat (&rest))
    return FALSE;

  *tournament = rest;
  rps_scores_settle (tournament);
  return TRUE;
}
