#include "ui/parts/scrolling.h"

#define DATA_KEY "rps-scrolling"

typedef struct
{
  GtkOrientation orientation;
  double depth;
  int n_ticks;
} Goal;

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (widget);
  Goal *goal = g_object_get_data (G_OBJECT (scroller), DATA_KEY);
  GtkAdjustment *place = goal->orientation == GTK_ORIENTATION_VERTICAL
                             ? gtk_scrolled_window_get_vadjustment (scroller)
                             : gtk_scrolled_window_get_hadjustment (scroller);

  gtk_adjustment_set_value (place, goal->depth * (gtk_adjustment_get_upper (place) -
                                                  gtk_adjustment_get_page_size (place)));

  return --goal->n_ticks > 0;
}

void
rps_scroll_soon (GtkScrolledWindow *scroller, GtkOrientation orientation, double depth)
{
  const Goal *last = g_object_get_data (G_OBJECT (scroller), DATA_KEY);
  /* A tick comes before a frame's layout, so the size is known by the second. */
  const Goal goal = { orientation, depth, .n_ticks = 2 };

  if (last == NULL || last->n_ticks == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (scroller), on_tick, NULL, NULL);
  g_object_set_data_full (G_OBJECT (scroller), DATA_KEY, g_memdup2 (&goal, sizeof goal), g_free);
}
