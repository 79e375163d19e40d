#include "store/entry.h"

#include "store/register.h"
#include "store/schema.h"

/* Each branch of a match is compared with all the others, so a file of many would take too long. */
#define MAX_BRANCHES 32

#define NEWER(side, id) side " = iif(" RPS_SQL_IS_NEWER (id, side) ", " id ", " side ")"
#define NEWER_PEOPLE NEWER ("first", "?1") ", " NEWER ("second", "?2")

RpsEntry *
rps_entry_new (RpsMatch *match, gint64 started)
{
  RpsEntry *self = g_rc_box_new0 (RpsEntry);

  self->match = rps_match_ref (match);
  self->uid = (gint64) g_random_int_range (1, G_MAXINT32) << 32 | g_random_int ();
  self->started = started;

  return self;
}

RpsEntry *
rps_entry_copy (const RpsEntry *self)
{
  RpsEntry *copy = g_rc_box_dup (sizeof *self, (RpsEntry *) self);

  copy->match = rps_match_copy (self->match);

  return copy;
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

static char *
dup_letters (const RpsMatch *match)
{
  GString *letters = g_string_sized_new (2 * rps_match_get_n_rounds (match));

  for (guint i = 0; i < rps_match_get_n_rounds (match); i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      g_string_append_c (letters,
                         rps_throw_get_letter (rps_match_get_round (match, i).throws[side]));

  return g_string_free (letters, FALSE);
}

static const char *
get_outcome_id (const RpsEntry *self)
{
  return rps_schema_get_outcome_id (rps_match_get_outcome (self->match));
}

static const char *
get_opponent_id (const RpsSetup *setup)
{
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;

  return kind != NULL ? rps_opponent_kind_get_id (kind) : NULL;
}

/* A row with this identity, or 0. The setup must be the same too, since another file could claim
 * any identity. With @letters, the row's rounds must agree with those as far as both go. */
static gint64
find_row (const RpsEntry *self, RpsStore *store, const char *letters)
{
  const RpsSetup *setup = rps_match_get_setup (self->match);

  return rps_sql_run (
      store,
      "SELECT id FROM matches WHERE uid = ?2 AND mode = ? AND length = ? AND throws = ? AND opponent IS ? "
      "AND (?1 IS NULL OR substr(?1, 1, length(rounds)) = substr(rounds, 1, length(?1)))",
      "sisuus", letters, self->uid, rps_mode_get_id (setup->mode), setup->length, setup->n_throws,
      get_opponent_id (setup));
}

/* The people are those of the row @sibling, another branch of the match, whatever they are called
 * now. Without one they are those in @ids, and without that they are found by name. */
static gint64
insert_row (const RpsEntry *self,
            RpsStore *store,
            const char *letters,
            gint64 sibling,
            const gint64 *ids)
{
  const RpsSetup *setup = rps_match_get_setup (self->match);
  gint64 people[RPS_N_SIDES];

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      if (sibling != 0)
        people[side] = rps_sql_run (store, "SELECT iif(?, second, first) FROM matches WHERE id = ?",
                                    "ui", side, sibling);
      else
        people[side] = ids != NULL ? ids[side] : rps_register_add (store, &setup->players[side]);
    }

  rps_sql_run (
      store,
      "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), nullif(?, 0), ?, ?, "
      "nullif(?, 0), nullif(?, 0), ?, ?, ?)",
      "iiisuuuiissiissu", self->uid, self->started, self->played, rps_mode_get_id (setup->mode),
      setup->length, setup->n_throws, setup->seed, people[RPS_SIDE_FIRST], people[RPS_SIDE_SECOND],
      get_opponent_id (setup), self->has_habit ? rps_habit_get_id (self->habit) : NULL,
      (gint64) (self->is_first_try ? rps_setup_get_puzzle (setup) : 0), self->tournament,
      get_outcome_id (self), letters, rps_match_was_helped (self->match));

  return sqlite3_last_insert_rowid (store->db);
}

void
rps_entry_save (RpsEntry *self, RpsStore *store)
{
  g_autofree char *letters = dup_letters (self->match);
  gint64 known = find_row (self, store, NULL);
  gint64 row = known != 0 ? find_row (self, store, letters) : 0;

  /* It becomes the last one played, even if the clock has been put back. */
  self->played = rps_sql_run (
      store,
      "SELECT max(unixepoch(), 1 + ifnull(max(played), 0)) FROM matches WHERE outcome = 'open'",
      "");
  self->id = row != 0 ? row : insert_row (self, store, letters, known, NULL);
  rps_sql_run (store,
               "UPDATE matches SET rounds = ?1, outcome = ?, played = ?, helped = max(helped, ?) "
               "WHERE id = ? AND length(rounds) <= length(?1)",
               "ssiui", letters, get_outcome_id (self), self->played,
               rps_match_was_helped (self->match), self->id);

  for (RpsSide side = 0; side < RPS_N_SIDES && known == 0; side++)
    rps_register_respell (store, &rps_match_get_setup (self->match)->players[side]);
}

/* Without the plus, SQLite would plan the query anew for each outcome, as an index depends on it.
 */
gboolean
rps_entry_is_stored (const RpsEntry *self, RpsStore *store, const gint64 *people)
{
  g_autofree char *letters = dup_letters (self->match);

  return rps_sql_run (store,
                      "SELECT 1 FROM matches WHERE uid = ? AND rounds = ? AND +outcome = ? "
                      "AND ifnull(first, 0) = ? AND ifnull(second, 0) = ?",
                      "issii", self->uid, letters, get_outcome_id (self), people[RPS_SIDE_FIRST],
                      people[RPS_SIDE_SECOND]);
}

RpsMerge
rps_entry_import (const RpsEntry *self, RpsStore *store, const gint64 *people)
{
  g_autofree char *letters = dup_letters (self->match);
  gint64 known = find_row (self, store, NULL);
  gint64 row = known != 0 ? find_row (self, store, letters) : 0;

  if (known == 0 &&
      (people != NULL ? people[RPS_SIDE_FIRST] + people[RPS_SIDE_SECOND] == 0
                      : rps_sql_run (store, "SELECT 1 FROM erased WHERE uid = ?", "i", self->uid)))
    return RPS_MERGE_ERASED;

  if (known != 0 && people != NULL && self->tournament == 0)
    rps_sql_run (store,
                 "UPDATE matches SET " NEWER_PEOPLE
                 " WHERE uid = ?3 AND (first != ?1 OR second != ?2)",
                 "iii", people[RPS_SIDE_FIRST], people[RPS_SIDE_SECOND], self->uid);

  if (row == 0)
    {
      if (rps_sql_run (store, "SELECT count(*) FROM matches WHERE uid = ?", "i", self->uid) >=
          MAX_BRANCHES)
        return RPS_MERGE_INVALID;

      insert_row (self, store, letters, known, people);
      return RPS_MERGE_ADDED;
    }

  /* With the same rounds, a match that was finished is further on than one that is open. In a
   * tournament, its score says which it is. */
  rps_sql_run (
      store,
      "UPDATE matches SET rounds = ?1, outcome = ?2, played = max(played, ?), helped = max(helped, ?) WHERE id = ? "
      "AND (length(rounds), outcome != 'open') < (length(?1), ?2 != 'open' AND tournament IS NULL)",
      "ssiui", letters, get_outcome_id (self), self->played, rps_match_was_helped (self->match),
      row);

  return sqlite3_changes (store->db) > 0 ? RPS_MERGE_EXTENDED : RPS_MERGE_KNOWN;
}
