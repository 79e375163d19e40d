#include "widgets/layout/column.h"

#include "widgets/drawing/drawing.h"

struct _RpsColumn
{
  AdwBin parent_instance;

  float max_width; /* or 0 */
};

G_DEFINE_FINAL_TYPE (RpsColumn, rps_column, ADW_TYPE_BIN)

static int
get_child_width (GtkWidget *widget, GtkWidget *child, int width)
{
  int least, most;

  /* Most columns have no limit, and measuring an em would give each a Pango context. */
  if (RPS_COLUMN (widget)->max_width == 0)
    return width;

  most = RPS_COLUMN (widget)->max_width * rps_drawing_get_em (widget);
  if (width <= most)
    return width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);

  return MAX (least, most);
}

static GtkSizeRequestMode
rps_column_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_column_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (child != NULL)
    gtk_widget_measure (
        child, orientation,
        orientation == GTK_ORIENTATION_VERTICAL ? get_child_width (widget, child, for_size) : -1,
        minimum, natural, NULL, NULL);
}

static void
rps_column_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int child_width;

  if (child == NULL)
    return;

  child_width = get_child_width (widget, child, width);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ (width - child_width) / 2, 0, child_width, height }, baseline);
}

static void
rps_column_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_COLUMN (object)->max_width = g_value_get_float (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
rps_column_class_init (RpsColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_column_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_float ("max-width", NULL, NULL, 0, G_MAXFLOAT, 0, G_PARAM_WRITABLE));

  widget_class->get_request_mode = rps_column_get_request_mode;
  widget_class->measure = rps_column_measure;
  widget_class->size_allocate = rps_column_size_allocate;
}

static void
rps_column_init (RpsColumn *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
