#include "core/tournament.h"

static guint
get_size (guint n_people)
{
  return 1U << g_bit_storage (n_people - 1);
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
rps_tournament_draw (RpsTournament *self, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint n_pairs = get_size (self->roster.len) / 2;
  guint pairs[RPS_TOURNAMENT_MOST / 2] = { 0 };
  guint places[RPS_TOURNAMENT_MOST] = { 0 };

  g_return_if_fail (self->roster.len >= RPS_TOURNAMENT_LEAST);

  for (guint i = 0; i < n_pairs; i++)
    pairs[i] = i;
  shuffle (pairs, n_pairs, rand);

  /* Every pair gets one person before any gets two, so no bye meets another. */
  for (guint i = 0; i < self->roster.len; i++)
    places[i] = i < n_pairs ? 2 * pairs[i] : 2 * pairs[i - n_pairs] + 1;
  shuffle (places, self->roster.len, rand);

  if (!rps_tournament_seat (self, places))
    g_return_if_reached ();
}

gboolean
rps_tournament_seat (RpsTournament *self, const guint *places)
{
  if (self->roster.len < RPS_TOURNAMENT_LEAST || !rps_tournament_allows_mode (self->mode) ||
      !rps_mode_allows_length (self->mode, self->length) ||
      !rps_throw_count_is_valid (self->n_throws))
    return FALSE;

  self->size = get_size (self->roster.len);
  self->is_level = FALSE;
  for (guint place = 0; place < G_N_ELEMENTS (self->places); place++)
    self->places[place] = RPS_NOBODY;

  for (guint i = 0; i < self->roster.len; i++)
    {
      if (places[i] >= self->size || self->places[self->size + places[i]] != RPS_NOBODY)
        return FALSE;
      self->places[self->size + places[i]] = i;
    }

  for (guint place = self->size / 2; place < self->size; place++)
    {
      if (self->places[2 * place] == RPS_NOBODY)
        return FALSE;
      if (self->places[2 * place + 1] == RPS_NOBODY)
        self->places[place] = self->places[2 * place];
    }

  return TRUE;
}

gboolean
rps_tournament_allows_mode (RpsMode mode)
{
  return mode < RPS_N_MODES && rps_mode_ends_by_itself (mode);
}

guint
rps_tournament_get_next (const RpsTournament *self)
{
  for (guint first = self->size / 2; first > 0; first /= 2)
    for (guint place = first; place < 2 * first; place++)
      if (self->places[place] == RPS_NOBODY)
        return place;

  return 0;
}

const RpsPlayer *
rps_tournament_get_person (const RpsTournament *self, guint place)
{
  g_return_val_if_fail (place < 2 * self->size, NULL);

  return self->places[place] != RPS_NOBODY ? &self->roster.people[self->places[place]] : NULL;
}

RpsSetup
rps_tournament_get_setup (const RpsTournament *self)
{
  guint next = rps_tournament_get_next (self);

  g_return_val_if_fail (next != 0, (RpsSetup){ 0 });

  return (RpsSetup){
    .mode = self->is_level ? RPS_MODE_DECIDER : self->mode,
    .length = self->is_level ? 0 : self->length,
    .n_throws = self->n_throws,
    .players = { self->roster.people[self->places[2 * next]],
                 self->roster.people[self->places[2 * next + 1]] },
  };
}

gboolean
rps_tournament_add_result (RpsTournament *self, const RpsMatch *match)
{
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  RpsOutcome outcome = rps_match_get_outcome (match);
  guint next = rps_tournament_get_next (self);

  if (next == 0 || outcome > RPS_OUTCOME_DRAW)
    return FALSE;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (!rps_player_equal (&players[side], rps_tournament_get_person (self, 2 * next + side)))
      return FALSE;

  self->is_level = outcome == RPS_OUTCOME_DRAW;
  if (!self->is_level)
    self->places[next] = self->places[2 * next + outcome];

  return TRUE;
}

gboolean
rps_tournament_walk_over (RpsTournament *self)
{
  guint next = rps_tournament_get_next (self);
  int upper = self->places[2 * next];
  int lower = self->places[2 * next + 1];

  if (next == 0 || (!self->withdrawn[upper] && !self->withdrawn[lower] &&
                    !rps_player_equal (&self->roster.people[upper], &self->roster.people[lower])))
    return FALSE;

  self->places[next] = self->withdrawn[upper] ? lower : upper;
  self->walkovers[next] = TRUE;
  self->is_level = FALSE;

  return TRUE;
}
