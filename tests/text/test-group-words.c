#include "fixture.h"
#include "text/group/decision-words.h"
#include "text/group/group-caption.h"
#include "text/group/list-words.h"

static RpsDecisionTable *
get_game (Fixture *fixture)
{
  return fixture_get_group (fixture);
}

static const RpsDecision *
get_decision (Fixture *fixture)
{
  return rps_decision_table_get_decision (get_game (fixture));
}

static char *
dup_speech (Fixture *fixture)
{
  return rps_group_caption_speech (get_game (fixture), FALSE);
}

static void
test_each_step_is_told_and_no_pick (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_LOSER, "Ann Bob Cy");
  assert_takes (dup_speech (&fixture), "Everyone else, look away!\nAnn’s turn");

  fixture_throw_in_group (&fixture, "P");
  assert_takes (dup_speech (&fixture), "Ann has thrown\nBob is next. Press Enter to pass.");
  assert_takes (rps_group_caption_person (get_game (&fixture), 0), "Ann has thrown");

  fixture_throw_in_group (&fixture, "RR ");
  assert_takes (
      dup_speech (&fixture),
      "Ann threw Paper, Bob threw Rock, Cy threw Rock\nBob and Cy throw again\nBob’s turn");
  assert_takes (rps_group_caption_person (get_game (&fixture), 0), "Ann\nPaper: +2\nSafe");
  g_assert_null (rps_decision_words_reason (get_decision (&fixture)));

  fixture_throw_in_group (&fixture, "SR");
  assert_takes (dup_speech (&fixture), "Bob threw Scissors, Cy threw Rock");
  g_assert_cmpstr (rps_decision_words_reason (get_decision (&fixture)), ==,
                   "Rock crushes scissors");
  assert_takes (rps_decision_words_verdict (get_decision (&fixture)), "Bob loses");
}

static void
test_an_order_names_everyone_and_shared_places (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_ORDER, "Ann Bob Cy");
  fixture_throw_in_group (&fixture, "RRP ");
  assert_takes (rps_decision_words_standing (get_decision (&fixture), 0), "#2–3");
  assert_takes (rps_decision_words_standing (get_decision (&fixture), 2), "#1");

  fixture_throw_in_group (&fixture, "RS");
  assert_takes (rps_decision_words_verdict (get_decision (&fixture)), "The order is Cy, Ann, Bob");
  assert_takes (rps_decision_words_to_share (get_decision (&fixture)), "1. Cy\n2. Ann\n3. Bob");
}

static void
test_a_crowd_is_counted_and_not_read_out (void)
{
  g_auto (Fixture) fixture = fixture_open ();

  fixture_decide (&fixture, RPS_GOAL_WINNER, "A B C D E F G H I");
  fixture_throw_in_group (&fixture, "RRRRPPPPP ");
  assert_takes (dup_speech (&fixture), "5 people throw again\nE’s turn");
}

static void
test_refused_names_are_kept_as_a_list (void)
{
  RpsRoster roster = roster_of ("Ann");
  g_auto (RpsNameList) list = rps_name_list_read ("ann; \"Lee, Bo\"; \"lee, bo\"", "and");
  g_autoptr (GString) refused = g_string_new (NULL);

  assert_takes (rps_list_words_add (&roster, list.names, refused),
                "“ann” is there twice. Each player needs a different name.\n"
                "Change or delete what is left in the entry.");
  g_assert_cmpuint (roster.len, ==, 2);
  g_assert_cmpstr (refused->str, ==, "ann, \"lee, bo\"");
}

static void
test_each_game_has_its_sizes (void)
{
  assert_takes (rps_list_words_wrong_size (1, FALSE), "It takes two. Add more names.");
  g_assert_null (rps_list_words_wrong_size (2, FALSE));
  g_assert_null (rps_list_words_wrong_size (100, FALSE));
  assert_takes (rps_list_words_wrong_size (2, TRUE), "A tournament needs at least 3 players.");
  g_assert_null (rps_list_words_wrong_size (100, TRUE));
  assert_takes (rps_list_words_wrong_size (101, TRUE),
                "A tournament can have 100 players, and there are 101.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/group-words/each-step-is-told-and-no-pick",
                   test_each_step_is_told_and_no_pick);
  g_test_add_func ("/group-words/an-order-names-everyone-and-shared-places",
                   test_an_order_names_everyone_and_shared_places);
  g_test_add_func ("/group-words/a-crowd-is-counted-and-not-read-out",
                   test_a_crowd_is_counted_and_not_read_out);
  g_test_add_func ("/group-words/refused-names-are-kept-as-a-list",
                   test_refused_names_are_kept_as_a_list);
  g_test_add_func ("/group-words/each-game-has-its-sizes", test_each_game_has_its_sizes);

  return g_test_run ();
}
