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

static void
test_a_network_learns_what_the_people_do (void)
{
  g_autoptr (GPtrArray) games = record ("SPRSPR RRPPSS\n", 20);
  g_autofree RpsNetwork *network = rps_train_network (games);
  g_autoptr (RpsMind) mind = rps_mind_new_with_network (RPS_N_THROWS, network);

  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_ROCK);
  rps_mind_observe (mind, RPS_THROW_ROCK, RPS_THROW_SCISSORS);
  g_assert_cmpint (rps_mind_choose (mind, 0.5), ==, RPS_THROW_SCISSORS);
}

static void
test_the_same_games_give_the_same_network (void)
{
  g_autoptr (GPtrArray) games = record ("SPRSPRRPSSPR RRPPSSRPSRPS\n", 2);
  g_autofree RpsNetwork *first = rps_train_network (games);
  g_autofree RpsNetwork *second = rps_train_network (games);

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
  g_test_add_func ("/fit/the-same-games-give-the-same-network",
                   test_the_same_games_give_the_same_network);
  g_test_add_func ("/fit/a-pair-is-one-game-from-both-sides",
                   test_a_pair_is_one_game_from_both_sides);

  return g_test_run ();
}
