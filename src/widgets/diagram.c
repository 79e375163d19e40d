#include "widgets/diagram.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/art.h"
#include "widgets/canvas.h"
#include "widgets/drawing.h"
#include "widgets/speech.h"

#define RADIUS 112.0f
#define HAND_SIZE 60.0f
#define CLEARANCE 40.0f
#define ARROW_HEAD 10.0f

static graphene_point_t
get_spot (RpsThrow throw)
{
  float angle = 2 * G_PI * throw / RPS_MAX_THROWS;

  return GRAPHENE_POINT_INIT (-RADIUS * sinf (angle), -RADIUS * cosf (angle));
}

static void
draw_arrow (cairo_t *cr, graphene_point_t from, graphene_point_t to)
{
  float tip = hypotf (to.x - from.x, to.y - from.y) - CLEARANCE;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2f (to.y - from.y, to.x - from.x));
  cairo_rectangle (cr, CLEARANCE, -1, tip - CLEARANCE - ARROW_HEAD, 2);
  cairo_move_to (cr, tip, 0);
  cairo_rel_line_to (cr, -ARROW_HEAD, ARROW_HEAD / 2);
  cairo_rel_line_to (cr, 0, -ARROW_HEAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_throw (GtkWidget *widget, GtkSnapshot *snapshot, RpsThrow throw)
{
  g_autoptr (PangoLayout) name = gtk_widget_create_pango_layout (widget, rps_words_throw (throw));
  graphene_point_t spot = get_spot (throw);
  GdkRGBA ink = rps_color_ink (widget, 1);
  int height = rps_drawing_get_text_height (name);

  /* Outside the circle, clear of the arrows. */
  rps_draw_text (snapshot, name, spot.x * 1.1f,
                 spot.y < 0 ? spot.y - HAND_SIZE * 0.42f - height : spot.y + HAND_SIZE * 0.42f,
                 0.5f, &ink);

  rps_art_draw_hand_icon (snapshot, widget, (RpsHandIcon){ throw }, spot.x, spot.y, HAND_SIZE);
}

static void
draw (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA ink = rps_color_ink (widget, RPS_INK_QUIET);
  cairo_t *cr;

  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (roundf (gtk_widget_get_width (widget) / 2.0f),
                            roundf (gtk_widget_get_height (widget) / 2.0f + 0.1f * RADIUS)));

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS));
  gdk_cairo_set_source_rgba (cr, &ink);
  for (RpsThrow winner = 0; winner < RPS_MAX_THROWS; winner++)
    for (RpsThrow loser = 0; loser < RPS_MAX_THROWS; loser++)
      if (rps_throw_beats (winner, loser))
        draw_arrow (cr, get_spot (winner), get_spot (loser));
  cairo_destroy (cr);

  for (RpsThrow each = 0; each < RPS_MAX_THROWS; each++)
    draw_throw (widget, snapshot, each);
}

GtkWidget *
rps_diagram_new (void)
{
  GtkWidget *self = g_object_new (RPS_TYPE_CANVAS, "css-name", "diagram", NULL);

  g_signal_connect (self, "draw", G_CALLBACK (draw), NULL);
  rps_speech_set_name (
      self, _ ("The five throws in a circle, with an arrow from each to the two that it beats"));

  return self;
}
