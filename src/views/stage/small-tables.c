#include "views/stage/small-tables.h"

#include "text/shorten.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/drawing/throng.h"

/* A table is two faces over two hands. With room to spare it is wide, and has names and a score. */
#define WIDE_SHAPE 3.5f
#define SMALL_SHAPE 1.05f

/* In ems. */
#define LEAST_WIDE 3.2f
#define TALLEST 5.2f

typedef struct
{
  GtkWidget *canvas;
  GtkSnapshot *snapshot;
  RpsTable *table;
  RpsTally tally;
  graphene_rect_t box;
} Cell;

gboolean
rps_stage_shows_hands (RpsTable *table)
{
  return rps_table_shows_hands (table) && rps_table_get_phase (table) != RPS_PHASE_PICKING &&
         !rps_table_is_coming (table);
}

static gboolean
is_outdone (const Cell *cell, RpsSide side)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (cell->table));

  if (!rps_stage_shows_hands (cell->table))
    return rps_table_get_seat (cell->table, side)->is_awaited;

  return rps_side_other (side) == (rps_table_is_over (cell->table)
                                       ? rps_tally_get_leader (cell->tally)
                                       : rps_moment_get_scorer (moment));
}

static void
draw_face (const Cell *cell, RpsSide side, float x, float y, float size)
{
  rps_face_draw_faint (
      cell->canvas, cell->snapshot, &rps_table_get_players (cell->table)[side],
      is_outdone (cell, side),
      GRAPHENE_RECT_INIT (roundf (x - size / 2), roundf (y - size / 2), size, size));
}

/* A fist is a pick that is in, and a faint hand was drawn for its player. */
static void
draw_hand (const Cell *cell, RpsSide side, float x, float y, float size)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (cell->table));
  const RpsSeat *seat = rps_table_get_seat (cell->table, side);
  RpsHandIcon icon = { RPS_THROW_ROCK, side, side == RPS_SIDE_SECOND,
                       .is_closed = !rps_stage_shows_hands (cell->table) };

  if (rps_stage_shows_hands (cell->table))
    {
      icon.throw = rps_match_get_round (moment->match, moment->n_rounds - 1).throws[side];
      icon.is_faint = seat->was_drawn;
    }
  if (!seat->is_awaited)
    rps_art_draw_hand_icon (cell->snapshot, cell->canvas, icon, x, y, (int) size);
}

static void
draw_small (const Cell *cell)
{
  const graphene_rect_t *box = &cell->box;
  float size = 2 * floorf (0.23f * box->size.height);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      float x = box->origin.x + box->size.width * (side == RPS_SIDE_FIRST ? 0.26f : 0.74f);

      draw_face (cell, side, x, box->origin.y + 0.28f * box->size.height, size);
      draw_hand (cell, side, x, box->origin.y + 0.74f * box->size.height, size);
    }
}

static void
draw_wide (const Cell *cell)
{
  const graphene_rect_t *box = &cell->box;
  float size = 2 * floorf (0.28f * box->size.height);
  float middle = box->origin.x + box->size.width / 2;
  float y = box->origin.y + 0.35f * box->size.height;
  GdkRGBA ink = rps_color_ink (cell->canvas, 1);
  g_autofree char *score = g_strdup_printf ("%u–%u", cell->tally.wins[0], cell->tally.wins[1]);
  g_autoptr (PangoLayout) layout = rps_drawing_layout_new (cell->canvas, score, TRUE);
  float line =
      box->origin.y + 0.8f * box->size.height - rps_drawing_get_text_height (layout) / 2.0f;
  float room = box->size.width * 0.45f - rps_drawing_get_text_width (layout) / 2.0f;

  rps_draw_text (cell->snapshot, layout, middle, line, 0.5f, &ink);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      float outwards = side == RPS_SIDE_FIRST ? -box->size.width : box->size.width;
      g_autoptr (PangoLayout) name = rps_drawing_layout_new (cell->canvas, "", FALSE);

      draw_face (cell, side, middle + 0.39f * outwards, y, size);
      draw_hand (cell, side, middle + 0.09f * outwards, y, size);
      rps_shorten_to_fit (name, rps_table_get_players (cell->table), RPS_N_SIDES, side, (int) room);
      rps_draw_text (cell->snapshot, name, middle + 0.47f * outwards, line, side, &ink);
    }
}

void
rps_small_tables_draw (GtkWidget *canvas, GtkSnapshot *snapshot, RpsSession *session, guint top)
{
  guint count = MAX (g_list_model_get_n_items (G_LIST_MODEL (session)), 1) - 1;
  float em = rps_drawing_get_em (canvas);
  graphene_rect_t room =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (canvas), gtk_widget_get_height (canvas));
  RpsThrong throng = rps_throng_make (count, room, WIDE_SHAPE, TALLEST * em);
  gboolean is_wide = throng.size.height >= LEAST_WIDE * em;
  GdkRGBA fill = rps_color_named (canvas, "panel_color");

  if (!is_wide)
    throng = rps_throng_make (count, room, SMALL_SHAPE, TALLEST * em);

  for (guint i = 0; i < count && throng.size.height > 0; i++)
    {
      RpsTable *table = rps_session_get_table (session, i + (i >= top));
      Cell cell = { canvas, snapshot, table, rps_session_get_tally (session, table),
                    rps_throng_get_place (&throng, i) };
      float gap = ceilf (throng.size.height / 32);

      graphene_rect_inset (&cell.box, gap, gap);
      rps_draw_box (snapshot, &cell.box, cell.box.size.height / 7, &fill);
      (is_wide ? draw_wide : draw_small) (&cell);
    }
}
