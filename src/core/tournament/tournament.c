#include "core/tournament/tournament.h"

#include <string.h>

static guint
count_lines (const RpsTournament *self)
{
  return self->system == RPS_SYSTEM_LEAGUE ? self->roster.len
                                           : 1U << g_bit_storage (self->roster.len - 1);
}

static void
shuffle (guint *values, guint n_values, GRand *rand)
{
  for (guint i = 1; i < n_values; i++)
    {
      guint j = g_rand_int_range (rand, 0, i + 1);
      guint value = values[i];

      values[i] = values[j];
      values[j] = value;
    }
}

void
rps_tournament_cast_lots (RpsTournament *self, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint n_pairs = count_lines (self) / 2;
  guint pairs[RPS_TOURNAMENT_MOST / 2] = { 0 };

  g_return_if_fail (self->roster.len >= RPS_TOURNAMENT_LEAST);
  g_return_if_fail (self->roster.len <= RPS_TOURNAMENT_MOST);

  for (guint i = 0; i < n_pairs; i++)
    pairs[i] = i;
  shuffle (pairs, n_pairs, rand);

  /* Every pair gets one person before any gets two, so no bye meets another. */
  for (guint i = 0; i < self->roster.len; i++)
    {
      if (self->system == RPS_SYSTEM_LEAGUE)
        self->places[i] = i;
      else
        self->places[i] = i < n_pairs ? 2 * pairs[i] : 2 * pairs[i - n_pairs] + 1;
    }
  shuffle (self->places, self->roster.len, rand);

  if (!rps_tournament_seat (self))
    g_return_if_reached ();
}

static void
sort_entrants (RpsTournament *self)
{
  const RpsTournament before = *self;

  for (guint i = 0; i < before.roster.len; i++)
    {
      guint to = 0;

      for (guint other = 0; other < before.roster.len; other++)
        to += before.places[other] < before.places[i] ||
              (before.places[other] == before.places[i] && other < i);

      self->roster.people[to] = before.roster.people[i];
      self->places[to] = before.places[i];
      self->withdrawn[to] = before.withdrawn[i];
      self->was_away[to] = before.was_away[i];
    }
}

/* Fills @lines with who starts on each. FALSE if a line is taken twice, or a pairing has no first.
 */
static gboolean
line_up (const RpsTournament *self, int *lines)
{
  guint n_doublings = self->places[self->roster.len - 1] / RPS_TOURNAMENT_MOST;
  guint stride = self->system == RPS_SYSTEM_LEAGUE ? 1 : 2;

  if (n_doublings > RPS_STAGE_LAST_64)
    return FALSE;

  for (guint line = 0; line < RPS_TOURNAMENT_MOST; line++)
    lines[line] = RPS_NOBODY;

  for (guint i = 0; i < self->roster.len; i++)
    {
      guint line = self->places[i] % RPS_TOURNAMENT_MOST
                   << (n_doublings - self->places[i] / RPS_TOURNAMENT_MOST);

      if (line >= self->size || lines[line] != RPS_NOBODY)
        return FALSE;
      lines[line] = i;
    }

  for (guint line = 0; line < self->size; line += stride)
    if (lines[line] == RPS_NOBODY)
      return FALSE;

  return TRUE;
}

static void
schedule (RpsTournament *self)
{
  RpsField field = { .system = self->system,
                     .size = self->size,
                     .identities = self->identities,
                     .withdrawn = self->withdrawn,
                     .was_away = self->was_away,
                     .scores = self->scores,
                     .n_scores = self->n_scores };

  line_up (self, field.lines);
  rps_schedule_make (&self->schedule, &field);
}

gboolean
rps_tournament_seat (RpsTournament *self)
{
  int lines[RPS_TOURNAMENT_MOST];

  if (self->roster.len < RPS_TOURNAMENT_LEAST ||
      self->roster.len > rps_system_get_most (self->system) ||
      !rps_tournament_allows_mode (self->mode) ||
      !rps_mode_allows_length (self->mode, self->length) ||
      !rps_throw_count_is_valid (self->n_throws))
    return FALSE;

  self->size = count_lines (self);
  self->n_scores = 0;
  sort_entrants (self);
  if (!line_up (self, lines))
    return FALSE;

  for (guint i = 0; i < self->roster.len; i++)
    self->identities[i] = rps_tournament_find (self, &self->roster.people[i]);
  schedule (self);

  return TRUE;
}

gboolean
rps_tournament_allows_mode (RpsMode mode)
{
  return mode < RPS_N_MODES && rps_mode_ends_by_itself (mode);
}

gboolean
rps_tournament_equal (const RpsTournament *self, const RpsTournament *other)
{
  gsize size = self->roster.len * sizeof (guint);

  return self->tag == other->tag && rps_roster_equal (&self->roster, &other->roster) &&
         memcmp (self->places, other->places, size) == 0 &&
         memcmp (self->withdrawn, other->withdrawn, size) == 0 &&
         memcmp (self->was_away, other->was_away, size) == 0 && self->n_scores == other->n_scores &&
         memcmp (self->scores, other->scores, self->n_scores * sizeof (RpsScore)) == 0;
}

int
rps_tournament_find (const RpsTournament *self, const RpsPlayer *person)
{
  for (guint i = 0; i < self->roster.len; i++)
    if (rps_player_equal (person, &self->roster.people[i]))
      return i;

  return RPS_NOBODY;
}

const RpsPairing *
rps_tournament_get_next (const RpsTournament *self)
{
  return self->schedule.next != RPS_NOBODY ? &self->schedule.pairings[self->schedule.next] : NULL;
}

gboolean
rps_tournament_is_open (const RpsTournament *self)
{
  return self != NULL && self->schedule.next != RPS_NOBODY;
}

const RpsPairing *
rps_tournament_get_last (const RpsTournament *self)
{
  return self->schedule.last != RPS_NOBODY ? &self->schedule.pairings[self->schedule.last] : NULL;
}

RpsSetup
rps_tournament_get_setup (const RpsTournament *self)
{
  const RpsPairing *next = rps_tournament_get_next (self);
  gboolean is_decider;

  g_return_val_if_fail (next != NULL, (RpsSetup){ 0 });

  is_decider = next->is_level || next->stage == RPS_STAGE_PLAY_OFF;

  return (RpsSetup){
    .mode = is_decider ? RPS_MODE_DECIDER : self->mode,
    .length = is_decider ? 0 : self->length,
    .n_throws = self->n_throws,
    .players = { self->roster.people[next->entrants[RPS_SIDE_FIRST]],
                 self->roster.people[next->entrants[RPS_SIDE_SECOND]] },
  };
}

/* It takes the place of an unfinished one between the same two. */
static gboolean
add_score (RpsTournament *self, const RpsScore *score)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_scores; i++)
    if (self->scores[i].outcome != RPS_OUTCOME_OPEN ||
        memcmp (self->scores[i].entrants, score->entrants, sizeof score->entrants) != 0)
      self->scores[n_kept++] = self->scores[i];

  if (n_kept == RPS_TOURNAMENT_MAX_SCORES)
    return FALSE;

  self->scores[n_kept] = *score;
  self->n_scores = n_kept + 1;
  schedule (self);

  return TRUE;
}

gboolean
rps_tournament_record (RpsTournament *self, const RpsMatch *match)
{
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  RpsScore score = { { rps_tournament_find (self, &players[RPS_SIDE_FIRST]),
                       rps_tournament_find (self, &players[RPS_SIDE_SECOND]) },
                     rps_match_get_outcome (match),
                     rps_match_get_tally (match) };

  return score.outcome != RPS_OUTCOME_EARLY && score.entrants[RPS_SIDE_FIRST] != RPS_NOBODY &&
         score.entrants[RPS_SIDE_SECOND] != RPS_NOBODY && add_score (self, &score);
}

/* The next pairing after @winner has won the coming one. */
static gboolean
suppose (const RpsTournament *self, RpsSide winner, RpsPairing *pairing)
{
  const int *entrants = rps_tournament_get_next (self)->entrants;
  RpsTournament trial = *self;
  RpsScore score = { { self->identities[entrants[RPS_SIDE_FIRST]],
                       self->identities[entrants[RPS_SIDE_SECOND]] },
                     (RpsOutcome) winner };

  if (!add_score (&trial, &score) || rps_tournament_get_next (&trial) == NULL)
    return FALSE;

  *pairing = *rps_tournament_get_next (&trial);

  return TRUE;
}

/* Who is in a play-off can also depend on the rounds, so it is never foreseen from the league. */
gboolean
rps_tournament_foresee (const RpsTournament *self, RpsPairing *pairing)
{
  const RpsPairing *next = rps_tournament_get_next (self);
  RpsPairing otherwise;

  if (next == NULL || !suppose (self, RPS_SIDE_FIRST, pairing) ||
      !suppose (self, RPS_SIDE_SECOND, &otherwise) || pairing->stage != otherwise.stage ||
      (next->stage == RPS_STAGE_LEAGUE && pairing->stage == RPS_STAGE_PLAY_OFF))
    return FALSE;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (pairing->entrants[side] != otherwise.entrants[side])
      pairing->entrants[side] = RPS_NOBODY;

  return TRUE;
}

void
rps_tournament_rank (const RpsTournament *self, RpsStanding *standings)
{
  const RpsSchedule *plan = &self->schedule;

  if (self->system == RPS_SYSTEM_LEAGUE)
    rps_league_rank (plan->pairings, plan->n_pairings, self->roster.len, standings);
  else
    rps_knockout_rank (plan->pairings, plan->n_pairings, self->roster.len, standings);
}

const RpsPlayer *
rps_tournament_get_champion (const RpsTournament *self)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  if (rps_tournament_get_next (self) != NULL)
    return NULL;

  rps_tournament_rank (self, standings);

  return &self->roster.people[standings[0].entrant];
}
