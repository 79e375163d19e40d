/* A puzzle's score, as a mark for each round: a square for the person's win, a disc for the
 * opponent's, and a dash for a tie. The rounds to come are faint. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_SQUARES (rps_squares_get_type ())
G_DECLARE_FINAL_TYPE (RpsSquares, rps_squares, RPS, SQUARES, GtkWidget)

/* @moment is of a puzzle. */
void rps_squares_set_moment (RpsSquares *self, const RpsMoment *moment);
