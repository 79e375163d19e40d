#include "widgets/layout/side-pane.h"

#include "widgets/drawing/drawing.h"
#include "widgets/widgets.h"

#define LEAST_EMS 40
#define SHARE 0.29f

struct _RpsSidePane
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsSidePane, rps_side_pane, GTK_TYPE_WIDGET)

static gboolean
is_wide (GtkWidget *widget, int width)
{
  return width >= LEAST_EMS * rps_drawing_get_em (widget);
}

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  if (gtk_widget_should_layout (child))
    gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);

  return least;
}

/* Of the pane, if it is at the side. */
static int
get_room (GtkWidget *widget, int width)
{
  return is_wide (widget, width) && gtk_widget_should_layout (gtk_widget_get_last_child (widget))
             ? (int) (SHARE * width)
             : 0;
}

static GtkSizeRequestMode
rps_side_pane_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_side_pane_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  gboolean has_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
  int rest = measure_least (gtk_widget_get_first_child (widget), orientation,
                            has_width ? for_size - get_room (widget, for_size) : -1);
  int pane = measure_least (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural = has_width && !is_wide (widget, for_size) ? rest + pane : MAX (rest, pane);
}

static void
rps_side_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *pane = gtk_widget_get_last_child (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int room = get_room (widget, width);
  int under = room > 0 ? 0 : measure_least (pane, GTK_ORIENTATION_VERTICAL, -1);

  gtk_widget_size_allocate (
      gtk_widget_get_first_child (widget),
      &(GdkRectangle){ is_mirrored ? 0 : room, 0, width - room, height - under }, -1);
  if (room > 0)
    gtk_widget_size_allocate (
        pane, &(GdkRectangle){ is_mirrored ? width - room : 0, 0, room, height }, -1);
  else if (under > 0)
    gtk_widget_size_allocate (pane, &(GdkRectangle){ 0, height - under, width, under }, -1);
}

static void
rps_side_pane_class_init (RpsSidePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;
  GTK_WIDGET_CLASS (klass)->get_request_mode = rps_side_pane_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = rps_side_pane_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rps_side_pane_size_allocate;
}

static void
rps_side_pane_init (RpsSidePane *self)
{
}
