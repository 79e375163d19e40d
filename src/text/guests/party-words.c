#include "text/guests/party-words.h"

#include "model/room/backing.h"
#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/group/rumble-words.h"
#include "text/i18n.h"
#include "text/words.h"

char *
rps_party_words_denial (RpsDenial denial, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);
  g_autofree char *shown = rps_words_mention (&person);

  switch (denial)
    {
    case RPS_DENIAL_BLANK:
      return g_strdup (_ ("Type a name."));
    case RPS_DENIAL_TOO_LONG:
      return rps_words_refusal (RPS_REFUSAL_TOO_LONG, name);
    case RPS_DENIAL_TAKEN:
      /* Translators: %s is a name. */
      return g_strdup_printf (_ ("“%s” has joined already. Choose another name."), shown);
    case RPS_DENIAL_FULL:
      /* Translators: %d is the most guests that there can be. */
      return g_strdup_printf (ngettext ("The game is full. It has room for %d guest.",
                                        "The game is full. It has room for %d guests.",
                                        RPS_PARTY_MOST),
                              RPS_PARTY_MOST);
    case RPS_DENIAL_DOOR:
      return g_strdup (_ ("The host has closed the door. If you had a seat, you can ask for it."));
    case RPS_DENIAL_CROWDED:
      return g_strdup (_ (
          "Many guests share this device or its router. The host has been asked to let more in."));
    case RPS_DENIAL_PLAYING:
      return g_strdup (_ ("You can change your name once this game is over."));
    case RPS_DENIAL_DECIDING:
      return g_strdup (_ ("You can leave once this is decided."));
    case RPS_DENIAL_NONE:
      break;
    }

  return NULL;
}

const char *
rps_party_words_parting (RpsParting parting)
{
  static const char *const texts[] = {
    [RPS_PARTING_LEFT] = N_ ("You have left. You can join again."),
    [RPS_PARTING_REMOVED] = N_ ("The host has removed you."),
    [RPS_PARTING_MOVED_HERE] = N_ ("The host has moved your seat to their screen."),
    [RPS_PARTING_REPLACED] =
        N_ ("Your seat has moved to another browser. To play here, join again."),
    [RPS_PARTING_LAPSED] = N_ ("This page was away for a while. Please join again."),
  };

  return parting != RPS_PARTING_PLAIN ? _ (texts[parting]) : NULL;
}

const char *
rps_party_words_game (RpsGame game, RpsGoal goal)
{
  if (game == RPS_GAME_DECISION)
    return rps_decision_words_title (goal);
  if (game == RPS_GAME_RUMBLE)
    return rps_rumble_words_title ();

  return game == RPS_GAME_MATCH ? _ ("Match") : _ ("Tournament");
}

const char *
rps_party_words_art (RpsGame game, RpsGoal goal)
{
  static const char *const goals[RPS_N_GOALS] = { "crown", "straws", "queue" };
  static const char *const games[] = {
    [RPS_GAME_MATCH] = "phones", [RPS_GAME_TOURNAMENT] = "cup", [RPS_GAME_RUMBLE] = "burst"
  };

  return game == RPS_GAME_DECISION ? goals[goal] : games[game];
}

char *
rps_party_words_count (guint n_guests)
{
  /* Translators: %u is how many play from their own phones or computers. */
  return g_strdup_printf (ngettext ("%u Guest", "%u Guests", n_guests), n_guests);
}

static gboolean
is_waiting (RpsGuest *guest)
{
  return rps_guest_get_claim (guest) != RPS_CLAIM_NONE && !rps_guest_is_away (guest);
}

static gboolean
is_away (RpsGuest *guest)
{
  return rps_guest_is_away (guest) && !rps_guest_is_gone (guest) && !rps_guest_is_outside (guest);
}

/* NULL if it is true of none. */
static char *
name_guests (RpsParty *party, gboolean (*is_named) (RpsGuest *))
{
  RpsRoster roster = { 0 };

  for (guint i = 0; i < rps_party_count (party) && roster.len < RPS_ROSTER_MOST; i++)
    if (is_named (rps_party_get (party, i)))
      roster.people[roster.len++] = *rps_guest_get_player (rps_party_get (party, i));

  return rps_list_words_some (roster.people, roster.len, NULL);
}

/* Frees @names, which may be NULL. */
static char *
word_away (char *names)
{
  g_autofree char *owned = names;

  /* Translators: guests whose phones are silent. %s is a name, several, or a number of people. */
  return owned != NULL ? g_strdup_printf (_ ("Away: %s"), owned) : NULL;
}

char *
rps_party_words_claims (RpsParty *party)
{
  g_autofree char *names = name_guests (party, is_waiting);

  /* Translators: %s is a name, several, or a number of people. */
  return names != NULL ? g_strdup_printf (_ ("Waiting for your OK: %s"), names) : NULL;
}

char *
rps_party_words_status (RpsParty *party)
{
  guint n_guests = rps_party_count_inside (party, RPS_PRESENCE_HERE);
  char *news = rps_party_words_claims (party);

  if (news == NULL)
    news = word_away (name_guests (party, is_away));
  if (news != NULL)
    return news;
  if (n_guests == 0)
    return g_strdup (_ ("The invitation is open"));

  /* Translators: %u is how many play from their own phones or computers. */
  return g_strdup_printf (ngettext ("%u guest has joined", "%u guests have joined", n_guests),
                          n_guests);
}

/* Whether a match needs another round would give its hidden one away. A Rumble waits for nobody. */
char *
rps_party_words_missed (RpsParty *party, RpsSession *session)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);
  RpsRoster missed = { 0 };

  for (guint i = 0; i < rps_party_count (party) && missed.len < RPS_ROSTER_MOST; i++)
    {
      RpsGuest *guest = rps_party_get (party, i);
      RpsTable *table;
      int entrant;

      if (!rps_guest_is_away (guest) || rps_session_get_rumble (session) != NULL)
        continue;

      table = rps_session_find_table (session, guest);
      entrant = rps_session_find_entrant (session, guest);
      if (entrant != RPS_NOBODY
              ? rps_tournament_is_in (tournament, entrant)
              : table != NULL && !rps_table_is_over (table) &&
                    (RPS_IS_MATCH_TABLE (table) ||
                     rps_table_must_throw (table, rps_table_find_guest (table, guest))))
        missed.people[missed.len++] = *rps_guest_get_player (guest);
    }

  return word_away (rps_list_words_some (missed.people, missed.len, NULL));
}

char *
rps_party_words_remote (RpsParty *party)
{
  RpsGuest *guest = rps_party_get_remote (party);
  g_autofree char *name = guest != NULL ? rps_words_mention (rps_guest_get_player (guest)) : NULL;

  /* Translators: the remote lets the guest %s choose, start and pause games. */
  return name != NULL ? g_strdup_printf (_ ("%s has the remote, and can start games."), name)
                      : g_strdup (_ ("Point at a name to hand over the remote."));
}

const char *
rps_party_words_guest (RpsGuest *guest)
{
  static const char *const claims[] = {
    [RPS_CLAIM_RECORD] = N_ ("Asks to play as someone who is known here, and add to their record."),
    [RPS_CLAIM_SEAT] = N_ ("Asks for the seat of someone at this screen."),
    [RPS_CLAIM_GUEST] = N_ ("Asks for the seat of a guest who is away, and has the same name."),
    [RPS_CLAIM_CONTESTED] = N_ (
        "Another browser is using this name now. Agree only if this is the same person. Otherwise, rename them."),
  };

  if (rps_guest_get_claim (guest) != RPS_CLAIM_NONE)
    return _ (claims[rps_guest_get_claim (guest)]);
  if (rps_guest_is_away (guest))
    return _ (
        "Their page is closed, asleep or out of reach. Their seat is kept, but they are in no new game until they are back.");

  return rps_guest_is_watching (guest) ? _ ("Has chosen only to watch.")
                                       : _ ("Plays from their own phone or computer.");
}

const char *
rps_party_words_tag (RpsGuest *guest)
{
  /* Translators: this and the next three stand under a guest’s name. Keep them short. */
  const char *away = _ ("away");

  if (rps_guest_is_away (guest))
    return away;
  if (rps_guest_get_claim (guest) == RPS_CLAIM_CONTESTED)
    return _ ("name in use");
  if (rps_guest_wants_seat (guest))
    return _ ("takes a seat");

  return rps_guest_is_watching (guest) ? _ ("watching") : NULL;
}

char *
rps_party_words_best_guesser (RpsParty *party, const RpsTournament *tournament)
{
  RpsRoster best;
  guint n_right = rps_backing_find_best (party, tournament, &best);
  g_autofree char *names = best.len == 1 ? rps_words_mention (&best.people[0])
                                         : rps_list_words_some (best.people, best.len, NULL);

  if (n_right == 0)
    return NULL;

  if (best.len > 1)
    /* Translators: several names, or a number of people; then how many winners each has called. */
    return g_strdup_printf (ngettext ("Best guessers: %s, with %u right each",
                                      "Best guessers: %s, with %u right each", n_right),
                            names, n_right);

  /* Translators: a name, then how many winners they have called. */
  return g_strdup_printf (
      ngettext ("Best guesser: %s, with %u right", "Best guesser: %s, with %u right", n_right),
      names, n_right);
}

char *
rps_party_words_address (const char *address)
{
  const char *start = address + strlen ("http://");

  return g_strndup (start, strlen (start) - g_str_has_suffix (start, "/"));
}
