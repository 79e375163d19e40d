/* What someone asks to play, whether on the start view, on the command line or from a launcher.
 * RpsGameManager makes a setup of it. A plain value: what is zero has been left out. */
#pragma once

#include "core/decision.h"
#include "model/settings.h"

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
} RpsRequest;

/* Takes what was left out from @settings, but for a tournament's people. */
void rps_request_fill_in (RpsRequest *self, GSettings *settings);
