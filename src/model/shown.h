/* The manager's games, as far as its party is shown them. Each is NULL if it is not. */
#pragma once

#include "model/game-manager.h"

/* Never one against the computer, whose remarks and habits draw on the history. */
RpsGame *rps_shown_get_match (RpsGameManager *manager);
RpsGroupGame *rps_shown_get_decision (RpsGameManager *manager);

/* Both during its matches and between them. */
RpsTournamentSeries *rps_shown_get_tournament (RpsGameManager *manager);

/* That of the match or the decision. */
RpsSeating *rps_shown_get_seating (RpsGameManager *manager);
