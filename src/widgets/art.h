/* Draws the pictures in data/art, sharp at any size, scale and angle. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

/* Every picture is drawn in a square of this size around the origin. Scale the snapshot to fit. */
#define RPS_ART_SIZE 128.0f

/* Draws the picture with this file name, less its ".svg", in a square of @size around (@x, @y). */
void rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size);

/* Draws a hand that points at the other player, and behind its wrist @sleeve units of sleeve. */
void rps_art_draw_hand (GtkSnapshot *snapshot,
                        GtkWidget *widget,
                        RpsThrow throw,
                        RpsSide side,
                        float sleeve);

/* Draws a hand with only a cuff, in a square of @size around (@x, @y). Its pixels are kept, which
 * is much faster where there are many, so @size must be one of a few. */
void rps_art_draw_hand_icon (GtkSnapshot *snapshot,
                             GtkWidget *widget,
                             RpsThrow throw,
                             RpsSide side,
                             float x,
                             float y,
                             int size);
GdkTexture *rps_art_get_hand_icon (GtkWidget *widget, RpsThrow throw, RpsSide side, int size);
