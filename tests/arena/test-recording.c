#include "arena/recording.h"

static void
assert_refused (const char *text, gssize length, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rps_recording_parse (text, length < 0 ? strlen (text) : (gsize) length, &error));
  g_test_message ("%s", error->message);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_case_and_spacing_do_not_matter (void)
{
  static const char text[] = "\uFEFFrP Ss\r\n\r\n  \n S\t r ";
  g_autoptr (GPtrArray) games = rps_recording_parse (text, strlen (text), NULL);
  const RpsRound first[] = { { { RPS_THROW_ROCK, RPS_THROW_SCISSORS } },
                             { { RPS_THROW_PAPER, RPS_THROW_SCISSORS } } };
  GArray *game = games->pdata[0];

  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpmem (game->data, game->len * sizeof (RpsRound), first, sizeof first);
}

static void
test_anything_else_names_its_line (void)
{
  assert_refused ("R P\n\nRx PP\n", -1, "line 3: \"x\" is not*");
  assert_refused ("R P\nRR P\n", -1, "line 2: *2*1*");
  assert_refused ("RPS\n", -1, "line 1: *3*0*");
  assert_refused ("R P S\n", -1, "line 1: \" \" is not*");
  assert_refused ("R P\n\0R P", 8, "line 2: *");
  assert_refused ("\n", -1, "*no game*");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/recording/case-and-spacing-do-not-matter",
                   test_case_and_spacing_do_not_matter);
  g_test_add_func ("/recording/anything-else-names-its-line", test_anything_else_names_its_line);

  return g_test_run ();
}
