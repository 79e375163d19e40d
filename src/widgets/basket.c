#include "widgets/basket.h"

#include "widgets/art.h"
#include "widgets/canvas.h"

#define N_COLUMNS 6

/* In widths of the basket. */
#define EGG_SIZE 0.165f
#define COLUMN_PITCH 0.134f
#define ROW_PITCH 0.17f

static void
draw_egg (GtkSnapshot *snapshot, gboolean is_hard, double cracked, float size)
{
  if (cracked >= 1)
    {
      rps_art_draw_at (snapshot, is_hard ? "egg-hard" : "egg-raw", 0, 0, size);
      return;
    }

  if (cracked > 0)
    gtk_snapshot_rotate (snapshot, 14 * sin (cracked * 3 * G_PI));
  rps_art_draw_at (snapshot, "egg", 0, 0, size);
  if (cracked > 0.4)
    rps_art_draw_at (snapshot, "egg-crack", 0, 0, size);
}

void
rps_basket_draw (GtkWidget *widget, GtkSnapshot *snapshot, const RpsEggs *eggs, double n_cracked)
{
  float width = rps_canvas_get_shape_width (widget);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0f,
                                                          gtk_widget_get_height (widget) / 2.0f));
  rps_art_draw_at (snapshot, "basket", 0, 0, width);

  for (guint i = 0; i < RPS_N_EGGS; i++)
    {
      float x = (i % N_COLUMNS - (N_COLUMNS - 1) / 2.0f) * COLUMN_PITCH;
      float y = (i < N_COLUMNS ? -0.5f : 0.5f) * ROW_PITCH;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x * width, y * width));
      draw_egg (snapshot, eggs->is_hard[i], n_cracked - i, EGG_SIZE * width);
      gtk_snapshot_restore (snapshot);
    }
}
