/* The two big hands. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

#define RPS_TYPE_HANDS (rps_hands_get_type ())
G_DECLARE_FINAL_TYPE (RpsHands, rps_hands, RPS, HANDS, GtkWidget)

/* Opens them on @round, or closes them for NULL. */
void rps_hands_set_round (RpsHands *self, const RpsRound *round);

/* Closes them, and beats three times in so long, unless they are shaking already. */
void rps_hands_shake (RpsHands *self, guint milliseconds);

/* Crowns the winner of the match, or nobody. */
void rps_hands_set_champion (RpsHands *self, RpsSide side);
