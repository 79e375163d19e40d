/* bench-fill FILE ROUNDS PEOPLE makes a history of version 2, as the release left it. There are ten
 * rounds to a match. Ann played half of the matches, and her last one is unfinished. */
#include "shelf.h"
#include "store/old/migration.h"
#include "store/schema.h"

static void
add_match (RpsStore *store, GRand *rand, guint id, gboolean is_last, guint n_people)
{
  static const char *const opponents[] = { NULL, "random", NULL, "habit", NULL, "mind-reader" };
  const char *opponent = opponents[g_rand_int_range (rand, 0, G_N_ELEMENTS (opponents))];
  guint first = id % 2 == 0 ? 1 : g_rand_int_range (rand, 2, n_people + 1);
  guint second = 1 + (first + g_rand_int_range (rand, 0, n_people - 1)) % n_people;
  g_autoptr (RpsMatch) match = NULL;
  char letters[2 * 10 + 1] = "";

  for (guint i = 0; i < sizeof letters - 1; i++)
    letters[i] = "RPS"[g_rand_int_range (rand, 0, RPS_N_THROWS)];
  match = play (RPS_MODE_ROUNDS, 10 + is_last, letters);

  rps_sql_run (
      store,
      "INSERT INTO matches VALUES (?, ?, 'rounds', ?, 3, ?, ?, nullif(?, 0), ?, NULL, ?, 1, NULL)",
      "uuuuuuss", id, STARTED + id * 60, 10 + is_last, g_rand_int (rand), first,
      opponent != NULL ? 0 : second, opponent,
      rps_schema_get_outcome_id (rps_match_get_outcome (match)));
  rps_sql_run (store, "INSERT INTO rounds VALUES (?, 1, ?)", "us", id, letters);
}

int
main (int argc, char *argv[])
{
  static const char *const names[] = { "Bob", "Zoë", "Chidi", "Mei", "Åsa", "Omar", "Łucja" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RpsStore) store = NULL;
  guint n_matches, n_people;

  g_assert_cmpint (argc, ==, 4);
  n_matches = g_ascii_strtoull (argv[2], NULL, 10) / 10;
  n_people = g_ascii_strtoull (argv[3], NULL, 10);
  g_assert_cmpuint (n_people, >=, 2);

  store = rps_sql_open (argv[1], SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  rps_sql_run_script (store, "BEGIN; PRAGMA application_id = 1380995873; PRAGMA user_version = 2");
  rps_migration_make_tables (store, 2);

  for (guint id = 1; id <= n_people; id++)
    {
      g_autofree char *name = id == 1
                                  ? g_strdup ("Ann")
                                  : g_strdup_printf ("%s %u", names[id % G_N_ELEMENTS (names)], id);
      g_autofree char *folded = rps_name_fold (name);

      rps_sql_run (store, "INSERT INTO people VALUES (?, ?, ?, 0, 0)", "uss", id, folded, name);
    }

  for (guint id = 1; id <= n_matches; id++)
    add_match (store, rand, id, id == n_matches, n_people);

  rps_sql_run_script (store, "COMMIT; PRAGMA journal_mode = WAL");
  g_assert_true (rps_store_check (store, NULL));

  return 0;
}
