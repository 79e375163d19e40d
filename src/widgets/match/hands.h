/* The two big hands, each on its player's side and in their sleeve. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_HANDS (rps_hands_get_type ())
G_DECLARE_FINAL_TYPE (RpsHands, rps_hands, RPS, HANDS, GtkWidget)

/* An opponent wears the sleeve of @disguise, unless that is NULL. */
void rps_hands_set_players (RpsHands *self, const RpsSetup *setup, const RpsOpponentKind *disguise);

/* Opens them on @round, or closes them for NULL. If they were shaking, the winner then acts. */
void rps_hands_set_round (RpsHands *self, const RpsRound *round);

/* Closes them, and beats three times in so long, unless they are shaking already. */
void rps_hands_shake (RpsHands *self, guint milliseconds);

/* Crowns the winner of the match, or nobody. */
void rps_hands_set_champion (RpsHands *self, RpsSide side);
