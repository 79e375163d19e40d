#include "widgets/art.h"

#include <librsvg/rsvg.h>

#include "widgets/drawing.h"

/* Where the sleeve meets the wrist in the pictures of hands. */
#define WRIST_X (-46.0f)
#define SLEEVE_TOP (-17.0f)
#define SLEEVE_HEIGHT 54.0f
#define CUFF_WIDTH 14.0f

static GskRenderNode *
record_picture (const char *name, gboolean mirrored)
{
  const RsvgRectangle viewport = { -RPS_ART_SIZE / 2, -RPS_ART_SIZE / 2, RPS_ART_SIZE,
                                   RPS_ART_SIZE };
  g_autofree char *uri = g_strdup_printf ("resource:///roshambo/art/%s.svg", name);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GError) error = NULL;
  RsvgHandle *svg = rsvg_handle_new_from_gfile_sync (file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
  GskRenderNode *node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (viewport.x, viewport.y, viewport.width, viewport.height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, mirrored ? -1 : 1, 1);
  if (svg == NULL || !rsvg_handle_render_document (svg, cr, &viewport, &error))
    g_critical ("Cannot draw %s: %s", uri, error->message);
  cairo_destroy (cr);
  g_clear_object (&svg);

  return node;
}

static void
draw_picture (GtkSnapshot *snapshot, const char *name, gboolean mirrored)
{
  static GData *pictures[2];
  GskRenderNode *node = g_datalist_get_data (&pictures[mirrored], name);

  if (node == NULL)
    {
      node = record_picture (name, mirrored);
      g_datalist_set_data (&pictures[mirrored], name, node);
    }

  gtk_snapshot_append_node (snapshot, node);
}

/* A part of the sleeve, from @near to @far behind the wrist. */
static void
draw_cloth (GtkSnapshot *snapshot,
            RpsSide side,
            float near,
            float far,
            float grow,
            float radius,
            GdkRGBA color)
{
  float x = side == RPS_SIDE_FIRST ? WRIST_X - far : near - WRIST_X;

  rps_draw_box (snapshot,
                &GRAPHENE_RECT_INIT (x, SLEEVE_TOP - grow, far - near, SLEEVE_HEIGHT + 2 * grow),
                radius, &color);
}

void
rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, size / RPS_ART_SIZE, size / RPS_ART_SIZE);
  draw_picture (snapshot, name, FALSE);
  gtk_snapshot_restore (snapshot);
}

void
rps_art_draw_hand (GtkSnapshot *snapshot,
                   GtkWidget *widget,
                   RpsThrow throw,
                   RpsSide side,
                   float sleeve)
{
  const GdkRGBA stripe = { 1, 1, 1, 0.8f };
  GdkRGBA cloth = rps_color_player_fill (widget, side);
  GdkRGBA cuff = { cloth.red * 0.82f, cloth.green * 0.82f, cloth.blue * 0.82f, 1 };

  draw_picture (snapshot, rps_throw_get_id (throw), side == RPS_SIDE_SECOND);

  if (sleeve <= CUFF_WIDTH)
    {
      draw_cloth (snapshot, side, 0, CUFF_WIDTH, 0, 5, cloth);
      return;
    }

  draw_cloth (snapshot, side, CUFF_WIDTH / 2, sleeve, 0, 0, cloth);
  draw_cloth (snapshot, side, 0, CUFF_WIDTH, 2, 5, cuff);

  /* Stripes tell the players apart where colour does not. */
  if (side == RPS_SIDE_SECOND)
    {
      draw_cloth (snapshot, side, CUFF_WIDTH + 6, CUFF_WIDTH + 10, 0, 0, stripe);
      draw_cloth (snapshot, side, CUFF_WIDTH + 14, CUFF_WIDTH + 18, 0, 0, stripe);
    }
}

static GdkTexture *
render_hand (GtkWidget *widget, RpsThrow throw, RpsSide side, int pixels)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  int stride = cairo_image_surface_get_stride (image);
  cairo_t *cr = cairo_create (image);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GBytes) bytes = NULL;

  rps_art_draw_hand (snapshot, widget, throw, side, 0);
  node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, pixels / 2.0, pixels / 2.0);
  cairo_scale (cr, pixels / RPS_ART_SIZE, pixels / RPS_ART_SIZE);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  cairo_surface_flush (image);
  bytes = g_bytes_new (cairo_image_surface_get_data (image), (gsize) stride * pixels);
  cairo_surface_destroy (image);

  return gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

GdkTexture *
rps_art_get_hand_icon (GtkWidget *widget, RpsThrow throw, RpsSide side, int size)
{
  static GData *textures;
  int pixels = size * gtk_widget_get_scale_factor (widget);
  g_autofree char *key = g_strdup_printf ("%s %d %d", rps_throw_get_id (throw), side, pixels);

  if (g_datalist_get_data (&textures, key) == NULL)
    g_datalist_set_data (&textures, key, render_hand (widget, throw, side, pixels));

  return g_datalist_get_data (&textures, key);
}

void
rps_art_draw_hand_icon (GtkSnapshot *snapshot,
                        GtkWidget *widget,
                        RpsThrow throw,
                        RpsSide side,
                        float x,
                        float y,
                        int size)
{
  /* On whole pixels, or it would blur. */
  gtk_snapshot_append_texture (
      snapshot, rps_art_get_hand_icon (widget, throw, side, size),
      &GRAPHENE_RECT_INIT (roundf (x - size / 2.0f), roundf (y - size / 2.0f), size, size));
}
