/* The cards of a group that decides, as large as its room allows. It asks only for the room of
 * rows, and belongs in a GtkViewport, which it keeps at whoever is to throw. */
#pragma once

#include <gtk/gtk.h>

#include "model/group-game.h"

#define RPS_TYPE_BOARD (rps_board_get_type ())
G_DECLARE_FINAL_TYPE (RpsBoard, rps_board, RPS, BOARD, GtkWidget)

/* Call it before another game is shown. */
void rps_board_clear (RpsBoard *self);

/* Keeps nothing of @game. @turn is the person to mark, or RPS_NO_TURN. */
void rps_board_show (RpsBoard *self, RpsGroupGame *game, guint turn);
