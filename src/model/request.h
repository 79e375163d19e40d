/* What someone asks to play, whether on the start view, on the command line or from a launcher.
 * A plain value: what is zero has been left out. */
#pragma once

#include "core/decision.h"
#include "model/settings.h"

/* What several people can play. */
typedef enum
{
  RPS_GAME_NONE = -1,
  RPS_GAME_MATCH,
  RPS_GAME_DECISION,
  RPS_GAME_TOURNAMENT,
  RPS_GAME_RUMBLE,
} RpsGame;

gboolean rps_game_is_recorded (RpsGame game);

/* How many it takes. */
guint rps_game_get_least (RpsGame game);

typedef struct
{
  RpsCompany company;
  const RpsOpponentKind *opponent;
  RpsRoster roster; /* the people who were named */
  gboolean has_mode;
  RpsMode mode;
  guint length;
  guint n_throws;

  /* For a decision. */
  RpsGoal goal;
  RpsQuestion question;

  guint n_bouts; /* of a Rumble */
} RpsRequest;

/* Takes what was left out from @settings, but for a tournament's people. */
void rps_request_fill_in (RpsRequest *self, GSettings *settings);

/* Both fill it in first. The setup has no seed yet, and the tournament is not yet drawn. */
RpsSetup rps_request_to_setup (const RpsRequest *self, GSettings *settings);
RpsTournament rps_request_to_tournament (const RpsRequest *self, GSettings *settings);
