#include "core/tournament/schedule.h"

/* One pass over the pairings. */
typedef struct
{
  RpsSchedule *schedule;
  const RpsField *field;
  const RpsSchedule *earlier; /* the pass before, or NULL */
  gboolean is_counted[RPS_TOURNAMENT_MAX_SCORES];
  guint latest; /* of the scores that have been counted */
} Pass;

guint
rps_system_get_most (RpsSystem system)
{
  return system == RPS_SYSTEM_LEAGUE ? RPS_LEAGUE_MOST : RPS_KNOCKOUT_MOST;
}

/* Turns the score at @index round if need be, to have the sides of @pairing. FALSE if it is not
 * between those two, or has been counted. */
static gboolean
get_score_for (const Pass *pass, guint index, const RpsPairing *pairing, RpsScore *score)
{
  int first = pass->field->identities[pairing->entrants[RPS_SIDE_FIRST]];
  int second = pass->field->identities[pairing->entrants[RPS_SIDE_SECOND]];
  const RpsScore *played = &pass->field->scores[index];

  if (pass->is_counted[index])
    return FALSE;

  *score = *played;
  if (played->entrants[RPS_SIDE_FIRST] != first)
    *score = (RpsScore){ { played->entrants[RPS_SIDE_SECOND], played->entrants[RPS_SIDE_FIRST] },
                         played->outcome < RPS_OUTCOME_DRAW
                             ? (RpsOutcome) rps_side_other ((RpsSide) played->outcome)
                             : played->outcome,
                         rps_tally_seen_from (played->rounds, RPS_SIDE_SECOND) };

  return score->entrants[RPS_SIDE_FIRST] == first && score->entrants[RPS_SIDE_SECOND] == second;
}

static void
count_scores (Pass *pass, guint index)
{
  RpsPairing *pairing = &pass->schedule->pairings[index];
  RpsScore score;

  for (guint i = 0; i < pass->field->n_scores && pairing->state == RPS_PAIRING_OPEN; i++)
    {
      if (!get_score_for (pass, i, pairing, &score))
        continue;

      pass->is_counted[i] = TRUE;
      pairing->is_begun = TRUE;
      if (i >= pass->latest)
        {
          pass->latest = i;
          pass->schedule->last = index;
        }

      for (RpsSide side = 0; side < RPS_N_SIDES && score.outcome != RPS_OUTCOME_OPEN; side++)
        pairing->rounds.wins[side] += score.rounds.wins[side];

      pairing->is_level |= score.outcome == RPS_OUTCOME_DRAW;
      if (score.outcome < RPS_OUTCOME_DRAW)
        {
          pairing->state = RPS_PAIRING_PLAYED;
          pairing->winner = (RpsSide) score.outcome;
        }
    }
}

static gboolean
has_played_on (const Pass *pass, int entrant)
{
  for (guint i = 0; i < pass->field->n_scores; i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      if (!pass->is_counted[i] &&
          pass->field->scores[i].entrants[side] == pass->field->identities[entrant])
        return TRUE;

  return FALSE;
}

static gboolean
is_absent (const Pass *pass, guint index, int entrant)
{
  const RpsSchedule *earlier = pass->earlier;

  return pass->field->withdrawn[entrant] ||
         (pass->field->was_away[entrant] &&
          (earlier == NULL ||
           (index < earlier->n_pairings && earlier->pairings[index].is_passed_by)));
}

/* Of two who have both left, the one who left later had won the walkover by then. Of two who have
 * been merged into one person, the second gives way. */
static void
walk_over (const Pass *pass, guint index)
{
  RpsPairing *pairing = &pass->schedule->pairings[index];
  int first = pairing->entrants[RPS_SIDE_FIRST];
  int second = pairing->entrants[RPS_SIDE_SECOND];
  gboolean lacks_first = is_absent (pass, index, first);
  gboolean lacks_second = is_absent (pass, index, second);
  const guint *withdrawn = pass->field->withdrawn;

  if (!lacks_first && !lacks_second &&
      pass->field->identities[first] != pass->field->identities[second])
    return;

  pairing->state = RPS_PAIRING_WALKOVER;
  if (!lacks_first || !lacks_second)
    pairing->winner = lacks_first ? RPS_SIDE_SECOND : RPS_SIDE_FIRST;
  else if (withdrawn[first] != 0 && withdrawn[second] != 0 && withdrawn[first] != withdrawn[second])
    pairing->winner = withdrawn[first] > withdrawn[second] ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
  else if (pairing->stage == RPS_STAGE_LEAGUE || pairing->stage == RPS_STAGE_THIRD_PLACE)
    pairing->state = RPS_PAIRING_VOID;
  else
    pairing->winner = has_played_on (pass, first) ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
}

static void
settle (Pass *pass, guint index)
{
  const RpsPairing *pairing = &pass->schedule->pairings[index];

  if (rps_pairing_is_ready (pairing))
    count_scores (pass, index);
  if (rps_pairing_is_ready (pairing))
    walk_over (pass, index);
}

static void
make_knockout (Pass *pass)
{
  RpsSchedule *self = pass->schedule;
  RpsPairing *pairings = self->pairings;
  guint size = pass->field->size;

  self->n_pairings = rps_knockout_pair (pass->field->lines, size,
                                        pass->field->system == RPS_SYSTEM_THIRD_PLACE, pairings);
  for (guint i = 0; i < self->n_pairings; i++)
    {
      settle (pass, i);
      rps_knockout_advance (pairings, self->n_pairings, size, i);
    }

  if (self->n_pairings == size)
    pairings[size - 1].is_passed_by = pairings[size - 2].is_begun;

  for (guint i = size - 2; i-- > 0;)
    {
      const RpsPairing *sequel = &pairings[rps_knockout_get_sequel (size, i)];

      pairings[i].is_passed_by =
          sequel->is_begun || sequel->is_passed_by || pairings[self->n_pairings - 1].is_begun;
    }
}

/* The first two in the queue meet, and the winner joins its end. */
static void
add_play_off (Pass *pass)
{
  RpsSchedule *self = pass->schedule;
  RpsStanding table[RPS_LEAGUE_MOST];
  int queue[2 * RPS_LEAGUE_MOST] = { 0 };
  guint end = 0;

  rps_league_rank (self->pairings, self->n_pairings, pass->field->size, table);
  for (; end < pass->field->size && table[end].rank == 1; end++)
    queue[end] = table[end].entrant;

  for (guint head = 0; head + 1 < end; head += 2)
    {
      guint index = self->n_pairings++;

      self->pairings[index] = rps_pairing_make (RPS_STAGE_PLAY_OFF, queue[head], queue[head + 1]);
      settle (pass, index);
      queue[end++] = rps_pairing_get_winner (&self->pairings[index]);

      for (guint i = 0; i < index; i++)
        self->pairings[i].is_passed_by |= self->pairings[index].is_begun;
    }
}

static void
make_league (Pass *pass)
{
  RpsSchedule *self = pass->schedule;
  gboolean is_complete = TRUE;

  self->n_pairings = rps_league_pair (pass->field->size, self->pairings);
  for (guint i = 0; i < self->n_pairings; i++)
    {
      settle (pass, i);
      is_complete &= self->pairings[i].state != RPS_PAIRING_OPEN;
    }

  if (is_complete)
    add_play_off (pass);
}

static void
make (RpsSchedule *self, const RpsField *field, const RpsSchedule *earlier)
{
  Pass pass = { self, field, earlier };

  self->last = RPS_NOBODY;
  if (field->system == RPS_SYSTEM_LEAGUE)
    make_league (&pass);
  else
    make_knockout (&pass);
}

/* A pairing that has been begun is finished first. */
static int
choose_next (const RpsSchedule *self, RpsSystem system)
{
  const RpsPairing *last = self->last != RPS_NOBODY ? &self->pairings[self->last] : NULL;

  if (last != NULL && rps_pairing_is_ready (last))
    return self->last;

  for (guint i = 0; i < self->n_pairings; i++)
    if (self->pairings[i].is_begun && rps_pairing_is_ready (&self->pairings[i]))
      return i;

  return system == RPS_SYSTEM_LEAGUE
             ? rps_league_choose_next (self->pairings, self->n_pairings, last)
             : rps_knockout_choose_next (self->pairings, self->n_pairings);
}

void
rps_schedule_make (RpsSchedule *self, const RpsField *field)
{
  RpsSchedule earlier;

  /* The first pass treats those who have returned as still withdrawn. The second keeps only those
   * of their walkovers that a later match depends on. */
  make (&earlier, field, NULL);
  make (self, field, &earlier);
  self->next = choose_next (self, field->system);
}
