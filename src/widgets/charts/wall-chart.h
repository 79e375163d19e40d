/* A copy of a tournament, drawn as a bracket or as a league's table, with text that grows until the
 * drawing fills its room. The style sheet gives the least size of that text. */
#pragma once

#include <gtk/gtk.h>

#include "core/tournament/tournament.h"

#define RPS_TYPE_WALL_CHART (rps_wall_chart_get_type ())
G_DECLARE_FINAL_TYPE (RpsWallChart, rps_wall_chart, RPS, WALL_CHART, GtkWidget)

/* A way to draw it. */
typedef struct
{
  /* The least room that it needs, given that it may have this @width. All are in units. */
  graphene_size_t (*get_extent) (RpsWallChart *self, float width);
  void (*draw) (RpsWallChart *self, GtkSnapshot *snapshot);

  /* Its name for screen readers, which the caller frees. */
  char *(*describe) (const RpsTournament *tournament);
} RpsChartKind;

/* Unless it @is_whole, a large bracket leaves out its early stages once they have been played. */
void rps_wall_chart_show (RpsWallChart *self,
                          const RpsChartKind *kind,
                          const RpsTournament *tournament,
                          gboolean is_whole);

/* The rest is for the kinds. They give each box as if reading went from left to right. */

/* In units: of corners, and of a face with the gap after it. */
#define RPS_WALL_CHART_RADIUS 0.25f
#define RPS_WALL_CHART_FACE 1.5f

typedef enum
{
  RPS_TEXT_PLAIN = 0,
  RPS_TEXT_BOLD = 1 << 0,
  RPS_TEXT_SMALL = 1 << 1,
  RPS_TEXT_CENTRED = 1 << 2,
} RpsTextStyle;

const RpsTournament *rps_wall_chart_get_tournament (RpsWallChart *self);
gboolean rps_wall_chart_is_whole (RpsWallChart *self);

/* The size of a name, in pixels. */
float rps_wall_chart_get_unit (RpsWallChart *self);

/* In units: the least height of a row, and the width of the widest name or of a small heading. */
float rps_wall_chart_get_least_row (RpsWallChart *self);
float rps_wall_chart_measure_names (RpsWallChart *self);
float rps_wall_chart_measure_heading (RpsWallChart *self, const char *text);

void rps_wall_chart_fill (RpsWallChart *self,
                          GtkSnapshot *snapshot,
                          graphene_rect_t box,
                          float radius,
                          GdkRGBA color);
void rps_wall_chart_write (RpsWallChart *self,
                           GtkSnapshot *snapshot,
                           graphene_rect_t box,
                           const char *text,
                           RpsTextStyle style,
                           GdkRGBA ink);

/* Draws a face at the start of @box, and returns the rest of that. */
graphene_rect_t rps_wall_chart_draw_face (RpsWallChart *self,
                                          GtkSnapshot *snapshot,
                                          graphene_rect_t box,
                                          int entrant);

/* It is shortened to fit, and struck through for someone who has withdrawn. */
void rps_wall_chart_write_name (RpsWallChart *self,
                                GtkSnapshot *snapshot,
                                graphene_rect_t box,
                                int entrant,
                                RpsTextStyle style,
                                GdkRGBA ink);

/* Fills the @box of @entrant in the colour that they are about to play in, or in gold for a
 * champion, and sets @ink to what can be read on that. FALSE for anyone else. */
gboolean rps_wall_chart_highlight (RpsWallChart *self,
                                   GtkSnapshot *snapshot,
                                   graphene_rect_t box,
                                   int entrant,
                                   GdkRGBA *ink);
