/* Edits that meet each other, a failing disk, another instance, or a guest. */

#include "fixture.h"

#define EIGHT "Ann Bob Cy Di Ed Flo Gus Hal"

static Fixture
begin (const char *names)
{
  Fixture f = fixture_open ();

  shelf_add_tournament (f.path, 1, names);
  fixture_reload (&f);

  return f;
}

/* It does not wait for the edit to be done. */
static void
ask (Fixture *f, RpsEditKind kind, const char *name, const char *other)
{
  RpsPlayer people[] = { rps_player_person (name, 0),
                         rps_player_person (other != NULL ? other : "", 0) };

  rps_editor_apply (f->editor, kind, &people[0], other != NULL ? &people[1] : NULL);
}

static void
unlock (Fixture *f, RpsStore *lock)
{
  rps_store_close (lock);
  fake_clock_advance (4000);
  fixture_settle (f);
}

/* Whoever has withdrawn is in brackets. */
static void
assert_stored_entrants (Fixture *f, const char *expected)
{
  g_autoptr (RpsStore) store = shelf_open (f->path);
  g_autoptr (GString) names = g_string_new (NULL);
  RpsTournament tournament;

  g_assert_true (rps_tournaments_load (store, 0, &tournament));
  for (guint i = 0; i < tournament.roster.len; i++)
    g_string_append_printf (names, rps_tournament_has_withdrawn (&tournament, i) ? "(%s) " : "%s ",
                            tournament.roster.people[i].name);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
test_a_withdrawal_keeps_what_another_instance_did (void)
{
  g_auto (Fixture) f = begin (EIGHT);
  G_GNUC_UNUSED g_auto (RpsEdit) renaming = shelf_edit (f.path, RPS_EDIT_RENAME, "Ann", "Anna");
  G_GNUC_UNUSED g_auto (RpsEdit) forgetting = shelf_edit (f.path, RPS_EDIT_FORGET, "Flo", "");

  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  assert_stored_entrants (&f, "Anna Bob Cy (Di) Ed () Gus Hal");
}

static void
test_an_edit_that_was_saved_late_brings_nobody_back (void)
{
  g_auto (Fixture) f = begin (EIGHT);
  RpsStore *lock = fixture_lock (&f);

  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Ed", NULL);
  unlock (&f, lock);
  fixture_play_next (&f, "R>");
  ask (&f, RPS_EDIT_FORGET, "Cy", NULL);
  fixture_throw (&f, "R");
  assert_stored_entrants (&f, "Ann Bob () Di (Ed) Flo Gus Hal");
}

static void
test_renames_that_fail_leave_the_old_name (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");
  RpsStore *lock;

  fixture_play_next (&f, "P>R ");
  lock = fixture_lock (&f);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  ask (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  ask (&f, RPS_EDIT_RENAME, "Anna", "Anne");
  fixture_settle (&f);
  g_assert_cmpstr (rps_history_get_tournament (f.history)->roster.people[0].name, ==, "Ann");

  unlock (&f, lock);
  assert_stored_entrants (&f, "Ann Bob Cy (Di)");
  assert_shelf (f.path, "Ann-Bob first PR");
}

static void
test_undo_is_for_the_edit_before_it (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");

  ask (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  rps_editor_undo (f.editor, RPS_SCOPE_ANY);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  assert_stored_entrants (&f, "Ann Bob Cy (Di)");
}

static void
test_no_match_starts_for_someone_who_is_being_forgotten (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");

  ask (&f, RPS_EDIT_FORGET, "Ann", NULL);
  rps_session_start_next_match (f.session);
  fixture_settle (&f);
  g_assert_null (rps_session_get_match (f.session));
}

static void
test_a_match_can_be_continued_after_an_edit_that_waits (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy Di");
  RpsStore *lock;

  fixture_play_next (&f, "R>R ");
  lock = fixture_lock (&f);
  fixture_edit (&f, RPS_EDIT_WITHDRAW, "Di", NULL);
  g_assert_nonnull (rps_session_get_unfinished (f.session));
  unlock (&f, lock);
  g_assert_nonnull (rps_session_get_unfinished (f.session));
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_nothing_notifies_of_a_result_before_its_hands_open (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");
  guint n_notices = 0;

  rps_pacer_set_animated (f.all->pacer, TRUE);
  fixture_play_next (&f, "P>");
  g_signal_connect_swapped (f.history, "notify", G_CALLBACK (count), &n_notices);
  g_signal_connect_swapped (f.session, "notify", G_CALLBACK (count), &n_notices);
  fixture_throw (&f, "R");
  g_assert_cmpuint (n_notices, ==, 0);

  fake_clock_advance (RPS_PACER_SHAKE_MS);
  g_assert_cmpuint (n_notices, >, 0);
  g_signal_handlers_disconnect_by_data (f.history, &n_notices);
  g_signal_handlers_disconnect_by_data (f.session, &n_notices);
}

static void
test_undo_gives_a_stranger_no_place_and_no_record (void)
{
  static const RpsEditKind kinds[] = { RPS_EDIT_RENAME_ENTRANT, RPS_EDIT_RENAME, RPS_EDIT_FORGET };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_auto (Fixture) f = begin ("Ann Bob Cy Di");
      RpsGuest *stranger;

      fixture_edit (&f, kinds[i], "Ann", kinds[i] != RPS_EDIT_FORGET ? "Anna" : NULL);
      stranger = fixture_join (&f, "Ann");
      g_assert_true (rps_guest_is_agreed (stranger));
      fixture_undo (&f);
      g_assert_false (rps_guest_is_agreed (stranger));
    }
}

static void
test_a_claim_ends_with_its_reason (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");
  RpsGuest *uma = fixture_join (&f, "Uma");

  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Uma");
  g_assert_false (rps_guest_is_agreed (uma));
  fixture_undo (&f);
  g_assert_true (rps_guest_is_agreed (uma));
  g_assert_false (rps_guest_is_vouched (uma));
}

static void
test_a_claim_does_not_follow_the_real_person (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *guest = fixture_join (&f, "Ann");

  fixture_start (&f, RPS_MODE_DECIDER, 0, NULL);
  fixture_throw (&f, "P>R ");
  g_assert_false (rps_guest_is_agreed (guest));
  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Secret");
  g_assert_cmpstr (rps_guest_get_player (guest)->name, ==, "Ann");
}

static void
test_an_invitation_shows_nothing_that_was_over_before_it (void)
{
  g_auto (Fixture) f = begin ("Ann Bob Cy");

  fixture_play_next (&f, "P>R ");
  fixture_play_next (&f, "P>R ");
  rps_party_set_address (f.party, "http://127.0.0.1/");
  g_assert_null (rps_session_get_tournament (f.session));
  g_assert_null (rps_backing_get_table (f.session, fixture_join (&f, "Zed")));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/seams/a-withdrawal-keeps-what-another-instance-did",
                   test_a_withdrawal_keeps_what_another_instance_did);
  g_test_add_func ("/seams/an-edit-that-was-saved-late-brings-nobody-back",
                   test_an_edit_that_was_saved_late_brings_nobody_back);
  g_test_add_func ("/seams/renames-that-fail-leave-the-old-name",
                   test_renames_that_fail_leave_the_old_name);
  g_test_add_func ("/seams/undo-is-for-the-edit-before-it", test_undo_is_for_the_edit_before_it);
  g_test_add_func ("/seams/no-match-starts-for-someone-who-is-being-forgotten",
                   test_no_match_starts_for_someone_who_is_being_forgotten);
  g_test_add_func ("/seams/a-match-can-be-continued-after-an-edit-that-waits",
                   test_a_match_can_be_continued_after_an_edit_that_waits);
  g_test_add_func ("/seams/nothing-notifies-of-a-result-before-its-hands-open",
                   test_nothing_notifies_of_a_result_before_its_hands_open);
  g_test_add_func ("/seams/undo-gives-a-stranger-no-place-and-no-record",
                   test_undo_gives_a_stranger_no_place_and_no_record);
  g_test_add_func ("/seams/a-claim-does-not-follow-the-real-person",
                   test_a_claim_does_not_follow_the_real_person);
  g_test_add_func ("/seams/an-invitation-shows-nothing-that-was-over-before-it",
                   test_an_invitation_shows_nothing_that_was_over_before_it);
  g_test_add_func ("/seams/a-claim-ends-with-its-reason", test_a_claim_ends_with_its_reason);

  return g_test_run ();
}
