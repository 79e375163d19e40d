#include "model/room/rumble-game.h"

/* The time to back a finalist. */
#define FINAL_LEAD_IN_MS 5000

RpsRumbleGame *
rps_rumble_game_new (guint n_bouts, guint n_throws)
{
  RpsRumbleGame *self = g_new0 (RpsRumbleGame, 1);

  rps_rumble_init (&self->rules, n_bouts);
  self->n_throws = n_throws;
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);

  return self;
}

void
rps_rumble_game_free (RpsRumbleGame *self)
{
  for (guint i = 0; i < self->rules.n_rumblers; i++)
    g_object_unref (self->guests[i]);
  g_ptr_array_unref (self->tables);
  g_free (self);
}

int
rps_rumble_game_find (const RpsRumbleGame *self, RpsGuest *guest)
{
  for (guint i = 0; i < self->rules.n_rumblers; i++)
    if (self->guests[i] == guest)
      return (int) i;

  return RPS_NO_RUMBLER;
}

const RpsPlayer *
rps_rumble_game_get_player (const RpsRumbleGame *self, int rumbler)
{
  return rps_guest_get_player (self->guests[rumbler]);
}

const RpsPair *
rps_rumble_game_get_pair (const RpsRumbleGame *self, RpsTable *table)
{
  guint index;

  return g_ptr_array_find (self->tables, table, &index) ? &self->rules.pairs[index] : NULL;
}

/* Only the host's word passes a place to another browser. */
static gboolean
find_guest (RpsRumbleGame *self, RpsParty *party, guint rumbler)
{
  RpsGuest *holder = rps_party_find_holder (party, rps_guest_get_key (self->guests[rumbler]));

  if (holder != NULL && holder != self->guests[rumbler] && rps_guest_is_vouched (holder) &&
      rps_rumble_game_find (self, holder) == RPS_NO_RUMBLER)
    g_set_object (&self->guests[rumbler], holder);

  return holder == self->guests[rumbler] && !rps_guest_has_left (holder);
}

void
rps_rumble_game_follow (RpsRumbleGame *self, RpsParty *party)
{
  for (guint i = 0; i < self->rules.n_rumblers && !rps_rumble_is_over (&self->rules); i++)
    {
      gboolean is_there = find_guest (self, party, i);

      if (is_there == (self->rules.rumblers[i].state == RPS_RUMBLER_HAS_GONE))
        rps_rumble_set_state (&self->rules, (int) i,
                              is_there ? RPS_RUMBLER_PLAYS : RPS_RUMBLER_HAS_GONE);
    }
}

void
rps_rumble_game_count (RpsRumbleGame *self, RpsTable *table)
{
  const RpsPair *pair = rps_rumble_game_get_pair (self, table);
  const RpsMoment *moment =
      pair != NULL ? rps_match_table_get_moment (RPS_MATCH_TABLE (table)) : NULL;

  if (moment != NULL && moment->n_rounds > rps_tally_get_total (pair->tally))
    rps_rumble_play (&self->rules, pair - self->rules.pairs,
                     rps_match_get_round (moment->match, moment->n_rounds - 1),
                     (gboolean[]){ rps_table_get_seat (table, RPS_SIDE_FIRST)->was_drawn,
                                   rps_table_get_seat (table, RPS_SIDE_SECOND)->was_drawn });
}

static void
call_roll (RpsRumbleGame *self, RpsParty *party, GRand *rand)
{
  for (guint i = 0; i < rps_party_count (party); i++)
    {
      RpsGuest *guest = rps_party_get (party, i);
      int rumbler = rps_rumble_game_find (self, guest);

      if (rumbler == RPS_NO_RUMBLER && rps_guest_is_ready (guest))
        {
          rumbler = rps_rumble_enter (&self->rules, rand);
          if (rumbler != RPS_NO_RUMBLER)
            self->guests[rumbler] = g_object_ref (guest);
        }
      else if (rumbler != RPS_NO_RUMBLER && rps_guest_is_away (guest) &&
               self->rules.rumblers[rumbler].state == RPS_RUMBLER_PLAYS)
        rps_rumble_set_state (&self->rules, rumbler, RPS_RUMBLER_RESTS);
    }
}

static RpsTable *
lay_table (RpsRumbleGame *self, const RpsPair *pair, RpsPacer *pacer, GRand *rand)
{
  gboolean is_final = rps_rumble_is_final (&self->rules);
  RpsSetup bout = { RPS_MODE_ROUNDS, RPS_BOUT_ROUNDS, self->n_throws, .seed = g_rand_int (rand) };
  RpsSetup setup =
      is_final ? (RpsSetup){ RPS_MODE_BEST_OF, RPS_FINAL_LENGTH, self->n_throws } : bout;
  RpsPerson *people[RPS_N_SIDES] = { NULL };
  g_autoptr (RpsMatch) match = NULL;
  g_autoptr (RpsEntry) entry = NULL;
  RpsTable *table;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (pair->rumblers[side] == RPS_RUMBLE_RANDOM)
      setup.players[side] = rps_player_opponent (rps_opponent_kind_from_id ("random"));
    else
      {
        people[side] = rps_guest_get_person (self->guests[pair->rumblers[side]]);
        setup.players[side] = *rps_person_get_player (people[side]);
      }

  match = rps_match_new (&setup);
  entry = rps_entry_new (match, 0);
  table = RPS_TABLE (rps_match_table_new (pacer, NULL, entry, people));
  rps_table_put_on_stage (table, is_final ? FINAL_LEAD_IN_MS : 0, RPS_TABLE_STAGE_MS);

  return table;
}

void
rps_rumble_game_lay (RpsRumbleGame *self, RpsParty *party, RpsPacer *pacer, GRand *rand)
{
  call_roll (self, party, rand);
  g_ptr_array_set_size (self->tables, 0);
  if (!rps_rumble_pair (&self->rules, rand))
    return;

  self->turn = rps_pacer_number_turn (pacer);
  for (guint i = 0; i < self->rules.n_pairs; i++)
    g_ptr_array_add (self->tables, lay_table (self, &self->rules.pairs[i], pacer, rand));
}
