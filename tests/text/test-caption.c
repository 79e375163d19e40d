#include "fixture.h"
#include "text/caption.h"

static void
on_changed (RpsCaption *caption, RpsNews news, GString *said)
{
  g_autofree char *speech = rps_caption_dup_speech (caption, news);

  if (speech != NULL)
    g_string_append_printf (said, "[%s]", speech);
}

static RpsCaption *
listen_to (Fixture *f, GString *said)
{
  RpsCaption *caption = g_object_new (RPS_TYPE_CAPTION, NULL);

  g_signal_connect (caption, "changed", G_CALLBACK (on_changed), said);
  rps_caption_watch (caption, f->manager);

  return caption;
}

static void
test_each_step_is_said_once (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  g_autoptr (RpsCaption) caption = listen_to (&f, said);

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "R>R ");
  g_assert_cmpstr (
      said->str, ==,
      "[Ready, Ann?\nAnn’s turn. Bob, look away!]"
      "[Ann has thrown\nBob is next. Press Enter to pass.]"
      "[Ready, Bob?\nBob’s turn.]"
      "[Ann threw Rock, Bob threw Rock. A tie. Ann 0, Bob 0, ties 1.\nAnn’s turn. Bob, look away!]");

  fixture_throw (&f, "P>");
  g_string_truncate (said, 0);
  fixture_throw (&f, "R ");
  g_assert_cmpstr (
      said->str, ==,
      "[Ann threw Paper, Bob threw Rock. Point to Ann. Ann 1, Bob 0, ties 1.\nAnn leads Bob 1–0]");
  g_assert_cmpstr (rps_caption_get_line (caption, RPS_LINE_VERDICT), ==, "Ann wins the match");
}

static void
test_a_finish_is_in_the_record_that_it_tells_of (void)
{
  g_auto (Fixture) f = fixture_open ();
  g_autoptr (GString) said = g_string_new (NULL);
  g_autoptr (RpsCaption) caption = listen_to (&f, said);

  fixture_start (&f, RPS_MODE_FREE_PLAY, 0, "rock");
  fixture_throw (&f, "P");
  rps_game_finish (fixture_get_game (&f));
  g_assert_cmpstr (rps_caption_get_line (caption, RPS_LINE_RECORD), ==,
                   "Ann leads Always Rock 1–0");

  g_string_truncate (said, 0);
  rps_game_keep_playing (fixture_get_game (&f));
  g_assert_null (rps_caption_get_line (caption, RPS_LINE_VERDICT));
  g_assert_cmpstr (said->str, ==, "[Point to Ann]");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/caption/each-step-is-said-once", test_each_step_is_said_once);
  g_test_add_func ("/caption/a-finish-is-in-the-record-that-it-tells-of",
                   test_a_finish_is_in_the_record_that_it_tells_of);

  return g_test_run ();
}
