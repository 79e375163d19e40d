#include "widgets/drawing/drawing.h"

#define LARGE_TEXT 40.0f /* pixels */

GdkRGBA
rps_color_named (gpointer widget, const char *name)
{
  GdkRGBA color;

  if (!gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color))
    return rps_color_ink (widget, 1);

  return color;
}

GdkRGBA
rps_color_ink (gpointer widget, float alpha)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  color.alpha *= alpha;

  return color;
}

GdkRGBA
rps_color_player_fill (gpointer widget, RpsSide side)
{
  return rps_color_named (widget, side == RPS_SIDE_FIRST ? "first_bg_color" : "second_bg_color");
}

float
rps_drawing_get_em (gpointer widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);

  /* GTK gives it in pixels, never in points. */
  return pango_units_to_double (
      pango_font_description_get_size (pango_context_get_font_description (context)));
}

void
rps_draw_box (GtkSnapshot *snapshot,
              const graphene_rect_t *bounds,
              float radius,
              const GdkRGBA *color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, radius);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, color, bounds);
  gtk_snapshot_pop (snapshot);
}

void
rps_draw_rim (GtkSnapshot *snapshot,
              const graphene_rect_t *bounds,
              float radius,
              float width,
              GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
rps_draw_disc (GtkSnapshot *snapshot, float x, float y, float radius, const GdkRGBA *color)
{
  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (x - radius, y - radius, 2 * radius, 2 * radius),
                radius, color);
}

void
rps_draw_text (GtkSnapshot *snapshot,
               PangoLayout *layout,
               float x,
               float y,
               float align,
               const GdkRGBA *color)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (roundf (x - extents.x - align * extents.width), roundf (y)));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

PangoLayout *
rps_drawing_layout_new (gpointer widget, const char *text, gboolean bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);

  return layout;
}

/* Each size has its own glyphs, which cairo keeps, so there are only a few large ones. */
void
rps_drawing_set_text_size (PangoLayout *layout, float size)
{
  size = size < LARGE_TEXT ? floorf (size)
                           : LARGE_TEXT * exp2f (floorf (3 * log2f (size / LARGE_TEXT)) / 3);
  pango_attr_list_insert (pango_layout_get_attributes (layout),
                          pango_attr_size_new_absolute ((int) (size * PANGO_SCALE)));
  pango_layout_context_changed (layout);
}

int
rps_drawing_get_text_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  return width;
}

int
rps_drawing_get_text_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);

  return height;
}

void
rps_drawing_mirror (gpointer widget, GtkSnapshot *snapshot)
{
  if (gtk_widget_get_direction (widget) != GTK_TEXT_DIR_RTL)
    return;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget), 0));
  gtk_snapshot_scale (snapshot, -1, 1);
}

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
rps_drawing_animation_new (gpointer widget, guint milliseconds, AdwEasing easing)
{
  g_autoptr (AdwAnimationTarget) target = adw_callback_animation_target_new (redraw, widget, NULL);
  /* Not adw_timed_animation_new(), whose leaks tests/leaks.supp puts down to libadwaita. */
  AdwAnimation *animation =
      g_object_new (ADW_TYPE_TIMED_ANIMATION, "widget", widget, "target", target, "value-to", 1.0,
                    "duration", milliseconds, "easing", easing, NULL);

  g_signal_connect_swapped (widget, "destroy", G_CALLBACK (g_object_unref), animation);

  return animation;
}
