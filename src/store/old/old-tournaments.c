#include "store/old/old-tournaments.h"

#include "core/tournament/admission.h"
#include "core/tournament/scores.h"
#include "store/sql.h"

/* It is not known when someone withdrew, so every match comes after that. */
#define FIRST_STEP 1000

/* It may be a walkover so far, since whoever left later is marked already. All who were forgotten
 * pass for one another. */
static const RpsPairing *
find_pairing (const RpsTournament *tournament, const RpsMatch *match)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    if (each->state != RPS_PAIRING_PLAYED && !rps_pairing_has (each, RPS_NOBODY) &&
        rps_setup_is_between (
            rps_match_get_setup (match),
            (RpsPlayer[]){ tournament->roster.people[each->entrants[RPS_SIDE_FIRST]],
                           tournament->roster.people[each->entrants[RPS_SIDE_SECOND]] }))
      return each;

  return NULL;
}

/* Takes the first of @matches that has a pairing. */
static gboolean
score_a_match (RpsTournament *tournament, GPtrArray *matches)
{
  for (guint i = 0; i < matches->len && tournament->n_scores < RPS_TOURNAMENT_MAX_SCORES; i++)
    {
      const RpsEntry *entry = matches->pdata[i];
      const RpsPairing *pairing = find_pairing (tournament, entry->match);
      RpsScore score;

      if (pairing == NULL || entry->saved_outcome == RPS_OUTCOME_EARLY)
        continue;

      /* Of a match that was continued in two places, the first to have ended counts. */
      if (rps_scores_find (tournament, entry->uid) != NULL)
        continue;

      score = rps_scores_make (tournament, pairing, entry->match, entry->uid);
      score.step = FIRST_STEP + tournament->n_scores;
      tournament->scores[tournament->n_scores++] = score;
      g_ptr_array_remove_index (matches, i);
      return rps_tournament_seat (tournament);
    }

  return FALSE;
}

/* Where two who had been merged were to meet, the second gave way. */
static gboolean
give_way (RpsTournament *tournament)
{
  const RpsSchedule *schedule = &tournament->schedule;
  const RpsPlayer *people = tournament->roster.people;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    if (rps_pairing_is_ready (each) && rps_player_equal (&people[each->entrants[RPS_SIDE_FIRST]],
                                                         &people[each->entrants[RPS_SIDE_SECOND]]))
      {
        tournament->entrants[each->entrants[RPS_SIDE_SECOND]].n_moves++;
        tournament->entrants[each->entrants[RPS_SIDE_SECOND]].step = FIRST_STEP - 1;
        return rps_tournament_seat (tournament);
      }

  return FALSE;
}

/* Where someone who was away was to meet a leaver, it may be the leaver who went on. */
static gboolean
let_leaver_pass (RpsTournament *tournament, const GPtrArray *matches)
{
  const RpsSchedule *schedule = &tournament->schedule;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    for (guint i = 0; i < matches->len && each->state == RPS_PAIRING_WALKOVER; i++)
      {
        const RpsEntry *entry = matches->pdata[i];
        const RpsSetup *setup = rps_match_get_setup (entry->match);
        const RpsPlayer *leaver = &tournament->roster.people[rps_pairing_get_loser (each)];
        RpsEntrant *away = &tournament->entrants[rps_pairing_get_winner (each)];

        if (away->step == RPS_OLD_STEP_AWAY && entry->saved_outcome != RPS_OUTCOME_EARLY &&
            rps_player_equal (leaver, &setup->players[rps_setup_find_side (setup, leaver)]))
          {
            away->step = 0;
            return rps_tournament_seat (tournament);
          }
      }

  return FALSE;
}

static gboolean
has_every_score (const RpsTournament *tournament)
{
  for (guint i = 0; i < tournament->n_scores; i++)
    if (tournament->schedule.homes[i] == RPS_NOBODY)
      return FALSE;

  return TRUE;
}

static void
bring_back (RpsTournament *tournament, guint entrant)
{
  RpsTournament trial = *tournament;

  if (tournament->entrants[entrant].step != RPS_OLD_STEP_AWAY ||
      rps_admission_is_passed_by (tournament, entrant))
    return;

  trial.entrants[entrant].n_moves--;
  if (rps_tournament_seat (&trial) && has_every_score (&trial))
    *tournament = trial;
}

static int
find_champion (const RpsTournament *tournament)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  rps_tournament_rank (tournament, standings);
  if (rps_tournament_is_open (tournament))
    return RPS_NOBODY;

  return standings[0].has_left || standings[1].rank == 1 ? RPS_TOURNAMENT_MOST
                                                         : standings[0].entrant;
}

static void
choose_rules (RpsTournament *tournament)
{
  RpsTournament trial = *tournament;

  trial.favours_leavers = FALSE;
  if (rps_tournament_seat (&trial) && has_every_score (&trial) &&
      find_champion (&trial) == find_champion (tournament))
    *tournament = trial;
}

static int
put_open_last (gconstpointer one, gconstpointer other)
{
  return ((*(RpsEntry *const *) one)->saved_outcome == RPS_OUTCOME_OPEN) -
         ((*(RpsEntry *const *) other)->saved_outcome == RPS_OUTCOME_OPEN);
}

static void
score (RpsStore *store, RpsTournament *tournament)
{
  g_autoptr (GPtrArray) matches = rps_tournaments_load_matches (store, tournament->tag);

  g_ptr_array_sort (matches, put_open_last);
  while (score_a_match (tournament, matches) || give_way (tournament) ||
         let_leaver_pass (tournament, matches))
    continue;

  for (guint i = 0; i < tournament->roster.len; i++)
    bring_back (tournament, i);

  choose_rules (tournament);
  rps_tournaments_write (store, tournament);
}

void
rps_old_tournaments_score (RpsStore *store)
{
  g_autoptr (GArray) ids = rps_sql_list (store, "SELECT id FROM tournaments WHERE id != 0");
  RpsTournament tournament;

  for (guint i = 0; i < ids->len; i++)
    if (rps_tournaments_read (store, g_array_index (ids, gint64, i), &tournament))
      score (store, &tournament);
}
