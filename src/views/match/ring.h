/* The middle of the match view: the hands or a puzzle's board, under the opponent's speech bubble
 * or whose turn it is, or else the card that hands the screen over. The focus rests here. Its
 * buttons activate the match view's actions. */
#pragma once

#include <gtk/gtk.h>

#include "text/match/caption.h"

#define RPS_TYPE_RING (rps_ring_get_type ())
G_DECLARE_FINAL_TYPE (RpsRing, rps_ring, RPS, RING, GtkWidget)

void rps_ring_update (RpsRing *self, RpsMatchTable *match, const RpsCaption *caption);

/* Call it when a result comes or goes, and for a new match. */
void rps_ring_show_champion (RpsRing *self, RpsMatchTable *match);

/* For the round that solves a puzzle. */
void rps_ring_cheer (RpsRing *self);
