/* Stored rows. Each line of the input changes one value in a small history: its first three bytes
 * pick the column, the row and the type, and the rest is the value. */

#include "fuzz.h"
#include "shelf.h"
#include "store/sql.h"
#include "store/transfer/import.h"

static const char *const columns[][3] = {
  { "people", "id", "name" },
  { "people", "id", "folded" },
  { "people", "id", "id" },
  { "matches", "id", "id" },
  { "matches", "id", "uid" },
  { "matches", "id", "started" },
  { "matches", "id", "played" },
  { "matches", "id", "mode" },
  { "matches", "id", "length" },
  { "matches", "id", "throws" },
  { "matches", "id", "seed" },
  { "matches", "id", "first" },
  { "matches", "id", "second" },
  { "matches", "id", "opponent" },
  { "matches", "id", "habit" },
  { "matches", "id", "puzzle" },
  { "matches", "id", "outcome" },
  { "matches", "id", "tournament" },
  { "matches", "id", "rounds" },
  { "tournaments", "tag", "tag" },
  { "tournaments", "tag", "drawn" },
  { "tournaments", "tag", "system" },
  { "tournaments", "tag", "mode" },
  { "tournaments", "tag", "length" },
  { "tournaments", "tag", "throws" },
  { "entrants", "place", "place" },
  { "entrants", "place", "person" },
  { "entrants", "place", "moves" },
  { "entrants", "place", "id" },
  { "entrants", "place", "step" },
  { "entrants", "place", "naming" },
  { "tournaments", "tag", "id" },
  { "tournaments", "tag", "favours_leavers" },
  { "people", "id", "uid" },
  { "people", "id", "named" },
  { "scores", "step", "match" },
  { "scores", "step", "first" },
  { "scores", "step", "second" },
  { "scores", "step", "play_off" },
  { "scores", "step", "outcome" },
  { "scores", "step", "first_wins" },
  { "scores", "step", "reversals" },
  { "scores", "step", "step" },
};

static GBytes *
make_history (void)
{
  g_autoptr (HistoryPath) path = new_history_path ();

  shelf_add_tournament (path, 1, "Ann Bob Cy");
  shelf_add_to_tournament (path, 1, "Ann", "Bob");
  shelf_add (path, RPS_MODE_BEST_OF, "Ann", "@habit", "SR");
  shelf_add (path, RPS_MODE_FREE_PLAY, "Cy", "Ann", "SR PP");

  return shelf_read (path, "");
}

static RpsStore *
open_image (GBytes *image)
{
  RpsStore *store = rps_sql_open (":memory:", SQLITE_OPEN_READWRITE);

  rps_sql_deserialize (store, "main", g_bytes_get_data (image, NULL), g_bytes_get_size (image));

  return store;
}

static void
change (RpsStore *store, const guint8 *line, gsize length)
{
  static const char *const types[] = { "CAST (?1 AS TEXT)", "CAST (?1 AS INTEGER)",
                                       "CAST (?1 AS REAL)", "?1", "NULL" };
  const char *const *column = columns[line[0] % G_N_ELEMENTS (columns)];
  g_autofree char *sql =
      g_strdup_printf ("UPDATE %s SET %s = %s WHERE %s = %u", column[0], column[2],
                       types[line[2] % G_N_ELEMENTS (types)], column[1], line[1] % 4);
  g_autoptr (RpsStatement) statement = rps_sql_prepare (store, sql, "");

  sqlite3_bind_blob (statement, 1, line + 3, length - 3, SQLITE_STATIC);
  sqlite3_step (statement);
}

static void
read_everything (RpsStore *store)
{
  g_autoptr (GArray) people = rps_query_everyone (store, RPS_N_THROWS, &(gboolean){ FALSE });
  RpsTournament draw;

  for (guint i = 0; i < people->len; i++)
    {
      const RpsPlayer *person = &g_array_index (people, RpsPersonBrief, i).player;
      g_autoptr (RpsRecord) record = rps_query_record (store, person, RPS_N_THROWS);
      g_autoptr (RpsEntry) entry =
          rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED, person });
      g_autoptr (GPtrArray) past =
          rps_query_past (store, person, RPS_N_THROWS, entry, RPS_RECALL_ROUNDS);

      g_assert_nonnull (record);
      g_assert_cmpuint (rps_reading_make (past, RPS_N_THROWS).lately.out_of, <=, RPS_RECALL_ROUNDS);
      g_assert_true (entry == NULL || !rps_match_is_over (entry->match));
    }

  if (rps_tournaments_load (store, 0, &draw) && rps_tournament_get_next (&draw) != NULL)
    {
      RpsSetup setup = rps_tournament_get_setup (&draw);

      g_assert_true (rps_setup_is_playable (&setup));
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static GBytes *image;
  g_autoptr (RpsStore) changed = open_image (image != NULL ? image : (image = make_history ()));
  g_autoptr (RpsStore) sound = open_image (image);
  g_auto (RpsEdit) edit = { RPS_EDIT_IMPORT };

  for (gsize start = 0, end = 0; start < size; start = ++end)
    {
      while (end < size && data[end] != '\n')
        end++;
      if (end - start >= 3)
        change (changed, data + start, end - start);
    }

  read_everything (changed);

  /* Whatever is imported, a sound history stays sound. */
  rps_import_run (sound, &(RpsCopy){ changed }, &edit, NULL, NULL);
  read_everything (sound);
  g_assert_cmpuint (rps_reader_count_invalid (sound), ==, 0);

  return 0;
}
