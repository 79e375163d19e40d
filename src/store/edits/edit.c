#include "store/edits/edit.h"

#include <glib/gi18n.h>

#include "store/edits/undo.h"
#include "store/register.h"
#include "store/sql.h"

static void
merge (RpsStore *store, gint64 id, gint64 into)
{
  rps_sql_run (store, "UPDATE matches SET first = ?2 WHERE first = ?1", "ii", id, into);
  rps_sql_run (store, "UPDATE matches SET second = ?2 WHERE second = ?1", "ii", id, into);
  rps_sql_run (store, "UPDATE entrants SET person = ?2 WHERE person = ?1", "ii", id, into);
  rps_sql_run (store, "DELETE FROM people WHERE id = ?", "i", id);
}

/* Someone whom no list shows may have the name, such as an entrant who never played. So may someone
 * who has played since the renaming that is being undone. Then the two are merged. */
static void
rename_person (RpsStore *store, const RpsPlayer *person, const RpsPlayer *other, gboolean renamed)
{
  g_autofree char *folded = rps_name_fold (other->name);
  gint64 id = rps_register_find (store, person);
  gint64 holder = rps_register_find (store, other);

  if (id != 0 && holder != 0 && holder != id)
    merge (store, holder, id);

  rps_sql_run (store, "UPDATE people SET folded = ?, name = ?, renamed = ? WHERE id = ?", "ssui",
               folded, other->name, renamed, id);
}

/* The identities are kept, so that importing an older backup does not bring the matches back. */
static void
forget (RpsStore *store, gint64 id)
{
  /* They leave every tournament, after everyone who has left so far. */
  rps_sql_run (store,
               "UPDATE entrants SET withdrawn = (SELECT max(1, 1 + max(withdrawn)) FROM entrants e "
               "  WHERE e.tournament = entrants.tournament) "
               "WHERE person = ? AND withdrawn <= 0",
               "i", id);
  rps_sql_run (store, "DELETE FROM people WHERE id = ?", "i", id);
  rps_sql_run_script (
      store,
      "INSERT OR IGNORE INTO erased SELECT uid FROM matches WHERE first IS NULL AND second IS NULL;"
      "DELETE FROM matches WHERE first IS NULL AND second IS NULL");
}

static void
change (RpsEdit *self, RpsStore *store)
{
  gint64 id = rps_register_find (store, &self->person);

  if (self->kind == RPS_EDIT_CLEAR)
    rps_sql_run_script (store, "DELETE FROM matches; DELETE FROM tournaments; DELETE FROM erased");
  else if (id == 0)
    rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("That player is no longer in it."));
  else if (self->kind == RPS_EDIT_RENAME)
    {
      self->was_renamed =
          rps_sql_run (store, "SELECT renamed != 0 FROM people WHERE id = ?", "i", id);
      rename_person (store, &self->person, &self->other, TRUE);
    }
  else if (self->kind == RPS_EDIT_MERGE)
    merge (store, id, rps_register_add (store, &self->other));
  else
    forget (store, id);
}

gboolean
rps_edit_kind_is_for_tournament (RpsEditKind kind)
{
  return kind >= RPS_EDIT_RENAME_ENTRANT;
}

gboolean
rps_edit_renames (const RpsEdit *self)
{
  return self->kind == RPS_EDIT_RENAME || self->kind == RPS_EDIT_RENAME_ENTRANT;
}

void
rps_edit_clear (RpsEdit *self)
{
  g_clear_pointer (&self->record, g_bytes_unref);
  g_clear_pointer (&self->match, rps_entry_unref);
}

void
rps_edit_apply (RpsEdit *self, RpsStore *store)
{
  g_return_if_fail (self->kind != RPS_EDIT_IMPORT && !rps_edit_kind_is_for_tournament (self->kind));
  g_return_if_fail (self->kind != RPS_EDIT_MERGE ||
                    !rps_player_equal (&self->person, &self->other));

  rps_undo_begin (store);
  change (self, store);
  rps_register_prune (store);
  self->record = rps_undo_commit (store);

  /* Even with secure_delete, copies of a row can linger where SQLite has moved it from. */
  if (self->kind == RPS_EDIT_FORGET || self->kind == RPS_EDIT_CLEAR)
    rps_sql_vacuum (store);
}

void
rps_edit_undo (const RpsEdit *self, RpsStore *store)
{
  if (self->kind != RPS_EDIT_RENAME)
    {
      rps_undo_apply (store, self->record);
      return;
    }

  /* What was played under the new name goes back with the rest. */
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rename_person (store, &self->other, &self->person, self->was_renamed);
  rps_sql_run_script (store, "COMMIT");
}
