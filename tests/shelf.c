#include "shelf.h"

#include <string.h>

#include "store/batch.h"
#include "store/schema.h"

RpsStore *
shelf_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  RpsStore *store = rps_store_open (path, RPS_STORE_LONG_TIMEOUT_MS, &error);

  g_assert_no_error (error);

  return store;
}

void
shelf_save (const char *path, RpsEntry *entry, const RpsTournament *draw)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsBatch) batch = rps_batch_new ();

  if (entry != NULL)
    g_ptr_array_add (batch->entries, rps_entry_ref (entry));
  if (draw != NULL)
    g_array_append_val (batch->tournaments, *draw);

  rps_batch_write (batch, store);
  assert_store (store);
}

RpsEntry *
shelf_entry_new (RpsMode mode, const char *first, const char *second, const char *rounds)
{
  RpsSetup setup =
      setup_for (mode, rps_mode_get_lengths (mode).usual, *second == '@' ? second + 1 : NULL);
  g_autoptr (RpsMatch) match = NULL;

  setup.players[RPS_SIDE_FIRST] = rps_player_person (first, RPS_SIDE_FIRST);
  if (*second != '@')
    setup.players[RPS_SIDE_SECOND] = rps_player_person (second, RPS_SIDE_SECOND);

  match = rps_match_new (&setup);
  play_more (match, rounds);

  return rps_entry_new (match, STARTED);
}

void
shelf_add (const char *path,
           RpsMode mode,
           const char *first,
           const char *second,
           const char *rounds)
{
  g_autoptr (RpsEntry) entry = shelf_entry_new (mode, first, second, rounds);

  shelf_save (path, entry, NULL);
}

void
shelf_beat_all_but (const char *path, const char *name, const char *spared)
{
  for (guint i = 1; i < RPS_N_OPPONENT_KINDS; i++)
    {
      g_autofree char *opponent =
          g_strconcat ("@", rps_opponent_kind_get_id (rps_opponent_kind_at (i)), NULL);

      if (!g_str_equal (opponent + 1, spared))
        shelf_add (path, RPS_MODE_TUG_OF_WAR, name, opponent, "PR PR PR PR PR");
    }
}

void
shelf_add_many (const char *path, guint n_matches)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (RpsBatch) batch = rps_batch_new ();

  for (guint i = 0; i < n_matches; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %u", i % 20);

      g_ptr_array_add (batch->entries, shelf_entry_new (RPS_MODE_DECIDER, name, "Ann", "RR SS PR"));
    }

  rps_batch_write (batch, store);
  assert_store (store);
}

void
shelf_save_tournament (const char *path, gint64 tag, RpsTournament tournament)
{
  tournament.id = tournament.tag = tag;
  shelf_save (path, NULL, &tournament);
}

void
shelf_add_tournament (const char *path, gint64 tag, const char *names)
{
  shelf_save_tournament (path, tag, tournament_for (RPS_SYSTEM_KNOCKOUT, names));
}

void
shelf_add_to_tournament (const char *path, gint64 tag, const char *winner, const char *loser)
{
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_DECIDER, winner, loser, "PR");

  entry->tournament = tag;
  shelf_save (path, entry, NULL);
}

char *
shelf_describe_tournament (const char *path)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsTournament draw;

  g_assert_true (rps_tournaments_load (store, 0, &draw));

  return tournament_describe (&draw);
}

void
shelf_make_old (const char *path, guint version, const char *more)
{
  g_autofree char *name = g_strdup_printf ("store/version-%u.sql", version);
  g_autofree char *tables = NULL;
  g_autoptr (RpsStore) store = rps_sql_open (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, name, NULL), &tables, NULL, NULL));
  rps_sql_run_script (store, "PRAGMA synchronous = OFF");
  rps_sql_run_script (store, tables);
  rps_sql_run_script (store, version < 3 ? "PRAGMA journal_mode = WAL" : "");
  rps_sql_run_script (store, more);
  assert_store (store);
}

void
shelf_copy (const char *path, const char *to)
{
  g_autoptr (GBytes) bytes = shelf_read (path, "");

  /* In place, as cp does it. */
  g_assert_true (g_file_set_contents_full (to, g_bytes_get_data (bytes, NULL),
                                           g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
}

static void
edit_tournament (RpsStore *store, RpsEdit *edit, gboolean undo)
{
  g_autoptr (RpsBatch) batch = rps_batch_new ();
  g_autoptr (GPtrArray) matches = rps_tournaments_load_matches (store, edit->tournament);
  RpsTournament tournament;

  g_assert_true (rps_tournaments_load (store, edit->tournament, &tournament));
  if (undo)
    rps_tournament_edit_undo (edit, &tournament, matches);
  else
    g_assert_true (rps_tournament_edit_apply (edit, &tournament, matches));

  if (undo && !edit->is_too_late && edit->match != NULL)
    g_ptr_array_add (batch->entries, rps_entry_ref (edit->match));
  g_array_append_val (batch->tournaments, tournament);
  rps_batch_write (batch, store);
}

RpsEdit
shelf_edit (const char *path, RpsEditKind kind, const char *name, const char *other)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsEdit edit = { kind, rps_player_person (name, 0), rps_player_person (other, 0),
                   rps_edit_kind_is_for_tournament (kind) ? 1 : 0 };

  if (edit.tournament != 0)
    edit_tournament (store, &edit, FALSE);
  else
    rps_edit_apply (&edit, store);
  assert_store (store);

  return edit;
}

void
shelf_undo (const char *path, RpsEdit *edit)
{
  g_autoptr (RpsStore) store = shelf_open (path);

  if (edit->tournament != 0)
    edit_tournament (store, edit, TRUE);
  else
    rps_edit_undo (edit, store);
  assert_store (store);
}

RpsImport
shelf_import (const char *path, const char *from, RpsEdit *edit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RpsCopy) copy = rps_copy_file (from, &error);
  g_autoptr (RpsStore) store = shelf_open (path);
  g_auto (RpsEdit) own = { 0 };
  RpsImport result;

  g_assert_no_error (error);
  edit = edit != NULL ? edit : &own;
  edit->kind = RPS_EDIT_IMPORT;
  result = rps_import_run (store, copy, edit, NULL, NULL);
  assert_store (store);

  return result;
}

void
shelf_change (const char *path, RpsEditKind kind, const char *name, const char *other)
{
  G_GNUC_UNUSED g_auto (RpsEdit) made = shelf_edit (path, kind, name, other);
}

void
assert_store (RpsStore *store)
{
  g_autoptr (GError) error = NULL;

  rps_store_check (store, &error);
  g_assert_no_error (error);
}

void
shelf_run (const char *path, const char *sql)
{
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, RPS_STORE_LONG_TIMEOUT_MS);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

char *
describe_rounds (const RpsMatch *match)
{
  GString *text = g_string_new (rps_schema_get_outcome_id (rps_match_get_outcome (match)));

  for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
    {
      RpsRound round = rps_match_get_round (match, i);

      g_string_append_printf (text, " %c%c", rps_throw_get_letter (round.throws[RPS_SIDE_FIRST]),
                              rps_throw_get_letter (round.throws[RPS_SIDE_SECOND]));
    }

  return g_string_free (text, FALSE);
}

static void
describe_match (GString *text, const RpsMatch *match)
{
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  const RpsOpponentKind *kind = players[RPS_SIDE_SECOND].opponent;
  g_autofree char *rounds = describe_rounds (match);

  g_string_append_printf (
      text, "%s%s-%s%s %s", text->len > 0 ? "; " : "", players[RPS_SIDE_FIRST].name,
      kind != NULL ? "@" : "",
      kind != NULL ? rps_opponent_kind_get_id (kind) : players[RPS_SIDE_SECOND].name, rounds);
}

char *
shelf_describe (const char *path)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsReader *reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_STORED });
  GString *text = g_string_new (NULL);

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    describe_match (text, entry->match);
  rps_reader_close (reader);
  assert_store (store);

  for (guint i = 0; i < rps_reader_count_invalid (store); i++)
    g_string_append_c (text, '?');

  return g_string_free (text, FALSE);
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return strcmp (((const RpsPersonBrief *) one)->player.name,
                 ((const RpsPersonBrief *) other)->player.name);
}

char *
shelf_describe_people (const char *path)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  g_autoptr (GArray) people = rps_query_everyone (store, RPS_N_THROWS, &(gboolean){ FALSE });
  GString *text = g_string_new (NULL);

  assert_store (store);
  g_array_sort (people, compare_names);
  for (guint i = 0; i < people->len; i++)
    {
      const RpsPersonBrief *person = &g_array_index (people, RpsPersonBrief, i);

      g_string_append_printf (text, "%s%s %u-%u%.*s", i > 0 ? ", " : "", person->player.name,
                              person->matches.wins[0], person->matches.wins[1],
                              (int) person->n_titles, "***");
    }

  return g_string_free (text, FALSE);
}

gboolean
shelf_mentions (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = shelf_read (path, "");
  g_autofree char *valid =
      g_utf8_make_valid (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return strstr (valid, text) != NULL;
}

guint
shelf_count_files (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (dir) != NULL)
    n_files++;

  return n_files;
}

GBytes *
shelf_read (const char *path, const char *suffix)
{
  g_autofree char *full = g_strconcat (path, suffix, NULL);
  char *contents;
  gsize length;

  g_assert_true (g_file_get_contents (full, &contents, &length, NULL));

  return g_bytes_new_take (contents, length);
}
