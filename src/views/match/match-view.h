/* Shows one game, and passes what the players do on to it through the "match." actions.
 * It emits "rematch" when they ask for one. */
#pragma once

#include <adwaita.h>

#include "model/game.h"
#include "model/history.h"

#define RPS_TYPE_MATCH_VIEW (rps_match_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsMatchView, rps_match_view, RPS, MATCH_VIEW, AdwBin)

RpsMatchView *rps_match_view_new (GSettings *settings, RpsHistory *history);

/* Keeps a reference to @game, shows all of its rounds, and takes the focus. */
void rps_match_view_set_game (RpsMatchView *self, RpsGame *game);
