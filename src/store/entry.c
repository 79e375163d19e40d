#include "store/entry.h"

#include "store/people.h"
#include "store/schema.h"

RpsEntry *
rps_entry_new (RpsMatch *match, gint64 started)
{
  RpsEntry *self = g_rc_box_new0 (RpsEntry);

  self->match = rps_match_ref (match);
  self->started = started;

  return self;
}

RpsEntry *
rps_entry_ref (RpsEntry *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  rps_match_unref (((RpsEntry *) self)->match);
}

void
rps_entry_unref (RpsEntry *self)
{
  g_rc_box_release_full (self, clear);
}

gboolean
rps_entry_is_saved (const RpsEntry *self)
{
  guint n_rounds = rps_match_get_n_rounds (self->match);

  return n_rounds == 0 ||
         (n_rounds == self->n_saved && rps_match_get_outcome (self->match) == self->saved_outcome);
}

static gint64
insert_match (const RpsEntry *self, RpsStore *store)
{
  const RpsSetup *setup = rps_match_get_setup (self->match);
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;
  gint64 first = rps_people_add (store, &setup->players[RPS_SIDE_FIRST]);
  gint64 second = kind == NULL ? rps_people_add (store, &setup->players[RPS_SIDE_SECOND]) : 0;
  gint64 id = rps_sql_run (
      store,
      "INSERT INTO matches (started, mode, length, throws, seed, first, second, opponent, habit, "
      "tournament) VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, nullif(?, 0)) RETURNING id",
      "isuuuiissi", self->started, rps_mode_get_id (setup->mode), setup->length, setup->n_throws,
      setup->seed, first, second, kind != NULL ? rps_opponent_kind_get_id (kind) : NULL,
      self->has_habit ? rps_habit_get_id (self->habit) : NULL, self->tournament);

  rps_sql_run (store, "UPDATE people SET last_match = ? WHERE id IN (?, ?)", "iii", id, first,
               second);

  return id;
}

/* The file may have been deleted or put back from a backup, and the id be another match's by now.
 * Then this gives 0. */
static guint
count_stored (const RpsEntry *self, RpsStore *store)
{
  gint64 n_stored = rps_sql_run (
      store,
      "SELECT number - 1 + length(rounds.throws) / 2 FROM matches JOIN rounds ON match = id "
      "WHERE id = ? AND started = ? AND seed = ? ORDER BY number DESC",
      "iiu", self->id, self->started, rps_match_get_setup (self->match)->seed);

  return n_stored > 0 && n_stored <= rps_match_get_n_rounds (self->match) ? n_stored : 0;
}

static void
write_rounds (const RpsMatch *match, guint start, RpsStore *store, gint64 id)
{
  guint end = MIN (start + RPS_ROUNDS_PER_ROW, rps_match_get_n_rounds (match));
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint i = start; i < end; i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      g_string_append_c (letters,
                         rps_throw_get_letter (rps_match_get_round (match, i).throws[side]));

  rps_sql_run (store, "REPLACE INTO rounds VALUES (?, ?, ?)", "ius", id, start + 1, letters->str);
}

gboolean
rps_entry_save (RpsEntry *self, RpsStore *store, GError **error)
{
  guint n_rounds = rps_match_get_n_rounds (self->match);
  RpsOutcome outcome = rps_match_get_outcome (self->match);
  guint n_stored;
  gint64 id;

  if (rps_entry_is_saved (self))
    return TRUE;

  rps_schema_begin_writing (store);
  n_stored = count_stored (self, store);
  id = n_stored > 0 ? self->id : insert_match (self, store);

  for (guint i = n_stored - n_stored % RPS_ROUNDS_PER_ROW; i < n_rounds; i += RPS_ROUNDS_PER_ROW)
    write_rounds (self->match, i, store, id);

  rps_sql_run (store,
               "UPDATE matches SET outcome = ?, recency = 1 + ifnull("
               "(SELECT max(recency) FROM matches WHERE outcome = 'open'), 0) WHERE id = ?",
               "si", rps_schema_get_outcome_id (outcome), id);
  if (!rps_sql_end (store, error))
    return FALSE;

  self->id = id;
  self->n_saved = n_rounds;
  self->saved_outcome = outcome;

  return TRUE;
}
