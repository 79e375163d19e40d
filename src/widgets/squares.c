#include "widgets/squares.h"

#include "core/puzzle.h"
#include "widgets/drawing.h"

/* Of the room that a round has. */
#define MARK_SIZE 0.82f

struct _RpsSquares
{
  GtkWidget parent_instance;

  RpsSide winners[RPS_PUZZLE_ROUNDS];
  guint n_rounds;
};

G_DEFINE_FINAL_TYPE (RpsSquares, rps_squares, GTK_TYPE_WIDGET)

static void
draw_mark (RpsSquares *self, GtkSnapshot *snapshot, guint index, graphene_rect_t place)
{
  float size = place.size.width;
  RpsSide winner = self->winners[index];
  GdkRGBA color = rps_color_ink (self, index < self->n_rounds ? 0.6f : 0.12f);

  if (index < self->n_rounds && winner == RPS_SIDE_NEITHER)
    graphene_rect_inset (&place, size / 6, size * 0.38f);
  else if (index < self->n_rounds)
    color = rps_color_player_fill (self, winner);

  rps_draw_box (snapshot, &place,
                index < self->n_rounds && winner == RPS_SIDE_SECOND ? size / 2 : size / 8, &color);
}

static void
rps_squares_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  float pitch = fminf (width / RPS_PUZZLE_ROUNDS, height / MARK_SIZE);
  float size = roundf (MARK_SIZE * pitch);
  float start = (width - (RPS_PUZZLE_ROUNDS - 1) * pitch - size) / 2;

  for (guint i = 0; i < RPS_PUZZLE_ROUNDS; i++)
    draw_mark (
        RPS_SQUARES (widget), snapshot, i,
        GRAPHENE_RECT_INIT (roundf (start + i * pitch), roundf ((height - size) / 2), size, size));
}

static void
rps_squares_class_init (RpsSquaresClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_squares_snapshot;
  gtk_widget_class_set_css_name (widget_class, "squares");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_squares_init (RpsSquares *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
}

void
rps_squares_set_moment (RpsSquares *self, const RpsMoment *moment)
{
  g_return_if_fail (moment->n_rounds <= RPS_PUZZLE_ROUNDS);

  self->n_rounds = moment->n_rounds;
  for (guint i = 0; i < self->n_rounds; i++)
    self->winners[i] = rps_round_get_winner (rps_match_get_round (moment->match, i));

  gtk_widget_queue_draw (GTK_WIDGET (self));
}
