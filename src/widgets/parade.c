#include "widgets/parade.h"

#include "widgets/canvas.h"
#include "widgets/face.h"
#include "widgets/speech.h"

/* On each side of the crown. */
#define N_COLUMNS 3

/* A face hops only if it is on screen when its mood changes. */
static void
cheer (RpsFace *face)
{
  rps_face_set_mood (face, RPS_PART_WINNING);
}

GtkWidget *
rps_parade_new (void)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "css-name", "parade", "halign", GTK_ALIGN_CENTER, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  int n_faces = 0;

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      RpsPlayer opponent = rps_player_opponent (rps_opponent_kind_at (i));
      int column = n_faces % (2 * N_COLUMNS);
      GtkWidget *face;

      if (!rps_opponent_kind_is_beatable (opponent.opponent))
        continue;

      face = rps_face_new (&opponent);
      g_signal_connect (face, "map", G_CALLBACK (cheer), NULL);
      gtk_grid_attach (GTK_GRID (grid), face, column + (column >= N_COLUMNS),
                       n_faces++ / (2 * N_COLUMNS), 1, 1);
    }

  gtk_grid_attach (GTK_GRID (grid), rps_canvas_new_art ("crown"), N_COLUMNS, 0, 1,
                   n_faces / (2 * N_COLUMNS));
  rps_speech_set_hidden (grid, TRUE);

  return grid;
}
