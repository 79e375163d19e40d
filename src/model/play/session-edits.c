/* What becomes of the tables when the history changes under them. */

#include "model/play/session-private.h"

#include "core/tournament/scores.h"
#include "model/history/lookup.h"

/* An import may have brought more of the last match, and an Undo may have given it back to someone
 * else. */
static void
on_match_found (gpointer owner, gpointer answer)
{
  RpsSession *self = owner;
  g_autoptr (RpsEntry) stored = answer;
  const RpsEntry *entry = self->match != NULL ? rps_match_table_get_entry (self->match) : NULL;
  gboolean is_theirs;

  if (stored == NULL || entry == NULL || stored->uid != entry->uid)
    return;

  is_theirs = rps_setup_is_between (rps_match_get_setup (stored->match),
                                    rps_match_get_setup (entry->match)->players);
  if (is_theirs && rps_match_get_n_rounds (stored->match) <= rps_match_get_n_rounds (entry->match))
    return;

  if (is_theirs && rps_session_has_table (self, self->match))
    {
      g_autoptr (RpsTable) table = rps_session_lay_table (self, stored);

      rps_session_set_game (self, table, self->tournament);
    }
  else
    rps_session_close_table (self, RPS_TABLE (self->match));
}

static gboolean
is_stale (const RpsTournament *tournament, RpsTable *table)
{
  const RpsEntry *entry = rps_match_table_get_entry (RPS_MATCH_TABLE (table));

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (!rps_roster_has (&tournament->roster,
                         rps_person_get_player (rps_table_get_seat (table, side)->person)))
      return TRUE;

  return rps_match_get_outcome (entry->match) == RPS_OUTCOME_EARLY ||
         !rps_scores_agree (tournament, entry->match, entry->uid);
}

/* In a tournament that runs by itself, the other tables play on. */
static void
close_stale_tables (RpsSession *self)
{
  g_autoptr (GPtrArray) tables =
      g_ptr_array_copy (self->tables, (GCopyFunc) (GCallback) g_object_ref, NULL);
  RpsTable *last = RPS_TABLE (self->match);

  if (last != NULL && rps_match_table_get_tournament (self->match) != NULL &&
      !rps_session_has_table (self, last))
    rps_session_close_table (self, last);
  for (guint i = 0; i < tables->len; i++)
    if (rps_session_has_table (self, tables->pdata[i]) &&
        is_stale (rps_session_get_tournament (self), tables->pdata[i]))
      rps_session_close_table (self, tables->pdata[i]);
  rps_session_conduct (self);
}

/* An edit of its tournament can change who is to play, so that closes a match. After a rename it
 * goes on. */
void
rps_session_follow_edit (RpsSession *self, const RpsEdit *edit, gboolean undone)
{
  const RpsEntry *entry = self->match != NULL ? rps_match_table_get_entry (self->match) : NULL;

  if (edit->tournament != 0 && edit->tournament == self->tournament &&
      rps_session_runs_itself (self))
    close_stale_tables (self);
  else if (entry != NULL && edit->tournament == 0)
    {
      rps_briefing_reload (rps_match_table_get_briefing (self->match));
      if (edit->kind == RPS_EDIT_IMPORT || (undone && edit->kind == RPS_EDIT_MERGE))
        rps_look_up (self->history, &rps_lookup_match, (RpsAbout){ entry->id }, self,
                     on_match_found);
    }
  else if (entry != NULL && edit->tournament == entry->tournament)
    {
      gboolean is_in_play = rps_session_has_table (self, self->match);

      if (is_in_play && rps_edit_renames (edit) && !rps_match_is_over (entry->match))
        {
          g_clear_object (&self->match);
          rps_session_start_next_match (self);
        }
      else if (is_in_play)
        rps_session_start_game (self, NULL, self->tournament);
      if (self->match != NULL && !rps_session_has_table (self, self->match))
        rps_session_close_table (self, RPS_TABLE (self->match));
    }
}

/* Another instance of the game may have played the same pairing, or an import brought its result.
 */
void
rps_session_follow_reload (RpsSession *self)
{
  const RpsTournament *tournament =
      self->match != NULL ? rps_match_table_get_tournament (self->match) : NULL;
  const RpsEntry *entry = tournament != NULL ? rps_match_table_get_entry (self->match) : NULL;

  if (rps_session_get_tournament (self) != NULL && rps_session_runs_itself (self))
    {
      close_stale_tables (self);
      return;
    }
  if (self->tournament != 0 && self->tables->len > 0 && self->tables->pdata[0] != self->match)
    {
      /* Another tournament has become the last. A match at the screen can still be played out. */
      rps_session_leave (self);
      g_signal_emit_by_name (self, "moved-on");
      return;
    }
  if (entry == NULL || rps_scores_agree (tournament, entry->match, entry->uid))
    return;

  if (rps_session_has_table (self, self->match))
    {
      rps_session_start_game (self, NULL, tournament->tag);
      rps_history_file_report_overtaken (rps_history_get_file (self->history));
    }

  if (self->match != NULL)
    rps_session_close_table (self, RPS_TABLE (self->match));
}
