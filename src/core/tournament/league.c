#include "core/tournament/league.h"

/* A search for an order of play gives up after so many steps. A whole league takes under 100. */
#define MAX_STEPS 2000

/* No lead comes near half of this. */
#define LEAD_RANGE (G_GINT64_CONSTANT (1) << 32)

typedef struct
{
  const RpsPairing *pairings;
  guint n_pairings;
  guint n_steps;
} Search;

/* One stays put and the others go round a circle, so that all have had a match before anyone has
 * another. With an odd number, whoever would meet the one who stays put has a rest. */
guint
rps_league_pair (guint n_entrants, RpsPairing *pairings)
{
  int circle = ((int) n_entrants - 1) | 1;
  guint n_pairings = 0;

  for (int turn = 0; turn < circle; turn++)
    for (int step = n_entrants % 2; step <= circle / 2; step++)
      pairings[n_pairings++] =
          rps_pairing_make (RPS_STAGE_LEAGUE, (turn + step) % circle,
                            step == 0 ? circle : (turn - step + circle) % circle);

  return n_pairings;
}

static gboolean
gives_rest (const RpsPairing *pairing, const RpsPairing *last)
{
  return last == NULL || (!rps_pairing_has (last, pairing->entrants[RPS_SIDE_FIRST]) &&
                          !rps_pairing_has (last, pairing->entrants[RPS_SIDE_SECOND]));
}

/* How many of the pairings in the set @open are @entrant's, or for RPS_NOBODY anyone's. */
static guint
count_open (const Search *search, guint64 open, int entrant)
{
  guint count = 0;

  for (guint i = 0; i < search->n_pairings; i++)
    count += (open >> i & 1) != 0 &&
             (entrant == RPS_NOBODY || rps_pairing_has (&search->pairings[i], entrant));

  return count;
}

/* The first pairing of an order for all in @open that has nobody twice in a row, or RPS_NOBODY. */
static int
find_restful_order (Search *search, guint64 open, const RpsPairing *last)
{
  guint n_open = count_open (search, open, RPS_NOBODY);

  for (int entrant = 0; entrant < RPS_LEAGUE_MOST; entrant++)
    if (2 * count_open (search, open, entrant) > n_open + 1)
      return RPS_NOBODY;

  for (guint i = 0; i < search->n_pairings && search->n_steps < MAX_STEPS; i++)
    {
      guint64 rest = open & ~(G_GUINT64_CONSTANT (1) << i);

      if (rest == open || !gives_rest (&search->pairings[i], last))
        continue;

      search->n_steps++;
      if (rest == 0 || find_restful_order (search, rest, &search->pairings[i]) != RPS_NOBODY)
        return i;
    }

  return RPS_NOBODY;
}

/* Where there is no such order, a rest comes first, and then whoever has the most left to play. */
static int
find_most_pressing (const Search *search, guint64 open, const RpsPairing *last)
{
  int best = RPS_NOBODY;
  guint most = 0;

  for (guint i = 0; i < search->n_pairings; i++)
    {
      const RpsPairing *pairing = &search->pairings[i];
      guint need = (gives_rest (pairing, last) ? 2 * RPS_LEAGUE_MOST : 0) +
                   count_open (search, open, pairing->entrants[RPS_SIDE_FIRST]) +
                   count_open (search, open, pairing->entrants[RPS_SIDE_SECOND]);

      if ((open >> i & 1) != 0 && need > most)
        {
          best = i;
          most = need;
        }
    }

  return best;
}

int
rps_league_choose_next (const RpsPairing *pairings, guint n_pairings, const RpsPairing *last)
{
  Search search = { pairings, n_pairings };
  guint64 open = 0;
  int next;

  for (guint i = 0; i < n_pairings; i++)
    open |= (guint64) rps_pairing_is_ready (&pairings[i]) << i;

  next = find_restful_order (&search, open, last);

  return next != RPS_NOBODY ? next : find_most_pressing (&search, open, last);
}

static guint
count_wins_among_equals (const RpsPairing *pairings,
                         guint n_pairings,
                         const RpsStanding *table,
                         int entrant)
{
  guint count = 0;

  for (guint i = 0; i < n_pairings; i++)
    count += pairings[i].counts && rps_pairing_get_winner (&pairings[i]) == entrant &&
             table[rps_pairing_get_loser (&pairings[i])].n_won == table[entrant].n_won;

  return count;
}

void
rps_league_rank (const RpsPairing *pairings, guint n_pairings, guint n_entrants, RpsStanding *table)
{
  const RpsPairing *last = &pairings[n_pairings - 1];
  guint n_regular = n_entrants * (n_entrants - 1) / 2;
  gint64 merits[RPS_LEAGUE_MOST] = { 0 };

  for (guint i = 0; i < n_entrants; i++)
    table[i] = rps_standing_count (i, pairings, n_regular);

  for (guint i = 0; i < n_entrants; i++)
    {
      gint64 wins = (gint64) table[i].n_won * RPS_LEAGUE_MOST +
                    count_wins_among_equals (pairings, n_regular, table, i);

      merits[i] = table[i].has_left ? G_MININT32 : wins * LEAD_RANGE + 4 * (gint64) table[i].lead;
    }

  for (guint i = 0; i < n_entrants && last->stage == RPS_STAGE_PLAY_OFF; i++)
    if (rps_standing_count (i, pairings + n_regular, n_pairings - n_regular).has_left)
      {
        table[i].has_left = TRUE;
        merits[i]--;
      }
    else if (last->state != RPS_PAIRING_OPEN && rps_pairing_has (last, i))
      merits[i] += rps_pairing_get_winner (last) == (int) i ? 2 : 1;

  rps_standings_rank (table, merits, n_entrants);
}
