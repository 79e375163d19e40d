#include "core/tournament/tournament.h"

#include <stdlib.h>

#define LINES RPS_KNOCKOUT_MOST_LINES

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
  guint pairs[LINES / 2] = { 0 };
  guint places[RPS_TOURNAMENT_MOST] = { 0 };

  g_return_if_fail (self->roster.len >= RPS_TOURNAMENT_LEAST);
  g_return_if_fail (self->roster.len <= RPS_TOURNAMENT_MOST);

  for (guint i = 0; i < n_pairs; i++)
    pairs[i] = i;
  shuffle (pairs, n_pairs, rand);

  /* Every pair gets one person before any gets two, so no bye meets another. */
  for (guint i = 0; i < self->roster.len; i++)
    {
      if (self->system == RPS_SYSTEM_LEAGUE)
        places[i] = i;
      else
        places[i] = i < n_pairs ? 2 * pairs[i] : 2 * pairs[i - n_pairs] + 1;
    }

  shuffle (places, self->roster.len, rand);
  for (guint i = 0; i < self->roster.len; i++)
    self->entrants[i] = (RpsEntrant){ places[i] + 1, places[i] };

  if (!rps_tournament_seat (self))
    g_return_if_reached ();
}

static void
sort_entrants (RpsTournament *self)
{
  for (guint i = 1; i < self->roster.len; i++)
    {
      RpsEntrant entrant = self->entrants[i];
      RpsPlayer person = self->roster.people[i];
      guint to = i;

      for (; to > 0 && self->entrants[to - 1].place > entrant.place; to--)
        {
          self->entrants[to] = self->entrants[to - 1];
          self->roster.people[to] = self->roster.people[to - 1];
        }

      self->entrants[to] = entrant;
      self->roster.people[to] = person;
    }
}

static int
compare_scores (const void *a, const void *b)
{
  const RpsScore *one = a;
  const RpsScore *other = b;

  if (one->step != other->step)
    return one->step < other->step ? -1 : 1;

  return (one->match > other->match) - (one->match < other->match);
}

static int
compare_ids (const void *a, const void *b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

/* Fills @lines with who starts on each. FALSE if a line is taken twice, or a pairing has no first.
 */
static gboolean
line_up (const RpsTournament *self, int *lines)
{
  guint n_doublings = self->entrants[self->roster.len - 1].place / LINES;
  guint stride = self->system == RPS_SYSTEM_LEAGUE ? 1 : 2;

  if (n_doublings > RPS_STAGE_LAST_128)
    return FALSE;

  for (guint line = 0; line < LINES; line++)
    lines[line] = RPS_NOBODY;

  for (guint i = 0; i < self->roster.len; i++)
    {
      guint place = self->entrants[i].place;
      guint line = place % LINES << (n_doublings - place / LINES);

      if (line >= self->size || lines[line] != RPS_NOBODY ||
          rps_tournament_find_id (self, self->entrants[i].id) != (int) i)
        return FALSE;
      lines[line] = i;
    }

  for (guint line = 0; line < self->size; line += stride)
    if (lines[line] == RPS_NOBODY)
      return FALSE;

  return TRUE;
}

gboolean
rps_tournament_seat (RpsTournament *self)
{
  RpsField field = { self->system, self->favours_leavers, .entrants = self->entrants, self->scores,
                     self->n_scores };

  if (self->roster.len < RPS_TOURNAMENT_LEAST ||
      self->roster.len > rps_system_get_most (self->system) ||
      !rps_tournament_allows_mode (self->mode) ||
      !rps_mode_allows_length (self->mode, self->length) ||
      !rps_throw_count_is_valid (self->n_throws))
    return FALSE;

  field.size = self->size = count_lines (self);
  sort_entrants (self);
  qsort (self->scores, self->n_scores, sizeof *self->scores, compare_scores);
  qsort (self->cancelled, self->n_cancelled, sizeof *self->cancelled, compare_ids);
  if (!line_up (self, field.lines))
    return FALSE;

  rps_schedule_make (&self->schedule, &field);

  return TRUE;
}

gboolean
rps_tournament_allows_mode (RpsMode mode)
{
  return mode < RPS_N_MODES && rps_mode_ends_by_itself (mode);
}

guint
rps_tournament_get_next_step (const RpsTournament *self)
{
  guint last = self->n_scores > 0 ? self->scores[self->n_scores - 1].step : 0;

  for (guint i = 0; i < self->roster.len; i++)
    last = MAX (last, self->entrants[i].step);

  return last + 1;
}

void
rps_tournament_move (RpsTournament *self, int entrant)
{
  self->entrants[entrant].step = rps_tournament_get_next_step (self);
  self->entrants[entrant].n_moves++;
  rps_tournament_seat (self);
}

int
rps_tournament_find (const RpsTournament *self, const RpsPlayer *person)
{
  int found = RPS_NOBODY;

  for (guint i = 0; i < self->roster.len; i++)
    if (rps_player_equal (person, &self->roster.people[i]) &&
        (found == RPS_NOBODY || rps_tournament_is_in (self, i)))
      found = i;

  return found;
}

int
rps_tournament_find_id (const RpsTournament *self, guint id)
{
  for (guint i = 0; i < self->roster.len; i++)
    if (self->entrants[i].id == id)
      return i;

  return RPS_NOBODY;
}

gboolean
rps_tournament_has_withdrawn (const RpsTournament *self, int entrant)
{
  return rps_entrant_has_withdrawn (&self->entrants[entrant]);
}

gboolean
rps_tournament_is_in (const RpsTournament *self, int entrant)
{
  const RpsSchedule *schedule = &self->schedule;

  for (guint i = 0; i < schedule->n_pairings; i++)
    if (schedule->pairings[i].state == RPS_PAIRING_OPEN &&
        rps_pairing_has (&schedule->pairings[i], entrant))
      return !rps_tournament_has_withdrawn (self, entrant);

  return FALSE;
}

const RpsPairing *
rps_tournament_get_next (const RpsTournament *self)
{
  return self->schedule.next != RPS_NOBODY ? &self->schedule.pairings[self->schedule.next] : NULL;
}

const RpsPairing *
rps_tournament_find_coming (const RpsTournament *self, int entrant)
{
  const RpsPairing *next = rps_tournament_get_next (self);

  for (const RpsPairing *each = self->schedule.pairings;
       each < self->schedule.pairings + self->schedule.n_pairings; each++)
    if ((each == next || each->is_alongside) && rps_pairing_has (each, entrant))
      return each;

  return NULL;
}

gboolean
rps_tournament_is_open (const RpsTournament *self)
{
  return self != NULL && self->schedule.next != RPS_NOBODY;
}

const RpsPairing *
rps_tournament_get_next_of (const RpsTournament *self, int entrant)
{
  const RpsPairing *first = NULL;

  for (const RpsPairing *each = self->schedule.pairings;
       each < self->schedule.pairings + self->schedule.n_pairings; each++)
    if (each->state == RPS_PAIRING_OPEN && rps_pairing_has (each, entrant) &&
        (first == NULL || (each->is_begun && !first->is_begun)))
      first = each;

  return first;
}

const RpsPairing *
rps_tournament_get_last (const RpsTournament *self)
{
  return self->schedule.last != RPS_NOBODY ? &self->schedule.pairings[self->schedule.last] : NULL;
}

RpsSetup
rps_tournament_get_setup (const RpsTournament *self)
{
  g_return_val_if_fail (rps_tournament_is_open (self), (RpsSetup){ 0 });

  return rps_tournament_get_setup_for (self, rps_tournament_get_next (self));
}

RpsSetup
rps_tournament_get_setup_for (const RpsTournament *self, const RpsPairing *pairing)
{
  gboolean is_decider = pairing->is_level || pairing->stage == RPS_STAGE_PLAY_OFF;

  return (RpsSetup){
    .mode = is_decider ? RPS_MODE_DECIDER : self->mode,
    .length = is_decider ? 0 : self->length,
    .n_throws = self->n_throws,
    .players = { self->roster.people[pairing->entrants[RPS_SIDE_FIRST]],
                 self->roster.people[pairing->entrants[RPS_SIDE_SECOND]] },
  };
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
