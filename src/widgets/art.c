#include "widgets/art.h"

#include <librsvg/rsvg.h>

#include "widgets/drawing.h"

#define SLEEVE_TOP (-17.0f)
#define SLEEVE_HEIGHT 54.0f
#define CUFF_WIDTH 14.0f
#define CUFF_OVERHANG 4.0f /* of an opponent's, past the wrist */

static const char *const part_ids[] = { "#waiting", "#winning", "#losing", "#cloth", "#cuff" };

/* A picture is read once, and kept as the strokes that draw it. */
static GData *pictures;

/* Records the group with this @id, or all for NULL, from the square at @index of @n_squares. */
static GskRenderNode *
record (const char *name, const char *id, guint index, guint n_squares, gboolean mirrored)
{
  const float half = RPS_ART_SIZE / 2;
  const RsvgRectangle viewport = { -half - index * RPS_ART_SIZE, -half, n_squares * RPS_ART_SIZE,
                                   RPS_ART_SIZE };
  g_autofree char *uri = g_strdup_printf ("resource:///roshambo/art/%s.svg", name);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GError) error = NULL;
  RsvgHandle *svg = rsvg_handle_new_from_gfile_sync (file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (-half, -half, RPS_ART_SIZE, RPS_ART_SIZE));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, mirrored ? -1 : 1, 1);
  if (svg == NULL || !rsvg_handle_render_layer (svg, cr, id, &viewport, &error))
    g_critical ("Cannot draw %s: %s", uri, error->message);
  cairo_destroy (cr);
  g_clear_object (&svg);

  return node;
}

void
rps_art_draw (GtkSnapshot *snapshot, const char *name, gboolean mirrored)
{
  g_autofree char *key = g_strconcat (name, mirrored ? " mirrored" : "", NULL);

  if (g_datalist_get_data (&pictures, key) == NULL)
    g_datalist_set_data (&pictures, key, record (name, NULL, 0, 1, mirrored));

  gtk_snapshot_append_node (snapshot, g_datalist_get_data (&pictures, key));
}

void
rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, size / RPS_ART_SIZE, size / RPS_ART_SIZE);
  rps_art_draw (snapshot, name, FALSE);
  gtk_snapshot_restore (snapshot);
}

void
rps_art_draw_part (GtkSnapshot *snapshot, const RpsOpponentKind *kind, RpsPart part)
{
  g_autofree char *name = g_strconcat ("faces/", rps_opponent_kind_get_id (kind), NULL);
  g_autofree char *key = g_strconcat (name, part_ids[part], NULL);

  if (g_datalist_get_data (&pictures, key) == NULL)
    g_datalist_set_data (&pictures, key,
                         record (name, part_ids[part], part, G_N_ELEMENTS (part_ids), FALSE));

  gtk_snapshot_append_node (snapshot, g_datalist_get_data (&pictures, key));
}

/* A part of a sleeve, from @near to @far behind the wrist. */
static void
draw_cloth (GtkSnapshot *snapshot,
            gboolean mirrored,
            float near,
            float far,
            float grow,
            float radius,
            GdkRGBA color)
{
  float x = mirrored ? RPS_ART_WRIST + near : -RPS_ART_WRIST - far;

  rps_draw_box (snapshot,
                &GRAPHENE_RECT_INIT (x, SLEEVE_TOP - grow, far - near, SLEEVE_HEIGHT + 2 * grow),
                radius, &color);
}

void
rps_art_draw_sleeve (GtkSnapshot *snapshot,
                     GtkWidget *widget,
                     RpsSide side,
                     gboolean mirrored,
                     float length)
{
  const GdkRGBA stripe = { 1, 1, 1, 0.8f };
  GdkRGBA cloth = rps_color_player_fill (widget, side);
  GdkRGBA cuff = { cloth.red * 0.82f, cloth.green * 0.82f, cloth.blue * 0.82f, 1 };

  draw_cloth (snapshot, mirrored, CUFF_WIDTH / 2, length, 0, 0, cloth);
  draw_cloth (snapshot, mirrored, 0, CUFF_WIDTH, 3, 5, cuff);

  /* Stripes tell two people apart where colour does not. */
  if (side == RPS_SIDE_SECOND)
    {
      draw_cloth (snapshot, mirrored, CUFF_WIDTH + 6, CUFF_WIDTH + 10, 0, 0, stripe);
      draw_cloth (snapshot, mirrored, CUFF_WIDTH + 14, CUFF_WIDTH + 18, 0, 0, stripe);
    }
}

void
rps_art_draw_opponent_sleeve (GtkSnapshot *snapshot, const RpsOpponentKind *kind, float length)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-RPS_ART_WRIST - (CUFF_WIDTH + length) / 2, 0));
  gtk_snapshot_scale (snapshot, length / RPS_ART_SIZE, 1);
  rps_art_draw_part (snapshot, kind, RPS_PART_CLOTH);
  gtk_snapshot_restore (snapshot);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (CUFF_OVERHANG - RPS_ART_WRIST - RPS_ART_SIZE / 2, 0));
  rps_art_draw_part (snapshot, kind, RPS_PART_CUFF);
  gtk_snapshot_restore (snapshot);
}

static GdkTexture *
render_hand (GtkWidget *widget, RpsHandIcon icon, int pixels)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  int stride = cairo_image_surface_get_stride (image);
  cairo_t *cr = cairo_create (image);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GBytes) bytes = NULL;

  rps_art_draw (snapshot, rps_throw_get_id (icon.throw), icon.mirrored);
  draw_cloth (snapshot, icon.mirrored, 0, CUFF_WIDTH, 0, 5, rps_color_player_fill (widget, icon.side));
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
rps_art_get_hand_icon (GtkWidget *widget, RpsHandIcon icon, int size)
{
  static GData *textures;
  int pixels = size * gtk_widget_get_scale_factor (widget);
  g_autofree char *key = g_strdup_printf ("%d %d %d %d", icon.throw, icon.side, icon.mirrored, pixels);

  if (g_datalist_get_data (&textures, key) == NULL)
    g_datalist_set_data (&textures, key, render_hand (widget, icon, pixels));

  return g_datalist_get_data (&textures, key);
}

void
rps_art_draw_hand_icon (GtkSnapshot *snapshot,
                        GtkWidget *widget,
                        RpsHandIcon icon,
                        float x,
                        float y,
                        int size)
{
  /* On whole pixels, or it would blur. */
  gtk_snapshot_append_texture (
      snapshot, rps_art_get_hand_icon (widget, icon, size),
      &GRAPHENE_RECT_INIT (roundf (x - size / 2.0f), roundf (y - size / 2.0f), size, size));
}
