#include "store/reader.h"

#include "store/people.h"
#include "store/schema.h"

#define YEAR_10000 253402300800

#define SELECT_MATCHES(index)                                                                      \
  "SELECT id, started, mode, length, throws, seed, first, second, opponent, habit, outcome, "      \
  "tournament "                                                                                    \
  "FROM matches " index " WHERE (?1 = 0 OR ?1 IN (first, second)) AND (?2 = 0 OR throws = ?2) "    \
  "AND id BETWEEN ?3 AND ?4 AND (?5 = 0 OR tournament = ?5) "                                      \
  "AND first NOT IN (SELECT id FROM people WHERE forgotten) "                                      \
  "AND ifnull(second, 0) NOT IN (SELECT id FROM people WHERE forgotten) "

enum
{
  ID,
  STARTED,
  MODE,
  LENGTH,
  THROWS,
  SEED,
  FIRST,
  SECOND,
  OPPONENT,
  HABIT,
  OUTCOME,
  TOURNAMENT
};

struct _RpsReader
{
  RpsStore *store;
  RpsStatement *matches;
  RpsStatement *rounds;
  GHashTable *people; /* from id to RpsPlayer, or to NULL for an invalid name */
  guint n_invalid;
};

static gboolean
read_person (RpsReader *self, int column, RpsPlayer *player)
{
  const RpsPlayer *known;
  guint id;

  if (!rps_sql_get_number (self->matches, column, G_MAXUINT, &id))
    return FALSE;

  if (!g_hash_table_contains (self->people, GUINT_TO_POINTER (id)))
    g_hash_table_insert (
        self->people, GUINT_TO_POINTER (id),
        rps_people_get (self->store, id, player) ? g_memdup2 (player, sizeof *player) : NULL);

  known = g_hash_table_lookup (self->people, GUINT_TO_POINTER (id));
  if (known != NULL)
    *player = *known;

  return known != NULL;
}

static gboolean
read_setup (RpsReader *self, RpsSetup *setup)
{
  RpsStatement *row = self->matches;
  RpsPlayer *second = &setup->players[RPS_SIDE_SECOND];

  second->opponent = rps_opponent_kind_from_id (rps_sql_get_text (row, OPPONENT));

  return rps_mode_from_id (rps_sql_get_text (row, MODE), &setup->mode) &&
         rps_sql_get_number (row, LENGTH, G_MAXUINT, &setup->length) &&
         rps_sql_get_number (row, THROWS, RPS_MAX_THROWS, &setup->n_throws) &&
         rps_sql_get_number (row, SEED, G_MAXUINT32, &setup->seed) &&
         read_person (self, FIRST, &setup->players[RPS_SIDE_FIRST]) &&
         (second->opponent != NULL ? sqlite3_column_type (row, SECOND) == SQLITE_NULL
                                   : read_person (self, SECOND, second)) &&
         rps_setup_is_valid (setup);
}

static gboolean
replay_row (RpsStatement *row, RpsMatch *match)
{
  const char *letters = rps_sql_get_text (row, 1);
  guint n_throws = rps_match_get_setup (match)->n_throws;
  guint n_before = rps_match_get_n_rounds (match);
  guint number;
  gsize i;

  if (letters == NULL || !rps_sql_get_number (row, 0, G_MAXUINT, &number) ||
      number != n_before + 1 || n_before % RPS_ROUNDS_PER_ROW != 0)
    return FALSE;

  for (i = 0; letters[i] != '\0'; i++)
    {
      RpsThrow thrown;

      if (!rps_throw_from_letter (letters[i], n_throws, &thrown))
        return FALSE;
      rps_match_throw (match, thrown);
    }

  /* A match ignores throws after its end, so check that every letter went into a round. */
  return i == 2 * (rps_match_get_n_rounds (match) - n_before) && i <= 2 * RPS_ROUNDS_PER_ROW;
}

static gboolean
read_rounds (RpsReader *self, RpsEntry *entry)
{
  const char *outcome = rps_sql_get_text (self->matches, OUTCOME);

  sqlite3_reset (self->rounds);
  sqlite3_bind_int64 (self->rounds, 1, entry->id);
  while (rps_sql_step (self->store, self->rounds))
    if (!replay_row (self->rounds, entry->match))
      return FALSE;

  if (g_strcmp0 (outcome, rps_schema_get_outcome_id (RPS_OUTCOME_OPEN)) != 0)
    rps_match_finish (entry->match);

  entry->n_saved = rps_match_get_n_rounds (entry->match);
  entry->saved_outcome = rps_match_get_outcome (entry->match);

  return entry->n_saved > 0 &&
         g_strcmp0 (outcome, rps_schema_get_outcome_id (entry->saved_outcome)) == 0;
}

static RpsEntry *
read_entry (RpsReader *self)
{
  RpsStatement *row = self->matches;
  g_autoptr (RpsMatch) match = NULL;
  g_autoptr (RpsEntry) entry = NULL;
  RpsSetup setup = { 0 };

  if (!read_setup (self, &setup) || sqlite3_column_type (row, STARTED) != SQLITE_INTEGER)
    return NULL;

  match = rps_match_new (&setup);
  entry = rps_entry_new (match, sqlite3_column_int64 (row, STARTED));
  entry->id = sqlite3_column_int64 (row, ID);
  entry->tournament = sqlite3_column_int64 (row, TOURNAMENT);
  entry->has_habit = sqlite3_column_type (row, HABIT) != SQLITE_NULL;

  /* GDateTime ends with the year 9999. A day's margin keeps the date valid in any time zone. */
  if (entry->id <= 0 || entry->started < 0 || entry->started >= YEAR_10000 - 24 * 3600 ||
      (entry->has_habit && !rps_habit_from_id (rps_sql_get_text (row, HABIT), &entry->habit)) ||
      !read_rounds (self, entry))
    return NULL;

  return g_steal_pointer (&entry);
}

RpsReader *
rps_reader_open (RpsStore *store, RpsQuery query)
{
  static const char *const selects[] = {
    [RPS_ORDER_OLDEST] = SELECT_MATCHES ("") "ORDER BY id",
    [RPS_ORDER_NEWEST] = SELECT_MATCHES ("") "ORDER BY id DESC",
    [RPS_ORDER_UNFINISHED] =
        SELECT_MATCHES ("INDEXED BY open_matches") "AND outcome = 'open' ORDER BY recency DESC",
  };
  static const char in_tournament[] =
      SELECT_MATCHES ("INDEXED BY tournament_matches") "AND tournament = ?5 ORDER BY id";
  RpsReader *self = g_new0 (RpsReader, 1);
  gint64 lowest = query.id != 0 ? query.id : G_MININT64;
  gint64 highest = query.before != 0 ? query.before - 1 : G_MAXINT64;
  gint64 person;

  rps_schema_begin_reading (store);
  person = query.person != NULL ? rps_people_find (store, query.person) : 0;
  if (query.person != NULL && person == 0)
    highest = G_MININT64;
  else if (query.id != 0)
    highest = query.id;

  self->store = store;
  self->people = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->matches = rps_sql_prepare (
      store,
      query.tournament != 0 && query.order == RPS_ORDER_OLDEST ? in_tournament
                                                               : selects[query.order],
      "iuiii", person, query.n_throws, lowest, highest, query.tournament);
  self->rounds = rps_sql_prepare (
      store, "SELECT number, throws FROM rounds WHERE match = ? ORDER BY number", "");

  return self;
}

RpsEntry *
rps_reader_next (RpsReader *self)
{
  while (rps_sql_step (self->store, self->matches))
    {
      g_autoptr (RpsEntry) entry = read_entry (self);

      if (self->store->error != NULL)
        break;
      if (entry != NULL)
        return g_steal_pointer (&entry);
      self->n_invalid++;
    }

  return NULL;
}

gboolean
rps_reader_close (RpsReader *self, guint *n_invalid, GError **error)
{
  RpsStore *store = self->store;

  *n_invalid += self->n_invalid;
  sqlite3_finalize (self->matches);
  sqlite3_finalize (self->rounds);
  g_hash_table_unref (self->people);
  g_free (self);

  return rps_sql_end (store, error);
}
