#include "core/tournament/schedule.h"

guint
rps_system_get_most (RpsSystem system)
{
  return system == RPS_SYSTEM_LEAGUE ? RPS_LEAGUE_MOST : RPS_KNOCKOUT_MOST;
}

gboolean
rps_entrant_has_withdrawn (const RpsEntrant *self)
{
  return self->n_moves % 2 != 0;
}

gboolean
rps_score_is_taken_back (const RpsScore *self)
{
  return self->n_reversals % 2 != 0;
}

gboolean
rps_score_is_result (const RpsScore *self)
{
  return self->outcome <= RPS_OUTCOME_DRAW;
}

gboolean
rps_score_has (const RpsScore *self, const RpsEntrant *entrant)
{
  return self->entrants[RPS_SIDE_FIRST] == entrant->id ||
         self->entrants[RPS_SIDE_SECOND] == entrant->id;
}

/* Whether the score at @index is one of @entrant's that has yet to find its pairing. */
static gboolean
is_waiting (const RpsSchedule *self, const RpsField *field, guint index, int entrant)
{
  const RpsScore *score = &field->scores[index];

  return rps_score_has (score, &field->entrants[entrant]) && self->homes[index] == RPS_NOBODY &&
         !rps_score_is_taken_back (score) && score->outcome != RPS_OUTCOME_EARLY;
}

static void
count_scores (RpsSchedule *self, const RpsField *field, guint index)
{
  RpsPairing *pairing = &self->pairings[index];

  for (guint i = 0; i < field->n_scores && pairing->state == RPS_PAIRING_OPEN; i++)
    {
      const RpsScore *score = &field->scores[i];
      gboolean is_turned;

      if (!is_waiting (self, field, i, pairing->entrants[RPS_SIDE_FIRST]) ||
          !is_waiting (self, field, i, pairing->entrants[RPS_SIDE_SECOND]) ||
          score->is_play_off != (pairing->stage == RPS_STAGE_PLAY_OFF))
        continue;

      is_turned =
          score->entrants[RPS_SIDE_FIRST] != field->entrants[pairing->entrants[RPS_SIDE_FIRST]].id;
      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        pairing->rounds.wins[side] += score->wins[side ^ is_turned];

      self->homes[i] = index;
      pairing->is_begun = TRUE;
      pairing->is_level |= score->outcome == RPS_OUTCOME_DRAW;
      if (score->outcome < RPS_OUTCOME_DRAW)
        {
          pairing->state = RPS_PAIRING_PLAYED;
          pairing->winner = (RpsSide) (score->outcome ^ is_turned);
          pairing->counts = TRUE;
        }
    }
}

static gboolean
has_played_on (const RpsSchedule *self, const RpsField *field, int entrant)
{
  for (guint i = 0; i < field->n_scores && entrant != RPS_NOBODY; i++)
    if (is_waiting (self, field, i, entrant))
      return TRUE;

  return FALSE;
}

/* Of two who have both left, one goes on only if they took the walkover and played again. In a
 * league it is the first to leave who has failed to play them all. */
static RpsSide
choose_between_leavers (const RpsSchedule *self, const RpsField *field, const RpsPairing *pairing)
{
  const int *entrants = pairing->entrants;

  if (rps_pairing_is_ready (pairing) &&
      (field->favours_leavers || pairing->stage == RPS_STAGE_LEAGUE))
    return field->entrants[entrants[RPS_SIDE_FIRST]].step >
                   field->entrants[entrants[RPS_SIDE_SECOND]].step
               ? RPS_SIDE_FIRST
               : RPS_SIDE_SECOND;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (has_played_on (self, field, entrants[side]))
      return side;

  return RPS_SIDE_NEITHER;
}

static void
walk_over (const RpsSchedule *self, const RpsField *field, RpsPairing *pairing)
{
  gboolean is_there[RPS_N_SIDES];

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      if (pairing->entrants[side] == RPS_NOBODY && !pairing->is_empty[side])
        return;

      is_there[side] = !pairing->is_empty[side] &&
                       !rps_entrant_has_withdrawn (&field->entrants[pairing->entrants[side]]);
    }

  if (is_there[RPS_SIDE_FIRST] && is_there[RPS_SIDE_SECOND])
    return;

  if (is_there[RPS_SIDE_FIRST] || is_there[RPS_SIDE_SECOND])
    pairing->winner = is_there[RPS_SIDE_FIRST] ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;
  else
    pairing->winner = choose_between_leavers (self, field, pairing);

  pairing->state = pairing->winner != RPS_SIDE_NEITHER ? RPS_PAIRING_WALKOVER : RPS_PAIRING_VOID;
  pairing->counts = field->favours_leavers;
  for (RpsSide side = 0; side < RPS_N_SIDES && !field->favours_leavers; side++)
    pairing->has_left[side] = side != pairing->winner && !pairing->is_empty[side];
}

/* Returns whether the pairing at @index needs no more play. */
static gboolean
settle (RpsSchedule *self, const RpsField *field, guint index)
{
  RpsPairing *pairing = &self->pairings[index];

  if (rps_pairing_is_ready (pairing))
    count_scores (self, field, index);
  if (pairing->state == RPS_PAIRING_OPEN)
    walk_over (self, field, pairing);

  return pairing->state != RPS_PAIRING_OPEN;
}

static void
make_knockout (RpsSchedule *self, const RpsField *field)
{
  RpsPairing *pairings = self->pairings;
  guint size = field->size;

  self->n_pairings =
      rps_knockout_pair (field->lines, size, field->system == RPS_SYSTEM_THIRD_PLACE, pairings);
  for (guint i = 0; i < self->n_pairings; i++)
    if (settle (self, field, i))
      rps_knockout_advance (pairings, self->n_pairings, size, i);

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
add_play_off (RpsSchedule *self, const RpsField *field)
{
  RpsStanding table[RPS_LEAGUE_MOST];
  int queue[2 * RPS_LEAGUE_MOST] = { 0 };
  guint end = 0;

  rps_league_rank (self->pairings, self->n_pairings, field->size, table);
  for (; end < field->size && table[end].rank == 1; end++)
    queue[end] = table[end].entrant;

  for (guint head = 0; head + 1 < end; head += 2)
    {
      guint index = self->n_pairings++;
      RpsPairing *pairing = &self->pairings[index];

      *pairing = rps_pairing_make (RPS_STAGE_PLAY_OFF, queue[head], queue[head + 1]);
      for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        pairing->is_empty[side] =
            queue[head + side] == RPS_NOBODY &&
            self->pairings[index - (end - head - side)].state == RPS_PAIRING_VOID;

      settle (self, field, index);
      queue[end++] = rps_pairing_get_winner (pairing);
      for (guint i = 0; i < index; i++)
        self->pairings[i].is_passed_by |= pairing->is_begun;
    }
}

static void
make_league (RpsSchedule *self, const RpsField *field)
{
  gboolean is_complete = TRUE;

  self->n_pairings = rps_league_pair (field->size, self->pairings);
  for (guint i = 0; i < self->n_pairings; i++)
    is_complete &= settle (self, field, i);

  /* Otherwise those who met a leaver would have had more chances than the rest. */
  for (guint entrant = 0; entrant < field->size; entrant++)
    if (rps_standing_count (entrant, self->pairings, self->n_pairings).has_left)
      for (guint i = 0; i < self->n_pairings; i++)
        self->pairings[i].counts &= !rps_pairing_has (&self->pairings[i], entrant);

  if (is_complete)
    add_play_off (self, field);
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
  for (guint i = 0; i < field->n_scores; i++)
    self->homes[i] = RPS_NOBODY;

  if (field->system == RPS_SYSTEM_LEAGUE)
    make_league (self, field);
  else
    make_knockout (self, field);

  self->last = RPS_NOBODY;
  for (guint i = field->n_scores; i-- > 0 && self->last == RPS_NOBODY;)
    if (self->homes[i] != RPS_NOBODY && !self->pairings[self->homes[i]].is_passed_by)
      self->last = self->homes[i];

  self->next = choose_next (self, field->system);
}
