/* How the session runs a tournament: a match when it is asked for, or with guests, stage after
 * stage.
 */

#include "model/play/session-private.h"

#include "core/tournament/admission.h"
#include "core/tournament/stage.h"

/* The time to see the bracket, and to back someone. */
#define LEAD_IN_MS 3500
#define FINAL_LEAD_IN_MS 6000

void
rps_session_note_tournament (RpsSession *self)
{
  const RpsTournament *tournament = rps_session_get_tournament (self);

  if (tournament == NULL ||
      (self->shown != NULL && self->shown->tag == tournament->tag && rps_session_is_shaking (self)))
    return;

  if (self->shown == NULL)
    self->shown = g_new0 (RpsTournament, 1);
  if (!rps_roster_equal (&self->shown->roster, &tournament->roster))
    {
      g_strfreev (self->keys);
      self->keys = g_new0 (char *, tournament->roster.len + 1);
      for (guint i = 0; i < tournament->roster.len; i++)
        self->keys[i] = rps_name_fold (tournament->roster.people[i].name);
    }
  *self->shown = *tournament;
}

const RpsTournament *
rps_session_get_shown_tournament (RpsSession *self)
{
  const RpsTournament *tournament = rps_session_get_tournament (self);

  return tournament != NULL && self->shown != NULL && self->shown->tag == tournament->tag
             ? self->shown
             : NULL;
}

/* Of two places that one name has after a merge, it is the one that has not been given up. */
static int
find_key (RpsSession *self, const char *key)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (self);
  int found = RPS_NOBODY;

  for (int i = 0; tournament != NULL && i < (int) tournament->roster.len; i++)
    if (g_str_equal (self->keys[i], key) &&
        (found == RPS_NOBODY || rps_tournament_is_in (tournament, i)))
      found = i;

  return found;
}

int
rps_session_find_entrant (RpsSession *self, RpsGuest *guest)
{
  return rps_guest_is_vouched (guest) ? find_key (self, rps_guest_get_key (guest)) : RPS_NOBODY;
}

static int
find_sitter (RpsSession *self, RpsTable *table, RpsSide side)
{
  return find_key (self, rps_person_get_key (rps_table_get_seat (table, side)->person));
}

/* The same two can meet again in a play-off, which has not begun when their match ends. */
const RpsPairing *
rps_session_find_pairing (RpsSession *self, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (self);
  int first, second;

  if (tournament == NULL || table == NULL)
    return NULL;

  first = find_sitter (self, table, RPS_SIDE_FIRST);
  second = find_sitter (self, table, RPS_SIDE_SECOND);
  for (guint i = tournament->schedule.n_pairings; i-- > 0 && first >= 0 && second >= 0;)
    {
      const RpsPairing *pairing = &tournament->schedule.pairings[i];

      if (rps_pairing_has (pairing, first) && rps_pairing_has (pairing, second) &&
          (pairing->is_begun || !rps_table_is_over (table)))
        return pairing;
    }

  return NULL;
}

/* Fills @guests by entrant, with NULL for those at this screen. FALSE if all are. */
static gboolean
list_guests (RpsSession *self, RpsGuest **guests)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < rps_party_count (self->party) && (guests != NULL || !has_any); i++)
    {
      int entrant = rps_session_find_entrant (self, rps_party_get (self->party, i));

      has_any |= entrant != RPS_NOBODY;
      if (entrant != RPS_NOBODY && guests != NULL)
        guests[entrant] = rps_party_get (self->party, i);
    }

  return has_any;
}

gboolean
rps_session_runs_itself (RpsSession *self)
{
  return self->is_rumbling ||
         (rps_session_get_tournament (self) != NULL &&
          ((self->tables->len > 0 && rps_table_is_staged (self->tables->pdata[0])) ||
           list_guests (self, NULL)));
}

/* As rps_stage_list(), but 0 if no guest is in the tournament. */
static guint
list_stage (RpsSession *self, const RpsTournament *tournament, const RpsPairing **pairings)
{
  RpsGuest *guests[RPS_TOURNAMENT_MOST] = { NULL };
  gboolean remote[RPS_TOURNAMENT_MOST];

  if (!list_guests (self, guests))
    return 0;

  for (guint i = 0; i < tournament->roster.len; i++)
    remote[i] = guests[i] != NULL;

  return rps_stage_list (tournament, remote, pairings);
}

void
rps_session_mark_next (RpsSession *self, RpsTournament *copy)
{
  const RpsPairing *pairings[RPS_KNOCKOUT_MOST_LINES];
  guint n_pairings = copy->tag == self->tournament ? list_stage (self, copy, pairings) : 0;

  if (n_pairings > 0)
    copy->schedule.next = (int) (pairings[0] - copy->schedule.pairings);
  for (guint i = 1; i < n_pairings; i++)
    copy->schedule.pairings[pairings[i] - copy->schedule.pairings].is_alongside = TRUE;
}

gboolean
rps_session_is_stranded (RpsSession *self, RpsTable *table)
{
  return self->tournament != 0 && table != RPS_TABLE (self->match) && !rps_table_is_over (table) &&
         rps_table_count (table).n_here > 0;
}

/* When every phone is out of touch, or no table has had a throw, it is not the players who are at
 * fault: the network has gone, or the pizza has come. */
static gboolean
is_room_silent (RpsSession *self)
{
  gboolean is_heard = rps_party_count (self->party) < RPS_N_SIDES;
  gboolean is_playing = self->tables->len == 1;

  for (guint i = 0; i < rps_party_count (self->party); i++)
    is_heard |= !rps_guest_is_away (rps_party_get (self->party, i));
  for (guint i = 0; i < self->tables->len; i++)
    is_playing |= rps_table_count (self->tables->pdata[i]).n_guests_awaited < RPS_N_SIDES;

  return !is_heard || !is_playing;
}

/* Of two who are both @late, neither may gain by the other's going first. */
static gboolean
can_withdraw_both (const RpsTournament *tournament, const int *late)
{
  RpsTournament copy = *tournament;

  rps_admission_withdraw (&copy, late[RPS_SIDE_FIRST]);
  if (!rps_admission_can_withdraw (&copy, late[RPS_SIDE_SECOND]))
    return FALSE;

  rps_admission_withdraw (&copy, late[RPS_SIDE_SECOND]);

  return rps_tournament_is_open (&copy) || rps_tournament_get_champion (&copy) != NULL;
}

static void
withdraw_late (RpsSession *self, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_tournament (self);
  int late[RPS_N_SIDES];

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    late[side] =
        rps_table_get_seat (table, side)->turn != 0 ? find_sitter (self, table, side) : RPS_NOBODY;

  if (is_room_silent (self) ||
      (late[RPS_SIDE_FIRST] != RPS_NOBODY && late[RPS_SIDE_SECOND] != RPS_NOBODY &&
       !can_withdraw_both (tournament, late)))
    {
      rps_countdown_reset (self->countdown);
      rps_session_set_paused (self, TRUE);
      return;
    }

  rps_session_close_table (self, table);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (late[side] != RPS_NOBODY && rps_admission_can_withdraw (tournament, late[side]))
      rps_editor_apply (self->editor, RPS_EDIT_WITHDRAW, &tournament->roster.people[late[side]],
                        NULL);
}

/* A withdrawal waits for the hands to open, since it shows the tournament as it is. It also waits
 * for other edits, since the next one depends on what it does. */
void
rps_session_hurry_entrants (RpsSession *self)
{
  for (guint i = 0; i < self->tables->len && !self->must_conduct; i++)
    if (rps_countdown_has_run_out (self->countdown, self->tables->pdata[i]) &&
        !rps_countdown_call_last (self->countdown, self->tables->pdata[i]) &&
        !rps_session_is_shaking (self) && rps_editor_is_idle (self->editor))
      withdraw_late (self, self->tables->pdata[i]);
}

/* A match that has been begun goes on. */
static RpsTable *
lay_pairing (RpsSession *self, const RpsTournament *tournament, const RpsPairing *pairing)
{
  RpsSetup setup = rps_tournament_get_setup_for (tournament, pairing);
  RpsEntry *begun = rps_session_get_match_with_pick (self);
  g_autoptr (RpsEntry) entry = NULL;

  if (begun == NULL || begun->tournament != tournament->tag ||
      !rps_setup_is_between (rps_match_get_setup (begun->match), setup.players))
    begun = rps_history_find_in_tournament (self->history, setup.players);
  entry = begun != NULL ? rps_entry_ref (begun) : rps_session_new_entry (self, setup);
  entry->tournament = tournament->tag;

  return rps_session_find_or_lay_table (self, entry);
}

/* A table that is stranded comes first, with its picks. */
static GPtrArray *
lay_next_tables (RpsSession *self, const RpsTournament *tournament)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func (g_object_unref);
  const RpsPairing *pairings[RPS_KNOCKOUT_MOST_LINES];
  guint n_pairings;

  for (guint i = 0; i < self->tables->len && tables->len == 0; i++)
    if (rps_session_is_stranded (self, self->tables->pdata[i]))
      g_ptr_array_add (tables, g_object_ref (self->tables->pdata[i]));

  /* Until an edit has been read back, a pairing may have someone who is forgotten. */
  if (tables->len > 0 || !rps_history_is_valid (self->history))
    return tables;

  n_pairings = list_stage (self, tournament, pairings);
  for (guint i = 0; i < n_pairings; i++)
    g_ptr_array_add (tables, lay_pairing (self, tournament, pairings[i]));

  return tables;
}

void
rps_session_lay_stage (RpsSession *self)
{
  g_autoptr (GPtrArray) tables = lay_next_tables (self, rps_session_get_tournament (self));
  const RpsPairing *next = rps_tournament_get_next (rps_session_get_tournament (self));
  guint lead_in = next != NULL && next->stage == RPS_STAGE_FINAL ? FINAL_LEAD_IN_MS : LEAD_IN_MS;
  gboolean is_on_screen = FALSE;

  /* If Take Back opens it again, it waits for the host. */
  self->is_paused |= next == NULL;
  if (tables->len + self->tables->len == 0)
    return;

  for (guint i = 0; i < tables->len; i++)
    {
      g_signal_handlers_disconnect_by_data (tables->pdata[i], self);
      rps_table_seat_guests (tables->pdata[i], self->party);
      is_on_screen = rps_table_count (tables->pdata[i]).n_here > 0;
      rps_table_put_on_stage (tables->pdata[i], is_on_screen ? 0 : lead_in,
                              is_on_screen ? 0 : RPS_TABLE_STAGE_MS);
    }

  g_object_freeze_notify (G_OBJECT (self));
  if (is_on_screen)
    rps_session_set_game (self, tables->pdata[0], self->tournament);
  else
    {
      if (g_ptr_array_find (tables, self->match, NULL))
        rps_session_close_table (self, RPS_TABLE (self->match));
      rps_session_set_tables (self, tables);
    }
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit_by_name (self, "moved-on");
}

gboolean
rps_session_start_tournament (RpsSession *self, const RpsRequest *request)
{
  RpsTournament tournament;

  if (request->roster.len < RPS_TOURNAMENT_LEAST || request->roster.len > RPS_TOURNAMENT_MOST)
    return FALSE;

  tournament = rps_request_to_tournament (request, self->settings);
  rps_tournament_cast_lots (&tournament, g_rand_int (self->rand));
  rps_history_add_tournament (self->history, &tournament);

  return rps_session_resume_tournament (self);
}

static gboolean
is_running (RpsSession *self)
{
  return rps_session_get_tournament (self) != NULL && rps_session_can_pause (self);
}

/* One that is over can be returned to for as long as it is in play. */
static const RpsTournament *
get_resumable (RpsSession *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  return rps_tournament_is_open (last) ? last : rps_session_get_tournament (self);
}

gboolean
rps_session_resume_tournament (RpsSession *self)
{
  const RpsTournament *last = get_resumable (self);

  if (last == NULL)
    return FALSE;

  if (is_running (self))
    {
      rps_session_set_paused (self, FALSE);
      g_signal_emit_by_name (self, "started");
    }
  else
    rps_session_start_game (self, NULL, last->tag);

  return TRUE;
}

void
rps_session_halt_tournament (RpsSession *self)
{
  const RpsTournament *last = get_resumable (self);

  if (last == NULL)
    return;

  if (is_running (self))
    rps_session_set_paused (self, TRUE);
  for (guint i = 0; i < self->tables->len; i++)
    rps_table_hurry (self->tables->pdata[i]);

  if (!is_running (self))
    {
      self->is_paused = TRUE;
      rps_session_cancel_puzzle (self);
      rps_session_set_game (self, NULL, last->tag);
      g_signal_emit_by_name (self, "started");
    }
}

void
rps_session_start_next_match (RpsSession *self)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->history);
  g_autoptr (RpsTable) table = NULL;

  if (!rps_tournament_is_open (tournament) || !rps_history_is_valid (self->history))
    return;

  if (is_running (self))
    rps_session_resume_tournament (self);
  else
    {
      table = lay_pairing (self, tournament, rps_tournament_get_next (tournament));
      rps_session_start_game (self, table, tournament->tag);
    }

  /* In case another instance has played it meanwhile. */
  rps_history_reload (self->history);
}
