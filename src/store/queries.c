#include "store/queries.h"

#include "store/register.h"
#include "store/sql.h"
#include "store/tournaments.h"

/* The three columns from @column on. */
static RpsTally
read_tally (RpsStatement *row, int column)
{
  return (RpsTally){ { sqlite3_column_int (row, column), sqlite3_column_int (row, column + 1) },
                     sqlite3_column_int (row, column + 2) };
}

RpsEntry *
rps_query_first (RpsStore *store, RpsQuery query)
{
  g_autoptr (RpsReader) reader = rps_reader_open (store, query);

  return rps_reader_next (reader);
}

static void
count_matches (RpsStore *store, GHashTable *by_name, guint n_throws)
{
  g_autoptr (RpsStatement) rows = rps_sql_prepare (
      store,
      "WITH counted AS NOT MATERIALIZED "
      "  (SELECT first, second, outcome FROM matches WHERE throws = ? AND first IS NOT second) "
      "SELECT (SELECT name FROM people WHERE id = person), sum(won), sum(lost), sum(drawn) FROM "
      "  (SELECT first AS person, outcome = 'first' AS won, outcome = 'second' AS lost, "
      "     outcome = 'draw' AS drawn FROM counted "
      "   UNION ALL SELECT second, outcome = 'second', outcome = 'first', outcome = 'draw' "
      "     FROM counted WHERE second IS NOT NULL) "
      "GROUP BY person",
      "u", n_throws);

  while (rps_sql_step (store, rows))
    {
      const char *name = rps_sql_get_text (rows, 0);
      RpsPersonBrief *person = name != NULL ? g_hash_table_lookup (by_name, name) : NULL;

      if (person != NULL)
        person->matches = read_tally (rows, 1);
    }
}

static void
count_titles (RpsStore *store, GHashTable *by_name)
{
  g_autoptr (GArray) briefs = rps_tournaments_list (store, NULL);

  for (guint i = 0; i < briefs->len; i++)
    {
      const RpsTournamentBrief *brief = &g_array_index (briefs, RpsTournamentBrief, i);
      RpsPersonBrief *person =
          brief->is_over ? g_hash_table_lookup (by_name, brief->players[RPS_SIDE_FIRST].name)
                         : NULL;

      if (person != NULL)
        person->n_titles++;
    }
}

GArray *
rps_query_everyone (RpsStore *store, guint n_throws)
{
  g_autoptr (GArray) players = rps_register_list (store);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *people =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (RpsPersonBrief)), players->len);

  for (guint i = 0; i < people->len; i++)
    {
      RpsPersonBrief *person = &g_array_index (people, RpsPersonBrief, i);

      person->player = g_array_index (players, RpsPlayer, i);
      g_hash_table_insert (by_name, person->player.name, person);
    }

  count_matches (store, by_name, n_throws);
  count_titles (store, by_name);

  return people;
}

RpsRecord *
rps_query_record (RpsStore *store, const RpsPlayer *person, guint n_throws)
{
  RpsRecord *record = rps_record_new (person, n_throws);
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST, person, n_throws });

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    rps_record_add (record, entry->match, entry->id, entry->started);

  return record;
}

RpsTally
rps_query_standing (RpsStore *store, const RpsEntry *entry)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  const RpsPlayer *rival = &setup->players[RPS_SIDE_SECOND];
  g_autoptr (RpsStatement) row = rps_sql_prepare (
      store,
      "SELECT sum(outcome = iif(first = ?1, 'first', 'second')), "
      "sum(outcome = iif(first = ?1, 'second', 'first')), sum(outcome = 'draw') "
      "FROM matches WHERE throws = ?4 AND uid != ?5 "
      "AND (first = ?1 AND (second = ?2 OR opponent = ?3) OR first = ?2 AND second = ?1)",
      "iisui", rps_register_find (store, &setup->players[RPS_SIDE_FIRST]),
      rps_register_find (store, rival),
      rival->opponent != NULL ? rps_opponent_kind_get_id (rival->opponent) : NULL, setup->n_throws,
      entry->uid);

  return rps_sql_step (store, row) ? read_tally (row, 0) : (RpsTally){ 0 };
}

static GArray *
dup_last_rounds (const RpsMatch *match, const RpsPlayer *person, guint max)
{
  RpsSide side = rps_setup_find_side (rps_match_get_setup (match), person);
  guint n_rounds = rps_match_get_n_rounds (match);
  GArray *rounds = g_array_new (FALSE, FALSE, sizeof (RpsRound));

  for (guint i = n_rounds - MIN (n_rounds, max); i < n_rounds; i++)
    {
      RpsRound round = rps_round_seen_from (rps_match_get_round (match, i), side);

      g_array_append_val (rounds, round);
    }

  return rounds;
}

GPtrArray *
rps_query_past (RpsStore *store, const RpsEntry *entry)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  const RpsPlayer *person = &setup->players[RPS_SIDE_FIRST];
  GPtrArray *past = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_NEWEST, person, setup->n_throws, entry });

  for (guint wanted = RPS_RECALL_ROUNDS; wanted > 0;)
    {
      g_autoptr (RpsEntry) earlier = rps_reader_next (reader);
      GArray *rounds;

      if (earlier == NULL)
        break;

      rounds = dup_last_rounds (earlier->match, person, wanted);
      wanted -= rounds->len;
      g_ptr_array_insert (past, 0, rounds);
    }

  return past;
}
