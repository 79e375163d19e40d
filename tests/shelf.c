#include "shelf.h"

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
shelf_add (const char *path,
           RpsMode mode,
           const char *first,
           const char *second,
           const char *rounds)
{
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsSetup setup =
      setup_for (mode, rps_mode_get_lengths (mode).usual, *second == '@' ? second + 1 : NULL);
  g_autoptr (RpsMatch) match = NULL;
  g_autoptr (RpsEntry) entry = NULL;

  setup.players[RPS_SIDE_FIRST] = rps_player_person (first, RPS_SIDE_FIRST);
  if (*second != '@')
    setup.players[RPS_SIDE_SECOND] = rps_player_person (second, RPS_SIDE_SECOND);
  match = rps_match_new (&setup);
  entry = rps_entry_new (match, STARTED);
  play_more (match, rounds);

  g_assert_true (rps_entry_save (entry, store, NULL));
}

void
shelf_run (const char *path, const char *sql)
{
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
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
  RpsReader *reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST });
  GString *text = g_string_new (NULL);
  guint n_invalid = 0;

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    describe_match (text, entry->match);
  g_assert_true (rps_reader_close (reader, &n_invalid, NULL));

  while (n_invalid-- > 0)
    g_string_append_c (text, '?');

  return g_string_free (text, FALSE);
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
