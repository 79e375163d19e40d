#include "store/edits/edit.h"

#include <glib/gi18n.h>

#include "store/branches.h"
#include "store/edits/undo.h"
#include "store/register.h"
#include "store/sql.h"

/* Someone whom no list shows may have a new name already, such as an entrant who never played. Then
 * the two are merged. The name that a merge leaves is as new as that of a renaming. */
static void
change (RpsEdit *self, RpsStore *store)
{
  gint64 id = rps_register_find (store, &self->person);

  if (self->kind == RPS_EDIT_CLEAR)
    {
      rps_sql_run_script (
          store,
          "DELETE FROM matches; DELETE FROM tournaments; DELETE FROM erased; DELETE FROM people");
      rps_sql_run (store, "UPDATE format SET cleared = ?", "i", g_get_real_time ());
    }
  else if (id == 0)
    rps_sql_fail (store, RPS_STORE_ERROR_FAILED, _ ("That player is no longer in it."));
  else if (self->kind == RPS_EDIT_MERGE)
    {
      gint64 into = rps_register_add (store, &self->other);

      /* Or an import would take the other's face for the later choice. */
      rps_sql_run (store,
                   "UPDATE people SET faced = o.faced + 1 FROM people o "
                   "WHERE people.id = ? AND o.id = ? AND o.faced > people.faced",
                   "ii", into, id);
      rps_register_merge (store, id, into);
      rps_register_rename (store, into, &self->other, TRUE);
    }
  else
    {
      self->was_renamed =
          rps_sql_run (store, "SELECT renamed != 0 FROM people WHERE id = ?", "i", id);
      rps_register_rename (store, id,
                           self->kind == RPS_EDIT_RENAME ? &self->other : &(RpsPlayer){ 0 }, TRUE);
    }
}

/* In each of them someone is forgotten, or has two places. */
static void
tidy_tournaments (RpsStore *store)
{
  rps_branches_tidy_all (
      store, "SELECT tag FROM tournaments t JOIN entrants ON tournament = t.id "
             "LEFT JOIN people p ON p.id = person WHERE place IS NOT NULL AND moves % 2 = 0 "
             "GROUP BY t.id HAVING count(DISTINCT folded) < count(*)");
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
  g_clear_pointer (&self->renamings, g_array_unref);
}

void
rps_edit_apply (RpsEdit *self, RpsStore *store)
{
  g_return_if_fail (self->kind != RPS_EDIT_IMPORT && !rps_edit_kind_is_for_tournament (self->kind));
  g_return_if_fail (self->kind != RPS_EDIT_MERGE ||
                    !rps_player_equal (&self->person, &self->other));

  rps_undo_begin (store);
  change (self, store);
  tidy_tournaments (store);
  rps_register_prune (store);
  self->record = rps_undo_commit (store);

  /* Even with secure_delete, copies of a row can linger where SQLite has moved it from. */
  if (self->kind == RPS_EDIT_FORGET || self->kind == RPS_EDIT_CLEAR)
    rps_sql_vacuum (store);
}

void
rps_edit_undo (RpsEdit *self, RpsStore *store)
{
  if (self->kind != RPS_EDIT_RENAME)
    {
      gboolean is_import = self->kind == RPS_EDIT_IMPORT;

      self->is_too_late = rps_undo_apply (store, self->record, !is_import) && is_import;
      return;
    }

  /* What was played under the new name goes back with the rest. */
  rps_sql_run_script (store, "BEGIN IMMEDIATE");
  rps_register_rename (store, rps_register_find (store, &self->other), &self->person,
                       self->was_renamed);
  tidy_tournaments (store);
  rps_sql_run_script (store, "COMMIT");
}
