/* A Rumble as a party plays it: the rules, the guest behind each rumbler, and a match table for
 * each pair. Nothing of it is saved. */

#pragma once

#include "core/rumble.h"
#include "model/play/match-table.h"

typedef struct
{
  RpsRumble rules; /* as far as the hands have opened */
  guint n_throws;
  RpsGuest *guests[RPS_RUMBLE_MOST]; /* by rumbler; they may be guests no more */
  GPtrArray *tables;                 /* by pair */

  /* A number from the pacer for the bout. A rester's tap and a guess at the final go by it. */
  guint turn;
} RpsRumbleGame;

RpsRumbleGame *rps_rumble_game_new (guint n_bouts, guint n_throws);
void rps_rumble_game_free (RpsRumbleGame *self);

/* RPS_NO_RUMBLER for a guest who is not in it. */
int rps_rumble_game_find (const RpsRumbleGame *self, RpsGuest *guest);
const RpsPlayer *rps_rumble_game_get_player (const RpsRumbleGame *self, int rumbler);

/* The pair at @table, or NULL. */
const RpsPair *rps_rumble_game_get_pair (const RpsRumbleGame *self, RpsTable *table);

/* Takes note of who has gone, and who is back in another browser. */
void rps_rumble_game_follow (RpsRumbleGame *self, RpsParty *party);

/* Takes note of a round that has been opened at @table. */
void rps_rumble_game_count (RpsRumbleGame *self, RpsTable *table);

/* Between bouts: lets latecomers in and those who are away rest, and lays the next tables. There
 * are none while fewer than two play. */
void rps_rumble_game_lay (RpsRumbleGame *self, RpsParty *party, RpsPacer *pacer, GRand *rand);
