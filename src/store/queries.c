#include "store/queries.h"

RpsEntry *
rps_query_first (RpsStore *store, RpsQuery query, guint *n_invalid, GError **error)
{
  RpsReader *reader = rps_reader_open (store, query);
  g_autoptr (RpsEntry) entry = rps_reader_next (reader);

  return rps_reader_close (reader, n_invalid, error) ? g_steal_pointer (&entry) : NULL;
}

RpsRecord *
rps_query_record (RpsStore *store,
                  const RpsPlayer *person,
                  guint n_throws,
                  GSourceFunc stop,
                  gpointer data,
                  guint *n_invalid,
                  GError **error)
{
  g_autoptr (RpsRecord) record = rps_record_new (person, n_throws);
  RpsReader *reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST, person, n_throws });

  for (RpsEntry *entry; !stop (data) && (entry = rps_reader_next (reader)) != NULL;
       rps_entry_unref (entry))
    rps_record_add (record, entry->match, entry->id, entry->started);

  return rps_reader_close (reader, n_invalid, error) ? g_steal_pointer (&record) : NULL;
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
rps_query_past (RpsStore *store, const RpsEntry *entry, guint *n_invalid, GError **error)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  const RpsPlayer *person = &setup->players[RPS_SIDE_FIRST];
  g_autoptr (GPtrArray) past = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  RpsReader *reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_NEWEST, person, setup->n_throws, entry->id });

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

  return rps_reader_close (reader, n_invalid, error) ? g_steal_pointer (&past) : NULL;
}
