/* The middle of the match view: the hands, and what is laid over them. That is the opponent's
 * speech bubble, or whose turn it is, or the card that hands the screen over. The focus rests here.
 * Its buttons activate the match view's actions. */
#pragma once

#include "text/caption.h"
#include "widgets/tip.h"

#define RPS_TYPE_STAGE (rps_stage_get_type ())
G_DECLARE_FINAL_TYPE (RpsStage, rps_stage, RPS, STAGE, GtkWidget)

/* Call it once. Both must outlive it. */
void rps_stage_watch (RpsStage *self, RpsGameManager *manager, RpsCaption *caption);

/* It belongs to the stage, and the next throw hides it. */
RpsTip *rps_stage_get_tip (RpsStage *self);
