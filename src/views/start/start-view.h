/* The first screen: who plays, and what. Every choice is saved as it is made. It emits "play"
 * once the choices make a valid setup, and its Continue button activates "win.continue". */
#pragma once

#include <adwaita.h>

#include "core/match.h"

#define RPS_TYPE_START_VIEW (rps_start_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsStartView, rps_start_view, RPS, START_VIEW, AdwBin)

RpsStartView *rps_start_view_new (GSettings *settings);

/* What is chosen now, complete but for the seed. */
RpsSetup rps_start_view_get_setup (RpsStartView *self);

/* Puts the focus on Play, and offers to continue @unfinished unless that is NULL, and the
 * tournament if @in_tournament. The name entries offer @people, an array of RpsPlayer. */
void rps_start_view_present (RpsStartView *self,
                             const RpsMatch *unfinished,
                             gboolean in_tournament,
                             const GArray *people);
