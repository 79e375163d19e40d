#include "widgets/sky.h"

#include "text/shorten.h"
#include "widgets/art.h"
#include "widgets/canvas.h"
#include "widgets/drawing.h"

#define N_SPECKS 50

/* In widths of the sky. In one that is flatter than its shape, sizes go by the height. */
#define START 0.15f
#define FINISH 0.84f
#define SHIP_SIZE 0.15f
#define STAR_SIZE 0.16f
#define LANE 0.1f
#define SPECK 0.002f

static const GdkRGBA night = { 0.09f, 0.08f, 0.22f, 1 };
static const GdkRGBA starlight = { 1, 1, 1, 0.6f };

static float
get_x (const RpsSky *self, double position)
{
  return adw_lerp (START, FINISH, fmin (1, position / MAX (1, self->distance))) *
         gtk_widget_get_width (self->canvas);
}

static void
draw_night (GtkSnapshot *snapshot, float width, float height, float scale)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int speck = ceilf (SPECK * scale);

  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height), 12 * speck, &night);
  for (guint i = 0; i < N_SPECKS; i++)
    {
      float x = roundf (g_rand_double_range (rand, 0.02, 0.98) * width);
      float y = roundf (g_rand_double_range (rand, 0.04, 0.96) * height);

      gtk_snapshot_append_color (snapshot, &starlight,
                                 &GRAPHENE_RECT_INIT (x, y, speck + i % 2, speck + i % 2));
    }

  for (int y = 12 * speck; y < height - 12 * speck; y += 12 * speck)
    gtk_snapshot_append_color (
        snapshot, &starlight,
        &GRAPHENE_RECT_INIT (roundf (FINISH * width), y, 2 * speck, 6 * speck));
  rps_art_draw_at (snapshot, "star", (1 + FINISH) / 2 * width, height / 2, STAR_SIZE * scale);
}

/* A ship's nose is where it has come to, and each boost leaves a dash behind it. */
static void
draw_ship (const RpsSky *self, GtkSnapshot *snapshot, RpsSide side, float scale, float y)
{
  GdkRGBA color = rps_color_player_fill (self->canvas, side);
  float thickness = scale / 70;
  double position = 0;

  for (guint turn = 0; turn < self->n_turns; turn++)
    {
      float from = get_x (self, position);
      float length;

      position += rps_race_get_boost (self->race, side, turn) *
                  adw_easing_ease (ADW_EASE_OUT_CUBIC, fmin (1, self->n_turns - turn));
      length = get_x (self, position) - from - 2;
      if (length > 0)
        rps_draw_box (snapshot,
                      &GRAPHENE_RECT_INIT (from - 0.7f * SHIP_SIZE * scale, y - thickness / 2,
                                           length, thickness),
                      fminf (length, thickness) / 2, &color);
    }

  rps_art_draw_at (snapshot, side == RPS_SIDE_FIRST ? "rocket" : "saucer",
                   get_x (self, position) - 0.45f * SHIP_SIZE * scale, y, SHIP_SIZE * scale);
}

/* At the sky's top and bottom edges, beside each lane. */
static void
draw_name (const RpsSky *self, GtkSnapshot *snapshot, RpsSide side, float width, float height)
{
  g_autoptr (PangoLayout) name = rps_drawing_layout_new (self->canvas, NULL, FALSE);

  rps_shorten_to_fit (name, self->ships, RPS_N_SIDES, side, FINISH * 0.9f * width);
  rps_draw_text (snapshot, name, rps_drawing_get_em (self->canvas),
                 side == RPS_SIDE_FIRST ? 4 : height - 4 - rps_drawing_get_text_height (name), 0,
                 &(GdkRGBA){ 1, 1, 1, 1 });
}

void
rps_sky_draw (const RpsSky *self, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (self->canvas);
  float height = gtk_widget_get_height (self->canvas);
  float scale = rps_canvas_get_shape_width (self->canvas);

  draw_night (snapshot, width, height, scale);
  for (RpsSide side = 0; side < RPS_N_SIDES && self->n_turns > 0; side++)
    draw_name (self, snapshot, side, width, height);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    draw_ship (self, snapshot, side, scale,
               height / 2 + (side == RPS_SIDE_FIRST ? -LANE : LANE) * scale);
}
