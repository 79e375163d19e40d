#include "core/rumble.h"

#include <string.h>

#include "core/mode.h"

static gboolean
plays (const RpsRumble *self, int rumbler)
{
  return self->rumblers[rumbler].state == RPS_RUMBLER_PLAYS;
}

/* The two of the last final come before any points. */
static guint
get_honour (const RpsRumble *self, int rumbler)
{
  if (!rps_rumble_is_over (self))
    return 0;

  return rumbler == self->winner ? 2 : rumbler == self->rumblers[self->winner].rival;
}

static int
compare (gconstpointer one, gconstpointer other, gpointer data)
{
  const RpsRumble *self = data;
  const RpsRumbler *a = &self->rumblers[*(const int *) one];
  const RpsRumbler *b = &self->rumblers[*(const int *) other];
  int honour =
      (int) get_honour (self, *(const int *) other) - (int) get_honour (self, *(const int *) one);

  if (honour != 0)
    return honour;
  if (a->points != b->points)
    return (int) b->points - (int) a->points;
  if (a->n_won != b->n_won)
    return (int) b->n_won - (int) a->n_won;

  return (a->lot > b->lot) - (a->lot < b->lot);
}

static void
rank (RpsRumble *self)
{
  self->n_placed = 0;
  for (guint i = 0; i < self->n_rumblers; i++)
    {
      self->rumblers[i].place = 0;
      if (self->rumblers[i].state != RPS_RUMBLER_HAS_GONE || (int) i == self->winner)
        self->order[self->n_placed++] = (int) i;
    }

  g_qsort_with_data (self->order, (int) self->n_placed, sizeof *self->order, compare, self);
  for (guint i = 0; i < self->n_placed; i++)
    self->rumblers[self->order[i]].place = i + 1;
}

void
rps_rumble_init (RpsRumble *self, guint n_bouts)
{
  *self = (RpsRumble){ n_bouts, .winner = RPS_NO_RUMBLER };
}

int
rps_rumble_enter (RpsRumble *self, GRand *rand)
{
  guint points = self->n_placed > 0 ? self->rumblers[self->order[self->n_placed - 1]].points : 0;

  if (self->n_rumblers == RPS_RUMBLE_MOST ||
      (self->bout >= self->n_bouts && self->n_placed >= RPS_N_SIDES))
    return RPS_NO_RUMBLER;

  self->rumblers[self->n_rumblers++] =
      (RpsRumbler){ .points = points, .lot = g_rand_int (rand), .rival = RPS_NO_RUMBLER };
  rank (self);

  return (int) self->n_rumblers - 1;
}

void
rps_rumble_set_state (RpsRumble *self, int rumbler, RpsRumblerState state)
{
  RpsRumblerState before = self->rumblers[rumbler].state;

  self->rumblers[rumbler].state = state;
  self->rumblers[rumbler].n_drawn = 0;
  if ((before == RPS_RUMBLER_HAS_GONE) != (state == RPS_RUMBLER_HAS_GONE))
    rank (self);
}

gboolean
rps_rumble_is_in_bout (const RpsRumble *self)
{
  if (rps_rumble_is_final (self))
    return self->n_pairs > 0 && !rps_rumble_is_over (self);

  for (guint i = 0; i < self->n_pairs; i++)
    if (rps_tally_get_total (self->pairs[i].tally) < RPS_BOUT_ROUNDS)
      return TRUE;

  return FALSE;
}

static gboolean
have_just_met (const RpsRumble *self, int one, int other)
{
  return self->rumblers[one].rival == other || self->rumblers[other].rival == one;
}

/* What speaks against Random meeting the one at @index of the @queue. The last two who are left
 * have no third to change with. */
static guint
weigh_for_random (const RpsRumble *self, const int *queue, guint length, guint index)
{
  const RpsRumbler *rumbler = &self->rumblers[queue[index]];
  guint n_repeats = rumbler->rival == RPS_RUMBLE_RANDOM;

  if (length == 3)
    n_repeats += have_just_met (self, queue[(index + 1) % 3], queue[(index + 2) % 3]);

  return n_repeats * (RPS_RUMBLE_MOST_BOUTS + 1) + rumbler->n_randoms;
}

/* Moves whoever meets Random to the end of the @queue. Among equals, that is by lot. */
static void
choose_for_random (const RpsRumble *self, int *queue, guint length, GRand *rand)
{
  guint least = G_MAXUINT;
  guint chosen = 0;
  int n_equals = 0;
  int rumbler;

  for (guint i = 0; i < length; i++)
    {
      guint weight = weigh_for_random (self, queue, length, i);

      n_equals = weight < least ? 0 : n_equals;
      least = MIN (least, weight);
      if (weight == least && g_rand_int_range (rand, 0, ++n_equals) == 0)
        chosen = i;
    }

  rumbler = queue[chosen];
  memmove (&queue[chosen], &queue[chosen + 1], (length - chosen - 1) * sizeof *queue);
  queue[length - 1] = rumbler;
}

static void
swap_with_next (int *place)
{
  int first = place[0];

  place[0] = place[1];
  place[1] = first;
}

/* Two neighbours who have just met each take the next nearest. */
static void
part_last_rivals (const RpsRumble *self, int *queue, guint length)
{
  for (guint i = 0; i < length && length > RPS_N_SIDES; i += RPS_N_SIDES)
    if (have_just_met (self, queue[i], queue[i + 1]))
      swap_with_next (&queue[i + RPS_N_SIDES < length ? i + 1 : i - 1]);
}

static void
add_pair (RpsRumble *self, int first, int second)
{
  self->pairs[self->n_pairs++] = (RpsPair){ { first, second } };
  self->rumblers[first].rival = second;
  if (second == RPS_RUMBLE_RANDOM)
    self->rumblers[first].n_randoms++;
  else
    self->rumblers[second].rival = first;
}

gboolean
rps_rumble_pair (RpsRumble *self, GRand *rand)
{
  int queue[RPS_RUMBLE_MOST + 1];
  guint length = 0;

  g_return_val_if_fail (!rps_rumble_is_in_bout (self) && !rps_rumble_is_over (self), FALSE);

  self->n_pairs = 0;
  for (guint i = 0; i < self->n_placed; i++)
    if (plays (self, self->order[i]))
      queue[length++] = self->order[i];
  if (length < RPS_N_SIDES)
    return FALSE;

  self->bout = MIN (self->bout, self->n_bouts) + 1;
  if (rps_rumble_is_final (self))
    length = RPS_N_SIDES;
  if (length % RPS_N_SIDES != 0)
    choose_for_random (self, queue, length, rand);
  part_last_rivals (self, queue, length - length % RPS_N_SIDES);
  queue[length] = RPS_RUMBLE_RANDOM;

  for (RpsRumbler *each = self->rumblers; each < self->rumblers + self->n_rumblers; each++)
    {
      each->points_before = each->points;
      each->place_before = each->place;
      each->n_drawn = 0;
      each->rival = RPS_NO_RUMBLER;
    }
  for (guint i = 0; i < length; i += RPS_N_SIDES)
    add_pair (self, queue[i], queue[i + 1]);

  return TRUE;
}

static void
note_throw (RpsRumbler *rumbler, RpsThrow throw)
{
  if (rumbler->n_throws == RPS_RUMBLE_RECALL)
    memmove (rumbler->throws, rumbler->throws + 1, --rumbler->n_throws * sizeof throw);
  rumbler->throws[rumbler->n_throws++] = throw;
}

static void
score (RpsRumble *self, const RpsPair *pair, RpsSide side, RpsSide winner)
{
  RpsRumbler *rumbler = &self->rumblers[pair->rumblers[side]];
  guint factor = rps_rumble_is_last_bout (self) ? 2 : 1;
  gboolean is_ahead = rps_tally_get_leader (pair->tally) == side;

  rumbler->n_won += winner == side;
  rumbler->points += winner == side ? factor : 0;
  if (rps_tally_get_total (pair->tally) < RPS_BOUT_ROUNDS)
    return;

  rumbler->points += is_ahead ? factor * RPS_BOUT_BONUS : 0;
  rumbler->streak = is_ahead ? rumbler->streak + 1 : 0;
  if (rumbler->n_drawn == RPS_BOUT_ROUNDS && rumbler->state == RPS_RUMBLER_PLAYS)
    rumbler->state = RPS_RUMBLER_RESTS;
}

static gboolean
are_in_step (const RpsRumble *self)
{
  for (guint i = self->n_pairs; i-- > 1;)
    if (rps_tally_get_total (self->pairs[i].tally) != rps_tally_get_total (self->pairs[0].tally))
      return FALSE;

  return TRUE;
}

void
rps_rumble_play (RpsRumble *self, guint index, RpsRound round, const gboolean *is_drawn)
{
  RpsPair *pair = &self->pairs[index];
  RpsSide winner = rps_round_get_winner (round);

  if (winner != RPS_SIDE_NEITHER && is_drawn[winner])
    winner = RPS_SIDE_NEITHER;
  rps_tally_add (&pair->tally, winner);

  for (RpsSide side = 0; side < RPS_N_SIDES && pair->rumblers[side] != RPS_RUMBLE_RANDOM; side++)
    {
      RpsRumbler *rumbler = &self->rumblers[pair->rumblers[side]];

      rumbler->n_drawn += is_drawn[side] != FALSE;
      if (!is_drawn[side])
        note_throw (rumbler, round.throws[side]);
      if (!rps_rumble_is_final (self))
        score (self, pair, side, winner);
    }

  if (!rps_rumble_is_final (self) && are_in_step (self))
    rank (self);
  else if (rps_rumble_is_final (self) &&
           (rps_mode_is_decided (RPS_MODE_BEST_OF, RPS_FINAL_LENGTH, pair->tally) ||
            rps_tally_get_total (pair->tally) == RPS_FINAL_MOST_ROUNDS))
    rps_rumble_end_final (self);
}

void
rps_rumble_end_final (RpsRumble *self)
{
  const RpsPair *pair = &self->pairs[0];
  RpsSide ahead =
      rps_tally_get_leader (pair->tally) == RPS_SIDE_SECOND ? RPS_SIDE_SECOND : RPS_SIDE_FIRST;

  if (plays (self, pair->rumblers[ahead]))
    self->winner = pair->rumblers[ahead];
  else if (plays (self, pair->rumblers[rps_side_other (ahead)]))
    self->winner = pair->rumblers[rps_side_other (ahead)];
  else
    self->n_pairs = 0;
  rank (self);
}

int
rps_rumble_get_climb (const RpsRumble *self, int rumbler)
{
  const RpsRumbler *climber = &self->rumblers[rumbler];

  return self->bout > 1 && climber->points > climber->points_before && climber->place_before > 0
             ? (int) climber->place_before - (int) climber->place
             : 0;
}

gboolean
rps_rumble_is_last_bout (const RpsRumble *self)
{
  return self->bout == self->n_bouts;
}

gboolean
rps_rumble_is_final (const RpsRumble *self)
{
  return self->bout > self->n_bouts;
}

gboolean
rps_rumble_is_over (const RpsRumble *self)
{
  return self->winner != RPS_NO_RUMBLER;
}
