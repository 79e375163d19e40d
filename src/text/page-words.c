#include "text/page-words.h"

#include "text/i18n.h"

const RpsPageWord rps_page_words[] = {
  { "title", N_ ("Roshambo") },
  { "name", N_ ("Name") },
  /* Translators: the button with which a guest enters the game from their phone. */
  { "join", N_ ("Join") },
  { "rock", N_ ("Rock") },
  { "paper", N_ ("Paper") },
  { "scissors", N_ ("Scissors") },
  { "lizard", N_ ("Lizard") },
  { "spock", N_ ("Spock") },
  { "thrown", N_ ("Your throw is in") },
  { "removed", N_ ("The host has removed you, or moved your seat.") },
  { "cookies", N_ ("Allow cookies for this page, so that it can keep your seat.") },
  { "unreachable", N_ ("Cannot reach the game") },
  { "ended", N_ ("This invitation has ended") },
  { "thanks", N_ ("Thanks for playing!") },
  { NULL },
};
