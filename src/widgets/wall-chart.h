/* What a bracket and a league's table have in common: a copy of a tournament, and text that grows
 * until the drawing fills its room. The style sheet gives the least size of that text. */
#pragma once

#include <gtk/gtk.h>

#include "core/tournament.h"

#define RPS_TYPE_WALL_CHART (rps_wall_chart_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsWallChart, rps_wall_chart, RPS, WALL_CHART, GtkWidget)

struct _RpsWallChartClass
{
  GtkWidgetClass parent_class;

  /* The least room that it needs, in units. */
  graphene_size_t (*get_extent) (RpsWallChart *self);

  /* Its name for screen readers, which the caller frees. */
  char *(*describe) (const RpsTournament *tournament);
};

void rps_wall_chart_set_tournament (RpsWallChart *self, const RpsTournament *tournament);

/* The rest is for subclasses. They give each box as if reading went from left to right. */

/* Of corners, in units. */
#define RPS_WALL_CHART_RADIUS 0.25f

typedef enum
{
  RPS_TEXT_PLAIN = 0,
  RPS_TEXT_BOLD = 1 << 0,
  RPS_TEXT_SMALL = 1 << 1,
  RPS_TEXT_CENTRED = 1 << 2,
} RpsTextStyle;

const RpsTournament *rps_wall_chart_get_tournament (gpointer self);

/* The size of a name, in pixels. */
float rps_wall_chart_get_unit (gpointer self);

/* In units: the least height of a row, and the width of the widest name or of a small heading. */
float rps_wall_chart_get_least_row (gpointer self);
float rps_wall_chart_measure_names (gpointer self);
float rps_wall_chart_measure_heading (gpointer self, const char *text);

void rps_wall_chart_fill (gpointer self,
                          GtkSnapshot *snapshot,
                          graphene_rect_t box,
                          float radius,
                          GdkRGBA color);
void rps_wall_chart_write (gpointer self,
                           GtkSnapshot *snapshot,
                           graphene_rect_t box,
                           const char *text,
                           RpsTextStyle style,
                           GdkRGBA ink);

/* It is shortened to fit, and struck through for someone who has withdrawn. */
void rps_wall_chart_write_name (gpointer self,
                                GtkSnapshot *snapshot,
                                graphene_rect_t box,
                                int entrant,
                                RpsTextStyle style,
                                GdkRGBA ink);

/* Fills the @box of @entrant in the colour that they are about to play in, or in gold for a
 * champion, and sets @ink to what can be read on that. FALSE for anyone else. */
gboolean rps_wall_chart_highlight (gpointer self,
                                   GtkSnapshot *snapshot,
                                   graphene_rect_t box,
                                   int entrant,
                                   GdkRGBA *ink);
