/* A Rumble: everyone plays at once, bout after bout against a neighbour in the standings, and then
 * the top two play a final. A plain value, in which a rumbler is an index. It sees only whole
 * rounds, so it has no pick to give away. */

#pragma once

#include "core/round.h"

#define RPS_RUMBLE_LEAST 3
#define RPS_RUMBLE_MOST_BOUTS 50

/* Over a whole Rumble, with latecomers and those who have gone. */
#define RPS_RUMBLE_MOST 300

#define RPS_BOUT_ROUNDS 3
#define RPS_BOUT_BONUS 2

/* The final is a Best of 3. It is cut short after so many rounds, or two who always tie would never
 * end it. Whoever is ahead in it then wins, or else the higher in the standings. */
#define RPS_FINAL_LENGTH 3
#define RPS_FINAL_MOST_ROUNDS 15

/* How many of a rival's throws there are to read. */
#define RPS_RUMBLE_RECALL 5

/* Each stands where a rumbler could. */
#define RPS_NO_RUMBLER (-1)
#define RPS_RUMBLE_RANDOM (-2)

typedef enum
{
  RPS_RUMBLER_PLAYS,
  RPS_RUMBLER_RESTS,
  RPS_RUMBLER_HAS_GONE, /* and has no place, unless they come back */
} RpsRumblerState;

typedef struct
{
  RpsRumblerState state;
  guint points;
  guint n_won; /* rounds */
  guint32 lot;
  guint place; /* from 1, or 0 if they have gone */

  /* As the last bout began. */
  guint points_before;
  guint place_before;

  int rival;       /* in their latest bout */
  guint n_randoms; /* bouts against Random */
  guint n_drawn;   /* throws in this bout, since they were last heard from */
  guint streak;    /* bouts won in a row */

  RpsThrow throws[RPS_RUMBLE_RECALL]; /* their own, the oldest first */
  guint n_throws;
} RpsRumbler;

typedef struct
{
  int rumblers[RPS_N_SIDES]; /* the higher in the standings first */
  RpsTally tally;            /* a round that a drawn throw won counts as a tie */
} RpsPair;

typedef struct
{
  guint n_bouts;
  guint bout; /* from 1, and n_bouts + 1 for the final */
  int winner;

  RpsRumbler rumblers[RPS_RUMBLE_MOST];
  guint n_rumblers;

  RpsPair pairs[RPS_RUMBLE_MOST / 2]; /* the top table first, and Random's last */
  guint n_pairs;

  int order[RPS_RUMBLE_MOST]; /* by place. It changes once every pair has had its round. */
  guint n_placed;
} RpsRumble;

void rps_rumble_init (RpsRumble *self, guint n_bouts);

/* Adds someone, level with the last, and returns them. RPS_NO_RUMBLER if there is no room, or only
 * the final is still to come and there are two to play it. */
int rps_rumble_enter (RpsRumble *self, GRand *rand);

/* It takes effect at the next pairing. RPS_RUMBLER_PLAYS also says that they have been heard from.
 */
void rps_rumble_set_state (RpsRumble *self, int rumbler, RpsRumblerState state);

/* Whether any pair has a round still to play. */
gboolean rps_rumble_is_in_bout (const RpsRumble *self);

/* Between bouts, begins the next, or the final. FALSE if fewer than two play, and then there are no
 * pairs. */
gboolean rps_rumble_pair (RpsRumble *self, GRand *rand);

/* @is_drawn says for each side whether its throw was drawn for it. */
void rps_rumble_play (RpsRumble *self, guint index, RpsRound round, const gboolean *is_drawn);

/* Ends the final as it stands. Only someone who plays can win it, and with neither there, the top
 * two of the rest will be paired. */
void rps_rumble_end_final (RpsRumble *self);

/* The places that @rumbler has gained in this bout. None in the first, which begins by lot. */
int rps_rumble_get_climb (const RpsRumble *self, int rumbler);

gboolean rps_rumble_is_last_bout (const RpsRumble *self);
gboolean rps_rumble_is_final (const RpsRumble *self);
gboolean rps_rumble_is_over (const RpsRumble *self);
