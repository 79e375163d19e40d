/* Draws the pictures in data/art. They stay curves until they reach the screen, so they are
 * sharp at any size, scale and angle. */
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

/* The player's colour: for shapes, and for text on the window's background. */
GdkRGBA rps_art_get_fill (GtkWidget *widget, RpsSide side);
GdkRGBA rps_art_get_ink (GtkWidget *widget, RpsSide side);

void rps_art_draw_box (GtkSnapshot *snapshot,
                       const graphene_rect_t *bounds,
                       float radius,
                       const GdkRGBA *color);
void rps_art_draw_disc (GtkSnapshot *snapshot,
                        float x,
                        float y,
                        float radius,
                        const GdkRGBA *color);

/* Draws @layout with its top at @y, and the point @align (0 to 1) of its width at @x. */
void rps_art_draw_text (GtkSnapshot *snapshot,
                        PangoLayout *layout,
                        float x,
                        float y,
                        float align,
                        const GdkRGBA *color);
