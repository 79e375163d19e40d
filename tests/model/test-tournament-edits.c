#include "fixture.h"

static const RpsTournament *
get_tournament (Fixture *f)
{
  return rps_history_get_tournament (f->history);
}

static Fixture
begin (const char *names)
{
  Fixture f = fixture_open ();

  shelf_add_tournament (f.path, 1, names);

  return f;
}

static void
test_the_settings_choose_the_system_where_it_applies (void)
{
  static const struct
  {
    gboolean league;
    guint n_people;
    RpsSystem system;
  } cases[] = { { TRUE, 8, RPS_SYSTEM_LEAGUE },
                { TRUE, 9, RPS_SYSTEM_THIRD_PLACE },
                { FALSE, 4, RPS_SYSTEM_THIRD_PLACE },
                { FALSE, 3, RPS_SYSTEM_KNOCKOUT } };
  g_auto (Fixture) f = fixture_open ();

  g_settings_set_boolean (f.settings, "third-place", TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RpsRequest request = { RPS_COMPANY_GROUP };

      while (request.roster.len < cases[i].n_people)
        rps_roster_add (&request.roster, "");
      g_settings_set_boolean (f.settings, "league", cases[i].league);
      rps_session_start_tournament (f.session, &request);
      fixture_restart (&f);
      fixture_reload (&f);

      g_assert_cmpint (get_tournament (&f)->system, ==, cases[i].system);
    }
}

static void
test_a_match_under_way_goes_on_under_a_new_name (void)
{
  g_auto (Fixture) f = begin ("Anm Bob Cy");

  fixture_reload (&f);
  fixture_play_next (&f, "R>R");
  fixture_edit (&f, RPS_EDIT_RENAME_ENTRANT, "Anm", "Ann");
  fixture_throw (&f, "P>R");

  assert_shelf (f.path, "Ann-Bob first RR PR");
  assert_tournament (get_tournament (&f), "Ann-Cy");
}

static void
test_a_match_outside_the_tournament_is_left_alone (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_reload (&f);
  fixture_play (&f, "rock", "P");
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Ann", NULL);
  fixture_edit (&f, RPS_EDIT_RENAME_ENTRANT, "Ann", "Di");
  fixture_throw (&f, "S");

  assert_shelf (f.path, "Ann-@rock open PR SR");
}

static void
test_a_leavers_match_is_not_offered_until_undo (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_reload (&f);
  fixture_play_next (&f, "R>R R");
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Bob", NULL);
  g_assert_null (rps_session_get_unfinished (f.session));
  assert_tournament (get_tournament (&f), "Ann-Cy");

  fixture_play_next (&f, "");
  fixture_undo (&f);
  g_assert_null (fixture_get_game (&f));
  fixture_play_next (&f, "P>R");
  assert_shelf (f.path, "Ann-Bob first RR PR");
}

static void
test_a_match_that_is_taken_back_stays_away_after_a_restart (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_reload (&f);
  fixture_play_next (&f, "P>R ");
  fixture_play_next (&f, "R>R");
  fixture_edit (&f, RPS_EDIT_TAKE_BACK, NULL, NULL);
  fixture_edit (&f, RPS_EDIT_TAKE_BACK, NULL, NULL);
  fixture_restart (&f);
  fixture_reload (&f);
  fixture_play_next (&f, "R>P");

  assert_shelf (f.path, "Ann-Bob second RP");
}

static void
test_a_match_says_its_stage_and_who_is_up_next (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");
  const RpsCaption *caption = fixture_listen (&f, NULL);
  const char *during = "Semi-final · Up next: Cy against the winner";

  fixture_reload (&f);
  fixture_play_next (&f, "");
  g_assert_cmpstr (caption->lines[RPS_LINE_SUBTITLE], ==, during);

  /* Nothing tells the winner while the fists shake. */
  rps_pacer_set_animated (f.all->pacer, TRUE);
  fixture_throw (&f, "R>P");
  g_assert_cmpstr (caption->lines[RPS_LINE_SUBTITLE], ==, during);

  fixture_throw (&f, "  ");
  g_assert_cmpstr (caption->lines[RPS_LINE_SUBTITLE], ==, "Semi-final");
  g_assert_cmpstr (caption->lines[RPS_LINE_REMARK], ==, "Up next: Bob against Cy");
}

static void
test_undo_leaves_an_earlier_tournament_alone (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");

  fixture_reload (&f);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Ann", NULL);
  g_assert_true (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));

  rps_session_start_tournament (f.session,
                                &(RpsRequest){ RPS_COMPANY_GROUP, .roster = roster_of ("X Y Z") });
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));
}

static void
test_edits_go_on_while_the_history_is_locked (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");
  RpsStore *other;

  fixture_reload (&f);
  fixture_play_next (&f, "P>R ");
  fixture_play_next (&f, "R>R ");
  other = fixture_lock (&f);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  assert_tournament (get_tournament (&f), "Ann-Cy");
  g_assert_null (rps_session_get_unfinished (f.session));

  fixture_edit (&f, RPS_EDIT_RENAME_ENTRANT, "Ann", "Anna");
  fixture_edit (&f, RPS_EDIT_TAKE_BACK, NULL, NULL);
  assert_tournament (get_tournament (&f), "Anna-Bob");
  fixture_undo (&f);
  fixture_play_next (&f, "R>P ");
  g_assert_cmpstr (f.notices->str, ==,
                   "Matches are not being saved. Another program has locked the history.\n");

  rps_store_close (other);
  fixture_restart (&f);
  assert_shelf (f.path, "Anna-Bob first PR; Cy-Di early RR; Anna-Cy second RP");
  assert_stored_tournament (f.path, "1 Cy, 2 Anna, 3 Bob, 4 Di");
}

static void
test_an_edit_during_a_write_is_saved_too (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di Ed Flo Gus Hal");
  RpsRoster leavers = roster_of ("Ann Cy Ed");

  fixture_reload (&f);
  for (guint i = 0; i < leavers.len; i++)
    rps_editor_apply (f.editor, RPS_EDIT_WITHDRAW, &leavers.people[i], NULL);
  fixture_restart (&f);
  fixture_reload (&f);

  for (guint i = 0; i < leavers.len; i++)
    g_assert_true (rps_tournament_has_withdrawn (get_tournament (&f), 2 * i));
}

static void
test_an_edit_does_not_bring_back_someone_who_is_being_forgotten (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cyrano Di");
  RpsRoster people = roster_of ("Cyrano Ann");

  fixture_reload (&f);
  rps_editor_apply (f.editor, RPS_EDIT_FORGET, &people.people[0], NULL);
  rps_editor_apply (f.editor, RPS_EDIT_WITHDRAW, &people.people[1], NULL);
  fixture_settle (&f);

  assert_stored_tournament (f.path, "Bob-Di");
  g_assert_false (shelf_mentions (f.path, "Cyrano"));
}

static void
test_an_edit_that_cannot_be_made_says_so (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_reload (&f);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Zed", NULL);

  g_assert_cmpstr (
      f.notices->str, ==,
      "The history could not be changed. The tournament has changed in the meantime.\n");
  g_assert_false (rps_editor_can_undo (f.editor, RPS_SCOPE_ANY));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament-edits/the-settings-choose-the-system-where-it-applies",
                   test_the_settings_choose_the_system_where_it_applies);
  g_test_add_func ("/tournament-edits/a-match-under-way-goes-on-under-a-new-name",
                   test_a_match_under_way_goes_on_under_a_new_name);
  g_test_add_func ("/tournament-edits/a-match-outside-the-tournament-is-left-alone",
                   test_a_match_outside_the_tournament_is_left_alone);
  g_test_add_func ("/tournament-edits/a-leavers-match-is-not-offered-until-undo",
                   test_a_leavers_match_is_not_offered_until_undo);
  g_test_add_func ("/tournament-edits/a-match-that-is-taken-back-stays-away-after-a-restart",
                   test_a_match_that_is_taken_back_stays_away_after_a_restart);
  g_test_add_func ("/tournament-edits/a-match-says-its-stage-and-who-is-up-next",
                   test_a_match_says_its_stage_and_who_is_up_next);
  g_test_add_func ("/tournament-edits/undo-leaves-an-earlier-tournament-alone",
                   test_undo_leaves_an_earlier_tournament_alone);
  g_test_add_func ("/tournament-edits/edits-go-on-while-the-history-is-locked",
                   test_edits_go_on_while_the_history_is_locked);
  g_test_add_func ("/tournament-edits/an-edit-during-a-write-is-saved-too",
                   test_an_edit_during_a_write_is_saved_too);
  g_test_add_func ("/tournament-edits/an-edit-does-not-bring-back-someone-who-is-being-forgotten",
                   test_an_edit_does_not_bring_back_someone_who_is_being_forgotten);
  g_test_add_func ("/tournament-edits/an-edit-that-cannot-be-made-says-so",
                   test_an_edit_that_cannot_be_made_says_so);

  return g_test_run ();
}
