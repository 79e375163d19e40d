/* The chosen opponent, large, with a person's stars and crowns, and the way to the others. The
 * choice is saved as it is made. */
#pragma once

#include <adwaita.h>

#include "core/opponents/ladder.h"

#define RPS_TYPE_OPPONENT_CARD (rps_opponent_card_get_type ())
G_DECLARE_FINAL_TYPE (RpsOpponentCard, rps_opponent_card, RPS, OPPONENT_CARD, GtkBox)

/* Call it once. @settings must outlive it. */
void rps_opponent_card_load (RpsOpponentCard *self, GSettings *settings);

void rps_opponent_card_set_ladder (RpsOpponentCard *self, const RpsLadder *ladder);

/* Chooses the opponent so many @steps on, round the row, and has that said. */
void rps_opponent_card_step (RpsOpponentCard *self, int steps);
