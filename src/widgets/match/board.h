/* A puzzle's twenty rounds, each with the Sphinx's hand over the person's, in as many lines as suit
 * its shape. A round has its winner's colour and a bar on their side. The run that solved it is
 * green, and begins with a golden number. The round of par has a ring. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_BOARD (rps_board_get_type ())
G_DECLARE_FINAL_TYPE (RpsBoard, rps_board, RPS, BOARD, GtkWidget)

/* It keeps nothing of the match. Unless @shake_ms is 0, fists beat in the coming round for so long.
 */
void rps_board_show (RpsBoard *self, const RpsMoment *moment, guint par, guint shake_ms);
