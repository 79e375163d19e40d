#include "widgets/drawing/art.h"

#include <librsvg/rsvg.h>

#include "core/faces.h"
#include "widgets/drawing/drawing.h"

#define HALF (RPS_ART_SIZE / 2)
#define CUFF_RADIUS 7.0
#define CUFF_REACH 23.0

/* Of people's faces and of hands, which come in many sizes, as a share of the window. Those
 * that are being drawn stay in any case, or a large crowd would be rendered afresh in every frame.
 */
#define MOST_KEPT 0.5

static const char *const part_ids[] = { "#waiting", "#winning", "#losing", "#cloth", "#cuff" };

/* @name is a file's, less its ".svg". */
static RsvgHandle *
load (const char *name)
{
  g_autofree char *uri = g_strdup_printf ("resource:///roshambo/art/%s.svg", name);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GError) error = NULL;
  RsvgHandle *svg = rsvg_handle_new_from_gfile_sync (file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);

  if (svg == NULL)
    g_error ("Cannot read %s: %s", name, error->message);

  return svg;
}

/* For what is painted in every frame. */
static RsvgHandle *
load_and_keep (const char *name)
{
  static GData *files;

  if (g_datalist_get_data (&files, name) == NULL)
    g_datalist_set_data (&files, name, load (name));

  return g_datalist_get_data (&files, name);
}

/* Paints the square at @index of the @n_squares that @svg has in a row. @id is its group's, or
 * NULL. */
static void
paint (cairo_t *cr, RsvgHandle *svg, const char *id, guint index, guint n_squares)
{
  const RsvgRectangle viewport = { -HALF - index * RPS_ART_SIZE, -HALF, n_squares * RPS_ART_SIZE,
                                   RPS_ART_SIZE };
  g_autoptr (GError) error = NULL;

  if (!rsvg_handle_render_layer (svg, cr, id, &viewport, &error))
    g_critical ("Cannot draw a picture: %s", error->message);
}

static char *
dup_sheet_name (const RpsOpponentKind *kind)
{
  return g_strconcat ("faces/", rps_opponent_kind_get_id (kind), NULL);
}

void
rps_art_paint (cairo_t *cr, const char *name)
{
  paint (cr, load_and_keep (name), NULL, 0, 1);
}

void
rps_art_paint_part (cairo_t *cr, const RpsOpponentKind *kind, RpsPart part)
{
  g_autofree char *name = dup_sheet_name (kind);

  paint (cr, load_and_keep (name), part_ids[part], part, G_N_ELEMENTS (part_ids));
}

void
rps_art_paint_cuff (cairo_t *cr, GdkRGBA color)
{
  cairo_arc (cr, RPS_ART_WRIST_X - CUFF_RADIUS, RPS_ART_WRIST_Y - CUFF_REACH, CUFF_RADIUS, G_PI, 0);
  cairo_arc (cr, RPS_ART_WRIST_X - CUFF_RADIUS, RPS_ART_WRIST_Y + CUFF_REACH, CUFF_RADIUS, 0, G_PI);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

void
rps_art_draw_at (GtkSnapshot *snapshot, const char *name, float x, float y, float size)
{
  static GData *nodes;
  GskRenderNode *node = g_datalist_get_data (&nodes, name);

  if (node == NULL)
    {
      cairo_t *cr;

      node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (-HALF, -HALF, RPS_ART_SIZE, RPS_ART_SIZE));
      cr = gsk_cairo_node_get_draw_context (node);
      rps_art_paint (cr, name);
      cairo_destroy (cr);
      g_datalist_set_data (&nodes, name, node);
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, size / RPS_ART_SIZE, size / RPS_ART_SIZE);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

/* A new image, to paint a picture on. */
static cairo_t *
begin_texture (int pixels)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_translate (cr, pixels / 2.0, pixels / 2.0);
  cairo_scale (cr, pixels / RPS_ART_SIZE, pixels / RPS_ART_SIZE);

  return cr;
}

/* Frees @cr. Drawing in software, GTK 4.8 converts a texture in every frame, and a pixbuf's format
 * is much quicker to convert than cairo's own. */
static GdkTexture *
end_texture (cairo_t *cr)
{
  int pixels = cairo_image_surface_get_width (cairo_get_target (cr));
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_get_from_surface (cairo_get_target (cr), 0, 0, pixels, pixels);

  cairo_destroy (cr);

  return gdk_texture_new_for_pixbuf (image);
}

/* A sheet takes far more memory than a face's pixels, so it is not kept for this. */
GdkTexture *
rps_art_render_face (const RpsOpponentKind *kind, RpsPart mood, int pixels)
{
  g_autofree char *name = dup_sheet_name (kind);
  RsvgHandle *sheet = load (name);
  cairo_t *cr = begin_texture (pixels);

  paint (cr, sheet, part_ids[mood], mood, G_N_ELEMENTS (part_ids));
  g_object_unref (sheet);

  return end_texture (cr);
}

GdkTexture *
rps_art_get_face (GtkWidget *widget, const RpsOpponentKind *kind, RpsPart mood, int size)
{
  static GData *textures;
  int pixels = size * gtk_widget_get_scale_factor (widget);
  g_autofree char *key =
      g_strdup_printf ("%s %d %d", rps_opponent_kind_get_id (kind), mood, pixels);

  if (g_datalist_get_data (&textures, key) == NULL)
    g_datalist_set_data (&textures, key, rps_art_render_face (kind, mood, pixels));

  return g_datalist_get_data (&textures, key);
}

static GdkTexture *
render_person (guint face, RpsPart mood, int pixels)
{
  g_autoptr (GBytes) sheet = g_resources_lookup_data ("/roshambo/art/people.svg", 0, NULL);
  g_autoptr (GString) text =
      rps_faces_draw (g_bytes_get_data (sheet, NULL), face, rps_faces_get_moods ()[mood]);
  RsvgHandle *svg = rsvg_handle_new_from_data ((guint8 *) text->str, text->len, NULL);
  cairo_t *cr = begin_texture (pixels);

  paint (cr, svg, NULL, 0, 1);
  g_object_unref (svg);

  return end_texture (cr);
}

/* A person's face in a mood, or a hand. */
typedef struct
{
  gboolean is_hand;
  guint shape;
  guint manner;
  int pixels;
  gint64 frame; /* in which it was last used */
  GdkTexture *texture;
} Picture;

static GQueue pictures; /* the last one used first */

static gint64
get_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  return clock != NULL ? gdk_frame_clock_get_frame_counter (clock) : 0;
}

static GdkTexture *
recall (Picture wanted)
{
  for (GList *link = pictures.head; link != NULL; link = link->next)
    {
      Picture *each = link->data;

      if (each->shape == wanted.shape && each->manner == wanted.manner &&
          each->pixels == wanted.pixels && each->is_hand == wanted.is_hand)
        {
          each->frame = wanted.frame;
          g_queue_unlink (&pictures, link);
          g_queue_push_head_link (&pictures, link);
          return each->texture;
        }
    }

  return NULL;
}

/* Takes @texture, and first drops the oldest pictures until the rest are few enough. */
static GdkTexture *
keep (GtkWidget *widget, Picture picture, GdkTexture *texture)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  int scale = gtk_widget_get_scale_factor (widget);
  int area = window != NULL ? gtk_widget_get_width (window) * gtk_widget_get_height (window) : 0;
  double excess = -MOST_KEPT * scale * scale * MAX (1920 * 1080, area);

  for (GList *link = pictures.head; link != NULL; link = link->next)
    excess += ((Picture *) link->data)->pixels * ((Picture *) link->data)->pixels;

  while (excess > 0 && ABS (picture.frame - ((Picture *) pictures.tail->data)->frame) > 1)
    {
      g_autofree Picture *oldest = g_queue_pop_tail (&pictures);

      excess -= oldest->pixels * oldest->pixels;
      g_object_unref (oldest->texture);
    }

  picture.texture = texture;
  g_queue_push_head (&pictures, g_memdup2 (&picture, sizeof picture));

  return texture;
}

GdkTexture *
rps_art_get_person (GtkWidget *widget, guint face, RpsPart mood, int size)
{
  Picture wanted = { FALSE, face, mood, size * gtk_widget_get_scale_factor (widget),
                     get_frame (widget) };
  GdkTexture *texture = recall (wanted);

  return texture != NULL ? texture
                         : keep (widget, wanted, render_person (face, mood, wanted.pixels));
}

static GdkTexture *
render_hand (GtkWidget *widget, RpsHandIcon icon, int pixels)
{
  cairo_t *cr = begin_texture (pixels);

  cairo_scale (cr, icon.mirrored ? -1 : 1, 1);
  rps_art_paint (cr, icon.is_closed ? "fist" : rps_throw_get_id (icon.throw));
  rps_art_paint_cuff (cr, rps_color_player_fill (widget, icon.side));

  return end_texture (cr);
}

GdkTexture *
rps_art_get_hand_icon (GtkWidget *widget, RpsHandIcon icon, int size)
{
  Picture wanted = { TRUE, icon.is_closed ? RPS_MAX_THROWS : icon.throw,
                     2 * icon.side + (icon.mirrored ? 1 : 0),
                     size * gtk_widget_get_scale_factor (widget), get_frame (widget) };
  GdkTexture *texture = recall (wanted);

  return texture != NULL ? texture
                         : keep (widget, wanted, render_hand (widget, icon, wanted.pixels));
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
  gtk_snapshot_push_opacity (snapshot, icon.is_faint ? RPS_ART_FAINT : 1);
  gtk_snapshot_append_texture (
      snapshot, rps_art_get_hand_icon (widget, icon, size),
      &GRAPHENE_RECT_INIT (roundf (x - size / 2.0f), roundf (y - size / 2.0f), size, size));
  gtk_snapshot_pop (snapshot);
}
