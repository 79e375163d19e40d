#include "widgets/squares.h"

#include "widgets/canvas.h"
#include "widgets/drawing.h"

static void
draw (GtkWidget *widget, GtkSnapshot *snapshot, const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);
  float size = gtk_widget_get_height (widget);
  float pitch = (float) gtk_widget_get_width (widget) / n_rounds;

  rps_drawing_mirror (widget, snapshot);
  for (guint i = 0; i < n_rounds; i++)
    {
      RpsSide winner = rps_round_get_winner (rps_match_get_round (match, i));
      GdkRGBA color = winner == RPS_SIDE_NEITHER ? rps_color_ink (widget, 0.55f)
                                                 : rps_color_player_fill (widget, winner);
      float x = roundf (i * pitch);

      if (winner == RPS_SIDE_FIRST)
        rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (x, 0, size, size), size / 6, &color);
      else
        rps_draw_disc (snapshot, x + size / 2, size / 2,
                       winner == RPS_SIDE_SECOND ? size / 2 : size / 4, &color);
    }
}

static void
free_match (gpointer match, GClosure *closure)
{
  rps_match_unref (match);
}

GtkWidget *
rps_squares_new (const RpsMatch *match)
{
  GtkWidget *squares = rps_canvas_new_decoration ("squares");

  gtk_widget_set_halign (squares, GTK_ALIGN_CENTER);
  g_signal_connect_data (squares, "draw", G_CALLBACK (draw), rps_match_copy (match), free_match, 0);

  return squares;
}
