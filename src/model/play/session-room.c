/* Keeps a room's game going: it runs the clock, opens the tables on one beat, and moves on. */

#include "model/play/session-private.h"

/* A tournament's table waits so long for the others, to open with them. */
#define GATHER_MS 2000

/* The last hands of a bout or a stage are in sight for so long. */
#define LINGER_MS 2800

static const RpsClock *
get_clock (RpsSession *self)
{
  return rps_pacer_get_clock (self->pacer);
}

static gboolean
is_deciding (RpsSession *self)
{
  return self->decision != NULL && rps_session_has_table (self, self->decision);
}

/* After a move, guests have as long to scan the new code as it takes them to be gone. */
static gboolean
is_out_of_reach (RpsSession *self)
{
  gboolean is_missed = FALSE;

  for (guint i = 0; i < rps_party_count (self->party) && self->has_moved; i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      is_missed |=
          rps_guest_is_playing (guest) && rps_guest_is_away (guest) && !rps_guest_is_gone (guest);
    }
  self->has_moved = is_missed;

  return is_missed || rps_party_is_cut_off (self->party);
}

/* Walking off gets nobody out of the dishes. */
static void
hurry_deciders (RpsSession *self)
{
  g_autoptr (RpsTable) table = g_object_ref (RPS_TABLE (self->decision));

  if (rps_countdown_has_run_out (self->countdown, table))
    for (guint seat = 0; seat < rps_table_get_n_seats (table); seat++)
      if (rps_table_get_seat (table, seat)->turn != 0)
        rps_table_draw (table, seat, self->rand);
}

static void
let_all_through (RpsSession *self)
{
  rps_clock_clear (get_clock (self), &self->gathering);
  for (guint i = 0; i < self->tables->len; i++)
    rps_table_let_through (self->tables->pdata[i]);
}

/* A timer's @work is done as a part of conducting, which sees to the rest afterwards. */
static void
conduct_after (RpsSession *self, void (*work) (RpsSession *))
{
  self->is_conducting = TRUE;
  work (self);
  self->is_conducting = FALSE;
  rps_session_conduct (self);
}

static void
on_gathered (gpointer self)
{
  RPS_SESSION (self)->gathering = 0;
  conduct_after (self, let_all_through);
}

/* A Rumble's tables always open together. A tournament's do not wait for someone on their last
 * call. No shake begins during another, which keeps the shown tournament simple. */
static void
keep_beat (RpsSession *self)
{
  gboolean are_gated = rps_session_has_many_tables (self) || rps_session_is_paused (self);
  guint n_complete = 0;
  guint n_picking = 0;

  for (guint i = 0; i < self->tables->len; i++)
    {
      RpsTable *table = self->tables->pdata[i];

      rps_table_set_gated (table, are_gated);
      if (rps_table_has_all_picks (table))
        n_complete++;
      else
        n_picking += !rps_table_is_over (table) && !rps_session_is_stranded (self, table) &&
                     !rps_countdown_is_last_call (self->countdown, table);
    }

  if (!are_gated || rps_session_is_paused (self) || n_complete == 0 ||
      rps_session_is_shaking (self))
    rps_clock_clear (get_clock (self), &self->gathering);
  else if (n_picking == 0)
    let_all_through (self);
  else if (!self->is_rumbling && self->gathering == 0)
    self->gathering = get_clock (self)->add (GATHER_MS, on_gathered, self);
}

static void
move_on (RpsSession *self)
{
  if (self->is_rumbling)
    rps_session_lay_bout (self);
  else
    rps_session_lay_stage (self);
}

static void
on_lingered (gpointer data)
{
  RPS_SESSION (data)->lingering = 0;
  conduct_after (data, move_on);
}

static gboolean
are_tables_done (RpsSession *self)
{
  if (self->is_rumbling)
    return !rps_rumble_is_in_bout (&self->rumble->rules);

  for (guint i = 0; i < self->tables->len; i++)
    if (!rps_table_is_over (self->tables->pdata[i]) &&
        !rps_session_is_stranded (self, self->tables->pdata[i]))
      return FALSE;

  return !rps_session_is_shaking (self);
}

static void
keep_going (RpsSession *self, gboolean goes_on)
{
  if (!goes_on || !are_tables_done (self))
    rps_clock_clear (get_clock (self), &self->lingering);
  else if (self->tables->len == 0)
    {
      rps_clock_clear (get_clock (self), &self->lingering);
      move_on (self);
    }
  else if (self->lingering == 0)
    self->lingering = get_clock (self)->add (LINGER_MS, on_lingered, self);
}

static void
conduct (RpsSession *self)
{
  gboolean runs_itself = rps_session_runs_itself (self);
  gboolean has_clock = (runs_itself || is_deciding (self)) && rps_session_is_under_way (self);
  gboolean runs = !is_out_of_reach (self) && !rps_session_is_paused (self);

  rps_countdown_follow (self->countdown, self->tables,
                        has_clock ? g_settings_get_uint (self->settings, "clock") : 0, runs);
  if (has_clock && runs)
    {
      if (self->is_rumbling)
        rps_session_hurry_rumblers (self);
      else if (runs_itself)
        rps_session_hurry_entrants (self);
      else
        hurry_deciders (self);
    }

  /* What is below goes by how things are after that. */
  if (self->must_conduct)
    return;

  keep_beat (self);
  keep_going (self, runs_itself && runs);
  rps_session_update_under_way (self);
}

void
rps_session_conduct (RpsSession *self)
{
  self->must_conduct = TRUE;
  if (self->is_conducting)
    return;

  self->is_conducting = TRUE;
  while (self->must_conduct)
    {
      self->must_conduct = FALSE;
      rps_session_note_tournament (self);
      conduct (self);
    }
  self->is_conducting = FALSE;
}

void
rps_session_stop_conducting (RpsSession *self)
{
  rps_clock_clear (get_clock (self), &self->gathering);
  rps_clock_clear (get_clock (self), &self->lingering);
  rps_countdown_reset (self->countdown);
}

gboolean
rps_session_is_shaking (RpsSession *self)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (rps_table_get_phase (self->tables->pdata[i]) == RPS_PHASE_SHAKING)
      return TRUE;

  return FALSE;
}

RpsCountdown *
rps_session_get_countdown (RpsSession *self)
{
  return self->countdown;
}

gboolean
rps_session_can_pause (RpsSession *self)
{
  return rps_session_is_under_way (self) &&
         (is_deciding (self) ? rps_table_count (RPS_TABLE (self->decision)).n_guests > 0
                             : rps_session_runs_itself (self));
}

gboolean
rps_session_is_paused (RpsSession *self)
{
  return self->is_paused && rps_session_can_pause (self);
}

void
rps_session_set_paused (RpsSession *self, gboolean is_paused)
{
  if (self->is_paused == is_paused || (is_paused && !rps_session_can_pause (self)))
    return;

  self->is_paused = is_paused;
  self->has_moved = FALSE;
  rps_session_conduct (self);
  g_object_notify (G_OBJECT (self), "paused");
}
