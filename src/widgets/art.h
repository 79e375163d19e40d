/* Draws the pictures in data/art, sharp at any size, scale and angle. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"

/* Every picture is drawn in a square of this size around the origin. Scale the snapshot to fit. */
#define RPS_ART_SIZE 128.0f

/* How far a hand's wrist is behind its middle. */
#define RPS_ART_WRIST 46.0f

/* The squares of an opponent's sheet in data/art/faces, from left to right. */
typedef enum
{
  RPS_PART_WAITING,
  RPS_PART_WINNING,
  RPS_PART_LOSING,
  RPS_PART_CLOTH, /* the length of its sleeve, which is stretched */
  RPS_PART_CUFF,
} RpsPart;

/* Draws the picture with this file name, less its ".svg". Unless @mirrored, it faces right. */
void rps_art_draw (GtkSnapshot *snapshot, const char *name, gboolean mirrored);

/* The same, in a square of @size around (@x, @y). */
void rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size);

void rps_art_draw_part (GtkSnapshot *snapshot, const RpsOpponentKind *kind, RpsPart part);

/* Each draws @length units of sleeve, behind the wrist of a hand at the origin. */
void rps_art_draw_sleeve (GtkSnapshot *snapshot,
                          GtkWidget *widget,
                          RpsSide side,
                          gboolean mirrored,
                          float length);
void rps_art_draw_opponent_sleeve (GtkSnapshot *snapshot, const RpsOpponentKind *kind, float length);

/* A hand with only a cuff, which is in the colour of @side. */
typedef struct
{
  RpsThrow throw;
  RpsSide side;
  gboolean mirrored;
} RpsHandIcon;

/* Draws it in a square of @size around (@x, @y). Its pixels are kept, which is much faster where
 * there are many, so @size must be one of a few. */
void rps_art_draw_hand_icon (GtkSnapshot *snapshot,
                             GtkWidget *widget,
                             RpsHandIcon icon,
                             float x,
                             float y,
                             int size);
GdkTexture *rps_art_get_hand_icon (GtkWidget *widget, RpsHandIcon icon, int size);
