#include "arena/recording.h"
#include "arena/training.h"
#include "core/mind/mind.h"

/* The games in @lines, @n_copies times over. */
static GPtrArray *
record (const char *lines, guint n_copies)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_copies; i++)
    g_string_append (text, lines);

  return rps_recording_parse (text->str, text->len, NULL);
}

/* Takes the games of one group of people, and those of another or NULL. */
static RpsNetwork *
train (GPtrArray *games, GPtrArray *other_games)
{
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_add (groups, games);
  if (other_games != NULL)
    g_ptr_array_add (groups, other_games);

  return rps_train_network (groups);
}

static void
test_a_network_learns_what_the_people_do (void)
{
  g_autofree RpsNetwork *network = train (record ("SPRSPR RRPPSS\n", 20), NULL);
  g_autoptr (RpsMind) mind = rps_mind_new_with_network (RPS_N_THROWS, network);

  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_ROCK);
  rps_mind_observe (mind, RPS_THROW_ROCK, RPS_THROW_SCISSORS);
  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_SCISSORS);
}

/* Of all these people three in four open with paper, which calls for scissors. Paper never loses.
 */
static void
test_a_large_group_does_not_drown_a_small_one (void)
{
  g_autofree RpsNetwork *network = train (record ("P R\n", 300), record ("R R\n", 100));
  g_autoptr (RpsMind) mind = rps_mind_new_with_network (RPS_N_THROWS, network);

  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_PAPER);
}

static void
test_the_same_games_give_the_same_network (void)
{
  g_autofree RpsNetwork *first = train (record ("SPRSPRRPSSPR RRPPSSRPSRPS\n", 2), NULL);
  g_autofree RpsNetwork *second = train (record ("SPRSPRRPSSPR RRPPSSRPSRPS\n", 2), NULL);

  g_assert_cmpmem (first, sizeof *first, second, sizeof *second);
}

static void
test_a_pair_is_one_game_from_both_sides (void)
{
  g_autoptr (GPtrArray) games = record ("RP SS\nSS RP\nSS RR\nS R\n", 1);

  g_assert_true (rps_recording_is_pair (games->pdata[0], games->pdata[1]));
  g_assert_false (rps_recording_is_pair (games->pdata[0], games->pdata[2]));
  g_assert_false (rps_recording_is_pair (games->pdata[0], games->pdata[3]));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fit/a-network-learns-what-the-people-do",
                   test_a_network_learns_what_the_people_do);
  g_test_add_func ("/fit/a-large-group-does-not-drown-a-small-one",
                   test_a_large_group_does_not_drown_a_small_one);
  g_test_add_func ("/fit/the-same-games-give-the-same-network",
                   test_the_same_games_give_the_same_network);
  g_test_add_func ("/fit/a-pair-is-one-game-from-both-sides",
                   test_a_pair_is_one_game_from_both_sides);

  return g_test_run ();
}
