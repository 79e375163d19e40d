#include "widgets/match/board.h"

#include <glib/gi18n.h>

#include "core/opponents/puzzle.h"
#include "text/match/narration.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"

/* Two lines of ten are easiest to count in, so others must be so much larger. */
#define USUAL_LINES 2
#define MOST_LINES 4
#define WORTH_IT 1.15f

#define N_BEATS 3

/* In widths of a round. */
#define CELL_HEIGHT 1.9f
#define LINE_GAP 0.12f
#define INSET 0.05f
#define RADIUS 0.18f
#define BAR 0.08f
#define HAND_SIZE 0.86f
#define BEAT_HEIGHT 0.12f

/* Hands are kept at each size that they are drawn in. */
#define SIZE_STEP 2

static const GdkRGBA gold = { 0.96f, 0.76f, 0.07f, 1 };
static const GdkRGBA on_gold = { 0.14f, 0.12f, 0.19f, 1 };

struct _RpsBoard
{
  GtkWidget parent_instance;

  RpsPlayer players[RPS_N_SIDES];
  RpsRound rounds[RPS_PUZZLE_ROUNDS];
  guint n_rounds;
  guint solving; /* from 1, like the par */
  guint par;
  gboolean is_shaking;
  AdwAnimation *shake;
};

/* In pixels. */
typedef struct
{
  int n_columns;
  int cell;   /* the width of a round */
  int number; /* the height of its number */
  int left;
  int top;
} Layout;

G_DEFINE_FINAL_TYPE (RpsBoard, rps_board, GTK_TYPE_WIDGET)

static int
get_pitch (const Layout *layout)
{
  return layout->number + (CELL_HEIGHT + LINE_GAP) * layout->cell;
}

static Layout
lay_out_in (GtkWidget *widget, int n_lines)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  Layout layout = { (RPS_PUZZLE_ROUNDS + n_lines - 1) / n_lines,
                    .number = ceilf (1.3f * rps_drawing_get_em (widget)) };
  float cell = fminf ((float) width / (layout.n_columns + 1),
                      ((float) height / n_lines - layout.number) / (CELL_HEIGHT + LINE_GAP));

  layout.cell = MAX ((int) cell / SIZE_STEP, 1) * SIZE_STEP;
  layout.left = (width - (layout.n_columns + 1) * layout.cell) / 2;
  layout.top = (height - n_lines * get_pitch (&layout)) / 2;

  return layout;
}

static Layout
lay_out (GtkWidget *widget)
{
  Layout best = lay_out_in (widget, USUAL_LINES);

  for (int n_lines = 1; n_lines <= MOST_LINES; n_lines++)
    if (lay_out_in (widget, n_lines).cell > WORTH_IT * best.cell)
      best = lay_out_in (widget, n_lines);

  return best;
}

static graphene_rect_t
get_cell (const Layout *layout, guint index)
{
  int line = (int) (index / layout->n_columns);
  graphene_rect_t cell =
      GRAPHENE_RECT_INIT (layout->left + (index % layout->n_columns + 1) * layout->cell,
                          layout->top + line * get_pitch (layout) + layout->number, layout->cell,
                          roundf (CELL_HEIGHT * layout->cell));

  return *graphene_rect_inset (&cell, roundf (INSET * layout->cell), 0);
}

/* The middle of the hand of @side. */
static float
get_level (const graphene_rect_t *cell, RpsSide side)
{
  return cell->origin.y + cell->size.height * (side == RPS_SIDE_FIRST ? 0.72f : 0.28f);
}

static void
draw_rim (GtkSnapshot *snapshot,
          const graphene_rect_t *cell,
          float radius,
          float width,
          GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, cell, radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
draw_number (RpsBoard *self, GtkSnapshot *snapshot, const Layout *layout, guint index)
{
  g_autofree char *text = g_strdup_printf ("%u", index + 1);
  gboolean is_solving = index + 1 == self->solving;
  g_autoptr (PangoLayout) number =
      rps_drawing_layout_new (self, text, is_solving || index == self->n_rounds);
  graphene_rect_t cell = get_cell (layout, index);
  GdkRGBA ink = is_solving ? on_gold : rps_color_ink (self, RPS_INK_QUIET);
  float x = cell.origin.x + cell.size.width / 2;
  float y = cell.origin.y - layout->number / 2.0f - 1;
  graphene_rect_t pill =
      GRAPHENE_RECT_INIT (roundf (x - 0.7f * layout->number), cell.origin.y - layout->number,
                          roundf (1.4f * layout->number), layout->number - 2);

  if (is_solving)
    rps_draw_box (snapshot, &pill, pill.size.height / 2, &gold);
  if (index + 1 == self->par)
    draw_rim (snapshot, &pill, pill.size.height / 2, 1, ink);
  rps_draw_text (snapshot, number, x, y - rps_drawing_get_text_height (number) / 2.0f, 0.5f, &ink);
}

static void
draw_hands (RpsBoard *self,
            GtkSnapshot *snapshot,
            const graphene_rect_t *cell,
            RpsRound round,
            int size)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    rps_art_draw_hand_icon (snapshot, GTK_WIDGET (self), (RpsHandIcon){ round.throws[side], side },
                            cell->origin.x + cell->size.width / 2, get_level (cell, side), size);
}

/* Each line begins with whose hands are whose. */
static void
draw_faces (RpsBoard *self, GtkSnapshot *snapshot, const Layout *layout, guint index)
{
  graphene_rect_t first = get_cell (layout, index);
  float size = roundf (HAND_SIZE * layout->cell);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    rps_face_draw (GTK_WIDGET (self), snapshot, &self->players[side], RPS_PART_WAITING,
                   GRAPHENE_RECT_INIT (layout->left, roundf (get_level (&first, side) - size / 2),
                                       size, size));
}

static void
draw_played (RpsBoard *self, GtkSnapshot *snapshot, const Layout *layout, guint index)
{
  graphene_rect_t cell = get_cell (layout, index);
  RpsSide winner = rps_round_get_winner (self->rounds[index]);
  GdkRGBA color =
      winner != RPS_SIDE_NEITHER ? rps_color_player_fill (self, winner) : rps_color_ink (self, 1);
  float bar = roundf (BAR * layout->cell);
  GskRoundedRect outline;

  if (self->solving != 0 && index + 1 >= self->solving &&
      index + 1 < self->solving + RPS_PUZZLE_RUN)
    color = rps_color_named (self, "green_4");

  gsk_rounded_rect_init_from_rect (&outline, &cell, RADIUS * layout->cell);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  if (winner != RPS_SIDE_NEITHER)
    gtk_snapshot_append_color (
        snapshot, &color,
        &GRAPHENE_RECT_INIT (cell.origin.x,
                             cell.origin.y +
                                 (winner == RPS_SIDE_FIRST ? cell.size.height - 1.5f * bar : 0),
                             cell.size.width, 1.5f * bar));
  color.alpha = winner != RPS_SIDE_NEITHER ? 0.32f : 0.1f;
  gtk_snapshot_append_color (snapshot, &color, &cell);
  gtk_snapshot_pop (snapshot);

  draw_hands (self, snapshot, &cell, self->rounds[index], HAND_SIZE * layout->cell);
}

static void
draw_coming (RpsBoard *self, GtkSnapshot *snapshot, const Layout *layout, guint index)
{
  graphene_rect_t cell = get_cell (layout, index);
  gboolean is_next = index == self->n_rounds;
  float lift = fabs (sin (adw_animation_get_value (self->shake) * N_BEATS * G_PI));

  draw_rim (snapshot, &cell, RADIUS * layout->cell, is_next ? 2 : 1,
            rps_color_ink (self, is_next ? RPS_INK_QUIET : 0.25f));

  for (RpsSide side = 0; side < RPS_N_SIDES && is_next && self->is_shaking; side++)
    rps_art_draw_at (snapshot, "fist", cell.origin.x + cell.size.width / 2,
                     get_level (&cell, side) - BEAT_HEIGHT * lift * layout->cell,
                     HAND_SIZE * layout->cell);
}

static void
rps_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsBoard *self = RPS_BOARD (widget);
  Layout layout = lay_out (widget);

  for (guint i = 0; i < RPS_PUZZLE_ROUNDS; i++)
    {
      if (i % layout.n_columns == 0)
        draw_faces (self, snapshot, &layout, i);
      draw_number (self, snapshot, &layout, i);
      (i < self->n_rounds ? draw_played : draw_coming) (self, snapshot, &layout, i);
    }
}

static void
rps_board_class_init (RpsBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_board_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_board_init (RpsBoard *self)
{
  self->shake = rps_drawing_animation_new (self, 0, ADW_LINEAR);
}

/* It stands in for the gauge and for the hands, and Rounds So Far speaks the rest. */
static void
describe (RpsBoard *self, const RpsMoment *moment)
{
  g_autofree char *score =
      rps_narrate_score (rps_match_get_tally_after (moment->match, moment->n_rounds));
  g_autofree char *throws = moment->n_rounds > 0
                                ? rps_narrate_throws (rps_match_get_setup (moment->match),
                                                      self->rounds[moment->n_rounds - 1])
                                : NULL;

  rps_speech_set_name (self, throws != NULL ? throws : _ ("Rounds"));
  rps_speech_set_description (self, score);
}

void
rps_board_show (RpsBoard *self, const RpsMoment *moment, guint par, guint shake_ms)
{
  gboolean is_new_shake = shake_ms > 0 && (!self->is_shaking || self->n_rounds != moment->n_rounds);

  g_return_if_fail (moment->n_rounds <= RPS_PUZZLE_ROUNDS);

  self->n_rounds = moment->n_rounds;
  self->solving = rps_moment_get_solving (moment);
  self->par = par;
  self->is_shaking = shake_ms > 0;
  for (guint i = 0; i < moment->n_rounds; i++)
    self->rounds[i] = rps_match_get_round (moment->match, i);
  memcpy (self->players, rps_match_get_setup (moment->match)->players, sizeof self->players);

  if (is_new_shake)
    {
      adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->shake), shake_ms);
      rps_compat_play (self->shake);
    }

  describe (self, moment);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
