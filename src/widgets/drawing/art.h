/* Draws the pictures in data/art, sharp at any size, scale and angle. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"

/* Every picture is drawn in a square of this size around the origin. */
#define RPS_ART_SIZE 128.0f

/* The opacity of what is in the background. */
#define RPS_ART_FAINT 0.4

/* A hand points right. Its wrist is so far behind its middle, and so far under it. */
#define RPS_ART_WRIST_X (-46.0)
#define RPS_ART_WRIST_Y 10.0

/* The squares of an opponent's sheet in data/art/faces, from left to right. */
typedef enum
{
  RPS_PART_WAITING,
  RPS_PART_WINNING,
  RPS_PART_LOSING,
  RPS_PART_CLOTH, /* the length of its sleeve, which is stretched */
  RPS_PART_CUFF,
} RpsPart;

/* Paints the picture with this file name, less its ".svg", or a part of an opponent's sheet. These
 * are for what turns as it moves, which cairo would leave jagged if it were recorded first. */
void rps_art_paint (cairo_t *cr, const char *name);
void rps_art_paint_part (cairo_t *cr, const RpsOpponentKind *kind, RpsPart part);

/* Paints a person's cuff on the wrist of a hand. */
void rps_art_paint_cuff (cairo_t *cr, GdkRGBA color);

/* Draws a picture in a square of @size around (@x, @y). It is recorded once. */
void rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size);

/* A new texture, of any size. */
GdkTexture *rps_art_render_face (const RpsOpponentKind *kind, RpsPart mood, int pixels);

/* The pixels of what follows are kept, which is much faster to draw, so @size must be one of a few.
 */

GdkTexture *rps_art_get_face (GtkWidget *widget,
                              const RpsOpponentKind *kind,
                              RpsPart mood,
                              int size);

/* One of core/faces.h. There are too many to keep all, so it lasts only until the next call. */
GdkTexture *rps_art_get_person (GtkWidget *widget, guint face, RpsPart mood, int size);

/* A hand with only a cuff, which is in the colour of @side. */
typedef struct
{
  RpsThrow throw;
  RpsSide side;
  gboolean mirrored;
  gboolean is_closed; /* it is a fist, whatever the throw */
  gboolean is_faint;
} RpsHandIcon;

void rps_art_draw_hand_icon (GtkSnapshot *snapshot,
                             GtkWidget *widget,
                             RpsHandIcon icon,
                             float x,
                             float y,
                             int size);
GdkTexture *rps_art_get_hand_icon (GtkWidget *widget, RpsHandIcon icon, int size);
