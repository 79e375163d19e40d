/* The two big hands. They shake as fists and then open, which the signal "opened" tells. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

#define RPS_HANDS_SHAKE_MS 480

#define RPS_TYPE_HANDS (rps_hands_get_type ())
G_DECLARE_FINAL_TYPE (RpsHands, rps_hands, RPS, HANDS, GtkWidget)

/* Shows @round, or two fists for NULL. A shake in progress is dropped, with no signal. */
void rps_hands_show (RpsHands *self, const RpsRound *round);

/* Shakes, then opens on @round. With animations off, "opened" comes before this returns. */
void rps_hands_play (RpsHands *self, RpsRound round);

/* Opens now, if the fists are shaking. */
void rps_hands_skip (RpsHands *self);

/* Crowns the winner of the match, or nobody. */
void rps_hands_set_champion (RpsHands *self, RpsSide side);
