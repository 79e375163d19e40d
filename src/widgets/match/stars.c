#include "widgets/match/stars.h"

#include "core/opponents/ladder.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

#define POP_MS 1100
#define N_POINTS 5

/* In widths of one star's place. */
#define OUTER_RADIUS 0.44
#define INNER_RADIUS 0.22

static const GdkRGBA gold = { 0.96f, 0.76f, 0.07f, 1 };
static const GdkRGBA dark_gold = { 0.6f, 0.38f, 0, 1 };

struct _RpsStars
{
  GtkWidget parent_instance;

  guint count;
  AdwAnimation *pop;
};

G_DEFINE_FINAL_TYPE (RpsStars, rps_stars, GTK_TYPE_WIDGET)

static void
trace_star (cairo_t *cr, guint index, double scale)
{
  for (guint i = 0; i < 2 * N_POINTS; i++)
    {
      double radius = scale * (i % 2 == 0 ? OUTER_RADIUS : INNER_RADIUS);

      cairo_line_to (cr, index + 0.5 + radius * sin (i * G_PI / N_POINTS),
                     0.53 - radius * cos (i * G_PI / N_POINTS));
    }
  cairo_close_path (cr);
}

static void
rps_stars_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsStars *self = RPS_STARS (widget);
  float size = (float) gtk_widget_get_width (widget) / RPS_MAX_STARS;
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, RPS_MAX_STARS * size, size));
  GdkRGBA faint = rps_color_ink (widget, 0.4f);
  double time = adw_animation_get_state (self->pop) == ADW_ANIMATION_PLAYING
                    ? adw_animation_get_value (self->pop)
                    : 1;

  cairo_scale (cr, size, size);
  cairo_set_line_width (cr, fmax (0.06, 1 / size));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; i < RPS_MAX_STARS; i++)
    {
      /* The first part of the time is left to the winning hand. */
      double progress = i < self->count ? CLAMP (time * (RPS_MAX_STARS + 1) - 1 - i, 0, 1) : 0;

      trace_star (cr, i, progress > 0 ? adw_easing_ease (ADW_EASE_OUT_BACK, progress) : 1);
      gdk_cairo_set_source_rgba (cr, &gold);
      if (progress > 0)
        cairo_fill_preserve (cr);
      gdk_cairo_set_source_rgba (cr, progress > 0 ? &dark_gold : &faint);
      cairo_stroke (cr);
    }

  cairo_destroy (cr);
}

static void
rps_stars_class_init (RpsStarsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_stars_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rps_stars_init (RpsStars *self)
{
  self->pop = rps_drawing_animation_new (self, POP_MS, ADW_LINEAR);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
  rps_speech_set_hidden (self, TRUE);
}

void
rps_stars_set_count (RpsStars *self, guint count)
{
  if (self->count != count)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->count = count;
}

void
rps_stars_pop (RpsStars *self)
{
  rps_compat_play (self->pop);
}
