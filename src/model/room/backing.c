#include "model/room/backing.h"

/* Above every pairing's id. */
#define FINALS (1U << 31)

/* How a guest has backed a tournament's pairings. */
typedef struct
{
  int favourite; /* whom they back unless they choose otherwise, or RPS_NOBODY */
  guint n_right;
  RpsSide side; /* in the last one that was looked at */
} Trail;

/* A pairing's id comes from its entrants' places, because their indexes change when a latecomer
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

static RpsSide
get_choice (RpsGuest *guest, guint id)
{
  gpointer side;

  return g_hash_table_lookup_extended (rps_guest_get_choices (guest), GUINT_TO_POINTER (id), NULL,
                                       &side)
             ? GPOINTER_TO_UINT (side)
             : RPS_SIDE_NEITHER;
}

/* Follows @guest, who is the entrant @own, as far as the pairing @last, or for NULL to the end. */
static Trail
follow (const RpsTournament *tournament, RpsGuest *guest, int own, const RpsPairing *last)
{
  const RpsPairing *pairings = tournament->schedule.pairings;
  Trail trail = { RPS_NOBODY };

  if (last == NULL)
    last = &pairings[tournament->schedule.n_pairings - 1];

  for (const RpsPairing *each = pairings; each <= last; each++)
    {
      gboolean is_played = each->state == RPS_PAIRING_PLAYED;

      trail.side = RPS_SIDE_NEITHER;
      if (rps_pairing_has (each, RPS_NOBODY))
        continue;

      if (!rps_pairing_has (each, own))
        trail.side = get_choice (guest, identify (tournament, each));
      if (trail.side == RPS_SIDE_NEITHER && rps_pairing_has (each, trail.favourite))
        trail.side = each->entrants[RPS_SIDE_SECOND] == trail.favourite;
      trail.n_right += is_played && trail.side == each->winner;

      if (tournament->system == RPS_SYSTEM_LEAGUE)
        continue;
      if (trail.favourite != RPS_NOBODY ? trail.side != RPS_SIDE_NEITHER
                                        : is_played && rps_pairing_get_loser (each) == own)
        trail.favourite = each->state == RPS_PAIRING_OPEN ? each->entrants[trail.side]
                                                          : rps_pairing_get_winner (each);
    }

  return trail;
}

static RpsContest
make_contest (const RpsTournament *tournament, const RpsPairing *pairing)
{
  if (tournament == NULL || pairing == NULL)
    return (RpsContest){ 0 };

  return (RpsContest){ identify (tournament, pairing),
                       { &tournament->roster.people[pairing->entrants[RPS_SIDE_FIRST]],
                         &tournament->roster.people[pairing->entrants[RPS_SIDE_SECOND]] },
                       pairing->winner,
                       pairing };
}

static RpsContest
find_final (const RpsRumbleGame *game)
{
  const int *rumblers = game->rules.pairs[0].rumblers;

  if (!rps_rumble_is_final (&game->rules) || game->rules.n_pairs == 0)
    return (RpsContest){ 0 };

  return (RpsContest){ FINALS | game->turn << 1,
                       { rps_rumble_game_get_player (game, rumblers[RPS_SIDE_FIRST]),
                         rps_rumble_game_get_player (game, rumblers[RPS_SIDE_SECOND]) },
                       !rps_rumble_is_over (&game->rules)               ? RPS_SIDE_NEITHER
                       : game->rules.winner == rumblers[RPS_SIDE_FIRST] ? RPS_SIDE_FIRST
                                                                        : RPS_SIDE_SECOND };
}

RpsContest
rps_backing_find (RpsSession *session, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);

  if (rps_session_get_rumble (session) != NULL)
    return find_final (rps_session_get_rumble (session));

  return make_contest (tournament, table == NULL && tournament != NULL
                                       ? rps_tournament_get_last (tournament)
                                       : rps_session_find_pairing (session, table));
}

RpsContest
rps_backing_find_open (RpsSession *session, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);
  RpsContest contest;

  if (table != NULL && rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    return (RpsContest){ 0 };

  if (tournament != NULL && !rps_session_runs_itself (session) &&
      (table == NULL || rps_table_is_over (table)))
    contest = make_contest (tournament, rps_tournament_get_next (tournament));
  else
    contest = rps_backing_find (session, table);

  if (contest.id == 0 || contest.winner != RPS_SIDE_NEITHER ||
      (contest.pairing != NULL
           ? contest.pairing->is_begun
           : rps_match_table_get_moment (RPS_MATCH_TABLE (table))->n_rounds > 0))
    return (RpsContest){ 0 };

  return contest;
}

gboolean
rps_backing_is_for (const RpsContest *contest, RpsGuest *guest)
{
  return contest->id != 0 && !rps_guest_is_outside (guest) &&
         !rps_player_equal (contest->players[RPS_SIDE_FIRST], rps_guest_get_player (guest)) &&
         !rps_player_equal (contest->players[RPS_SIDE_SECOND], rps_guest_get_player (guest));
}

RpsSide
rps_backing_get (RpsSession *session, RpsGuest *guest, const RpsContest *contest)
{
  if (contest->pairing == NULL)
    return get_choice (guest, contest->id);

  return follow (rps_session_get_shown_tournament (session), guest,
                 rps_session_find_entrant (session, guest), contest->pairing)
      .side;
}

void
rps_backing_set (RpsGuest *guest, const RpsContest *contest, RpsSide side)
{
  GHashTable *choices = rps_guest_get_choices (guest);

  g_hash_table_insert (choices, GUINT_TO_POINTER (contest->id), GUINT_TO_POINTER (side));
  g_hash_table_insert (choices, GUINT_TO_POINTER (contest->id ^ 1),
                       GUINT_TO_POINTER (rps_side_other (side)));
  rps_guest_note_choice (guest);
}

RpsTable *
rps_backing_get_table (RpsSession *session, RpsGuest *guest)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);
  RpsTable *first = rps_session_get_table (session, 0);
  RpsTable *table = rps_session_find_table (session, guest);
  int favourite = RPS_NOBODY;

  if (table != NULL)
    return table;

  if (tournament != NULL && rps_session_has_many_tables (session))
    favourite =
        follow (tournament, guest, rps_session_find_entrant (session, guest), NULL).favourite;
  for (guint i = 0; favourite != RPS_NOBODY && (table = rps_session_get_table (session, i)) != NULL;
       i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      if (g_str_equal (rps_table_get_players (table)[side].name,
                       tournament->roster.people[favourite].name))
        return table;

  return first != NULL && !rps_table_is_private (first) ? first : NULL;
}

guint
rps_backing_find_best (RpsParty *party, const RpsTournament *tournament, RpsRoster *best)
{
  g_autoptr (GPtrArray) backers = rps_party_list_backers (party);
  guint most = 0;

  best->len = 0;
  for (guint i = 0; i < backers->len; i++)
    {
      RpsGuest *guest = backers->pdata[i];
      const RpsPlayer *person = rps_guest_get_player (guest);
      int own = rps_guest_is_agreed (guest) ? rps_tournament_find (tournament, person) : RPS_NOBODY;
      guint n_right = follow (tournament, guest, own, NULL).n_right;

      if (n_right > most)
        best->len = 0;
      most = MAX (most, n_right);
      if (n_right == most && most > 0 && best->len < RPS_ROSTER_MOST &&
          !rps_roster_has (best, person))
        best->people[best->len++] = *person;
    }

  return most;
}
