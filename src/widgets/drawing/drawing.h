/* What the widgets that draw themselves have in common: colours, shapes, text and motion. */
#pragma once

#include <adwaita.h>

#include "core/round.h"

/* The faintest ink that small text can be read in. */
#define RPS_INK_QUIET 0.78f

/* A colour of the style sheet, such as "accent_color". */
GdkRGBA rps_color_named (gpointer widget, const char *name);

/* The widget's text colour, made as faint as @alpha says. */
GdkRGBA rps_color_ink (gpointer widget, float alpha);

/* A player's colour, for shapes. */
GdkRGBA rps_color_player_fill (gpointer widget, RpsSide side);

/* The size of the widget's text in pixels, which grows with the window. */
float rps_drawing_get_em (gpointer widget);

void rps_draw_box (GtkSnapshot *snapshot,
                   const graphene_rect_t *bounds,
                   float radius,
                   const GdkRGBA *color);
void rps_draw_rim (GtkSnapshot *snapshot,
                   const graphene_rect_t *bounds,
                   float radius,
                   float width,
                   GdkRGBA color);
void rps_draw_disc (GtkSnapshot *snapshot, float x, float y, float radius, const GdkRGBA *color);

/* Draws @layout with its top at @y, and the point @align (0 to 1) of its width at @x. */
void rps_draw_text (GtkSnapshot *snapshot,
                    PangoLayout *layout,
                    float x,
                    float y,
                    float align,
                    const GdkRGBA *color);

/* A layout in the font of @widget. It has a list of attributes to add to. */
PangoLayout *rps_drawing_layout_new (gpointer widget, const char *text, gboolean bold);

/* @size is in pixels. */
void rps_drawing_set_text_size (PangoLayout *layout, float size);
int rps_drawing_get_text_width (PangoLayout *layout);
int rps_drawing_get_text_height (PangoLayout *layout);

/* In a right-to-left layout, turns over all that is drawn next in @widget. Not for text. */
void rps_drawing_mirror (gpointer widget, GtkSnapshot *snapshot);

/* An animation from 0 to 1 that redraws @widget, and lives as long as it does. */
AdwAnimation *rps_drawing_animation_new (gpointer widget, guint milliseconds, AdwEasing easing);
