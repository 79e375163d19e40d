#include "widgets/aside.h"

#include "widgets/drawing.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define LEAST_EMS 40
#define SHARE 0.24f

struct _RpsAside
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsAside, rps_aside, GTK_TYPE_WIDGET)

static void
rps_aside_measure (GtkWidget *widget,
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
rps_aside_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *aside = gtk_widget_get_last_child (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int room = (int) (SHARE * width);
  int least_width, least_height;
  gboolean fits;

  gtk_widget_measure (aside, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (aside, GTK_ORIENTATION_VERTICAL, MAX (room, least_width), &least_height, NULL,
                      NULL, NULL);
  fits = gtk_widget_get_visible (aside) && width >= LEAST_EMS * rps_drawing_get_em (widget) &&
         room >= least_width && height >= least_height;

  gtk_widget_set_child_visible (aside, fits);
  rps_speech_set_hidden (aside, !fits);
  if (fits)
    gtk_widget_size_allocate (
        aside, &(GdkRectangle){ is_mirrored ? 0 : width - room, 0, room, height }, -1);
  else
    room = 0;
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GdkRectangle){ is_mirrored ? room : 0, 0, width - room, height }, -1);
}

static void
rps_aside_dispose (GObject *object)
{
  rps_widget_unparent_children (object);

  G_OBJECT_CLASS (rps_aside_parent_class)->dispose (object);
}

static void
rps_aside_class_init (RpsAsideClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_aside_dispose;
  GTK_WIDGET_CLASS (klass)->measure = rps_aside_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = rps_aside_size_allocate;
}

static void
rps_aside_init (RpsAside *self)
{
}
