/* Stored rows. Each line of the input changes one value in a small history: its first three bytes
 * pick the column, the row and the type, and the rest is the value. */

#include "fuzz.h"
#include "shelf.h"
#include "store/people.h"
#include "store/sql.h"
#include "store/tournaments.h"

static const char *const columns[][3] = {
  { "people", "id", "name" },        { "people", "id", "folded" },
  { "people", "id", "forgotten" },   { "people", "id", "id" },
  { "matches", "id", "id" },         { "matches", "id", "started" },
  { "matches", "id", "mode" },       { "matches", "id", "length" },
  { "matches", "id", "throws" },     { "matches", "id", "seed" },
  { "matches", "id", "first" },      { "matches", "id", "second" },
  { "matches", "id", "opponent" },   { "matches", "id", "habit" },
  { "matches", "id", "outcome" },    { "matches", "id", "tournament" },
  { "rounds", "match", "number" },   { "rounds", "match", "throws" },
  { "rounds", "match", "match" },    { "tournaments", "id", "tag" },
  { "tournaments", "id", "mode" },   { "tournaments", "id", "length" },
  { "tournaments", "id", "throws" }, { "entrants", "place", "place" },
  { "entrants", "place", "person" },
};

static guint8 *
make_history (sqlite3_int64 *size)
{
  g_autoptr (HistoryPath) path = new_history_path ();
  g_autoptr (RpsStore) store = shelf_open (path);
  RpsTournament tournament = { RPS_MODE_DECIDER, 0, RPS_N_THROWS };

  shelf_add (path, RPS_MODE_DECIDER, "Ann", "Bob", "RR PR");
  shelf_add (path, RPS_MODE_BEST_OF, "Ann", "@habit", "SR");
  shelf_add (path, RPS_MODE_FREE_PLAY, "Cy", "Ann", "SR PP");
  rps_roster_add (&tournament.roster, "Ann");
  rps_roster_add (&tournament.roster, "Bob");
  rps_roster_add (&tournament.roster, "Cy");
  rps_tournament_seat (&tournament, (guint[]){ 0, 1, 2 });
  rps_tournaments_save (store, &tournament, 1, NULL);
  rps_sql_run_script (store,
                      "UPDATE matches SET tournament = 1 WHERE id = 1; PRAGMA journal_mode = OFF");

  return sqlite3_serialize (store->db, "main", size, 0);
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

static gboolean
never (gpointer data)
{
  return FALSE;
}

static void
read_everything (RpsStore *store)
{
  g_autoptr (GArray) people = rps_people_list (store, NULL);
  RpsTournament tournament;
  guint n_invalid = 0;

  for (guint i = 0; i < people->len; i++)
    {
      const RpsPlayer *person = &g_array_index (people, RpsPlayer, i);
      g_autoptr (RpsRecord) record =
          rps_query_record (store, person, RPS_N_THROWS, never, NULL, &n_invalid, NULL);
      g_autoptr (RpsEntry) entry =
          rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED, person }, &n_invalid, NULL);
      g_autoptr (GPtrArray) past =
          entry != NULL ? rps_query_past (store, entry, &n_invalid, NULL) : NULL;

      g_assert_nonnull (record);
      g_assert_true (entry == NULL || (past != NULL && !rps_match_is_over (entry->match)));
    }

  if (rps_tournaments_load (store, &tournament, NULL) != 0 &&
      rps_tournament_get_next (&tournament) != 0)
    {
      RpsSetup setup = rps_tournament_get_setup (&tournament);

      g_assert_true (rps_setup_is_valid (&setup));
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static guint8 *image;
  static sqlite3_int64 image_size;
  RpsStore store = { 0 };

  if (image == NULL)
    image = make_history (&image_size);

  sqlite3_open (":memory:", &store.db);
  sqlite3_deserialize (store.db, "main", memcpy (sqlite3_malloc64 (image_size), image, image_size),
                       image_size, image_size,
                       SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);

  for (gsize start = 0, end = 0; start < size; start = ++end)
    {
      while (end < size && data[end] != '\n')
        end++;
      if (end - start >= 3)
        change (&store, data + start, end - start);
    }

  read_everything (&store);
  sqlite3_close (store.db);

  return 0;
}
