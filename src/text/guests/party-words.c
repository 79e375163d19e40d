#include "text/guests/party-words.h"

#include "model/guests/guesses.h"
#include "text/group/list-words.h"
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
      return g_strdup (_ ("The host has closed the door. Ask them to open it."));
    case RPS_DENIAL_CROWDED:
      return g_strdup (_ ("Too many guests have joined from this device."));
    case RPS_DENIAL_NONE:
      break;
    }

  return NULL;
}

char *
rps_party_words_count (guint n_guests)
{
  /* Translators: %u is how many play from their own phones or computers. */
  return g_strdup_printf (ngettext ("%u Guest", "%u Guests", n_guests), n_guests);
}

/* Those who are agreed and away, or else those who are not agreed. */
static RpsRoster
list_guests (RpsParty *party, gboolean away)
{
  RpsRoster roster = { 0 };

  for (guint i = 0; i < rps_party_count (party); i++)
    {
      RpsGuest *guest = rps_party_get (party, i);

      if (away ? rps_guest_is_agreed (guest) && rps_guest_is_away (guest)
               : !rps_guest_is_agreed (guest))
        roster.people[roster.len++] = *rps_guest_get_player (guest);
    }

  return roster;
}

char *
rps_party_words_claims (RpsParty *party)
{
  RpsRoster claims = list_guests (party, FALSE);
  g_autofree char *names = rps_list_words_some (claims.people, claims.len, NULL);

  /* Translators: %s is a name, several, or a number of people. */
  return names != NULL ? g_strdup_printf (_ ("Waiting for your OK: %s"), names) : NULL;
}

char *
rps_party_words_status (RpsParty *party)
{
  guint n_guests = rps_party_count (party);
  RpsRoster away = list_guests (party, TRUE);
  g_autofree char *names = rps_list_words_some (away.people, away.len, NULL);
  char *claims = rps_party_words_claims (party);

  if (claims != NULL)
    return claims;
  if (names != NULL)
    /* Translators: guests whose phones are silent. %s is a name, several, or a number of people. */
    return g_strdup_printf (_ ("Away: %s"), names);
  if (n_guests == 0)
    return g_strdup (_ ("The invitation is open"));

  /* Translators: %u is how many play from their own phones or computers. */
  return g_strdup_printf (ngettext ("%u guest has joined", "%u guests have joined", n_guests),
                          n_guests);
}

const char *
rps_party_words_guest (RpsGuest *guest, RpsClaim claim)
{
  if (claim == RPS_CLAIM_GUEST)
    return _ ("Asks for the seat of a guest who is away, and has the same name.");
  if (claim == RPS_CLAIM_SEAT)
    return _ ("Asks for the seat of someone at this screen.");
  if (claim == RPS_CLAIM_RECORD)
    return _ ("Asks to play as someone who is known here, and add to their record.");
  if (rps_guest_is_away (guest))
    return _ ("Their page is closed, asleep or out of reach. Their seat is kept.");

  return _ ("Plays from their own phone or computer.");
}

const char *
rps_party_words_tag (RpsGuest *guest, RpsClaim claim)
{
  if (claim == RPS_CLAIM_GUEST || claim == RPS_CLAIM_SEAT)
    /* Translators: beside the name of a guest who asks for someone’s seat. Keep it short. */
    return _ ("takes a seat");

  /* Translators: beside the name of a guest whose phone is silent. Keep it short. */
  return rps_guest_is_away (guest) ? _ ("away") : NULL;
}

char *
rps_party_words_best_guesser (RpsParty *party, const RpsTournament *tournament)
{
  RpsRoster best;
  guint n_right = rps_guesses_find_best (party, tournament, &best);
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
