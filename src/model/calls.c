#include "model/calls.h"

/* A pairing's number comes from its entrants' places, because their indexes change when a latecomer
 * joins. In a league their sides can change then too, so the lowest bit says who is first. */
static guint
identify (RpsTournamentSeries *series, const RpsPairing *pairing)
{
  const guint *places = rps_tournament_series_get_bracket (series)->places;
  guint first = places[pairing->entrants[RPS_SIDE_FIRST]];
  guint second = places[pairing->entrants[RPS_SIDE_SECOND]];
  guint meeting = pairing->stage << 24 | MIN (first, second) << 12 | MAX (first, second);
  guint offset = (guint) rps_tournament_series_get_tag (series) % (1U << 29) + 1;

  return (offset + meeting) << 1 | (first > second);
}

static guint
count_right (const RpsGuest *guest, RpsTournamentSeries *series)
{
  const RpsSchedule *schedule = &rps_tournament_series_get_bracket (series)->schedule;
  guint n_right = 0;

  for (const RpsPairing *each = schedule->pairings;
       each < schedule->pairings + schedule->n_pairings; each++)
    n_right += each->state == RPS_PAIRING_PLAYED && each->winner != RPS_SIDE_NEITHER &&
               each->winner == rps_calls_get (guest, identify (series, each));

  return n_right;
}

guint
rps_calls_get_open (RpsTournamentSeries *tournament)
{
  const RpsPairing *next =
      rps_tournament_series_is_open (tournament)
          ? rps_tournament_get_next (rps_tournament_series_get_bracket (tournament))
          : NULL;

  return next != NULL && !next->is_begun ? identify (tournament, next) : 0;
}

RpsSide
rps_calls_get (const RpsGuest *guest, guint pairing)
{
  gpointer side;

  return g_hash_table_lookup_extended (guest->calls, GUINT_TO_POINTER (pairing), NULL, &side)
             ? GPOINTER_TO_UINT (side)
             : RPS_SIDE_NEITHER;
}

RpsSide
rps_calls_get_last (const RpsGuest *guest, RpsTournamentSeries *tournament)
{
  const RpsPairing *last = rps_tournament_get_last (rps_tournament_series_get_bracket (tournament));

  return last != NULL ? rps_calls_get (guest, identify (tournament, last)) : RPS_SIDE_NEITHER;
}

void
rps_calls_set (RpsGuest *guest, guint pairing, RpsSide side)
{
  g_hash_table_insert (guest->calls, GUINT_TO_POINTER (pairing), GUINT_TO_POINTER (side));
  g_hash_table_insert (guest->calls, GUINT_TO_POINTER (pairing ^ 1),
                       GUINT_TO_POINTER (rps_side_other (side)));
}

guint
rps_calls_find_best (RpsParty *party, RpsRoster *best)
{
  RpsTournamentSeries *tournament = rps_party_get_tournament (party);
  const GPtrArray *guests = rps_party_get_guests (party);
  guint most = 0;

  best->len = 0;
  for (guint i = 0; tournament != NULL && i < guests->len; i++)
    {
      const RpsGuest *guest = guests->pdata[i];
      guint n_right = guest->is_agreed ? count_right (guest, tournament) : 0;

      if (n_right > most)
        best->len = 0;
      most = MAX (most, n_right);
      if (n_right == most && most > 0)
        best->people[best->len++] = guest->person;
    }

  return most;
}
