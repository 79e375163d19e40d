#include "store/reader.h"

#include "store/register.h"
#include "store/schema.h"

#define YEAR_10000 253402300800
#define INT "%" G_GINT64_FORMAT

#define COLUMNS                                                                                    \
  "id, uid, started, played, mode, length, throws, seed, first, second, opponent, habit, puzzle, " \
  "tournament, outcome, rounds, helped"

enum
{
  ID,
  UID,
  STARTED,
  PLAYED,
  MODE,
  LENGTH,
  THROWS,
  SEED,
  FIRST,
  SECOND,
  OPPONENT,
  HABIT,
  PUZZLE,
  TOURNAMENT,
  OUTCOME,
  ROUNDS,
  HELPED
};

struct _RpsReader
{
  RpsStore *store;
  RpsStatement *matches;
  GHashTable *people; /* from id to RpsPlayer, or to NULL for an invalid name */
  RpsEntry entry;     /* each row is replayed in this */
  guint n_invalid;
};

static gboolean
is_null (RpsReader *self, int column)
{
  return sqlite3_column_type (self->matches, column) == SQLITE_NULL;
}

/* NULL is someone who was forgotten before people had an identity. */
static gboolean
read_person (RpsReader *self, int column, RpsPlayer *player)
{
  const RpsPlayer *known;
  guint id;

  if (!rps_sql_get_number (self->matches, column, G_MAXUINT, &id))
    return is_null (self, column);

  if (!g_hash_table_lookup_extended (self->people, GUINT_TO_POINTER (id), NULL,
                                     (gpointer *) &known))
    {
      known =
          rps_register_read (self->store, id, player) ? g_memdup2 (player, sizeof *player) : NULL;
      g_hash_table_insert (self->people, GUINT_TO_POINTER (id), (gpointer) known);
    }

  if (known != NULL)
    *player = *known;

  return known != NULL;
}

static gboolean
read_players (RpsReader *self, RpsPlayer *players)
{
  const RpsOpponentKind *puzzle = rps_opponent_kind_for_puzzles ();
  const char *id = rps_sql_get_text (self->matches, OPPONENT);

  players[RPS_SIDE_SECOND].opponent = g_strcmp0 (id, rps_opponent_kind_get_id (puzzle)) == 0
                                          ? puzzle
                                          : rps_opponent_kind_from_id (id);

  return !(is_null (self, FIRST) && is_null (self, SECOND)) &&
         read_person (self, FIRST, &players[RPS_SIDE_FIRST]) &&
         (is_null (self, OPPONENT)
              ? read_person (self, SECOND, &players[RPS_SIDE_SECOND])
              : players[RPS_SIDE_SECOND].opponent != NULL && is_null (self, SECOND));
}

static gboolean
read_setup (RpsReader *self, RpsSetup *setup)
{
  RpsStatement *row = self->matches;

  return rps_mode_from_id (rps_sql_get_text (row, MODE), &setup->mode) &&
         rps_sql_get_number (row, LENGTH, G_MAXUINT, &setup->length) &&
         rps_sql_get_number (row, THROWS, RPS_MAX_THROWS, &setup->n_throws) &&
         rps_sql_get_number (row, SEED, G_MAXUINT32, &setup->seed) &&
         read_players (self, setup->players) && rps_setup_is_valid (setup);
}

static gboolean
replay (RpsStatement *row, RpsEntry *entry)
{
  const char *letters = rps_sql_get_text (row, ROUNDS);
  const char *outcome = rps_sql_get_text (row, OUTCOME);
  guint n_throws = rps_match_get_setup (entry->match)->n_throws;
  RpsRound round;
  gsize i;

  for (i = 0; letters != NULL && letters[i] != '\0'; i++)
    {
      if (!rps_throw_from_letter (letters[i], n_throws, &round.throws[i % RPS_N_SIDES]))
        return FALSE;
      if (i % RPS_N_SIDES == RPS_SIDE_SECOND)
        rps_match_play (entry->match, round);
    }

  if (g_strcmp0 (outcome, rps_schema_get_outcome_id (RPS_OUTCOME_OPEN)) != 0)
    rps_match_finish (entry->match);

  entry->n_saved = rps_match_get_n_rounds (entry->match);
  entry->saved_outcome = rps_match_get_outcome (entry->match);

  /* A match ignores rounds after its end, so check that every letter went into a round. */
  return i > 0 && i == 2 * (gsize) entry->n_saved &&
         g_strcmp0 (outcome, rps_schema_get_outcome_id (entry->saved_outcome)) == 0;
}

static gboolean
read_entry (RpsReader *self)
{
  RpsStatement *row = self->matches;
  RpsEntry *entry = &self->entry;
  RpsSetup setup = { 0 };

  if (!read_setup (self, &setup) || sqlite3_column_type (row, STARTED) != SQLITE_INTEGER ||
      sqlite3_column_type (row, UID) != SQLITE_INTEGER)
    return FALSE;

  if (entry->match == NULL)
    entry->match = rps_match_new (&setup);
  rps_match_restart (entry->match, &setup);
  entry->id = sqlite3_column_int64 (row, ID);
  entry->uid = sqlite3_column_int64 (row, UID);
  entry->started = sqlite3_column_int64 (row, STARTED);
  entry->played = CLAMP (sqlite3_column_int64 (row, PLAYED), 0, YEAR_10000);
  entry->is_first_try = rps_setup_get_puzzle (&setup) != 0 && !is_null (self, PUZZLE);
  if (sqlite3_column_int (row, HELPED) != 0)
    rps_match_help (entry->match);
  entry->tournament = sqlite3_column_int64 (row, TOURNAMENT);
  entry->has_habit = !is_null (self, HABIT);

  /* GDateTime ends with the year 9999. A day's margin keeps the date valid in any time zone. */
  return entry->id > 0 && entry->started >= 0 && entry->started < YEAR_10000 - 24 * 3600 &&
         (!entry->has_habit || rps_habit_from_id (rps_sql_get_text (row, HABIT), &entry->habit)) &&
         replay (row, entry);
}

/* A match between two who have since been merged counts for nothing. */
static void
append_habits_condition (GString *sql)
{
  g_string_append (sql, " AND first IS NOT second AND ifnull(opponent, '') IN (''");
  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    if (rps_opponent_kind_shows_habits (rps_opponent_kind_at (i)))
      g_string_append_printf (sql, ", '%s'", rps_opponent_kind_get_id (rps_opponent_kind_at (i)));
  g_string_append_c (sql, ')');
}

/* Only the conditions that apply go in, so that SQLite can pick an index for them. */
static char *
dup_select (RpsStore *store, RpsQuery query)
{
  GString *sql = g_string_new ("SELECT " COLUMNS " FROM matches WHERE true");

  if (query.n_throws != 0)
    g_string_append_printf (sql, " AND throws = %u", query.n_throws);
  if (query.before != NULL && query.before->id != 0)
    g_string_append_printf (sql, " AND (started, id) < (" INT ", " INT ")", query.before->started,
                            query.before->id);
  if (query.rival != NULL && query.rival->opponent != NULL)
    g_string_append_printf (sql, " AND opponent = '%s'",
                            rps_opponent_kind_get_id (query.rival->opponent));
  else if (query.rival != NULL)
    g_string_append_printf (sql, " AND " INT " IN (first, second)",
                            rps_register_find (store, query.rival));
  if (query.id != 0)
    g_string_append_printf (sql, " AND id = " INT, query.id);
  if (query.tournament != 0)
    g_string_append_printf (sql, " AND tournament = " INT, query.tournament);
  if (query.only_unscored)
    g_string_append (sql,
                     " AND ifnull((SELECT max(s.outcome = 'open' AND matches.outcome != 'open') "
                     "FROM scores s WHERE match = uid), true)");
  if (query.only_achievements)
    g_string_append (sql,
                     " AND opponent IS NOT NULL AND (outcome = 'first' OR opponent = 'puzzle')");
  if (query.only_habits)
    append_habits_condition (sql);
  if (query.order == RPS_ORDER_UNFINISHED)
    g_string_append (sql, " AND outcome = 'open' AND first != ifnull(second, opponent) "
                          "AND first NOT IN " RPS_SQL_FORGOTTEN
                          " AND ifnull(second, 0) NOT IN " RPS_SQL_FORGOTTEN);

  return g_string_free (sql, FALSE);
}

RpsReader *
rps_reader_open (RpsStore *store, RpsQuery query)
{
  static const char *const orders[] = {
    [RPS_ORDER_OLDEST] = " ORDER BY started, id",
    [RPS_ORDER_NEWEST] = " ORDER BY started DESC, id DESC",
    [RPS_ORDER_STORED] = " ORDER BY id",
    [RPS_ORDER_UNFINISHED] = " ORDER BY played DESC",
  };
  RpsReader *self = g_new0 (RpsReader, 1);
  g_autofree char *select = dup_select (store, query);
  g_autofree char *sql = NULL;

  self->store = store;
  self->people = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  /* SQLite merges the halves of a union as it goes. With an OR it would sort every row first. */
  if (query.person != NULL)
    {
      sql = g_strconcat (select, " AND first = ?1 UNION ALL ", select,
                         " AND second = ?1 AND first IS NOT ?1", orders[query.order], NULL);
      self->matches = rps_sql_prepare (store, sql, "i", rps_register_find (store, query.person));
    }
  else
    {
      sql = g_strconcat (select, orders[query.order], NULL);
      self->matches = rps_sql_prepare (store, sql, "");
    }

  return self;
}

void
rps_reader_close (RpsReader *self)
{
  self->store->n_invalid = MAX (self->store->n_invalid, self->n_invalid);
  sqlite3_finalize (self->matches);
  g_hash_table_unref (self->people);
  g_clear_pointer (&self->entry.match, rps_match_unref);
  g_free (self);
}

const RpsEntry *
rps_reader_peek (RpsReader *self)
{
  while (rps_sql_step (self->store, self->matches))
    {
      gboolean is_valid = read_entry (self);

      if (self->store->error != NULL)
        break;
      if (is_valid)
        return &self->entry;

      self->n_invalid++;
    }

  return NULL;
}

RpsEntry *
rps_reader_next (RpsReader *self)
{
  const RpsEntry *entry = rps_reader_peek (self);

  return entry != NULL ? rps_entry_copy (entry) : NULL;
}

gint64
rps_reader_get_person (RpsReader *self, RpsSide side)
{
  return sqlite3_column_int64 (self->matches, side == RPS_SIDE_FIRST ? FIRST : SECOND);
}

guint
rps_reader_count_invalid (RpsStore *store)
{
  return store->n_invalid;
}
