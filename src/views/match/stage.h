/* The middle of the match view: the hands, and what is laid over them. That is the opponent's
 * speech bubble, or whose turn it is, or the card that hands the screen over. The focus rests here.
 * Its buttons activate the match view's actions. */
#pragma once

#include "text/caption.h"
#include "widgets/tip.h"

#define RPS_TYPE_STAGE (rps_stage_get_type ())
G_DECLARE_FINAL_TYPE (RpsStage, rps_stage, RPS, STAGE, GtkWidget)

void rps_stage_update (RpsStage *self, RpsMatchTable *match, const RpsCaption *caption);

/* Call it when a result comes or goes, and for a new match. */
void rps_stage_show_champion (RpsStage *self, RpsMatchTable *match);

/* It belongs to the stage, and the next throw hides it. */
RpsTip *rps_stage_get_tip (RpsStage *self);
