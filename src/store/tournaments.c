#include "store/tournaments.h"

#include "core/tournament/scores.h"
#include "store/reader.h"
#include "store/register.h"
#include "store/schema.h"

/* Later than any other, even if the clock has been put back. */
#define LATEST "(SELECT max(unixepoch(), 1 + ifnull(max(drawn), 0)) FROM tournaments)"

/* Far above any that play can reach, and far below an overflow. */
#define MAX_COUNT (1U << 28)

static const char *const system_ids[RPS_N_SYSTEMS] = { "knockout", "third-place", "league" };

static gboolean
read_system (const char *id, RpsSystem *system)
{
  for (*system = 0; *system < RPS_N_SYSTEMS; (*system)++)
    if (g_strcmp0 (id, system_ids[*system]) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
read_entrant (RpsStatement *row, RpsTournament *tournament)
{
  RpsEntrant entrant = { .naming = CLAMP (sqlite3_column_int64 (row, 4), 0, G_MAXINT64 / 2),
                         sqlite3_column_int64 (row, 5) };

  gboolean is_cancelled = sqlite3_column_type (row, 1) == SQLITE_NULL;

  if ((is_cancelled ? tournament->n_cancelled : tournament->roster.len) == RPS_TOURNAMENT_MOST ||
      !rps_sql_get_number (row, 0, G_MAXUINT, &entrant.id))
    return FALSE;

  if (is_cancelled)
    {
      tournament->cancelled[tournament->n_cancelled++] = entrant.id;
      return TRUE;
    }

  if (!rps_sql_get_number (row, 1, G_MAXUINT, &entrant.place) ||
      !rps_sql_get_number (row, 2, MAX_COUNT, &entrant.n_moves) ||
      !rps_sql_get_number (row, 3, MAX_COUNT, &entrant.step))
    return FALSE;

  tournament->entrants[tournament->roster.len] = entrant;
  return rps_register_read_name (row, 6, &tournament->roster.people[tournament->roster.len++]);
}

static gboolean
read_score (RpsStatement *row, RpsTournament *tournament)
{
  RpsScore score = { sqlite3_column_int64 (row, 0),
                     .is_play_off = sqlite3_column_int (row, 3) != 0 };
  gboolean is_valid = tournament->n_scores < RPS_TOURNAMENT_MAX_SCORES &&
                      rps_schema_read_outcome (rps_sql_get_text (row, 4), &score.outcome) &&
                      rps_sql_get_number (row, 7, MAX_COUNT, &score.n_reversals) &&
                      rps_sql_get_number (row, 8, MAX_COUNT, &score.step);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    is_valid &= rps_sql_get_number (row, 1 + side, G_MAXUINT, &score.entrants[side]) &&
                rps_sql_get_number (row, 5 + side, RPS_MATCH_MAX_ROUNDS, &score.wins[side]);

  if (is_valid)
    tournament->scores[tournament->n_scores++] = score;

  return is_valid;
}

static gboolean
read_rows (RpsStore *store,
           const char *sql,
           gboolean (*read_row) (RpsStatement *, RpsTournament *),
           RpsTournament *tournament)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (store, sql, "i", tournament->id);

  while (rps_sql_step (store, rows))
    if (!read_row (rows, tournament))
      return FALSE;

  return store->error == NULL;
}

gboolean
rps_tournaments_read (RpsStore *store, gint64 id, RpsTournament *tournament)
{
  g_autoptr (RpsStatement) row = rps_sql_prepare (
      store,
      "SELECT id, tag, drawn, mode, length, throws, system, favours_leavers FROM tournaments "
      "WHERE id = ifnull(nullif(?, 0), " RPS_SQL_LAST_TOURNAMENT ")",
      "i", id);

  if (!rps_sql_step (store, row))
    return FALSE;

  *tournament = (RpsTournament){ .id = sqlite3_column_int64 (row, 0),
                                 .tag = sqlite3_column_int64 (row, 1),
                                 .opened = CLAMP (sqlite3_column_int64 (row, 2), 1, G_MAXUINT32),
                                 .favours_leavers = sqlite3_column_int (row, 7) != 0 };

  return tournament->id != 0 && tournament->tag != 0 &&
         rps_mode_from_id (rps_sql_get_text (row, 3), &tournament->mode) &&
         rps_sql_get_number (row, 4, G_MAXUINT, &tournament->length) &&
         rps_sql_get_number (row, 5, RPS_MAX_THROWS, &tournament->n_throws) &&
         read_system (rps_sql_get_text (row, 6), &tournament->system) &&
         read_rows (store,
                    "SELECT e.id, place, moves, step, naming, p.id, name FROM entrants e "
                    "LEFT JOIN people p ON p.id = person WHERE tournament = ? ORDER BY place",
                    read_entrant, tournament) &&
         read_rows (
             store,
             "SELECT match, first, second, play_off, outcome, first_wins, second_wins, reversals, step "
             "FROM scores WHERE tournament = ?",
             read_score, tournament) &&
         rps_tournament_seat (tournament);
}

gboolean
rps_tournaments_load (RpsStore *store, gint64 id, RpsTournament *tournament)
{
  gboolean has_names = FALSE;

  if (!rps_tournaments_read (store, id, tournament))
    return FALSE;

  for (guint i = 0; i < tournament->roster.len; i++)
    has_names |= !rps_player_is_forgotten (&tournament->roster.people[i]);

  rps_scores_settle (tournament);
  return has_names;
}

GPtrArray *
rps_tournaments_read_branches (RpsStore *store, gint64 tag)
{
  GPtrArray *branches = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (RpsStatement) ids = rps_sql_prepare (
      store, "SELECT id FROM tournaments WHERE tag = ? AND id != 0 ORDER BY drawn DESC, id", "i",
      tag);
  RpsTournament branch;

  while (rps_sql_step (store, ids))
    if (rps_tournaments_read (store, sqlite3_column_int64 (ids, 0), &branch))
      g_ptr_array_add (branches, g_memdup2 (&branch, sizeof branch));

  return branches;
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

static RpsTournamentBrief
make_brief (RpsStore *store, const RpsTournament *tournament, const GArray *others)
{
  const RpsPairing *next = rps_tournament_get_next (tournament);
  gint64 started =
      rps_sql_run (store, "SELECT ifnull(min(started), ?) FROM matches WHERE tournament = ?", "ii",
                   tournament->opened, tournament->tag);
  RpsTournamentBrief brief = {
    tournament->id,     tournament->tag,        CLAMP (started, 0, G_MAXUINT32),
    tournament->system, tournament->roster.len, next == NULL,
    next == NULL
  };

  if (next == NULL)
    brief.players[RPS_SIDE_FIRST] = *rps_tournament_get_champion (tournament);
  for (RpsSide side = 0; side < RPS_N_SIDES && next != NULL; side++)
    brief.players[side] = tournament->roster.people[next->entrants[side]];

  for (guint i = 0; i < others->len; i++)
    {
      const RpsTournamentBrief *other = &g_array_index (others, RpsTournamentBrief, i);

      if (other->tag == brief.tag && other->gives_title &&
          rps_player_equal (other->players, brief.players))
        brief.gives_title = FALSE;
    }

  return brief;
}

GArray *
rps_tournaments_list (RpsStore *store, const RpsPlayer *champion)
{
  GArray *briefs = g_array_new (FALSE, FALSE, sizeof (RpsTournamentBrief));
  g_autoptr (RpsStatement) ids = rps_sql_prepare (
      store,
      "SELECT id FROM tournaments WHERE id != 0 "
      "AND (? OR id IN (SELECT tournament FROM entrants WHERE person = ?)) ORDER BY drawn DESC, id",
      "ui", champion == NULL, champion != NULL ? rps_register_find (store, champion) : 0);
  RpsTournament tournament;

  while (rps_sql_step (store, ids))
    if (rps_tournaments_load (store, sqlite3_column_int64 (ids, 0), &tournament))
      {
        RpsTournamentBrief brief = make_brief (store, &tournament, briefs);

        if (champion == NULL ||
            (brief.gives_title && rps_player_equal (champion, &brief.players[RPS_SIDE_FIRST])))
          g_array_append_val (briefs, brief);
      }

  return briefs;
}

void
rps_tournaments_resume (RpsStore *store, gint64 id)
{
  rps_sql_run (store, "UPDATE tournaments SET drawn = " LATEST " WHERE id = ?", "i", id);
}

static void
write_entrants (RpsStore *store, const RpsTournament *tournament)
{
  rps_sql_run (store, "DELETE FROM entrants WHERE tournament = ?", "i", tournament->id);
  for (guint i = 0; i < tournament->roster.len; i++)
    {
      const RpsEntrant *entrant = &tournament->entrants[i];

      rps_sql_run (store, "INSERT INTO entrants VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?)", "iuuiiuu",
                   tournament->id, entrant->id, entrant->place,
                   entrant->row != 0 ? entrant->row
                                     : rps_register_add (store, &tournament->roster.people[i]),
                   entrant->naming, entrant->n_moves, entrant->step);
    }

  for (guint i = 0; i < tournament->n_cancelled; i++)
    rps_sql_run (store, "INSERT OR IGNORE INTO entrants (tournament, id) VALUES (?, ?)", "iu",
                 tournament->id, tournament->cancelled[i]);
}

static void
write_scores (RpsStore *store, const RpsTournament *tournament)
{
  rps_sql_run (store, "DELETE FROM scores WHERE tournament = ?", "i", tournament->id);
  for (const RpsScore *score = tournament->scores;
       score < tournament->scores + tournament->n_scores; score++)
    rps_sql_run (store, "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 "iiuuusuuuu", tournament->id, score->match, score->entrants[RPS_SIDE_FIRST],
                 score->entrants[RPS_SIDE_SECOND], score->is_play_off,
                 rps_schema_get_outcome_id (score->outcome), score->wins[RPS_SIDE_FIRST],
                 score->wins[RPS_SIDE_SECOND], score->n_reversals, score->step);
}

/* The first branch has the tag for its id. */
void
rps_tournaments_write (RpsStore *store, RpsTournament *tournament)
{
  if (tournament->id == 0)
    tournament->id =
        rps_sql_run (store, "SELECT iif(?1 IN (SELECT id FROM tournaments), random() | 1, ?1)", "i",
                     tournament->tag);

  rps_sql_run (store,
               "INSERT INTO tournaments VALUES (?, ?, 1, ifnull(nullif(?, 0), " LATEST
               "), ?, ?, ?, ?, ?) "
               "ON CONFLICT DO UPDATE SET revision = revision + 1, drawn = excluded.drawn, "
               "  favours_leavers = excluded.favours_leavers",
               "iiissuuu", tournament->id, tournament->tag, tournament->opened,
               system_ids[tournament->system], rps_mode_get_id (tournament->mode),
               tournament->length, tournament->n_throws, tournament->favours_leavers);
  write_entrants (store, tournament);
  write_scores (store, tournament);
}
