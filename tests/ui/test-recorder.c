#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

#include "model/host.h"
#include "shelf.h"

#define NOBODY 65534

typedef struct
{
  HistoryPath *path;
  RpsHistory *history;
  RpsRecorder *recorder;
  GString *notices; /* a line each, and "-" for one taken back */
} Desk;

static void
on_notice (GString *notices, const char *text)
{
  g_string_append_printf (notices, "%s\n", text != NULL ? text : "-");
}

static void
restart (Desk *desk)
{
  g_clear_object (&desk->recorder);
  g_clear_object (&desk->history);
  desk->history = rps_history_new (desk->path);
  desk->recorder = rps_recorder_new (desk->history);
  g_signal_connect_swapped (desk->history, "notice", G_CALLBACK (on_notice), desk->notices);
}

static Desk
desk_open (void)
{
  Desk desk = { new_history_path (), .notices = g_string_new (NULL) };

  restart (&desk);

  return desk;
}

static void
desk_close (Desk *desk)
{
  g_assert_finalize_object (desk->recorder);
  g_assert_finalize_object (desk->history);
  g_string_free (desk->notices, TRUE);
  history_path_free (desk->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_close);

static RpsGame *
get_game (Desk *desk)
{
  return rps_recorder_get_game (desk->recorder);
}

static void
throw_all (Desk *desk, const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    rps_game_throw (get_game (desk), throw_from_letter (*letter));
}

static void
start (Desk *desk, const char *opponent, const char *letters)
{
  RpsSetup setup = setup_for (RPS_MODE_FREE_PLAY, 0, opponent);

  rps_recorder_start (desk->recorder, &setup, 0);
  throw_all (desk, letters);
}

static void
assert_notices (Desk *desk, const char *pattern)
{
  g_test_message ("%s", desk->notices->str);
  g_assert_true (g_pattern_match_simple (pattern, desk->notices->str));
}

static void
test_no_round_leaves_no_trace (void)
{
  g_auto (Desk) desk = desk_open ();

  start (&desk, NULL, "R");
  start (&desk, "mind-reader", "");
  rps_game_finish (get_game (&desk));
  restart (&desk);

  g_assert_false (rps_store_exists (desk.path));
}

static void
test_a_continued_match_goes_on_as_it_would_have (void)
{
  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    {
      const char *id = rps_opponent_kind_get_id (rps_opponent_kind_at (i));
      g_auto (Desk) straight = desk_open ();
      g_auto (Desk) broken = desk_open ();
      g_autofree char *expected = NULL;

      start (&straight, id, "RRPRRP");
      start (&straight, id, "RPSSPRRPRPSS");
      start (&broken, id, "RRPRRP");
      start (&broken, id, "RPSSP");
      restart (&broken);
      g_assert_true (rps_recorder_resume (broken.recorder, 0, 0));
      throw_all (&broken, "RRPRPSS");

      expected = shelf_describe (straight.path);
      assert_shelf (broken.path, expected);
    }
}

static void
test_the_stored_habit_and_rounds_are_facts (void)
{
  g_auto (Desk) desk = desk_open ();

  shelf_add (desk.path, RPS_MODE_FREE_PLAY, "Ann", "@habit", "RS RS RS");
  for (RpsHabit habit = 0; habit < RPS_N_HABITS; habit++)
    {
      g_autofree char *change =
          g_strdup_printf ("UPDATE matches SET habit = '%s'", rps_habit_get_id (habit));

      shelf_run (desk.path, change);
      restart (&desk);
      g_assert_true (rps_recorder_resume (desk.recorder, 1, 0));
      g_assert_cmpint (rps_game_get_creature (get_game (&desk))->habit, ==, habit);
      assert_tally (rps_match_get_tally (rps_game_get_match (get_game (&desk))), 3, 0, 0);
    }
}

static void
test_mind_reader_remembers_until_the_player_is_forgotten (void)
{
  g_auto (Desk) desk = desk_open ();
  RpsPlayer ann = rps_player_person ("ann", RPS_SIDE_FIRST);

  shelf_add (desk.path, RPS_MODE_FREE_PLAY, "Bob", "Ann", "RS PS SS RS PS SS RS PS");
  shelf_add (desk.path, RPS_MODE_FREE_PLAY, "Bob", "@rock", "PR");
  start (&desk, "mind-reader", "S");
  g_assert_cmpuint (rps_game_get_n_recalled (get_game (&desk)), ==, 8);
  g_assert_cmpint (rps_game_get_last_reason (get_game (&desk))->expected, ==, RPS_THROW_SCISSORS);
  g_assert_cmpuint (rps_game_get_last_reason (get_game (&desk))->times, ==, 8);

  g_assert_true (rps_recorder_forget (desk.recorder, &ann));
  g_assert_null (get_game (&desk));
  start (&desk, "mind-reader", "");
  g_assert_cmpuint (rps_game_get_n_recalled (get_game (&desk)), ==, 0);

  start (&desk, "rock", "P");
  assert_shelf (desk.path, "Bob-@rock open PR; Ann-@rock open PR");
}

static sqlite3 *
lock (Desk *desk)
{
  sqlite3 *other;

  sqlite3_open (desk->path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), ==, SQLITE_OK);

  return other;
}

static void
play_through_trouble (Desk *desk)
{
  throw_all (desk, "SS");
  start (desk, "rock", "R");
  g_assert_true (rps_recorder_resume (desk->recorder, 0, 0));
}

static void
assert_catches_up (Desk *desk, const char *cause)
{
  g_autofree char *notices = g_strdup_printf ("Matches are not being saved. %s\n-\n", cause);

  while (!g_str_has_suffix (desk->notices->str, "-\n"))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (desk->notices->str, ==, notices);
  assert_shelf (desk->path, "Ann-@rock open PR SR SR; Ann-@rock open RR");
}

static void
test_saving_catches_up_after_a_lock (void)
{
  g_auto (Desk) desk = desk_open ();
  sqlite3 *other;

  start (&desk, "rock", "P");
  other = lock (&desk);
  play_through_trouble (&desk);
  sqlite3_close (other);

  assert_catches_up (&desk, "Another program has locked the history.");
}

static RpsHost *
begin_tournament (Desk *desk)
{
  RpsHost *host = rps_host_new (desk->history, desk->recorder);
  RpsTournament tournament = { RPS_MODE_DECIDER, 0, RPS_N_THROWS };

  while (tournament.roster.len < RPS_ROSTER_LEAST)
    rps_roster_add (&tournament.roster, "");
  rps_host_begin (host, &tournament, 1);

  return host;
}

static gboolean
has_stored_tournament (Desk *desk)
{
  RpsTournament stored;

  return rps_history_load_tournament (desk->history, &stored) != 0;
}

static void
test_a_tournament_waits_for_a_lock_too (void)
{
  g_auto (Desk) desk = desk_open ();
  g_autoptr (RpsHost) host = NULL;
  sqlite3 *other;

  start (&desk, "rock", "P");
  other = lock (&desk);
  host = begin_tournament (&desk);
  rps_host_reload (host);
  g_assert_nonnull (rps_host_get_tournament (host));

  sqlite3_close (other);
  while (rps_recorder_has_unsaved_tournament (desk.recorder))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (has_stored_tournament (&desk));
}

static void
test_a_tournament_is_saved_again_after_damage (void)
{
  g_auto (Desk) desk = desk_open ();
  g_autoptr (RpsHost) host = begin_tournament (&desk);
  sqlite3 *other;

  sqlite3_open (desk.path, &other);
  g_assert_cmpint (sqlite3_exec (other, "DROP TABLE rounds", NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (other);

  start (&desk, "rock", "PP");

  assert_notices (&desk, "*damaged*");
  g_assert_true (has_stored_tournament (&desk));
  g_assert_nonnull (rps_host_get_tournament (host));
}

/* A limit on the size of files stands in for the disk. */
static void
test_saving_catches_up_after_a_full_disk (void)
{
  g_auto (Desk) desk = desk_open ();
  struct rlimit usual;

  start (&desk, "rock", "P");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1024, usual.rlim_max });
  play_through_trouble (&desk);
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_catches_up (&desk, "The disk is full or failing.");
}

static void
play_in_read_only_folder (void)
{
  g_auto (Desk) desk = desk_open ();
  g_autofree char *folder = g_path_get_dirname (desk.path);

  start (&desk, "rock", "P");
  restart (&desk);
  g_chmod (folder, 0500);
  g_assert_true (rps_recorder_resume (desk.recorder, 0, 0));
  play_through_trouble (&desk);
  g_chmod (folder, 0700);

  assert_catches_up (&desk, "The history or its folder is read-only, or out of reach.");
}

static void
test_saving_catches_up_after_a_read_only_folder (void)
{
  if (geteuid () == 0 && g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("In a sandbox, root cannot become anyone else");
      return;
    }

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  /* Permissions do not hold for root. */
  if (geteuid () == 0)
    g_assert_no_errno (setuid (NOBODY));
  play_in_read_only_folder ();
  _exit (0); /* the leak checker cannot work once root is given up */
}

static void
test_a_damaged_file_is_set_aside_whole (void)
{
  static const char *const suffixes[] = { "", "-wal", "-shm" };
  g_auto (Desk) desk = desk_open ();

  for (guint n = 1; n <= 2; n++)
    {
      g_autofree char *rubbish = g_strnfill (n == 1 ? 5000 : 1, 'x');
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", desk.path, n);
      g_autofree char *notice = g_strdup_printf ("*damaged*%s\n", aside);

      restart (&desk);
      for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
        {
          g_autofree char *file = g_strconcat (desk.path, suffixes[i], NULL);

          g_assert_true (g_file_set_contents (file, rubbish, -1, NULL));
        }

      start (&desk, "rock", "PP");
      assert_notices (&desk, notice);
      assert_shelf (desk.path, "Ann-@rock open PR PR");
      for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
        {
          g_autoptr (GBytes) kept = shelf_read (aside, suffixes[i]);

          /* The -shm is only an index of the -wal, which SQLite rebuilds on sight. */
          if (i < 2)
            g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), rubbish,
                             strlen (rubbish));
        }
    }
}

static void
test_damage_in_mid_match_loses_none_of_that_match (void)
{
  g_auto (Desk) desk = desk_open ();

  start (&desk, "rock", "P");
  shelf_run (desk.path, "DROP TABLE rounds");
  throw_all (&desk, "SR");

  assert_notices (&desk, "The history was damaged*");
  assert_shelf (desk.path, "Ann-@rock open PR SR RR");
}

static void
test_a_newer_file_is_left_untouched (void)
{
  g_auto (Desk) desk = desk_open ();
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  shelf_run (desk.path, "PRAGMA user_version = 99; CREATE TABLE future (x)");
  before = shelf_read (desk.path, "");
  start (&desk, "mind-reader", "PPP");
  restart (&desk);
  after = shelf_read (desk.path, "");

  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpstr (
      desk.notices->str, ==,
      "Matches are not being saved. The history is from a newer version of Roshambo.\n");
}

static void
test_a_file_that_becomes_newer_is_left_too (void)
{
  g_auto (Desk) desk = desk_open ();

  start (&desk, "rock", "P");
  shelf_run (desk.path, "PRAGMA user_version = 99; ALTER TABLE rounds RENAME TO turns");
  throw_all (&desk, "P");

  assert_notices (&desk, "*newer version of Roshambo.\n");
}

static void
test_an_undo_that_fails_is_not_lost (void)
{
  g_auto (Desk) desk = desk_open ();
  sqlite3 *other;

  start (&desk, "rock", "P");
  g_assert_true (rps_recorder_forget (desk.recorder, NULL));
  other = lock (&desk);
  rps_history_undo_forgetting (desk.history);
  sqlite3_close (other);
  start (&desk, "rock", "S");

  assert_shelf (desk.path, "Ann-@rock open PR; Ann-@rock open SR");
}

static void
test_another_file_in_its_place_is_not_overwritten (void)
{
  g_auto (Desk) desk = desk_open ();
  sqlite3 *other;

  start (&desk, "rock", "P");
  other = lock (&desk);
  throw_all (&desk, "P");
  sqlite3_close (other);
  g_remove (desk.path);
  shelf_add (desk.path, RPS_MODE_FREE_PLAY, "Cy", "Di", "SS");
  throw_all (&desk, "R");

  assert_shelf (desk.path, "Cy-Di open SS; Ann-@rock open PR PR RR");
}

static void
test_an_invalid_match_is_reported_once (void)
{
  g_auto (Desk) desk = desk_open ();

  shelf_add (desk.path, RPS_MODE_FREE_PLAY, "Ann", "Bob", "RS");
  shelf_run (desk.path, "UPDATE matches SET mode = 'chess'");
  g_assert_null (rps_recorder_dup_unfinished (desk.recorder));
  g_assert_false (rps_recorder_resume (desk.recorder, 0, 0));

  g_assert_cmpstr (desk.notices->str, ==,
                   "1 match in the history is damaged, and is left out. The rest are fine.\n");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/recorder/no-round-leaves-no-trace", test_no_round_leaves_no_trace);
  g_test_add_func ("/recorder/a-continued-match-goes-on-as-it-would-have",
                   test_a_continued_match_goes_on_as_it_would_have);
  g_test_add_func ("/recorder/the-stored-habit-and-rounds-are-facts",
                   test_the_stored_habit_and_rounds_are_facts);
  g_test_add_func ("/recorder/mind-reader-remembers-until-the-player-is-forgotten",
                   test_mind_reader_remembers_until_the_player_is_forgotten);
  g_test_add_func ("/recorder/saving-catches-up-after-a-lock", test_saving_catches_up_after_a_lock);
  g_test_add_func ("/recorder/a-tournament-waits-for-a-lock-too",
                   test_a_tournament_waits_for_a_lock_too);
  g_test_add_func ("/recorder/a-tournament-is-saved-again-after-damage",
                   test_a_tournament_is_saved_again_after_damage);
  g_test_add_func ("/recorder/saving-catches-up-after-a-full-disk",
                   test_saving_catches_up_after_a_full_disk);
  g_test_add_func ("/recorder/saving-catches-up-after-a-read-only-folder",
                   test_saving_catches_up_after_a_read_only_folder);
  g_test_add_func ("/recorder/a-damaged-file-is-set-aside-whole",
                   test_a_damaged_file_is_set_aside_whole);
  g_test_add_func ("/recorder/damage-in-mid-match-loses-none-of-that-match",
                   test_damage_in_mid_match_loses_none_of_that_match);
  g_test_add_func ("/recorder/a-newer-file-is-left-untouched", test_a_newer_file_is_left_untouched);
  g_test_add_func ("/recorder/a-file-that-becomes-newer-is-left-too",
                   test_a_file_that_becomes_newer_is_left_too);
  g_test_add_func ("/recorder/an-undo-that-fails-is-not-lost", test_an_undo_that_fails_is_not_lost);
  g_test_add_func ("/recorder/another-file-in-its-place-is-not-overwritten",
                   test_another_file_in_its_place_is_not_overwritten);
  g_test_add_func ("/recorder/an-invalid-match-is-reported-once",
                   test_an_invalid_match_is_reported_once);

  return g_test_run ();
}
