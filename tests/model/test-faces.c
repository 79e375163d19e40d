/* A person has a face without asking, and keeps it. */

#include <math.h>

#include "core/faces.h"
#include "fixture.h"

static guint
face_of (Fixture *f, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);

  return rps_history_get_face (f->history, &person);
}

static guint
face_of_guest (Fixture *f, RpsGuest *guest)
{
  return rps_history_get_face (f->history, rps_guest_get_player (guest));
}

static void
choose (Fixture *f, const char *name, guint face)
{
  RpsPlayer person = rps_player_person (name, 0);

  g_assert_cmpuint (face_of (f, name), !=, face);
  rps_history_set_face (f->history, &person, face);
  g_assert_cmpuint (face_of (f, name), ==, face);
  fixture_settle (f);
}

static void
restart (Fixture *f)
{
  fixture_restart (f);
  fixture_reload (f);
}

static void
test_everyone_has_one_without_asking (void)
{
  g_auto (Fixture) f = fixture_open ();
  guint first = face_of (&f, "Player 1");
  guint second = face_of (&f, "Player 2");

  g_assert_cmpuint (rps_faces_get_color (first), !=, rps_faces_get_color (second));
  g_assert_cmpuint (rps_faces_get_look (first), !=, rps_faces_get_look (second));
  g_assert_cmpuint (rps_history_get_face (f.history, &(RpsPlayer){ 0 }), ==, 0);

  /* These are on people's screens, and stored nowhere. */
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 26);
  g_assert_cmpuint (face_of (&f, "ANN"), ==, 26);
  fixture_play (&f, "rock", "P");
  restart (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 26);
}

static void
test_it_stays_through_a_renaming_and_its_undo (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsPlayer names[] = { rps_player_person ("Ann", 0), rps_player_person ("Anna", 0) };
  guint face = face_of (&f, "Ann");

  fixture_play (&f, "rock", "P");
  rps_editor_apply (f.editor, RPS_EDIT_RENAME, &names[0], &names[1]);
  g_assert_cmpuint (face_of (&f, "Anna"), ==, face);
  fixture_settle (&f);
  g_assert_cmpuint (face_of (&f, "Anna"), ==, face);

  choose (&f, "Anna", 7);
  fixture_undo (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 7);
  restart (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 7);
}

static void
test_each_has_their_own_after_a_merge_is_undone (void)
{
  g_auto (Fixture) f = fixture_open ();
  guint bob = face_of (&f, "Bob");

  shelf_add (f.path, RPS_MODE_DECIDER, "Ann", "Bob", "PR");
  choose (&f, "Ann", 7);
  fixture_edit (&f, RPS_EDIT_MERGE, "Ann", "Bob");
  g_assert_cmpuint (face_of (&f, "Bob"), ==, bob);

  choose (&f, "Bob", 8);
  fixture_undo (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 7);
  g_assert_cmpuint (face_of (&f, "Bob"), ==, 8);
}

static void
test_it_is_kept_with_no_match_until_they_are_forgotten (void)
{
  g_auto (Fixture) f = fixture_open ();

  choose (&f, "Cy", 7);
  fixture_play (&f, "rock", "P");
  fixture_edit (&f, RPS_EDIT_FORGET, "Ann", NULL);
  restart (&f);
  g_assert_cmpuint (face_of (&f, "Cy"), ==, 7);
  assert_people (f.path, "Cy 0-0");

  fixture_edit (&f, RPS_EDIT_FORGET, "Cy", NULL);
  g_assert_cmpuint (face_of (&f, "Cy"), !=, 7);
  g_assert_false (shelf_mentions (f.path, "Cy"));
  fixture_undo (&f);
  g_assert_cmpuint (face_of (&f, "Cy"), ==, 7);
}

static void
test_a_choice_waits_for_the_disk (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsStore *other;

  fixture_play (&f, "rock", "P");
  other = fixture_lock (&f);
  choose (&f, "Ann", 7);
  choose (&f, "Ann", 8);
  g_assert_true (rps_history_file_is_failing (rps_history_get_file (f.history)));
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 8);

  rps_store_close (other);
  fake_clock_advance (3000);
  fixture_settle (&f);
  g_assert_true (rps_saver_is_done (rps_history_get_saver (f.history)));
  restart (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 8);
}

static void
test_a_value_that_is_no_face_counts_as_none (void)
{
  static const char *const values[] = { "289", "-1", "65543", "1e30", "'seven'", "x'07'" };
  g_auto (Fixture) f = fixture_open ();
  guint face = face_of (&f, "Ann");

  fixture_play (&f, "rock", "P");
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *sql = g_strconcat ("UPDATE people SET face = ", values[i], NULL);

      shelf_run (f.path, sql);
      fixture_reload (&f);
      g_assert_cmpuint (face_of (&f, "Ann"), ==, face);
    }

  fixture_edit (&f, RPS_EDIT_RENAME, "Ann", "Anna");
  g_assert_cmpuint (face_of (&f, "Anna"), ==, face);
}

/* As WCAG defines it, with the 0.05 that a contrast adds. */
static double
get_luminance (guint rgb)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0.05;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    sum += weights[i] * pow (((rgb >> 8 * i & 0xff) / 255.0 + 0.055) / 1.055, 2.4);

  return sum;
}

/* After a throw, a phone has that text on the colour of the guest's face. */
static void
test_dark_text_can_be_read_on_every_colour (void)
{
  for (guint face = 1; face <= RPS_N_FACES; face++)
    g_assert_cmpfloat (get_luminance (rps_faces_get_rgb (face)) / get_luminance (0x1d1d20), >=,
                       4.5);
}

static void
test_no_two_guests_come_with_the_same (void)
{
  g_auto (Fixture) f = fixture_open ();
  gboolean is_taken[RPS_N_FACES + 1] = { TRUE };

  for (guint i = 0; i < RPS_PARTY_MOST; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest%u", i);
      guint face = face_of_guest (&f, fixture_join (&f, name));

      g_assert_false (is_taken[face]);
      is_taken[face] = TRUE;
    }
}

static void
test_a_new_guest_keeps_theirs_and_a_known_one_gets_their_own (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *ann, *cy;
  guint fresh;

  choose (&f, "Ann", 7);
  ann = fixture_join (&f, "Ann");
  cy = fixture_join (&f, "Cyy");
  fresh = face_of_guest (&f, cy);
  g_assert_cmpuint (face_of_guest (&f, ann), !=, 7);

  rps_lobby_rename (f.lobby, cy, "Cy");
  rps_party_agree (f.party);
  g_assert_cmpuint (face_of_guest (&f, ann), ==, 7);
  g_assert_cmpuint (face_of_guest (&f, cy), ==, fresh);
  assert_people (f.path, "Ann 0-0");

  g_assert_true (rps_lobby_start (f.lobby));
  fixture_settle (&f);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_assert_cmpuint (
        rps_history_get_face (f.history, &rps_table_get_players (fixture_get_table (&f))[side]), ==,
        side == RPS_SIDE_FIRST ? 7 : fresh);

  fixture_pick (&f, "Ann", RPS_THROW_ROCK);
  fixture_pick (&f, "Cy", RPS_THROW_PAPER);
  restart (&f);
  g_assert_cmpuint (face_of (&f, "Ann"), ==, 7);
  g_assert_cmpuint (face_of (&f, "Cy"), ==, fresh);
}

static void
test_a_renamed_guest_does_not_take_somebody_elses (void)
{
  g_auto (Fixture) f = fixture_open ();
  RpsGuest *guest;
  guint fresh;

  choose (&f, "Ann", 7);
  guest = fixture_join (&f, "Ann");
  fresh = face_of_guest (&f, guest);
  rps_party_agree (f.party);
  rps_lobby_rename (f.lobby, guest, "Annie");
  g_assert_cmpuint (face_of_guest (&f, guest), ==, fresh);
}

static void
test_one_from_a_party_elsewhere_is_not_imported_over_it (void)
{
  g_auto (Fixture) party = fixture_open ();
  g_auto (Fixture) home = fixture_open ();
  guint face = face_of (&home, "Ann");

  fixture_play (&home, "rock", "P");
  shelf_run (home.path, "UPDATE people SET named = named - 1000");
  shelf_add (party.path, RPS_MODE_DECIDER, "Ann", "Cy", "PR");
  shelf_run (party.path, "UPDATE people SET face = 7");

  rps_editor_import (home.editor, party.path);
  fixture_settle (&home);
  restart (&home);
  g_assert_cmpuint (face_of (&home, "Cy"), ==, 7);
  g_assert_cmpuint (face_of (&home, "Ann"), ==, face);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/faces/everyone-has-one-without-asking", test_everyone_has_one_without_asking);
  g_test_add_func ("/faces/it-stays-through-a-renaming-and-its-undo",
                   test_it_stays_through_a_renaming_and_its_undo);
  g_test_add_func ("/faces/each-has-their-own-after-a-merge-is-undone",
                   test_each_has_their_own_after_a_merge_is_undone);
  g_test_add_func ("/faces/it-is-kept-with-no-match-until-they-are-forgotten",
                   test_it_is_kept_with_no_match_until_they_are_forgotten);
  g_test_add_func ("/faces/a-choice-waits-for-the-disk", test_a_choice_waits_for_the_disk);
  g_test_add_func ("/faces/a-value-that-is-no-face-counts-as-none",
                   test_a_value_that_is_no_face_counts_as_none);
  g_test_add_func ("/faces/dark-text-can-be-read-on-every-colour",
                   test_dark_text_can_be_read_on_every_colour);
  g_test_add_func ("/faces/no-two-guests-come-with-the-same",
                   test_no_two_guests_come_with_the_same);
  g_test_add_func ("/faces/a-new-guest-keeps-theirs-and-a-known-one-gets-their-own",
                   test_a_new_guest_keeps_theirs_and_a_known_one_gets_their_own);
  g_test_add_func ("/faces/a-renamed-guest-does-not-take-somebody-elses",
                   test_a_renamed_guest_does_not_take_somebody_elses);
  g_test_add_func ("/faces/one-from-a-party-elsewhere-is-not-imported-over-it",
                   test_one_from_a_party_elsewhere_is_not_imported_over_it);

  return g_test_run ();
}
