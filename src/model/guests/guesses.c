#include "model/guests/guesses.h"

/* A pairing's number comes from its entrants' places, because their indexes change when a latecomer
 * joins. In a league their sides can change then too, so the lowest bit says who is first. */
static guint
identify (const RpsTournament *tournament, const RpsPairing *pairing)
{
  guint first = tournament->entrants[pairing->entrants[RPS_SIDE_FIRST]].place;
  guint second = tournament->entrants[pairing->entrants[RPS_SIDE_SECOND]].place;
  guint meeting = pairing->stage << 24 | MIN (first, second) << 12 | MAX (first, second);
  guint offset = (guint) tournament->tag % (1U << 29) + 1;

  return (offset + meeting) << 1 | (first > second);
}

static guint
count_right (RpsGuest *guest, const RpsTournament *tournament)
{
  const RpsSchedule *schedule = &tournament->schedule;
  guint n_right = 0;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    n_right += each->state == RPS_PAIRING_PLAYED && each->winner != RPS_SIDE_NEITHER &&
               each->winner == rps_guesses_get (guest, identify (tournament, each));

  return n_right;
}

guint
rps_guesses_get_open (RpsGuest *guest, const RpsTournament *tournament)
{
  const RpsPairing *next = tournament != NULL ? rps_tournament_get_next (tournament) : NULL;

  if (next == NULL || next->is_begun)
    return 0;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rps_player_equal (&tournament->roster.people[next->entrants[side]],
                          rps_guest_get_player (guest)))
      return 0;

  return identify (tournament, next);
}

RpsSide
rps_guesses_get (RpsGuest *guest, guint pairing)
{
  gpointer side;

  return g_hash_table_lookup_extended (rps_guest_get_guesses (guest), GUINT_TO_POINTER (pairing),
                                       NULL, &side)
             ? GPOINTER_TO_UINT (side)
             : RPS_SIDE_NEITHER;
}

RpsSide
rps_guesses_get_last (RpsGuest *guest, const RpsTournament *tournament)
{
  const RpsPairing *last = rps_tournament_get_last (tournament);

  return last != NULL ? rps_guesses_get (guest, identify (tournament, last)) : RPS_SIDE_NEITHER;
}

void
rps_guesses_set (RpsGuest *guest, guint pairing, RpsSide side)
{
  GHashTable *guesses = rps_guest_get_guesses (guest);

  g_hash_table_insert (guesses, GUINT_TO_POINTER (pairing), GUINT_TO_POINTER (side));
  g_hash_table_insert (guesses, GUINT_TO_POINTER (pairing ^ 1),
                       GUINT_TO_POINTER (rps_side_other (side)));
}

guint
rps_guesses_find_best (RpsParty *party, const RpsTournament *tournament, RpsRoster *best)
{
  guint most = 0;

  best->len = 0;
  for (guint i = 0; i < rps_party_count (party); i++)
    {
      RpsGuest *guest = rps_party_get (party, i);
      guint n_right = rps_guest_is_agreed (guest) ? count_right (guest, tournament) : 0;

      if (n_right > most)
        best->len = 0;
      most = MAX (most, n_right);
      if (n_right == most && most > 0 && best->len < RPS_ROSTER_MOST)
        best->people[best->len++] = *rps_guest_get_player (guest);
    }

  return most;
}
