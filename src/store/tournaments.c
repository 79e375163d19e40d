#include "store/tournaments.h"

#include "store/people.h"
#include "store/reader.h"
#include "store/schema.h"

gboolean
rps_tournaments_save (RpsStore *store, const RpsTournament *tournament, gint64 tag, GError **error)
{
  rps_schema_begin_writing (store);
  rps_sql_run_script (store, "DELETE FROM entrants; DELETE FROM tournaments");
  rps_sql_run (store, "INSERT INTO tournaments (tag, mode, length, throws) VALUES (?, ?, ?, ?)",
               "isuu", tag, rps_mode_get_id (tournament->mode), tournament->length,
               tournament->n_throws);

  for (guint place = 0; place < tournament->size; place++)
    {
      const RpsPlayer *person = rps_tournament_get_person (tournament, tournament->size + place);

      if (person != NULL)
        rps_sql_run (store, "INSERT INTO entrants VALUES (?, ?, ?)", "iui", tag, place,
                     rps_people_add (store, person));
    }

  return rps_sql_end (store, error);
}

static gboolean
read_entrants (RpsStore *store, gint64 tag, RpsTournament *tournament)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store,
      "SELECT place, person, forgotten FROM entrants LEFT JOIN people ON id = person WHERE tournament = ?",
      "i", tag);
  guint places[RPS_ROSTER_MOST] = { 0 };

  while (rps_sql_step (store, rows))
    {
      RpsPlayer person;

      if (sqlite3_column_int (rows, 2) != 0 ||
          !rps_people_get (store, sqlite3_column_int64 (rows, 1), &person) ||
          rps_roster_add (&tournament->roster, person.name) != RPS_REFUSAL_NONE ||
          !rps_sql_get_number (rows, 0, RPS_ROSTER_MOST, &places[tournament->roster.len - 1]))
        return FALSE;
    }

  return rps_tournament_seat (tournament, places);
}

static gint64
read_draw (RpsStore *store, RpsTournament *tournament)
{
  g_autoptr (RpsStatement) row = rps_sql_prepare (
      store, "SELECT tag, mode, length, throws FROM tournaments ORDER BY id DESC", "");

  *tournament = (RpsTournament){ 0 };
  if (!rps_sql_step (store, row) ||
      !rps_mode_from_id (rps_sql_get_text (row, 1), &tournament->mode) ||
      !rps_sql_get_number (row, 2, G_MAXUINT, &tournament->length) ||
      !rps_sql_get_number (row, 3, RPS_MAX_THROWS, &tournament->n_throws) ||
      !read_entrants (store, sqlite3_column_int64 (row, 0), tournament))
    return 0;

  return sqlite3_column_int64 (row, 0);
}

gint64
rps_tournaments_load (RpsStore *store, RpsTournament *tournament, GError **error)
{
  guint n_invalid = 0;
  RpsReader *reader;
  gint64 tag;

  rps_schema_begin_reading (store);
  tag = read_draw (store, tournament);
  if (!rps_sql_end (store, error) || tag == 0)
    return 0;

  /* If a match is missing, the later ones no longer fit the bracket. They are ignored here, and so
   * are played again. */
  reader = rps_reader_open (store, (RpsQuery){ .tournament = tag });
  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    rps_tournament_add_result (tournament, entry->match);

  return rps_reader_close (reader, &n_invalid, error) ? tag : 0;
}
