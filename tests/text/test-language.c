/* A guest's language. The host's locale is C, in which gettext translates nothing, unless a test
 * gives them a language. */

#include <locale.h>

#include "shelf.h"
#include "system/paths.h"
#include "text/guests/party-words.h"
#include "text/i18n.h"

#define SPEAK(wishes)                                                                              \
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched =                                           \
      rps_language_switch (rps_language_choose (wishes))

static void
assert_chosen (const char *wishes, const char *id)
{
  g_assert_cmpstr (rps_language_get_id (rps_language_choose (wishes)), ==, id);
}

static void
test_the_first_wish_that_can_be_met_is (void)
{
  assert_chosen ("xx, DE-at;q=0.9, en;q=0.8", "de");
  assert_chosen ("en-GB,fr", "en");
  assert_chosen ("ja", "ja");
  assert_chosen ("../de,*", "en");
  assert_chosen ("", "en");
}

static void
assert_guests (const char *language, guint n_guests, const char *expected)
{
  SPEAK (language);

  assert_takes (rps_party_words_count (n_guests), expected);
}

static void
test_each_language_has_its_own_plurals (void)
{
  assert_guests ("en", 0, "0 Guests");
  assert_guests ("en", 1, "1 Guest");
  assert_guests ("de", 0, "0 Gäste");
  assert_guests ("de", 1, "1 Gast");
  assert_guests ("fr", 0, "0 personne invitée");
  assert_guests ("fr", 2, "2 personnes invitées");
  assert_guests ("es", 2, "2 personas invitadas");
  assert_guests ("ja", 2, "ゲスト 2 人");
}

static void
test_a_context_is_heeded_and_an_unknown_text_stays (void)
{
  SPEAK ("de");

  g_assert_cmpstr (C_ ("list", "%s and %s"), ==, "%s und %s");
  g_assert_cmpstr (C_ ("no such context", "Rock"), ==, "Rock");
  g_assert_cmpstr (_ ("No such text"), ==, "No such text");
  g_assert_cmpstr (ngettext ("One stone", "Stones", 2), ==, "Stones");
}

static gpointer
word_a_disk_error (gpointer data)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, "rubbish", -1, NULL));
  g_assert_null (rps_store_open (path, 0, &error));

  return g_strconcat (error->message, " ", _ ("Rock"), NULL);
}

static void
assert_guest_and_host (const char *language, const char *rock)
{
  g_auto (GStrv) before = g_get_environ ();
  g_auto (GStrv) during = NULL;
  SPEAK (language);

  g_assert_cmpstr (_ ("Rock"), ==, rock);
  assert_takes (g_thread_join (g_thread_new ("file", word_a_disk_error, NULL)),
                "Le fichier d’historique est endommagé. Pierre");
  during = g_get_environ ();
  g_assert_cmpstrv (during, before);
}

static void
test_the_host_keeps_their_language (void)
{
  speak_as_host ("fr");
  assert_guest_and_host ("de", "Stein");
  assert_guest_and_host ("en", "Rock");
  assert_guests ("en", 0, "0 Guests");

  g_assert_cmpstr (_ ("Rock"), ==, "Pierre");
  g_assert_cmpstr (C_ ("list", "%s and %s"), ==, "%s et %s");
  assert_takes (rps_party_words_count (2), "2 personnes invitées");
  setlocale (LC_MESSAGES, "C");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rps_paths_set_up_translations ();
  setlocale (LC_MESSAGES, "C");

  g_test_add_func ("/language/the-first-wish-that-can-be-met-is",
                   test_the_first_wish_that_can_be_met_is);
  g_test_add_func ("/language/each-language-has-its-own-plurals",
                   test_each_language_has_its_own_plurals);
  g_test_add_func ("/language/a-context-is-heeded-and-an-unknown-text-stays",
                   test_a_context_is_heeded_and_an_unknown_text_stays);
  g_test_add_func ("/language/the-host-keeps-their-language", test_the_host_keeps_their_language);

  return g_test_run ();
}
