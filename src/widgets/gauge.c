#include "widgets/gauge.h"

#include "text/narration.h"
#include "widgets/compat.h"
#include "widgets/drawing.h"
#include "widgets/gauge-scale.h"
#include "widgets/speech.h"

#define GLIDE_MS 300
#define MARKER_RADIUS 13.0f
#define TRACK_RADIUS 8.0f
#define DOT_GAP 12.0f
#define LABEL_GAP 6

struct _RpsGauge
{
  GtkWidget parent_instance;

  int range;
  int lead;
  RpsSetup setup;

  double glide_start; /* a place on the track, from −1 to 1 */
  AdwAnimation *glide;
};

/* Where things go, from the top: the goals, the track, the numbers. */
typedef struct
{
  float left;
  float width;
  float track_y;
  float label_width;
  float line_height;
} Geometry;

G_DEFINE_FINAL_TYPE (RpsGauge, rps_gauge, GTK_TYPE_WIDGET)

static double
get_marker_place (RpsGauge *self)
{
  return adw_lerp (self->glide_start, (double) self->lead / self->range,
                   adw_animation_get_value (self->glide));
}

/* Each has half of @width, or for −1 all that it needs. */
static PangoLayout *
new_goal (RpsGauge *self, RpsSide side, int width)
{
  g_autofree char *text = rps_narrate_goal (&self->setup, side);
  PangoLayout *layout = rps_drawing_layout_new (self, text, FALSE);

  pango_layout_set_width (layout, width < 0 ? -1 : MAX (1, width / 2 - LABEL_GAP) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout,
                              side == RPS_SIDE_FIRST ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);

  return layout;
}

/* From the bottom up, since the goals may take any number of lines. */
static Geometry
get_geometry (RpsGauge *self)
{
  g_autoptr (PangoLayout) widest = rps_drawing_lead_new (self, -self->range, TRUE);
  int label_width, line_height;
  float left;

  pango_layout_get_pixel_size (widest, &label_width, &line_height);
  left = fmaxf (MARKER_RADIUS, label_width / 2.0f);

  return (Geometry){
    .left = left,
    .width = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * left,
    .track_y = gtk_widget_get_height (GTK_WIDGET (self)) - line_height - 1 - MARKER_RADIUS,
    .label_width = label_width,
    .line_height = line_height,
  };
}

static float
get_x (const Geometry *geometry, double place)
{
  return geometry->left + geometry->width * (place + 1) / 2;
}

static void
draw_goal (RpsGauge *self, GtkSnapshot *snapshot, RpsSide side)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  g_autoptr (PangoLayout) layout = new_goal (self, side, width);
  GdkRGBA ink = rps_color_named (self, side == RPS_SIDE_FIRST ? "first_color" : "second_color");
  float end = side == RPS_SIDE_FIRST ? 1 : 0;

  rps_draw_text (snapshot, layout, end * width, 0, end, &ink);
}

static void
draw_track (RpsGauge *self, GtkSnapshot *snapshot, const Geometry *geometry)
{
  const GdkRGBA white = { 1, 1, 1, 1 };
  GdkRGBA first = rps_color_player_fill (self, RPS_SIDE_FIRST);
  GdkRGBA second = rps_color_player_fill (self, RPS_SIDE_SECOND);
  GdkRGBA ring = rps_color_named (self, "dark_1");
  int step = rps_gauge_scale_get_step (self->range, geometry->width, DOT_GAP);
  float y = geometry->track_y;
  float start = get_x (geometry, -1);
  float end = get_x (geometry, 1);
  float marker = get_x (geometry, get_marker_place (self));

  rps_draw_box (snapshot,
                &GRAPHENE_RECT_INIT (start - TRACK_RADIUS, y - TRACK_RADIUS,
                                     marker - start + 2 * TRACK_RADIUS, 2 * TRACK_RADIUS),
                TRACK_RADIUS, &first);
  rps_draw_box (snapshot,
                &GRAPHENE_RECT_INIT (marker - TRACK_RADIUS, y - TRACK_RADIUS,
                                     end - marker + 2 * TRACK_RADIUS, 2 * TRACK_RADIUS),
                TRACK_RADIUS, &second);

  for (int value = -self->range / step * step; value <= self->range; value += step)
    rps_draw_disc (snapshot, get_x (geometry, (double) value / self->range), y, value == 0 ? 4 : 2,
                   &white);

  if (self->lead != 0)
    ring = self->lead > 0 ? first : second;

  rps_draw_disc (snapshot, marker, y, MARKER_RADIUS, &ring);
  rps_draw_disc (snapshot, marker, y, MARKER_RADIUS - 3, &white);
}

static void
draw_numbers (RpsGauge *self, GtkSnapshot *snapshot, const Geometry *geometry)
{
  g_autoptr (GArray) labels = rps_gauge_scale_get_labels (self->range, self->lead, geometry->width,
                                                          geometry->label_width + LABEL_GAP);

  for (guint i = 0; i < labels->len; i++)
    {
      int value = g_array_index (labels, int, i);
      g_autoptr (PangoLayout) layout = rps_drawing_lead_new (self, value, value == self->lead);
      GdkRGBA ink = rps_color_ink (self, value == self->lead ? 1 : RPS_INK_QUIET);

      rps_draw_text (snapshot, layout, get_x (geometry, (double) value / self->range),
                     geometry->track_y + MARKER_RADIUS + 1, 0.5f, &ink);
    }
}

static void
rps_gauge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsGauge *self = RPS_GAUGE (widget);
  Geometry geometry = get_geometry (self);

  draw_goal (self, snapshot, RPS_SIDE_FIRST);
  draw_goal (self, snapshot, RPS_SIDE_SECOND);
  draw_track (self, snapshot, &geometry);
  draw_numbers (self, snapshot, &geometry);
}

static void
rps_gauge_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  RpsGauge *self = RPS_GAUGE (widget);
  Geometry geometry = get_geometry (self);
  int goals_height = 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = ceilf (4 * geometry.left);
      return;
    }

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      g_autoptr (PangoLayout) goal = new_goal (self, side, for_size);

      goals_height = MAX (goals_height, rps_drawing_get_text_height (goal));
    }

  *minimum = *natural = goals_height + 2 * MARKER_RADIUS + 1 + geometry.line_height;
}

static GtkSizeRequestMode
rps_gauge_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_gauge_class_init (RpsGaugeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = rps_gauge_get_request_mode;
  widget_class->measure = rps_gauge_measure;
  widget_class->snapshot = rps_gauge_snapshot;

  gtk_widget_class_set_css_name (widget_class, "gauge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_gauge_init (RpsGauge *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR); /* or "+1" would be "1+" */
  self->range = 1;
  self->setup.players[0] = self->setup.players[1] = rps_player_person ("", 0);
  self->glide = rps_drawing_animation_new (self, GLIDE_MS, ADW_EASE_OUT_CUBIC);
}

void
rps_gauge_set_lead (RpsGauge *self, const RpsMatch *match, guint n_rounds, gboolean glide)
{
  RpsTally tally = rps_match_get_tally_after (match, n_rounds);
  g_autofree char *score = rps_narrate_score (tally);

  if (glide && self->lead == rps_tally_get_lead (tally))
    return;

  self->glide_start = get_marker_place (self);
  self->range = rps_gauge_scale_get_range (match, n_rounds);
  self->lead = rps_tally_get_lead (tally);
  self->setup = *rps_match_get_setup (match);
  rps_speech_set_name (self, score);

  if (glide)
    rps_compat_play (self->glide);
  else
    adw_animation_skip (self->glide);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
