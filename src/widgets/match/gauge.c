#include "widgets/match/gauge.h"

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"

#define GLIDE_MS 420
#define GROWTH 5

/* In ems. */
#define FLAG_HEIGHT 1.55f
#define FLAG_WIDTH 1.0f
#define KNOT_RADIUS 0.8f
#define ROPE_RADIUS 0.36f
#define TWIST 0.62f
#define LINE 0.13f
#define LABEL_GAP 0.4f

static const GdkRGBA hemp = { 0.87f, 0.74f, 0.55f, 1 };
static const GdkRGBA hemp_shadow = { 0.55f, 0.38f, 0.2f, 1 };

struct _RpsGauge
{
  GtkWidget parent_instance;

  int range;
  int value; /* the lead of whoever sits on the right */
  RpsSetup setup;

  double glide_start; /* a place on the rope, from −1 to 1 */
  AdwAnimation *glide;
};

/* In pixels. The rope is at the foot of the flags, and the numbers are under it. */
typedef struct
{
  float em;
  float left;
  float width;
  float label_width;
  float line_height;
} Geometry;

G_DEFINE_FINAL_TYPE (RpsGauge, rps_gauge, GTK_TYPE_WIDGET)

int
rps_gauge_scale_get_range (const RpsMatch *match, guint n_rounds)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  guint winning_lead = rps_mode_get_winning_lead (setup->mode, setup->length);
  guint widest_lead = MAX (1, rps_match_get_widest_lead (match, n_rounds));

  return winning_lead > 0 ? winning_lead : (widest_lead + GROWTH - 1) / GROWTH * GROWTH;
}

int
rps_gauge_scale_get_value (const RpsMoment *moment)
{
  RpsSide right = rps_side_other (rps_setup_get_left (rps_match_get_setup (moment->match)));
  RpsTally tally = rps_match_get_tally_after (moment->match, moment->n_rounds);

  return rps_tally_get_lead (rps_tally_seen_from (tally, right));
}

char *
rps_gauge_scale_dup_label (const RpsSetup *setup, int value)
{
  return setup->players[RPS_SIDE_SECOND].opponent != NULL ? rps_words_lead (value)
                                                          : g_strdup_printf ("%d", ABS (value));
}

/* Every how many points a mark can stand on a track of @width, with @gap between marks:
 * 1, 2, 5, 10, 20 and so on. */
static int
get_step (int range, double width, double gap)
{
  static const int round_numbers[] = { 1, 2, 5 };

  for (int power = 1;; power *= 10)
    {
      for (guint i = 0; i < G_N_ELEMENTS (round_numbers); i++)
        {
          int step = round_numbers[i] * power;

          if (step >= range || step * width / (2 * range) >= gap)
            return step;
        }
    }
}

static void
add_if_clear (GArray *labels, int value, double least_distance)
{
  for (guint i = 0; i < labels->len; i++)
    {
      if (ABS (g_array_index (labels, int, i) - value) < least_distance)
        return;
    }

  g_array_append_val (labels, value);
}

GArray *
rps_gauge_scale_get_labels (int range, int lead, double width, double gap)
{
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (int));
  int step = get_step (range, width, gap);
  double least_distance = gap * 2 * range / MAX (width, 1);

  add_if_clear (labels, lead, least_distance);
  add_if_clear (labels, -range, least_distance);
  add_if_clear (labels, range, least_distance);
  for (int value = -range / step * step; value <= range; value += step)
    add_if_clear (labels, value, least_distance);

  return labels;
}

static double
get_knot_place (RpsGauge *self)
{
  return adw_lerp (self->glide_start, (double) self->value / self->range,
                   adw_animation_get_value (self->glide));
}

/* The colour of the player at the end that @place is nearer to. */
static GdkRGBA
get_color (RpsGauge *self, double place)
{
  RpsSide left = rps_setup_get_left (&self->setup);

  return rps_color_player_fill (self, place < 0 ? left : rps_side_other (left));
}

static PangoLayout *
new_label (RpsGauge *self, int value, gboolean bold)
{
  g_autofree char *text = rps_gauge_scale_dup_label (&self->setup, value);

  return rps_drawing_layout_new (self, text, bold);
}

static Geometry
get_geometry (RpsGauge *self)
{
  g_autoptr (PangoLayout) widest = new_label (self, -self->range, TRUE);
  float em = rps_drawing_get_em (self);
  int label_width, line_height;
  float left;

  pango_layout_get_pixel_size (widest, &label_width, &line_height);
  left = fmaxf ((FLAG_WIDTH + LINE) * em, label_width / 2.0f);

  return (Geometry){ em, left, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * left, label_width,
                     line_height };
}

static float
get_x (const Geometry *geometry, double place)
{
  return geometry->left + geometry->width * (place + 1) / 2;
}

/* What follows draws in ems, from the middle of the rope. */

static void
draw_flag (cairo_t *cr, double x, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_move_to (cr, x, 0);
  cairo_line_to (cr, x, LINE - FLAG_HEIGHT);
  cairo_rel_line_to (cr, copysign (FLAG_WIDTH, x), 0.4);
  cairo_rel_line_to (cr, -copysign (FLAG_WIDTH, x), 0.4);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_stretch (cairo_t *cr, double from, double to, double radius, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 2 * radius);
  cairo_move_to (cr, from, 0);
  cairo_line_to (cr, to, 0);
  cairo_stroke (cr);
  cairo_set_line_width (cr, LINE);
}

/* The twists keep their distance from the knot, so the whole rope is seen to be pulled. */
static void
draw_twists (cairo_t *cr, double end, double knot)
{
  const double first = -end + fmod (knot + end, TWIST);

  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT); /* there are many, and round ends are slow */
  for (int i = 0; first + i * TWIST < end; i++)
    {
      cairo_move_to (cr, first + i * TWIST - 0.16, ROPE_RADIUS - LINE);
      cairo_rel_line_to (cr, 0.32, 2 * (LINE - ROPE_RADIUS));
    }
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}

static void
draw_knot (cairo_t *cr, double x, GdkRGBA color)
{
  cairo_arc (cr, x, 0, KNOT_RADIUS - 0.14, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 0.28);
  cairo_stroke (cr);

  cairo_set_line_width (cr, LINE);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, x + side * 0.22 - 0.2, 0.5);
      cairo_rel_curve_to (cr, 0, -0.4, 0.1, -0.75, 0.4, -1);
    }
  cairo_stroke (cr);
}

static void
draw_rope (RpsGauge *self, GtkSnapshot *snapshot, const Geometry *geometry)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  double end = geometry->width / 2 / geometry->em;
  double knot = CLAMP (get_knot_place (self), -1, 1) * end;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, width, (FLAG_HEIGHT + KNOT_RADIUS) * geometry->em + 1));

  cairo_translate (cr, width / 2, FLAG_HEIGHT * geometry->em);
  cairo_scale (cr, geometry->em, geometry->em);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, LINE);

  draw_flag (cr, -end, get_color (self, -1));
  draw_flag (cr, end, get_color (self, 1));
  draw_stretch (cr, -end, end, ROPE_RADIUS, hemp_shadow);
  draw_stretch (cr, -end, end, ROPE_RADIUS - LINE / 2, hemp);
  draw_stretch (cr, 0, knot, ROPE_RADIUS, get_color (self, knot));
  draw_twists (cr, end, knot);
  draw_knot (cr, knot, self->value != 0 ? get_color (self, self->value) : hemp_shadow);
  cairo_destroy (cr);
}

static void
draw_numbers (RpsGauge *self, GtkSnapshot *snapshot, const Geometry *geometry)
{
  g_autoptr (GArray) labels = rps_gauge_scale_get_labels (
      self->range, self->value, geometry->width, geometry->label_width + LABEL_GAP * geometry->em);

  for (guint i = 0; i < labels->len; i++)
    {
      int value = g_array_index (labels, int, i);
      g_autoptr (PangoLayout) layout = new_label (self, value, value == self->value);
      GdkRGBA ink = rps_color_ink (self, value == self->value ? 1 : RPS_INK_QUIET);

      rps_draw_text (snapshot, layout, get_x (geometry, (double) value / self->range),
                     (FLAG_HEIGHT + KNOT_RADIUS) * geometry->em, 0.5f, &ink);
    }
}

static void
rps_gauge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  Geometry geometry = get_geometry (RPS_GAUGE (widget));

  draw_rope (RPS_GAUGE (widget), snapshot, &geometry);
  draw_numbers (RPS_GAUGE (widget), snapshot, &geometry);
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
  Geometry geometry = get_geometry (RPS_GAUGE (widget));

  *minimum = *natural =
      ceilf (orientation == GTK_ORIENTATION_HORIZONTAL
                 ? 4 * geometry.left
                 : (FLAG_HEIGHT + KNOT_RADIUS) * geometry.em + geometry.line_height);
}

static void
rps_gauge_class_init (RpsGaugeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  self->glide = rps_drawing_animation_new (self, GLIDE_MS, ADW_EASE_OUT_BACK);
}

void
rps_gauge_set_moment (RpsGauge *self, const RpsMoment *moment, gboolean glide)
{
  int value = rps_gauge_scale_get_value (moment);

  if (glide && self->value == value)
    return;

  self->glide_start = get_knot_place (self);
  self->range = rps_gauge_scale_get_range (moment->match, moment->n_rounds);
  self->value = value;
  self->setup = *rps_match_get_setup (moment->match);

  if (glide)
    rps_compat_play (self->glide);
  else
    adw_animation_skip (self->glide);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
