#include "store/tournaments.h"

#include "store/people.h"
#include "store/reader.h"
#include "store/sql.h"

/* Several may be forgotten, or have been merged, so the names need not differ. */
static gboolean
read_entrants (RpsStore *store, RpsDraw *draw)
{
  RpsTournament *tournament = &draw->tournament;
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store, "SELECT place, person, withdrawn FROM entrants WHERE tournament = ? ORDER BY place",
      "i", draw->tag);
  guint places[RPS_TOURNAMENT_MOST] = { 0 };
  gboolean has_names = FALSE;

  while (rps_sql_step (store, rows))
    {
      gboolean has_name = sqlite3_column_type (rows, 1) != SQLITE_NULL;
      guint i = tournament->roster.len++;

      if (i == RPS_TOURNAMENT_MOST ||
          !rps_sql_get_number (rows, 0, RPS_TOURNAMENT_MOST, &places[i]) ||
          (has_name &&
           !rps_people_get (store, sqlite3_column_int64 (rows, 1), &tournament->roster.people[i])))
        return FALSE;

      tournament->withdrawn[i] = !has_name || sqlite3_column_int (rows, 2) != 0;
      draw->was_away[i] = has_name && sqlite3_column_int (rows, 2) == RPS_WAS_AWAY;
      has_names |= has_name;
    }

  return has_names && rps_tournament_seat (tournament, places);
}

static gboolean
read_draw (RpsStore *store, gint64 tag, RpsDraw *draw)
{
  g_autoptr (RpsStatement) row = rps_sql_prepare (
      store,
      "SELECT tag, drawn, mode, length, throws FROM tournaments "
      "WHERE tag = ifnull(nullif(?, 0), " RPS_SQL_LAST_TOURNAMENT ") AND system = 'knockout'",
      "i", tag);
  RpsTournament *tournament = &draw->tournament;

  if (!rps_sql_step (store, row))
    return FALSE;

  *draw = (RpsDraw){ sqlite3_column_int64 (row, 0),
                     CLAMP (sqlite3_column_int64 (row, 1), 1, G_MAXUINT32) };

  return draw->tag != 0 && rps_mode_from_id (rps_sql_get_text (row, 2), &tournament->mode) &&
         rps_sql_get_number (row, 3, G_MAXUINT, &tournament->length) &&
         rps_sql_get_number (row, 4, RPS_MAX_THROWS, &tournament->n_throws) &&
         read_entrants (store, draw);
}

/* The file does not say when someone withdrew, so a walkover counts only where no match was played.
 * A match that does not fit the bracket, as after one that is missing, is left out. */
static void
add_match (RpsTournament *tournament, const RpsMatch *match)
{
  RpsTournament trial = *tournament;

  while (!rps_tournament_add_result (&trial, match))
    if (!rps_tournament_walk_over (&trial))
      return;

  *tournament = trial;
}

gboolean
rps_tournaments_load (RpsStore *store, gint64 tag, RpsDraw *draw)
{
  g_autoptr (RpsReader) reader = NULL;

  if (!read_draw (store, tag, draw))
    return FALSE;

  reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_STORED, .tournament = draw->tag });
  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    add_match (&draw->tournament, entry->match);

  for (guint i = 0; i < draw->tournament.roster.len; i++)
    draw->tournament.withdrawn[i] &= !draw->was_away[i];
  while (rps_tournament_walk_over (&draw->tournament))
    continue;

  return store->error == NULL;
}

void
rps_tournaments_add (RpsStore *store, const RpsDraw *draw)
{
  const RpsTournament *tournament = &draw->tournament;

  if (rps_sql_run (store, "SELECT 1 FROM tournaments WHERE tag = ?", "i", draw->tag))
    return;

  /* A new one becomes the last, even if the clock has been put back. */
  rps_sql_run (
      store,
      "INSERT INTO tournaments VALUES (?, ifnull(nullif(?, 0), "
      "  (SELECT max(unixepoch(), 1 + ifnull(max(drawn), 0)) FROM tournaments)), 'knockout', ?, ?, ?)",
      "iisuu", draw->tag, draw->drawn, rps_mode_get_id (tournament->mode), tournament->length,
      tournament->n_throws);

  for (guint place = 0; place < tournament->size; place++)
    {
      int i = tournament->places[tournament->size + place];

      if (i != RPS_NOBODY)
        rps_sql_run (store, "INSERT INTO entrants VALUES (?, ?, nullif(?, 0), ?)", "iuiu",
                     draw->tag, place, rps_people_add (store, &tournament->roster.people[i]),
                     draw->was_away[i] ? RPS_WAS_AWAY : tournament->withdrawn[i]);
    }
}
