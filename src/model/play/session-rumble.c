/* How the session runs a Rumble. */

#include "model/play/session-private.h"

static int
get_rumbler (RpsSession *self, guint table, RpsSide side)
{
  return self->rumble->rules.pairs[table].rumblers[side];
}

/* Whether nobody is there to throw for this seat. */
static gboolean
is_deserted (RpsSession *self, guint table, RpsSide side)
{
  const RpsSeat *seat = rps_table_get_seat (self->tables->pdata[table], side);

  return seat->is_awaited && (seat->guest == NULL || rps_guest_has_left (seat->guest));
}

static void
hurry_bout (RpsSession *self)
{
  guint n_awaited = 0;
  guint n_picks = 0;

  for (guint i = 0; i < self->tables->len; i++)
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
      {
        RpsTable *table = self->tables->pdata[i];
        const RpsSeat *seat = rps_table_get_seat (table, side);

        if (is_deserted (self, i, side) ||
            (seat->is_awaited && rps_countdown_has_run_out (self->countdown, table)))
          rps_table_draw (table, side, self->rand);
        n_awaited += seat->is_awaited;
        n_picks += seat->has_picked && !seat->is_drawn;
      }

  /* Four in five have picked, or all but one. */
  if (n_picks > 0 && (n_awaited == 1 || n_picks >= 4 * n_awaited) &&
      rps_countdown_get_seconds (self->countdown, NULL) > RPS_COUNTDOWN_LAST_FEW &&
      g_settings_get_uint (self->settings, "clock") == RPS_COUNTDOWN_BRISK)
    rps_countdown_cut_short (self->countdown);
}

/* Someone whose rival has gone wins only by throwing, which shows that they are there. */
static void
hurry_final (RpsSession *self)
{
  RpsRumble *rules = &self->rumble->rules;
  RpsTable *table = self->tables->pdata[0];
  gboolean is_late = rps_countdown_has_run_out (self->countdown, table) &&
                     !rps_countdown_call_last (self->countdown, table);
  guint n_awaited = 0;
  guint n_deserted = 0;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      n_awaited += rps_table_get_seat (table, side)->is_awaited;
      n_deserted += is_deserted (self, 0, side);
    }
  if (!is_late && (n_deserted == 0 || n_deserted < n_awaited))
    return;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rps_table_get_seat (table, side)->is_awaited &&
        rules->rumblers[get_rumbler (self, 0, side)].state == RPS_RUMBLER_PLAYS)
      rps_rumble_set_state (rules, get_rumbler (self, 0, side), RPS_RUMBLER_RESTS);
  rps_rumble_end_final (rules);
  rps_session_lay_bout (self);
}

void
rps_session_hurry_rumblers (RpsSession *self)
{
  if (!rps_rumble_is_in_bout (&self->rumble->rules) || self->tables->len == 0)
    return;

  if (rps_rumble_is_final (&self->rumble->rules))
    hurry_final (self);
  else
    hurry_bout (self);
}

void
rps_session_lay_bout (RpsSession *self)
{
  RpsRumbleGame *game = self->rumble;
  guint n_rumblers = game->rules.n_rumblers;

  rps_party_freeze (self->party);
  if (rps_rumble_is_over (&game->rules))
    g_ptr_array_set_size (game->tables, 0);
  else
    rps_rumble_game_lay (game, self->party, self->pacer, self->rand);

  /* A latecomer whose name is new has their seat as those had who came in time. */
  for (guint i = n_rumblers; i < game->rules.n_rumblers; i++)
    rps_guest_vouch (game->guests[i]);

  if (game->tables->len + self->tables->len > 0 || game->rules.n_rumblers != n_rumblers)
    {
      rps_session_set_tables (self, game->tables);
      g_signal_emit_by_name (self, "moved-on");
    }
  rps_party_thaw (self->party);
}

void
rps_session_resume_rumble (RpsSession *self)
{
  rps_session_cancel_puzzle (self);
  rps_session_stop_conducting (self);
  self->tournament = 0;
  self->is_paused = FALSE;
  self->is_rumbling = TRUE;
  rps_session_set_tables (self, self->rumble->tables);
  g_signal_emit_by_name (self, "started");
}

gboolean
rps_session_can_resume_rumble (RpsSession *self)
{
  return self->rumble != NULL && !self->is_rumbling && !rps_rumble_is_over (&self->rumble->rules);
}

gboolean
rps_session_start_rumble (RpsSession *self, const RpsRequest *request)
{
  guint n_ready = 0;

  for (guint i = 0; i < rps_party_count (self->party); i++)
    n_ready += rps_guest_is_ready (rps_party_get (self->party, i));
  if (n_ready < RPS_RUMBLE_LEAST)
    return FALSE;

  rps_session_leave (self);
  g_clear_pointer (&self->rumble, rps_rumble_game_free);
  self->rumble = rps_rumble_game_new (request->n_bouts, request->n_throws);
  rps_session_resume_rumble (self);

  return TRUE;
}

void
rps_session_wake (RpsSession *self, RpsGuest *guest)
{
  int rumbler = self->is_rumbling ? rps_rumble_game_find (self->rumble, guest) : RPS_NO_RUMBLER;
  RpsRumblerState before;

  if (rumbler == RPS_NO_RUMBLER || !rps_session_is_under_way (self))
    return;

  before = self->rumble->rules.rumblers[rumbler].state;
  if (before != RPS_RUMBLER_HAS_GONE)
    rps_rumble_set_state (&self->rumble->rules, rumbler, RPS_RUMBLER_PLAYS);
  if (before == RPS_RUMBLER_RESTS)
    {
      rps_session_conduct (self);
      g_signal_emit_by_name (self, "moved-on");
    }
}

RpsTally
rps_session_get_tally (RpsSession *self, RpsTable *table)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (table));
  const RpsPair *pair = self->is_rumbling ? rps_rumble_game_get_pair (self->rumble, table) : NULL;

  return pair != NULL ? pair->tally : rps_match_get_tally_after (moment->match, moment->n_rounds);
}
