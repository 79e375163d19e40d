/* The sounds that the side games ask for. */

#include "rig.h"

#define VERDICT "(won|no-win)$"

static Rig
open_and_go (const char *action)
{
  Rig rig = rig_open ();

  rig_set_animations (TRUE);
  rig_do (&rig, action);
  while (!gtk_widget_get_mapped (rig_get_view (&rig)))
    rig_wait (10);
  rig_do (&rig, "default.activate");

  return rig;
}

static gboolean
has_heard (Rig *rig, const char *pattern)
{
  return g_regex_match_simple (pattern, rig->model.sounds->str, 0, 0);
}

/* Lets the game go on until it sounds like @pattern, and then skips the rest. */
static void
assert_sounds_until_skipped (const char *action, const char *pattern)
{
  g_auto (Rig) rig = open_and_go (action);

  while (!has_heard (&rig, pattern) && !has_heard (&rig, VERDICT))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (has_heard (&rig, pattern));

  g_string_truncate (rig.model.sounds, 0);
  rig_do (&rig, "game.skip");
  g_assert_true (has_heard (&rig, "^" VERDICT));
}

static void
test_eggs_crack_until_they_are_skipped (void)
{
  assert_sounds_until_skipped ("win.eggs", "egg-hard.*egg-raw|egg-raw.*egg-hard");
}

static void
test_ships_are_boosted_until_they_are_skipped (void)
{
  assert_sounds_until_skipped ("win.race", "boost");
}

static void
test_a_game_that_is_left_is_silent (void)
{
  g_auto (Rig) rig = open_and_go ("win.eggs");

  rig_set_animations (FALSE);
  rig_do (&rig, "win.new-match");
  rig_wait (100);
  assert_sounds (&rig.model, "");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/side-game-sounds/eggs-crack-until-they-are-skipped",
                   test_eggs_crack_until_they_are_skipped);
  g_test_add_func ("/side-game-sounds/ships-are-boosted-until-they-are-skipped",
                   test_ships_are_boosted_until_they_are_skipped);
  g_test_add_func ("/side-game-sounds/a-game-that-is-left-is-silent",
                   test_a_game_that_is_left_is_silent);

  return g_test_run ();
}
