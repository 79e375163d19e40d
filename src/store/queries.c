#include "store/queries.h"

#include "store/register.h"
#include "store/tournaments.h"

/* Adds to the @tally of the player on this @side. */
static void
add_outcome (RpsTally *tally, const RpsEntry *entry, RpsSide side)
{
  if (entry->saved_outcome == RPS_OUTCOME_DRAW)
    tally->ties++;
  else if (entry->saved_outcome < RPS_OUTCOME_DRAW)
    tally->wins[(RpsSide) entry->saved_outcome != side]++;
}

RpsEntry *
rps_query_first (RpsStore *store, RpsQuery query)
{
  g_autoptr (RpsReader) reader = rps_reader_open (store, query);

  return rps_reader_next (reader);
}

/* Each match is replayed, since one that breaks the rules must count for nobody. Returns whether
 * any has five throws. */
static gboolean
count_matches (RpsStore *store, GHashTable *by_name, guint n_throws)
{
  g_autoptr (RpsReader) reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_STORED });
  gboolean has_five = FALSE;

  for (const RpsEntry *entry; (entry = rps_reader_peek (reader)) != NULL;)
    {
      const RpsSetup *setup = rps_match_get_setup (entry->match);
      const RpsPlayer *players = setup->players;
      RpsPersonBrief *people[RPS_N_SIDES] = {
        g_hash_table_lookup (by_name, players[RPS_SIDE_FIRST].name),
        g_hash_table_lookup (by_name, players[RPS_SIDE_SECOND].name)
      };

      has_five |= setup->n_throws == RPS_MAX_THROWS;
      for (RpsSide side = 0; side < RPS_N_SIDES && setup->n_throws == n_throws; side++)
        if (people[side] != NULL && people[RPS_SIDE_FIRST] != people[RPS_SIDE_SECOND])
          add_outcome (&people[side]->matches, entry, side);
    }

  return has_five;
}

static void
count_titles (RpsStore *store, GHashTable *by_name)
{
  g_autoptr (GArray) briefs = rps_tournaments_list (store, NULL);

  for (guint i = 0; i < briefs->len; i++)
    {
      const RpsTournamentBrief *brief = &g_array_index (briefs, RpsTournamentBrief, i);
      RpsPersonBrief *person =
          brief->gives_title ? g_hash_table_lookup (by_name, brief->players[RPS_SIDE_FIRST].name)
                             : NULL;

      if (person != NULL)
        person->n_titles++;
    }
}

GArray *
rps_query_everyone (RpsStore *store, guint n_throws, gboolean *has_five)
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

  *has_five = count_matches (store, by_name, n_throws);
  if (n_throws == RPS_MAX_THROWS && !*has_five)
    count_matches (store, by_name, RPS_N_THROWS);

  count_titles (store, by_name);

  return people;
}

RpsRecord *
rps_query_record (RpsStore *store, const RpsPlayer *person, guint n_throws)
{
  RpsRecord *record = rps_record_new (person, n_throws);
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST, person, n_throws });

  for (const RpsEntry *entry; (entry = rps_reader_peek (reader)) != NULL;)
    rps_record_add (record, entry->match, entry->id, entry->started);

  return record;
}

RpsTally
rps_query_standing (RpsStore *store, const RpsEntry *entry)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  const RpsPlayer *person = &setup->players[RPS_SIDE_FIRST];
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST, person, setup->n_throws,
                                          .rival = &setup->players[RPS_SIDE_SECOND] });
  RpsTally standing = { 0 };

  for (const RpsEntry *other; (other = rps_reader_peek (reader)) != NULL;)
    if (other->uid != entry->uid)
      add_outcome (&standing, other,
                   rps_setup_find_side (rps_match_get_setup (other->match), person));

  return standing;
}

GPtrArray *
rps_query_past (RpsStore *store,
                const RpsPlayer *person,
                guint n_throws,
                const RpsEntry *except,
                guint n_rounds)
{
  GPtrArray *past = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (RpsReader) reader = rps_reader_open (
      store, (RpsQuery){ RPS_ORDER_NEWEST, person, n_throws, .only_habits = TRUE });

  for (const RpsEntry *entry; n_rounds > 0 && (entry = rps_reader_peek (reader)) != NULL;)
    if (except == NULL || entry->uid != except->uid)
      {
        RpsPastMatch *match = rps_past_match_new (entry->match, person, n_rounds);

        n_rounds -= match->n_rounds;
        g_ptr_array_insert (past, 0, match);
      }

  return past;
}
