/* A line of advice that lies over the foot of a game for a moment. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_TIP (rps_tip_get_type ())
G_DECLARE_FINAL_TYPE (RpsTip, rps_tip, RPS, TIP, AdwBin)

/* Shows and speaks @text. */
void rps_tip_show (RpsTip *self, const char *text);
void rps_tip_hide (RpsTip *self);
