#include "driver.h"

static char *
find_line (Driver *game, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  g_autofree char *texts = NULL;

  driver_wait_for (game, pattern);
  texts = driver_read (game);
  g_regex_match (regex, texts, 0, &info);

  return g_match_info_fetch (info, 1);
}

static void
test_sha256sum_confirms_a_seal (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann");
  g_autofree char *seal = NULL;
  g_autofree char *command = NULL;

  driver_click (game, "Fair Play");
  seal = find_line (game, "^([0-9a-f]{64})$");
  g_assert_false (driver_has (game, "rock:"));
  driver_close_dialog (game, "^This Round$");

  driver_press ("p");
  driver_wait_for (game, "^Ann 1, Always Rock 0");
  driver_click (game, "Fair Play");
  command = find_line (game, "^(printf %s rock:[0-9a-f]{32} \\| sha256sum)$");
  g_assert_true (driver_has (game, seal));
  driver_run ("sh -c '%s | grep -q %s'", command, seal);
  driver_close_dialog (game, "^This Round$");
}

static void
test_hints_lead_to_the_habit (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent habit --player Ann --mode free-play");

  driver_click (game, "Hint");
  driver_wait_for (game, "^I go by [^.]+\\.$");
  driver_click (game, "Hint");
  driver_wait_for (game, "^I go by [^.]+\\. .+$");
  driver_press ("1 2 3 x");
  driver_wait_for (game, "^My habit\\? [^.]+\\.$(?s).*^Keep Playing$");
  driver_activate (game, "Keep Playing");
  driver_wait_for (game, "^My habit\\? [^.]+\\.$(?s).*^Scissors$");
}

static void
test_mind_reader_explains_itself (void)
{
  g_autoptr (Driver) game =
      driver_launch ("--opponent mind-reader --mode free-play --player Cy --seed 1");

  driver_press ("1 1 1 1 1 1 1 1 1 1 1 1");
  driver_wait_for (game, "^I knew it! You favour rock. 12 times out of 12.$");
  driver_press ("x");
  driver_wait_for (game, "^Come back. I want to read more.$");
  driver_move_focus_until (game, "Tab", 12, "^> Readability");
  driver_press ("Return");
  driver_wait_for_dialog (
      game, "^You favour rock.$(?s).*^12 times out of 12.*^Throw scissors more often");
  driver_press ("Escape");
  driver_wait_for (game, "^Let me show you 1 leak in your play.$");
  driver_press ("ctrl+r");
  driver_wait_for (game, "^You again. I remember 12 rounds of yours.$");

  /* A match too short to judge still leads to a known leak. */
  driver_press ("1");
  driver_wait_for (game, "^Round 2$");
  driver_press ("x");
  driver_wait_for (game, "^Let me show you 1 leak in your play.$");
}

static void
test_tab_reaches_every_copy_button (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann");

  driver_press ("p");
  driver_wait_for (game, "^Ann 1, Always Rock 0");
  driver_click (game, "Fair Play");
  driver_wait_for_dialog (game, "^Last Round$");

  driver_move_focus_until (game, "Tab", 12, "^> Copy\n(.*\n)?In a terminal");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/opponents/sha256sum-confirms-a-seal", test_sha256sum_confirms_a_seal);
  g_test_add_func ("/opponents/hints-lead-to-the-habit", test_hints_lead_to_the_habit);
  g_test_add_func ("/opponents/mind-reader-explains-itself", test_mind_reader_explains_itself);
  g_test_add_func ("/opponents/tab-reaches-every-copy-button", test_tab_reaches_every_copy_button);

  return g_test_run ();
}
