#include "core/tournament/pairing.h"

#include <stdlib.h>

RpsPairing
rps_pairing_make (RpsPairingStage stage, int first, int second)
{
  return (RpsPairing){ stage, { first, second }, RPS_PAIRING_OPEN, RPS_SIDE_NEITHER };
}

gboolean
rps_pairing_is_ready (const RpsPairing *self)
{
  return self->state == RPS_PAIRING_OPEN && !rps_pairing_has (self, RPS_NOBODY);
}

gboolean
rps_pairing_has (const RpsPairing *self, int entrant)
{
  return self->entrants[RPS_SIDE_FIRST] == entrant || self->entrants[RPS_SIDE_SECOND] == entrant;
}

int
rps_pairing_get_rival (const RpsPairing *self, int entrant)
{
  return self->entrants[self->entrants[RPS_SIDE_FIRST] == entrant];
}

void
rps_pairing_seat (RpsPairing *self, RpsSide side, int entrant)
{
  self->entrants[side] = entrant;
  self->is_empty[side] = entrant == RPS_NOBODY;
}

int
rps_pairing_get_winner (const RpsPairing *self)
{
  return self->winner < RPS_N_SIDES ? self->entrants[self->winner] : RPS_NOBODY;
}

int
rps_pairing_get_loser (const RpsPairing *self)
{
  return self->winner < RPS_N_SIDES ? self->entrants[self->winner == RPS_SIDE_FIRST] : RPS_NOBODY;
}

RpsStanding
rps_standing_count (int entrant, const RpsPairing *pairings, guint n_pairings)
{
  RpsStanding standing = { entrant };

  for (const RpsPairing *pairing = pairings; pairing < pairings + n_pairings; pairing++)
    {
      RpsSide side =
          pairing->entrants[RPS_SIDE_FIRST] == entrant ? RPS_SIDE_FIRST : RPS_SIDE_SECOND;

      if (pairing->entrants[side] != entrant)
        continue;

      standing.has_left |= pairing->has_left[side];
      if (pairing->counts)
        {
          standing.n_won += pairing->winner == side;
          standing.n_lost += pairing->winner != side;
          standing.lead += rps_tally_get_lead (rps_tally_seen_from (pairing->rounds, side));
        }
    }

  return standing;
}

static int
compare_standings (const void *a, const void *b)
{
  const RpsStanding *one = a;
  const RpsStanding *other = b;

  if (one->rank != other->rank)
    return (int) one->rank - (int) other->rank;

  return one->n_won != other->n_won ? (int) other->n_won - (int) one->n_won
                                    : one->entrant - other->entrant;
}

void
rps_standings_rank (RpsStanding *standings, const gint64 *merits, guint n_entrants)
{
  for (guint i = 0; i < n_entrants; i++)
    {
      standings[i].rank = 1;
      for (guint other = 0; other < n_entrants; other++)
        standings[i].rank += merits[other] > merits[standings[i].entrant];
    }

  qsort (standings, n_entrants, sizeof *standings, compare_standings);
}

gboolean
rps_standing_has_no_rank (const RpsStanding *self)
{
  return self->has_left && self->rank <= 3;
}
