#include "widgets/basket.h"

#include "widgets/art.h"
#include "widgets/drawing.h"

#define N_COLUMNS 6

/* In widths of the basket. */
#define HEIGHT 0.48f
#define EGG_SIZE 0.165f
#define COLUMN_PITCH 0.134f
#define ROW_PITCH 0.17f

struct _RpsBasket
{
  GtkWidget parent_instance;

  RpsEggs eggs;
  double n_cracked;
};

G_DEFINE_FINAL_TYPE (RpsBasket, rps_basket, GTK_TYPE_WIDGET)

static void
draw_egg (RpsBasket *self, GtkSnapshot *snapshot, guint index, float size)
{
  double cracked = self->n_cracked - index;

  if (cracked >= 1)
    {
      rps_art_draw_at (snapshot, self->eggs.is_hard[index] ? "egg-hard" : "egg-raw", 0, 0, size);
      return;
    }

  if (cracked > 0)
    gtk_snapshot_rotate (snapshot, 14 * sin (cracked * 3 * G_PI));
  rps_art_draw_at (snapshot, "egg", 0, 0, size);
  if (cracked > 0.4)
    rps_art_draw_at (snapshot, "egg-crack", 0, 0, size);
}

static void
rps_basket_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = rps_drawing_get_shape_width (widget);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0f,
                                                          gtk_widget_get_height (widget) / 2.0f));
  rps_art_draw_at (snapshot, "basket", 0, 0, width);

  for (guint i = 0; i < RPS_N_EGGS; i++)
    {
      float x = (i % N_COLUMNS - (N_COLUMNS - 1) / 2.0f) * COLUMN_PITCH;
      float y = (i < N_COLUMNS ? -0.5f : 0.5f) * ROW_PITCH;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x * width, y * width));
      draw_egg (RPS_BASKET (widget), snapshot, i, EGG_SIZE * width);
      gtk_snapshot_restore (snapshot);
    }
}

static void
rps_basket_class_init (RpsBasketClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_basket_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_basket_init (RpsBasket *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  rps_drawing_set_shape (self, HEIGHT);
}

void
rps_basket_set_eggs (RpsBasket *self, const RpsEggs *eggs, double n_cracked)
{
  g_return_if_fail (RPS_IS_BASKET (self));

  self->eggs = *eggs;
  self->n_cracked = n_cracked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
