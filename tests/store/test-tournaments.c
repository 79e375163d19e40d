#include "shelf.h"
#include "store/sql.h"

static HistoryPath *
begin (const char *names)
{
  HistoryPath *path = new_history_path ();

  shelf_add_tournament (path, 1, names);

  return path;
}

static void
add_match (const char *path,
           RpsMode mode,
           const char *first,
           const char *second,
           const char *rounds)
{
  g_autoptr (RpsEntry) entry = shelf_entry_new (mode, first, second, rounds);

  entry->tournament = 1;
  shelf_save (path, entry, NULL);
}

static void
test_a_tournament_gives_the_latest_spelling (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add (path, RPS_MODE_DECIDER, "ann", "bob", "PR");
  shelf_add_tournament (path, 1, "Ann Bob Cy");
  assert_shelf (path, "Ann-Bob first PR");
}

static void
test_a_renaming_leaves_nobody_behind_and_is_undone_with_later_matches (void)
{
  g_autoptr (HistoryPath) path = begin ("Anm Bob Cy Di");
  g_auto (RpsEdit) renaming = { 0 };

  renaming = shelf_edit (path, RPS_EDIT_RENAME_ENTRANT, "Anm", "Ann");
  assert_people (path, "Ann 0-0, Bob 0-0, Cy 0-0, Di 0-0");
  g_assert_false (shelf_mentions (path, "Anm"));

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_undo (path, &renaming);
  assert_people (path, "Anm 1-0, Bob 0-1, Cy 0-0, Di 0-0");
}

static void
test_undoing_a_renaming_moves_no_title (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_auto (RpsEdit) renaming = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  renaming = shelf_edit (path, RPS_EDIT_RENAME_ENTRANT, "Ann", "Di");
  shelf_add_to_tournament (path, 1, "Di", "Cy");

  shelf_undo (path, &renaming);
  g_assert_true (renaming.is_too_late);
  assert_people (path, "Bob 0-1, Cy 0-1, Di 2-0*");
}

static void
test_a_renaming_moves_only_this_tournaments_matches (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_auto (RpsEdit) renaming = { 0 };
  g_auto (RpsEdit) respelling = { 0 };

  shelf_add (path, RPS_MODE_DECIDER, "Bob", "Rob", "PR");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  renaming = shelf_edit (path, RPS_EDIT_RENAME_ENTRANT, "Bob", "Rob");
  respelling = shelf_edit (path, RPS_EDIT_RENAME, "Ann", "ANN");
  assert_shelf (path, "Bob-Rob first PR; ANN-Rob first PR");

  shelf_undo (path, &respelling);
  shelf_undo (path, &renaming);
  assert_shelf (path, "Bob-Rob first PR; Ann-Bob first PR");
}

static void
test_an_edit_that_the_tournament_does_not_allow_fails (void)
{
  static const RpsEdit edits[] = {
    { RPS_EDIT_RENAME_ENTRANT, { NULL, "Ann" }, { NULL, "bob" }, 1 },
    { RPS_EDIT_ADMIT, { NULL, "Ann" }, .tournament = 1 },
    { RPS_EDIT_WITHDRAW, { NULL, "Zed" }, .tournament = 1 },
    { RPS_EDIT_READMIT, { NULL, "Ann" }, .tournament = 1 },
    { RPS_EDIT_TAKE_BACK, .tournament = 1 },
    { RPS_EDIT_ADMIT, { NULL, "Zed" }, .tournament = 2 },
  };
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (RpsStore) store = shelf_open (path);
      g_autoptr (GPtrArray) matches = rps_tournaments_load_matches (store, 1);
      g_auto (RpsEdit) refused = edits[i];
      RpsTournament tournament;

      g_assert_true (rps_tournaments_load (store, 1, &tournament));
      g_assert_false (rps_tournament_edit_apply (&refused, &tournament, matches));
      assert_tournament (&tournament, "Ann-Bob");
      assert_people (path, "Ann 0-0, Bob 0-0, Cy 0-0");
    }
}

static void
test_latecomers_take_a_bye_and_then_qualify (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_auto (RpsEdit) first = { 0 };
  g_auto (RpsEdit) second = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  first = shelf_edit (path, RPS_EDIT_ADMIT, "Di", "");
  assert_stored_tournament (path, "Cy-Di");
  second = shelf_edit (path, RPS_EDIT_ADMIT, "Ed", "");
  assert_stored_tournament (path, "Di-Ed");

  shelf_undo (path, &second);
  shelf_undo (path, &first);
  assert_stored_tournament (path, "Ann-Cy");
  assert_people (path, "Ann 1-0, Bob 0-1, Cy 0-0");
}

static void
test_a_latecomer_stands_in_for_someone_who_left (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
  g_auto (RpsEdit) leaving = shelf_edit (path, RPS_EDIT_WITHDRAW, "Bob", "");
  g_auto (RpsEdit) joining = shelf_edit (path, RPS_EDIT_ADMIT, "Ed", "");

  assert_stored_tournament (path, "Ann-Ed");
  shelf_undo (path, &joining);
  assert_stored_tournament (path, "Cy-Di");
  shelf_undo (path, &leaving);
  assert_stored_tournament (path, "Ann-Bob");
}

static void
test_a_latecomer_whom_play_depends_on_withdraws_instead (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_auto (RpsEdit) first = { 0 };
  g_auto (RpsEdit) second = { 0 };

  shelf_save_tournament (path, 1, tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy"));
  first = shelf_edit (path, RPS_EDIT_ADMIT, "Di", "");
  second = shelf_edit (path, RPS_EDIT_ADMIT, "Ed", "");
  shelf_add_to_tournament (path, 1, "Ed", "Ann");
  shelf_undo (path, &second);
  shelf_undo (path, &first);
  g_assert_true (first.is_too_late && second.is_too_late);

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_add_to_tournament (path, 1, "Bob", "Cy");
  assert_stored_tournament (path, "1 Ann, 2 Bob, 3 Cy, 4 Di, 4 Ed");
}

static void
test_withdrawing_ends_a_match_under_way_and_undo_reopens_it (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
  g_auto (RpsEdit) leaving = { 0 };

  add_match (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR");
  leaving = shelf_edit (path, RPS_EDIT_WITHDRAW, "Bob", "");
  assert_shelf (path, "Ann-Bob early RR");
  assert_stored_tournament (path, "Cy-Di");

  shelf_undo (path, &leaving);
  assert_shelf (path, "Ann-Bob open RR");
  assert_stored_tournament (path, "Ann-Bob");
}

static void
test_someone_can_come_back_until_play_has_passed_them_by (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_auto (RpsEdit) leaving = shelf_edit (path, RPS_EDIT_WITHDRAW, "Bob", "");
  g_auto (RpsEdit) returning = shelf_edit (path, RPS_EDIT_READMIT, "Bob", "");

  assert_stored_tournament (path, "Ann-Bob");
  shelf_undo (path, &returning);
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_undo (path, &leaving);
  g_assert_true (leaving.is_too_late);
  assert_stored_tournament (path, "1 Ann, 2 Cy, 3 Bob");
}

static void
test_matches_are_taken_back_one_by_one_and_restored (void)
{
  static const char *const shelves[] = {
    "Ann-Bob draw RR RR RR RR RR RR RR RR RR RR; Ann-Bob first PR",
    "Ann-Bob draw RR RR RR RR RR RR RR RR RR RR", ""
  };
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  RpsEdit edits[G_N_ELEMENTS (shelves)];

  add_match (path, RPS_MODE_ROUNDS, "Ann", "Bob", "RR RR RR RR RR RR RR RR RR RR");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      edits[i] = shelf_edit (path, RPS_EDIT_TAKE_BACK, "", "");
      assert_shelf (path, shelves[i]);
      assert_stored_tournament (path, i == 0 ? "Ann-Cy" : "Ann-Bob");
    }

  for (guint i = G_N_ELEMENTS (edits); i-- > 0; rps_edit_clear (&edits[i]))
    shelf_undo (path, &edits[i]);
  assert_people (path, "Ann 2-0*, Bob 0-1, Cy 0-1");
}

static void
test_a_match_that_was_played_again_stands_even_against_a_backup (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) backup = new_history_path ();
  g_auto (RpsEdit) taking = { 0 };
  g_auto (RpsEdit) importing = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_copy (path, backup);
  taking = shelf_edit (path, RPS_EDIT_TAKE_BACK, "", "");
  shelf_add_to_tournament (path, 1, "Bob", "Ann");
  shelf_undo (path, &taking);
  shelf_import (path, backup, &importing);

  g_assert_true (taking.is_too_late);
  assert_shelf (path, "Bob-Ann first PR");
  assert_stored_tournament (path, "Bob-Cy");
}

static void
test_an_import_brings_what_was_changed_where_play_went_on (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy - Di Ed Flo Gus");
  g_autoptr (HistoryPath) other = new_history_path ();
  g_auto (RpsEdit) importing = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_copy (path, other);
  shelf_change (other, RPS_EDIT_TAKE_BACK, "", "");
  shelf_change (other, RPS_EDIT_ADMIT, "Hal", "");
  shelf_change (other, RPS_EDIT_WITHDRAW, "Di", "");
  shelf_change (other, RPS_EDIT_WITHDRAW, "Gus", "");
  shelf_add_to_tournament (other, 1, "Bob", "Ann");
  shelf_add_to_tournament (other, 1, "Hal", "Cy");
  shelf_add_to_tournament (other, 1, "Hal", "Bob");

  shelf_import (path, other, &importing);
  assert_shelf (path, "Bob-Ann first PR; Hal-Cy first PR; Hal-Bob first PR");
  assert_stored_tournament (path, "Ed-Flo");

  shelf_undo (path, &importing);
  assert_shelf (path, "Ann-Bob first PR");
  assert_stored_tournament (path, "Di-Ed");
}

static void
test_a_new_tournament_keeps_the_others_and_one_can_be_resumed (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (RpsStore) store = NULL;
  g_autoptr (GArray) briefs = NULL;

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_tournament (path, 2, "Di Ed Flo");
  shelf_add_tournament (path, 3, "Ann Bob Cy");
  store = shelf_open (path);
  briefs = rps_tournaments_list (store, NULL);

  g_assert_cmpuint (briefs->len, ==, 3);
  g_assert_cmpstr (g_array_index (briefs, RpsTournamentBrief, 1).players[0].name, ==, "Di");
  g_assert_cmpint (g_array_index (briefs, RpsTournamentBrief, 2).started, ==, STARTED);

  rps_tournaments_resume (store, 1);
  assert_stored_tournament (path, "Ann-Cy");
}

static void
test_neither_a_walkover_nor_forgetting_makes_a_leaver_win (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
  g_autoptr (HistoryPath) other = begin ("Ann Bob Cy Di");

  shelf_change (path, RPS_EDIT_WITHDRAW, "Bob", "");
  shelf_add_to_tournament (path, 1, "Cy", "Di");
  shelf_change (path, RPS_EDIT_WITHDRAW, "Ann", "");
  assert_stored_tournament (path, "1 Cy, 2 Di, 3 Ann, 3 Bob");

  shelf_add_to_tournament (other, 1, "Ann", "Bob");
  shelf_add_to_tournament (other, 1, "Cy", "Di");
  shelf_change (other, RPS_EDIT_WITHDRAW, "Cy", "");
  shelf_change (other, RPS_EDIT_FORGET, "Ann", "");
  assert_people (other, "Bob 0-1, Cy 1-0, Di 0-1");
}

static void
test_one_that_ended_differently_is_kept_twice (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Cy", "Di");
  shelf_copy (path, other);
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_add_to_tournament (other, 1, "Cy", "Ann");

  g_assert_cmpuint (shelf_import (path, other, NULL).n_tournaments, ==, 1);
  g_assert_cmpuint (shelf_import (path, other, NULL).n_tournaments, ==, 0);
  assert_people (path, "Ann 2-1*, Bob 0-1, Cy 2-1*, Di 0-1");
  assert_stored_tournament (path, "1 Ann, 2 Cy, 3 Bob, 3 Di");
}

static void
test_an_import_tells_of_versions_past_the_limit (void)
{
  g_autoptr (HistoryPath) other = begin ("Ann Bob Cy Di");

  for (guint n_versions = 2; n_versions <= 25; n_versions++)
    {
      g_autoptr (HistoryPath) path = new_history_path ();

      shelf_run (
          other,
          "INSERT INTO tournaments (tag, drawn, mode, length, throws, system, favours_leavers, revision) "
          "SELECT tag, drawn, mode, length, throws, system, favours_leavers, revision FROM tournaments LIMIT 1");
      shelf_run (other,
                 "INSERT INTO entrants (tournament, id, person, place, moves, step, naming) "
                 "SELECT (SELECT max(id) FROM tournaments), id, person, place, moves, step, naming "
                 "FROM entrants WHERE tournament = (SELECT min(id) FROM tournaments)");
      if (n_versions >= 24)
        g_assert_cmpuint (shelf_import (path, other, NULL).n_overfull, ==, n_versions - 24);
    }
}

static void
test_a_match_that_was_cut_short_goes_on_until_play_has_passed_it_by (void)
{
  static const RpsEditKind kinds[] = { RPS_EDIT_WITHDRAW, RPS_EDIT_FORGET };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
      g_auto (RpsEdit) leaving = { 0 };
      gboolean is_passed_by = i % 2 != 0;

      add_match (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR");
      leaving = shelf_edit (path, kinds[i / 2], "Bob", "");
      shelf_add_to_tournament (path, 1, "Cy", "Di");
      if (is_passed_by)
        add_match (path, RPS_MODE_DECIDER, "Ann", "Cy", "SS");

      shelf_undo (path, &leaving);
      assert_shelf (path, is_passed_by ? "Ann-Bob early RR; Cy-Di first PR; Ann-Cy open SS"
                                       : "Ann-Bob open RR; Cy-Di first PR");
      assert_stored_tournament (path, is_passed_by ? "Ann-Cy" : "Ann-Bob");
    }
}

static void
test_forgetting_moves_no_title (void)
{
  static const char *const results[][2] = { { "Ann", "Bob" }, { "Ann", "Di" }, { "Bob", "Cy" },
                                            { "Bob", "Di" },  { "Cy", "Ann" }, { "Di", "Cy" } };
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_save_tournament (path, 1, tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy Di"));
  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    shelf_add_to_tournament (path, 1, results[i][0], results[i][1]);

  shelf_change (path, RPS_EDIT_FORGET, "Di", "");
  shelf_change (path, RPS_EDIT_FORGET, "Cy", "");
  assert_people (path, "Ann 2-1*, Bob 2-1");

  shelf_run (path, "UPDATE matches SET rounds = 'damaged'");
  assert_people (path, "Ann 0-0*, Bob 0-0");
}

static void
test_take_back_reverses_the_withdrawal_that_ended_it (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_auto (RpsEdit) taking = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_change (path, RPS_EDIT_WITHDRAW, "Ann", "");
  assert_people (path, "Ann 1-0, Bob 0-1, Cy 0-0*");

  taking = shelf_edit (path, RPS_EDIT_TAKE_BACK, "", "");
  g_assert_cmpint (taking.kind, ==, RPS_EDIT_READMIT);
  assert_stored_tournament (path, "Ann-Cy");
  assert_shelf (path, "Ann-Bob first PR");
}

static void
test_undoing_an_import_leaves_a_tournament_that_has_gone_on (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (HistoryPath) other = begin ("Ann Bob Cy Di");
  g_auto (RpsEdit) importing = { 0 };

  shelf_add (other, RPS_MODE_DECIDER, "Ed", "@rock", "PR");
  shelf_add_to_tournament (other, 1, "Ann", "Bob");
  shelf_add_to_tournament (other, 1, "Cy", "Di");
  shelf_import (path, other, &importing);
  shelf_add_to_tournament (path, 1, "Ann", "Cy");

  shelf_undo (path, &importing);
  assert_people (path, "Ann 2-0*, Bob 0-1, Cy 1-1, Di 0-1");
}

static void
test_a_take_back_is_imported (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) other = new_history_path ();
  g_auto (RpsEdit) importing = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_copy (path, other);
  shelf_change (other, RPS_EDIT_TAKE_BACK, "", "");

  g_assert_cmpuint (shelf_import (path, other, &importing).n_taken_back, ==, 1);
  assert_people (path, "Ann 1-0, Bob 0-1, Cy 0-0");
  assert_stored_tournament (path, "Ann-Cy");

  shelf_undo (path, &importing);
  assert_people (path, "Ann 2-0*, Bob 0-1, Cy 0-1");
}

static void
test_halves_that_were_played_apart_are_put_together (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy Di");
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_copy (path, other);
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (other, 1, "Di", "Cy");

  g_assert_cmpuint (shelf_import (path, other, NULL).n_tournaments, ==, 0);
  assert_stored_tournament (path, "Ann-Di");
}

static void
test_two_finals_with_one_winner_give_one_title (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_copy (path, other);
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_add_to_tournament (other, 1, "Ann", "Cy");

  shelf_import (path, other, NULL);
  assert_people (path, "Ann 3-0*, Bob 0-1, Cy 0-2");
}

static void
test_an_imported_renaming_takes_no_result_that_it_did_not_know_of (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) other = new_history_path ();

  shelf_copy (path, other);
  shelf_change (other, RPS_EDIT_RENAME_ENTRANT, "Ann", "Zed");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");

  shelf_import (path, other, NULL);
  assert_people (path, "Ann 2-0*, Bob 0-1, Cy 0-1");
}

static void
test_a_take_back_spares_another_ending_of_the_same_match (void)
{
  for (guint is_finished = 0; is_finished < 2; is_finished++)
    {
      g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
      g_autoptr (HistoryPath) other = new_history_path ();
      g_autoptr (RpsEntry) here = shelf_entry_new (RPS_MODE_DECIDER, "Ann", "Cy", "RR");
      g_autoptr (RpsEntry) there = NULL;

      here->tournament = 1;
      shelf_add_to_tournament (path, 1, "Ann", "Bob");
      shelf_save (path, here, NULL);
      shelf_copy (path, other);

      there = rps_entry_copy (here);
      play_more (there->match, "RP");
      shelf_save (other, there, NULL);
      play_more (here->match, is_finished ? "PR" : "SS");
      shelf_save (path, here, NULL);

      shelf_import (path, other, NULL);
      if (!is_finished)
        shelf_import (other, path, NULL);
      else
        {
          shelf_change (path, RPS_EDIT_TAKE_BACK, "", "");
          shelf_import (path, other, NULL);
        }

      assert_people (path, "Ann 1-1, Bob 0-1, Cy 1-0*");
    }
}

static void
test_take_back_begins_with_the_final_whatever_was_restored_last (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) other = new_history_path ();
  g_auto (RpsEdit) taking = { 0 };

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_copy (path, other);
  taking = shelf_edit (other, RPS_EDIT_TAKE_BACK, "", "");
  shelf_undo (other, &taking);
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  shelf_import (path, other, NULL);

  shelf_change (path, RPS_EDIT_TAKE_BACK, "", "");
  assert_shelf (path, "Ann-Bob first PR");
}

static void
test_undoing_a_clearing_brings_back_a_tournament_that_is_here_again (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");
  g_autoptr (HistoryPath) backup = new_history_path ();
  g_auto (RpsEdit) clearing = { 0 };
  g_auto (RpsEdit) importing = { 0 };

  shelf_copy (path, backup);
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Ann", "Cy");
  clearing = shelf_edit (path, RPS_EDIT_CLEAR, "", "");
  shelf_import (path, backup, &importing);
  shelf_add_to_tournament (path, 1, "Bob", "Ann");

  shelf_undo (path, &importing);
  shelf_undo (path, &clearing);
  assert_people (path, "Ann 2-1*, Bob 1-1, Cy 0-1");
}

static void
test_a_backup_brings_back_nobody_of_a_tournament_that_has_gone (void)
{
  static const char *const names[] = { "Annie", "Bobby", "Cyrano" };
  g_autoptr (HistoryPath) path = begin ("Annie Bobby Cyrano");
  g_autoptr (HistoryPath) remade = begin ("Annie Bobby Cyrano");
  g_autoptr (HistoryPath) backup = new_history_path ();

  shelf_add_to_tournament (path, 1, "Annie", "Bobby");
  shelf_copy (path, backup);
  shelf_change (path, RPS_EDIT_TAKE_BACK, "", "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    shelf_change (path, RPS_EDIT_FORGET, names[i], "");
  shelf_import (path, backup, NULL);
  assert_people (path, "");

  shelf_copy (remade, backup);
  shelf_add_tournament (remade, 2, "Di Bobby Cyrano");
  shelf_add (remade, RPS_MODE_DECIDER, "Annie", "@rock", "PR");
  shelf_change (remade, RPS_EDIT_FORGET, "Annie", "");
  shelf_import (remade, backup, NULL);
  g_assert_false (shelf_mentions (remade, "Annie"));
}

static void
test_scores_that_are_lost_are_found_again (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");

  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add_to_tournament (path, 1, "Cy", "Ann");
  shelf_run (path, "DROP TABLE scores");
  assert_people (path, "Ann 1-1, Bob 0-1, Cy 1-0*");
}

static void
test_a_damaged_name_does_not_play_itself (void)
{
  g_autoptr (HistoryPath) path = begin ("Ann Bob Cy");

  shelf_run (path, "UPDATE people SET name = 'ann' WHERE name = 'Bob'");
  assert_stored_tournament (path, "Ann-Cy");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournaments/a-tournament-gives-the-latest-spelling",
                   test_a_tournament_gives_the_latest_spelling);
  g_test_add_func ("/tournaments/a-renaming-leaves-nobody-behind-and-is-undone-with-later-matches",
                   test_a_renaming_leaves_nobody_behind_and_is_undone_with_later_matches);
  g_test_add_func ("/tournaments/a-renaming-moves-only-this-tournaments-matches",
                   test_a_renaming_moves_only_this_tournaments_matches);
  g_test_add_func ("/tournaments/an-edit-that-the-tournament-does-not-allow-fails",
                   test_an_edit_that_the_tournament_does_not_allow_fails);
  g_test_add_func ("/tournaments/latecomers-take-a-bye-and-then-qualify",
                   test_latecomers_take_a_bye_and_then_qualify);
  g_test_add_func ("/tournaments/a-latecomer-stands-in-for-someone-who-left",
                   test_a_latecomer_stands_in_for_someone_who_left);
  g_test_add_func ("/tournaments/a-latecomer-whom-play-depends-on-withdraws-instead",
                   test_a_latecomer_whom_play_depends_on_withdraws_instead);
  g_test_add_func ("/tournaments/withdrawing-ends-a-match-under-way-and-undo-reopens-it",
                   test_withdrawing_ends_a_match_under_way_and_undo_reopens_it);
  g_test_add_func ("/tournaments/someone-can-come-back-until-play-has-passed-them-by",
                   test_someone_can_come_back_until_play_has_passed_them_by);
  g_test_add_func ("/tournaments/matches-are-taken-back-one-by-one-and-restored",
                   test_matches_are_taken_back_one_by_one_and_restored);
  g_test_add_func ("/tournaments/a-match-that-was-played-again-stands-even-against-a-backup",
                   test_a_match_that_was_played_again_stands_even_against_a_backup);
  g_test_add_func ("/tournaments/an-import-brings-what-was-changed-where-play-went-on",
                   test_an_import_brings_what_was_changed_where_play_went_on);
  g_test_add_func ("/tournaments/a-new-tournament-keeps-the-others-and-one-can-be-resumed",
                   test_a_new_tournament_keeps_the_others_and_one_can_be_resumed);
  g_test_add_func ("/tournaments/neither-a-walkover-nor-forgetting-makes-a-leaver-win",
                   test_neither_a_walkover_nor_forgetting_makes_a_leaver_win);
  g_test_add_func ("/tournaments/one-that-ended-differently-is-kept-twice",
                   test_one_that_ended_differently_is_kept_twice);
  g_test_add_func ("/tournaments/a-match-that-was-cut-short-goes-on-until-play-has-passed-it-by",
                   test_a_match_that_was_cut_short_goes_on_until_play_has_passed_it_by);
  g_test_add_func ("/tournaments/forgetting-moves-no-title", test_forgetting_moves_no_title);
  g_test_add_func ("/tournaments/take-back-reverses-the-withdrawal-that-ended-it",
                   test_take_back_reverses_the_withdrawal_that_ended_it);
  g_test_add_func ("/tournaments/undoing-an-import-leaves-a-tournament-that-has-gone-on",
                   test_undoing_an_import_leaves_a_tournament_that_has_gone_on);
  g_test_add_func ("/tournaments/a-take-back-is-imported", test_a_take_back_is_imported);
  g_test_add_func ("/tournaments/halves-that-were-played-apart-are-put-together",
                   test_halves_that_were_played_apart_are_put_together);
  g_test_add_func ("/tournaments/two-finals-with-one-winner-give-one-title",
                   test_two_finals_with_one_winner_give_one_title);
  g_test_add_func ("/tournaments/scores-that-are-lost-are-found-again",
                   test_scores_that_are_lost_are_found_again);
  g_test_add_func ("/tournaments/an-imported-renaming-takes-no-result-that-it-did-not-know-of",
                   test_an_imported_renaming_takes_no_result_that_it_did_not_know_of);
  g_test_add_func ("/tournaments/a-take-back-spares-another-ending-of-the-same-match",
                   test_a_take_back_spares_another_ending_of_the_same_match);
  g_test_add_func ("/tournaments/take-back-begins-with-the-final-whatever-was-restored-last",
                   test_take_back_begins_with_the_final_whatever_was_restored_last);
  g_test_add_func ("/tournaments/undoing-a-clearing-brings-back-a-tournament-that-is-here-again",
                   test_undoing_a_clearing_brings_back_a_tournament_that_is_here_again);
  g_test_add_func ("/tournaments/a-backup-brings-back-nobody-of-a-tournament-that-has-gone",
                   test_a_backup_brings_back_nobody_of_a_tournament_that_has_gone);
  g_test_add_func ("/tournaments/undoing-a-renaming-moves-no-title",
                   test_undoing_a_renaming_moves_no_title);
  g_test_add_func ("/tournaments/an-import-tells-of-versions-past-the-limit",
                   test_an_import_tells_of_versions_past_the_limit);
  g_test_add_func ("/tournaments/a-damaged-name-does-not-play-itself",
                   test_a_damaged_name_does_not_play_itself);

  return g_test_run ();
}
