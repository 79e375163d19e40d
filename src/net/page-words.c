#include "net/page-words.h"

#include "text/face-words.h"
#include "text/i18n.h"

/* Each after the key that the page's script knows it by. */
static const char *const texts[][2] = {
  { "title", N_ ("Roshambo") },
  { "name", N_ ("Name") },
  /* Translators: the button with which a guest enters the game from their phone. */
  { "join", N_ ("Join") },
  { "rock", N_ ("Rock") },
  { "paper", N_ ("Paper") },
  { "scissors", N_ ("Scissors") },
  { "lizard", N_ ("Lizard") },
  { "spock", N_ ("Spock") },
  { "sending", N_ ("Sending…") },
  /* Translators: over the last few throws of the guest’s rival. */
  { "recall", N_ ("Their last throws") },
  { "clock", N_ ("Seconds left") },
  /* Translators: the heading of the remote, with which one guest chooses the next game. */
  { "remote", N_ ("What next?") },
  { "cookies", N_ ("Allow cookies for this page, so that it can keep your seat.") },

  /* Translators: from here to “Done”, these are on the page where a guest looks after themselves.
   */
  { "me", N_ ("Your Name and Face") },
  { "watch", N_ ("Only Watch") },
  { "later", N_ ("That is for the next game.") },
  { "leave", N_ ("Leave") },
  { "done", N_ ("Done") },

  { "slow", N_ ("The game is slow to answer. Still trying…") },
  { "offline", N_ ("This device has no network. Still trying…") },
  { "unreachable", N_ ("Cannot reach the game. If it shows a new code, scan that.") },
  { "refused", N_ ("The game has stopped, or is on another network") },
  { "stopped", N_ ("The game has stopped") },
  { "ended", N_ ("This invitation has ended") },
  { "rescan", N_ ("If the game goes on, scan its code again.") },
};

JsonObject *
rps_page_words_new (RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);
  JsonObject *body = json_object_new ();
  JsonObject *words = json_object_new ();
  JsonArray *looks = json_array_new ();
  JsonArray *colors = json_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    json_object_set_string_member (words, texts[i][0], _ (texts[i][1]));
  json_object_set_string_member (words, "look", C_ ("face", "Look"));
  json_object_set_string_member (words, "color", C_ ("face", "Colour"));
  for (guint i = 0; i < RPS_N_LOOKS + RPS_N_FACE_COLORS; i++)
    json_array_add_string_element (i < RPS_N_LOOKS ? looks : colors, rps_face_words_choice (i));

  json_object_set_string_member (body, "language", rps_language_get_id (language));
  json_object_set_object_member (body, "words", words);
  json_object_set_array_member (body, "looks", looks);
  json_object_set_array_member (body, "colors", colors);

  return body;
}
