#include "store/schema.h"

#include <glib/gi18n.h>

#define APPLICATION_ID 0x52505321 /* "RPS!" */
#define SET_APPLICATION_ID "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID) ";"

/* Step N takes version N to N + 1. Never change a step: add one. docs/history.md explains the
 * columns. */
static const char *const steps[] = {
  "CREATE TABLE people (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  folded TEXT NOT NULL UNIQUE,\n"
  "  name TEXT NOT NULL,\n"
  "  last_match INTEGER NOT NULL DEFAULT 0,\n"
  "  forgotten INTEGER NOT NULL DEFAULT 0);"
  "CREATE TABLE matches (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  started INTEGER NOT NULL,\n"
  "  mode TEXT NOT NULL,\n"
  "  length INTEGER NOT NULL,\n"
  "  throws INTEGER NOT NULL,\n"
  "  seed INTEGER NOT NULL,\n"
  "  first INTEGER NOT NULL REFERENCES people,\n"
  "  second INTEGER REFERENCES people,\n"
  "  opponent TEXT,\n"
  "  habit TEXT,\n"
  "  outcome TEXT NOT NULL DEFAULT 'open',\n"
  "  recency INTEGER NOT NULL DEFAULT 0);"
  "CREATE INDEX open_matches ON matches (recency) WHERE outcome = 'open';"
  "CREATE TABLE rounds (\n"
  "  match INTEGER NOT NULL REFERENCES matches,\n"
  "  number INTEGER NOT NULL,\n"
  "  throws TEXT NOT NULL,\n"
  "  PRIMARY KEY (match, number)) WITHOUT ROWID;" SET_APPLICATION_ID,

  "CREATE TABLE tournaments (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  tag INTEGER NOT NULL UNIQUE,\n"
  "  mode TEXT NOT NULL,\n"
  "  length INTEGER NOT NULL,\n"
  "  throws INTEGER NOT NULL);"
  "CREATE TABLE entrants (\n"
  "  tournament INTEGER NOT NULL REFERENCES tournaments (tag),\n"
  "  place INTEGER NOT NULL,\n"
  "  person INTEGER NOT NULL REFERENCES people,\n"
  "  PRIMARY KEY (tournament, place)) WITHOUT ROWID;"
  "ALTER TABLE matches ADD COLUMN tournament INTEGER;"
  "CREATE INDEX tournament_matches ON matches (tournament) WHERE tournament IS NOT NULL;",
};

#define VERSION ((gint64) G_N_ELEMENTS (steps))

static gint64
read_version (RpsStore *store)
{
  gint64 version = rps_sql_run (store, "PRAGMA user_version", "");

  if (version > VERSION)
    rps_sql_fail (store, RPS_STORE_ERROR_NEWER,
                  _ ("The history is from a newer version of Roshambo."));
  else if (version > 0
               ? rps_sql_run (store, "PRAGMA application_id", "") != APPLICATION_ID
               : version < 0 || rps_sql_run (store, "SELECT count(*) FROM sqlite_schema", "") > 0)
    rps_sql_check (store, SQLITE_NOTADB);

  return version;
}

void
rps_schema_prepare (RpsStore *store)
{
  gint64 version = read_version (store);
  g_autofree char *set_version = g_strdup_printf ("PRAGMA user_version = %d", (int) VERSION);

  /* Without secure_delete, a forgotten name would linger in the file's free pages. */
  if (store->error == NULL && !sqlite3_db_readonly (store->db, "main"))
    rps_sql_run_script (
        store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
  if (version == VERSION)
    return;

  /* Read the version again under the write lock, in case another process has just upgraded. */
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  for (version = read_version (store); version < VERSION && store->error == NULL; version++)
    rps_sql_run_script (store, steps[version]);
  rps_sql_run_script (store, set_version);
}

void
rps_schema_begin_reading (RpsStore *store)
{
  rps_sql_run_script (store, "BEGIN");
  read_version (store);
}

void
rps_schema_begin_writing (RpsStore *store)
{
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  read_version (store);
}

const char *
rps_schema_get_outcome_id (RpsOutcome outcome)
{
  static const char *const ids[RPS_N_OUTCOMES] = { "first", "second", "draw", "early", "open" };

  return ids[outcome];
}
