/* The middle of the match view: the hands, and what is laid over them. The focus rests here.
 * Its buttons activate "match.pass" and "match.take-back". */
#pragma once

#include "core/player.h"
#include "widgets/hands.h"

#define RPS_TYPE_STAGE (rps_stage_get_type ())
G_DECLARE_FINAL_TYPE (RpsStage, rps_stage, RPS, STAGE, GtkWidget)

RpsHands *rps_stage_get_hands (RpsStage *self);

/* Offers to pass to @player, or takes the offer away for NULL. */
void rps_stage_offer_pass (RpsStage *self, const RpsPlayer *player);

/* Crowns @side, or nobody, with confetti if @cheer. */
void rps_stage_set_champion (RpsStage *self, RpsSide side, gboolean cheer);

/* Shows and speaks @text for a moment. NULL takes it away now. */
void rps_stage_show_tip (RpsStage *self, const char *text);
