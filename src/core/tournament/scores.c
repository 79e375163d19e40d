#include "core/tournament/scores.h"

/* The pairing that is ready for a match of this @setup, or NULL. */
static const RpsPairing *
find_pairing (const RpsTournament *tournament, const RpsSetup *setup)
{
  const RpsSchedule *schedule = &tournament->schedule;
  int first = rps_tournament_find (tournament, &setup->players[RPS_SIDE_FIRST]);
  int second = rps_tournament_find (tournament, &setup->players[RPS_SIDE_SECOND]);

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    if (first != second && rps_pairing_is_ready (each) && rps_pairing_has (each, first) &&
        rps_pairing_has (each, second))
      return each;

  return NULL;
}

static void
set_outcome (RpsScore *score, const RpsMatch *match)
{
  score->outcome = rps_match_get_outcome (match);
  for (RpsSide side = 0; side < RPS_N_SIDES && rps_score_is_result (score); side++)
    score->wins[side] = rps_match_get_tally (match).wins[side];
}

const RpsScore *
rps_scores_find (const RpsTournament *tournament, gint64 match)
{
  for (guint i = 0; i < tournament->n_scores; i++)
    if (tournament->scores[i].match == match)
      return &tournament->scores[i];

  return NULL;
}

gboolean
rps_scores_agree (const RpsTournament *tournament, const RpsMatch *match, gint64 uid)
{
  const RpsScore *score = rps_scores_find (tournament, uid);

  if (score == NULL)
    return rps_match_get_n_rounds (match) == 0 &&
           find_pairing (tournament, rps_match_get_setup (match)) != NULL;

  return !rps_score_is_taken_back (score) && score->outcome == rps_match_get_outcome (match);
}

RpsScore
rps_scores_make (const RpsTournament *tournament,
                 const RpsPairing *pairing,
                 const RpsMatch *match,
                 gint64 uid)
{
  gboolean is_turned =
      !rps_player_equal (&rps_match_get_setup (match)->players[RPS_SIDE_FIRST],
                         &tournament->roster.people[pairing->entrants[RPS_SIDE_FIRST]]);
  RpsScore score = { uid, .is_play_off = pairing->stage == RPS_STAGE_PLAY_OFF };

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    score.entrants[side] = tournament->entrants[pairing->entrants[side ^ is_turned]].id;

  set_outcome (&score, match);
  return score;
}

/* With no room left, the oldest that counts for nothing makes way. */
static guint
find_room (const RpsTournament *tournament, gint64 match)
{
  const RpsScore *known = rps_scores_find (tournament, match);
  guint oldest = 0;

  if (known != NULL)
    return known - tournament->scores;
  if (tournament->n_scores < RPS_TOURNAMENT_MAX_SCORES)
    return tournament->n_scores;

  while (oldest < tournament->n_scores - 1 && tournament->schedule.homes[oldest] != RPS_NOBODY)
    oldest++;

  return oldest;
}

void
rps_scores_put (RpsTournament *tournament, RpsScore score)
{
  guint index = find_room (tournament, score.match);

  score.step = rps_tournament_get_next_step (tournament);
  tournament->scores[index] = score;
  tournament->n_scores = MAX (tournament->n_scores, index + 1);
  rps_tournament_seat (tournament);
}

gboolean
rps_scores_record (RpsTournament *tournament, const RpsMatch *match, gint64 uid)
{
  const RpsScore *known = rps_scores_find (tournament, uid);
  const RpsPairing *pairing =
      known == NULL ? find_pairing (tournament, rps_match_get_setup (match)) : NULL;
  RpsScore score;

  if (known != NULL && known->outcome == RPS_OUTCOME_OPEN && !rps_score_is_taken_back (known) &&
      rps_match_get_outcome (match) <= RPS_OUTCOME_DRAW)
    {
      score = *known;
      set_outcome (&score, match);
    }
  else if (pairing != NULL && rps_match_get_outcome (match) != RPS_OUTCOME_EARLY)
    score = rps_scores_make (tournament, pairing, match, uid);
  else
    return FALSE;

  rps_scores_put (tournament, score);
  rps_scores_settle (tournament);
  return TRUE;
}

static void
reverse (RpsTournament *tournament, RpsScore score)
{
  score.n_reversals++;
  rps_scores_put (tournament, score);
  rps_scores_settle (tournament);
}

gint64
rps_scores_take_back (RpsTournament *tournament)
{
  for (guint i = tournament->n_scores; i-- > 0;)
    if (tournament->schedule.homes[i] != RPS_NOBODY &&
        tournament->schedule.homes[i] == tournament->schedule.last)
      {
        RpsScore score = tournament->scores[i];

        reverse (tournament, score);
        return score.match;
      }

  return 0;
}

gboolean
rps_scores_restore (RpsTournament *tournament, gint64 match)
{
  const RpsScore *score = rps_scores_find (tournament, match);

  if (score == NULL || !rps_score_is_taken_back (score))
    return FALSE;

  /* One that has itself been restored was played earlier. */
  for (guint later = score - tournament->scores; later < tournament->n_scores; later++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      if (tournament->schedule.homes[later] != RPS_NOBODY &&
          tournament->scores[later].n_reversals == 0 &&
          rps_score_has (&tournament->scores[later], &(RpsEntrant){ score->entrants[side] }))
        return FALSE;

  reverse (tournament, *score);
  return tournament->schedule.homes[rps_scores_find (tournament, match) - tournament->scores] !=
         RPS_NOBODY;
}

/* The next pairing after @winner has won the coming one. */
static gboolean
suppose (const RpsTournament *tournament, RpsSide winner, RpsPairing *pairing)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  RpsTournament trial = *tournament;

  rps_scores_put (&trial, (RpsScore){ 0,
                                      { trial.entrants[next->entrants[RPS_SIDE_FIRST]].id,
                                        trial.entrants[next->entrants[RPS_SIDE_SECOND]].id },
                                      next->stage == RPS_STAGE_PLAY_OFF,
                                      (RpsOutcome) winner });
  if (!rps_tournament_is_open (&trial))
    return FALSE;

  *pairing = *rps_tournament_get_next (&trial);
  return TRUE;
}

/* Who is in a play-off can also depend on the rounds, so it is never foreseen from the league. */
gboolean
rps_scores_foresee (const RpsTournament *tournament, RpsPairing *pairing)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  RpsPairing otherwise;

  if (next == NULL || !suppose (tournament, RPS_SIDE_FIRST, pairing) ||
      !suppose (tournament, RPS_SIDE_SECOND, &otherwise) || pairing->stage != otherwise.stage ||
      (next->stage == RPS_STAGE_LEAGUE && pairing->stage == RPS_STAGE_PLAY_OFF))
    return FALSE;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (pairing->entrants[side] != otherwise.entrants[side])
      pairing->entrants[side] = RPS_NOBODY;

  return TRUE;
}

/* Someone who is in but forgotten, or the lower of two places that one name has, or RPS_NOBODY. */
static int
find_who_cannot_play (const RpsTournament *tournament)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const RpsPlayer *people = tournament->roster.people;

  for (guint i = 0; i < tournament->roster.len; i++)
    if (rps_tournament_is_in (tournament, i) &&
        (rps_player_is_forgotten (&people[i]) ||
         !g_hash_table_add (names, rps_name_fold (people[i].name))))
      return i;

  return RPS_NOBODY;
}

/* Only the latest match of a pairing that is still open can go on. */
static gboolean
is_stale (const RpsTournament *tournament, guint index)
{
  const RpsSchedule *schedule = &tournament->schedule;
  int home = schedule->homes[index];

  if (tournament->scores[index].outcome != RPS_OUTCOME_OPEN ||
      rps_score_is_taken_back (&tournament->scores[index]))
    return FALSE;

  for (guint later = index + 1; later < tournament->n_scores; later++)
    if (schedule->homes[later] == home)
      return TRUE;

  return home == RPS_NOBODY || schedule->pairings[home].state != RPS_PAIRING_OPEN;
}

static gboolean
take_a_step (RpsTournament *tournament)
{
  int leaver;

  for (guint i = 0; i < tournament->n_scores; i++)
    if (is_stale (tournament, i))
      {
        RpsScore score = tournament->scores[i];

        score.outcome = RPS_OUTCOME_EARLY;
        rps_scores_put (tournament, score);
        return TRUE;
      }

  leaver = find_who_cannot_play (tournament);
  if (leaver != RPS_NOBODY)
    rps_tournament_move (tournament, leaver);

  return leaver != RPS_NOBODY;
}

gboolean
rps_scores_settle (RpsTournament *tournament)
{
  gboolean has_changed = FALSE;

  while (take_a_step (tournament))
    has_changed = TRUE;

  return has_changed;
}
