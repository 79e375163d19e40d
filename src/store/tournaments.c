#include "store/tournaments.h"

#include "store/reader.h"
#include "store/register.h"
#include "store/sql.h"

/* Later than any other, even if the clock has been put back. */
#define LATEST "(SELECT max(unixepoch(), 1 + ifnull(max(drawn), 0)) FROM tournaments)"

static const char *const system_ids[RPS_N_SYSTEMS] = { "knockout", "third-place", "league" };

static gboolean
read_system (const char *id, RpsSystem *system)
{
  for (*system = 0; *system < RPS_N_SYSTEMS; (*system)++)
    if (g_strcmp0 (id, system_ids[*system]) == 0)
      return TRUE;

  return FALSE;
}

/* Several may be forgotten, or have been merged, so the names need not differ. */
static gboolean
read_entrants (RpsStore *store, RpsTournament *tournament)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store, "SELECT place, person, withdrawn FROM entrants WHERE tournament = ? ORDER BY place",
      "i", tournament->tag);
  gboolean has_names = FALSE;

  while (rps_sql_step (store, rows))
    {
      gboolean has_name = sqlite3_column_type (rows, 1) != SQLITE_NULL;
      int absence = sqlite3_column_int (rows, 2);
      guint i = tournament->roster.len++;

      if (i == RPS_TOURNAMENT_MOST ||
          !rps_sql_get_number (rows, 0, G_MAXUINT, &tournament->places[i]) ||
          (has_name && !rps_register_read (store, sqlite3_column_int64 (rows, 1),
                                           &tournament->roster.people[i])))
        return FALSE;

      tournament->was_away[i] = has_name && absence == RPS_WAS_AWAY;
      tournament->withdrawn[i] = absence > 0 ? absence : !has_name;
      has_names |= has_name;
    }

  return has_names && rps_tournament_seat (tournament);
}

static gboolean
read_tournament (RpsStore *store, gint64 tag, RpsTournament *tournament)
{
  g_autoptr (RpsStatement) row =
      rps_sql_prepare (store,
                       "SELECT tag, drawn, mode, length, throws, system FROM tournaments "
                       "WHERE tag = ifnull(nullif(?, 0), " RPS_SQL_LAST_TOURNAMENT ")",
                       "i", tag);

  if (!rps_sql_step (store, row))
    return FALSE;

  *tournament = (RpsTournament){ .tag = sqlite3_column_int64 (row, 0),
                                 .opened = CLAMP (sqlite3_column_int64 (row, 1), 1, G_MAXUINT32) };

  return tournament->tag != 0 && rps_mode_from_id (rps_sql_get_text (row, 2), &tournament->mode) &&
         rps_sql_get_number (row, 3, G_MAXUINT, &tournament->length) &&
         rps_sql_get_number (row, 4, RPS_MAX_THROWS, &tournament->n_throws) &&
         read_system (rps_sql_get_text (row, 5), &tournament->system) &&
         read_entrants (store, tournament);
}

GPtrArray *
rps_tournaments_load_matches (RpsStore *store, gint64 tag)
{
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_STORED, .tournament = tag });
  GPtrArray *matches = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL;)
    g_ptr_array_add (matches, entry);

  return matches;
}

gboolean
rps_tournaments_load (RpsStore *store, gint64 tag, RpsTournament *tournament)
{
  g_autoptr (GPtrArray) matches = NULL;

  if (!read_tournament (store, tag, tournament))
    return FALSE;

  matches = rps_tournaments_load_matches (store, tournament->tag);
  for (guint i = 0; i < matches->len; i++)
    rps_tournament_record (tournament, ((RpsEntry *) matches->pdata[i])->match);

  return store->error == NULL;
}

static RpsTournamentBrief
make_brief (RpsStore *store, const RpsTournament *tournament)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  gint64 started =
      rps_sql_run (store, "SELECT ifnull(min(started), ?) FROM matches WHERE tournament = ?", "ii",
                   tournament->opened, tournament->tag);
  RpsTournamentBrief brief = { tournament->tag, CLAMP (started, 0, G_MAXUINT32), tournament->system,
                               tournament->roster.len, next == NULL };

  if (next == NULL)
    brief.players[RPS_SIDE_FIRST] = *rps_tournament_get_champion (tournament);
  for (RpsSide side = 0; side < RPS_N_SIDES && next != NULL; side++)
    brief.players[side] = tournament->roster.people[next->entrants[side]];

  return brief;
}

GArray *
rps_tournaments_list (RpsStore *store, const RpsPlayer *champion)
{
  GArray *briefs = g_array_new (FALSE, FALSE, sizeof (RpsTournamentBrief));
  g_autoptr (RpsStatement) tags = rps_sql_prepare (
      store,
      "SELECT tag FROM tournaments WHERE tag != 0 "
      "AND (? OR tag IN (SELECT tournament FROM entrants WHERE person = ?)) ORDER BY drawn DESC, tag",
      "ui", champion == NULL, champion != NULL ? rps_register_find (store, champion) : 0);
  RpsTournament tournament;

  while (rps_sql_step (store, tags))
    if (rps_tournaments_load (store, sqlite3_column_int64 (tags, 0), &tournament))
      {
        RpsTournamentBrief brief = make_brief (store, &tournament);

        if (champion == NULL ||
            (brief.is_over && rps_player_equal (champion, &brief.players[RPS_SIDE_FIRST])))
          g_array_append_val (briefs, brief);
      }

  return briefs;
}

void
rps_tournaments_resume (RpsStore *store, gint64 tag)
{
  rps_sql_run (store, "UPDATE tournaments SET drawn = " LATEST " WHERE tag = ?", "i", tag);
}

gboolean
rps_tournaments_add (RpsStore *store, const RpsTournament *tournament)
{
  gboolean is_new =
      rps_sql_run (store,
                   "INSERT OR IGNORE INTO tournaments VALUES (?, ifnull (nullif (?, 0), " LATEST
                   "), ?, ?, ?, ?) RETURNING 1",
                   "iissuu", tournament->tag, tournament->opened, system_ids[tournament->system],
                   rps_mode_get_id (tournament->mode), tournament->length, tournament->n_throws);

  for (guint i = 0; i < tournament->roster.len && is_new; i++)
    rps_tournaments_seat (store, tournament->tag, tournament->places[i],
                          &tournament->roster.people[i],
                          rps_tournaments_encode_absence (tournament, i));

  return is_new;
}

/* REPLACE would be shorter, but it does not fire the delete triggers of undo.c. */
void
rps_tournaments_seat (RpsStore *store,
                      gint64 tag,
                      guint place,
                      const RpsPlayer *person,
                      int withdrawn)
{
  rps_sql_run (store,
               "INSERT INTO entrants VALUES (?, ?, nullif(?, 0), ?) "
               "ON CONFLICT DO UPDATE SET person = excluded.person, withdrawn = excluded.withdrawn",
               "iuii", tag, place, rps_register_add (store, person), (gint64) withdrawn);
}

int
rps_tournaments_encode_absence (const RpsTournament *tournament, guint entrant)
{
  return tournament->was_away[entrant] ? RPS_WAS_AWAY : (int) tournament->withdrawn[entrant];
}

void
rps_tournaments_finish_stale_matches (RpsStore *store)
{
  /* "rounds = rounds" fires the trigger of undo.c that lets Undo restore the outcome. */
  static const char close_matches[] =
      "UPDATE matches SET outcome = 'early', rounds = rounds WHERE tournament = ?1 AND outcome = 'open' "
      "AND first != second "
      "AND ((first, second) NOT IN (VALUES (?2, ?3), (?3, ?2)) OR id < (SELECT max(id) FROM matches "
      "  WHERE tournament = ?1 AND outcome != 'early' "
      "  AND (outcome != 'open' OR (first, second) IN (VALUES (?2, ?3), (?3, ?2)))))";
  g_autoptr (RpsStatement) tags = rps_sql_prepare (
      store,
      "SELECT tag FROM tournaments WHERE tag IN (SELECT tournament FROM matches WHERE outcome = 'open')",
      "");
  RpsTournament tournament;

  while (rps_sql_step (store, tags))
    if (rps_tournaments_load (store, sqlite3_column_int64 (tags, 0), &tournament))
      {
        const RpsPairing *next = rps_tournament_get_next (&tournament);
        gint64 people[RPS_N_SIDES] = { 0 };

        for (RpsSide side = 0; side < RPS_N_SIDES && next != NULL; side++)
          people[side] = rps_register_find (store, &tournament.roster.people[next->entrants[side]]);
        rps_sql_run (store, close_matches, "iii", tournament.tag, people[RPS_SIDE_FIRST],
                     people[RPS_SIDE_SECOND]);
      }
}
