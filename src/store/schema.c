#include "store/schema.h"

#include <glib/gi18n.h>

#define APPLICATION_ID 0x52505321 /* "RPS!" */

typedef struct
{
  const char *name;
  const char *definition;
} Part;

static const Part tables[] = {
  { "format", "(version INTEGER NOT NULL, cleared INTEGER NOT NULL DEFAULT 0)" },
  { "people", "(\n"
              "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
              "  uid INTEGER NOT NULL UNIQUE DEFAULT (random ()),\n"
              "  folded TEXT UNIQUE,\n"
              "  name TEXT,\n"
              "  renamed INTEGER NOT NULL DEFAULT 0,\n"
              "  named INTEGER NOT NULL DEFAULT 0,\n"
              "  face INTEGER NOT NULL DEFAULT 0,\n"
              "  faced INTEGER NOT NULL DEFAULT 0)" },
  { "aliases", "(\n"
               "  uid INTEGER PRIMARY KEY,\n"
               "  person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE)" },
  { "matches", "(\n"
               "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
               "  uid INTEGER NOT NULL,\n"
               "  started INTEGER NOT NULL,\n"
               "  played INTEGER NOT NULL,\n"
               "  mode TEXT NOT NULL,\n"
               "  length INTEGER NOT NULL,\n"
               "  throws INTEGER NOT NULL,\n"
               "  seed INTEGER NOT NULL,\n"
               "  first INTEGER REFERENCES people ON DELETE SET NULL,\n"
               "  second INTEGER REFERENCES people ON DELETE SET NULL,\n"
               "  opponent TEXT,\n"
               "  habit TEXT,\n"
               "  puzzle INTEGER,\n"
               "  tournament INTEGER,\n"
               "  outcome TEXT NOT NULL,\n"
               "  rounds TEXT NOT NULL,\n"
               "  helped INTEGER NOT NULL DEFAULT 0)" },
  { "erased", "(\n"
              "  uid INTEGER PRIMARY KEY,\n"
              "  for_good INTEGER NOT NULL DEFAULT 0,\n"
              "  letters INTEGER NOT NULL DEFAULT 1000000)" },
  { "tournaments", "(\n"
                   "  id INTEGER PRIMARY KEY,\n"
                   "  tag INTEGER NOT NULL,\n"
                   "  revision INTEGER NOT NULL,\n"
                   "  drawn INTEGER NOT NULL,\n"
                   "  system TEXT NOT NULL,\n"
                   "  mode TEXT NOT NULL,\n"
                   "  length INTEGER NOT NULL,\n"
                   "  throws INTEGER NOT NULL,\n"
                   "  favours_leavers INTEGER NOT NULL)" },
  { "entrants", "(\n"
                "  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,\n"
                "  id INTEGER NOT NULL,\n"
                "  place INTEGER,\n"
                "  person INTEGER REFERENCES people ON DELETE SET NULL,\n"
                "  naming INTEGER NOT NULL DEFAULT 0,\n"
                "  moves INTEGER NOT NULL DEFAULT 0,\n"
                "  step INTEGER NOT NULL DEFAULT 0,\n"
                "  PRIMARY KEY (tournament, id)) WITHOUT ROWID" },
  { "scores", "(\n"
              "  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,\n"
              "  match INTEGER NOT NULL,\n"
              "  first INTEGER NOT NULL,\n"
              "  second INTEGER NOT NULL,\n"
              "  play_off INTEGER NOT NULL,\n"
              "  outcome TEXT NOT NULL,\n"
              "  first_wins INTEGER NOT NULL,\n"
              "  second_wins INTEGER NOT NULL,\n"
              "  reversals INTEGER NOT NULL,\n"
              "  step INTEGER NOT NULL,\n"
              "  PRIMARY KEY (tournament, match)) WITHOUT ROWID" },
};

/* These only make things faster. Nothing depends on one being there. */
static const Part indexes[] = {
  { "matches_by_uid", "ON matches (uid)" },
  { "matches_by_first", "ON matches (first, started)" },
  { "matches_by_second", "ON matches (second, started) WHERE second IS NOT NULL" },
  { "matches_by_tournament", "ON matches (tournament) WHERE tournament IS NOT NULL" },
  { "matches_to_continue", "ON matches (played) WHERE outcome = 'open'" },
  { "aliases_by_person", "ON aliases (person)" },
  { "tournaments_by_tag", "ON tournaments (tag)" },
  { "entrants_by_person", "ON entrants (person)" },
  { "scores_by_match", "ON scores (match)" },
};

static gboolean
has_all (RpsStore *store, const char *type, const Part *parts, guint n_parts)
{
  for (guint i = 0; i < n_parts; i++)
    if (!rps_sql_run (store, "SELECT 1 FROM sqlite_schema WHERE type = lower(?) AND name = ?", "ss",
                      type, parts[i].name))
      return FALSE;

  return TRUE;
}

static void
make_all (RpsStore *store, const char *type, const Part *parts, guint n_parts)
{
  for (guint i = 0; i < n_parts; i++)
    {
      g_autofree char *sql = g_strjoin (" ", "CREATE", type, "IF NOT EXISTS", parts[i].name,
                                        parts[i].definition, NULL);

      rps_sql_run_script (store, sql);
    }
}

gboolean
rps_schema_has_table (RpsStore *store, const char *name)
{
  return has_all (store, "TABLE", &(Part){ name }, 1);
}

guint
rps_schema_read_version (RpsStore *store)
{
  gint64 program = rps_sql_run (store, "PRAGMA application_id", "");
  gint64 version = rps_sql_run (store, "PRAGMA user_version", "");

  if (program == 0 && version == 0 && !rps_sql_run (store, "SELECT 1 FROM sqlite_schema", ""))
    return 0;

  if (program != APPLICATION_ID && (program != 0 || !rps_schema_has_table (store, "people") ||
                                    !rps_schema_has_table (store, "matches")))
    rps_sql_fail (store, RPS_STORE_ERROR_FOREIGN,
                  _ ("The file is another program’s database, not a Roshambo history."));

  /* After a dump, only the tables tell. */
  if (version <= 0 && rps_schema_has_table (store, "format"))
    version = rps_sql_run (store, "SELECT version FROM format", "");
  if (version <= 0)
    version = rps_schema_has_table (store, "tournaments") ? 2 : 1;

  if (version > RPS_SCHEMA_VERSION)
    rps_sql_fail (store, RPS_STORE_ERROR_NEWER,
                  _ ("The history is from a newer version of Roshambo."));

  return store->error == NULL ? version : 0;
}

gboolean
rps_schema_is_complete (RpsStore *store)
{
  return rps_sql_run (store, "PRAGMA user_version", "") == RPS_SCHEMA_VERSION &&
         has_all (store, "TABLE", tables, G_N_ELEMENTS (tables)) &&
         has_all (store, "INDEX", indexes, G_N_ELEMENTS (indexes));
}

void
rps_schema_make_tables (RpsStore *store)
{
  make_all (store, "TABLE", tables, G_N_ELEMENTS (tables));
}

void
rps_schema_complete (RpsStore *store)
{
  g_autofree char *marks =
      g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d;"
                       "DELETE FROM format; INSERT INTO format (version) VALUES (%d)",
                       APPLICATION_ID, RPS_SCHEMA_VERSION, RPS_SCHEMA_VERSION);

  rps_schema_make_tables (store);
  make_all (store, "INDEX", indexes, G_N_ELEMENTS (indexes));
  rps_sql_run_script (store, marks);
}

const char *
rps_schema_get_outcome_id (RpsOutcome outcome)
{
  static const char *const ids[RPS_N_OUTCOMES] = { "first", "second", "draw", "early", "open" };

  return ids[outcome];
}

gboolean
rps_schema_read_outcome (const char *id, RpsOutcome *outcome)
{
  for (*outcome = 0; *outcome < RPS_N_OUTCOMES; (*outcome)++)
    if (g_strcmp0 (id, rps_schema_get_outcome_id (*outcome)) == 0)
      return TRUE;

  return FALSE;
}
