#include "widgets/layout/side-pane.h"

#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define LEAST_EMS 40
#define SHARE 0.24f

struct _RpsSidePane
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsSidePane, rps_side_pane, GTK_TYPE_WIDGET)

static void
rps_side_pane_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
rps_side_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *pane = gtk_widget_get_last_child (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int room = (int) (SHARE * width);
  int least_width, least_height;
  gboolean fits;

  gtk_widget_measure (pane, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (pane, GTK_ORIENTATION_VERTICAL, MAX (room, least_width), &least_height, NULL,
                      NULL, NULL);
  fits = gtk_widget_should_layout (pane) && width >= LEAST_EMS * rps_drawing_get_em (widget) &&
         room >= least_width && height >= least_height;

  gtk_widget_set_child_visible (pane, fits);
  rps_speech_set_hidden (pane, !fits);
  if (fits)
    gtk_widget_size_allocate (
        pane, &(GdkRectangle){ is_mirrored ? 0 : width - room, 0, room, height }, -1);
  else
    room = 0;
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GdkRectangle){ is_mirrored ? room : 0, 0, width - room, height }, -1);
}

static void
rps_side_pane_class_init (RpsSidePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;
  GTK_WIDGET_CLASS (klass)->measure = rps_side_pane_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rps_side_pane_size_allocate;
}

static void
rps_side_pane_init (RpsSidePane *self)
{
}
