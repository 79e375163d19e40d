#include "widgets/layout/split.h"

#include "widgets/drawing/drawing.h"
#include "widgets/widgets.h"

#define GAP_EMS 0.6f

struct _RpsSplit
{
  GtkWidget parent_instance;

  float column_width;
};

G_DEFINE_FINAL_TYPE (RpsSplit, rps_split, GTK_TYPE_WIDGET)

/* The first child from @child on that takes room, or NULL. */
static GtkWidget *
find_shown (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
get_first (GtkWidget *self)
{
  return find_shown (gtk_widget_get_first_child (self));
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return find_shown (gtk_widget_get_next_sibling (child));
}

static int
get_gap (GtkWidget *self)
{
  return GAP_EMS * rps_drawing_get_em (self);
}

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);

  return least;
}

static int
get_least_width (GtkWidget *self)
{
  int least = 0;

  for (GtkWidget *child = get_first (self); child != NULL; child = get_next (child))
    least = MAX (least, measure_child (child, GTK_ORIENTATION_HORIZONTAL, -1));

  return least;
}

/* The width of each column, or 0 if they do not fit side by side. */
static int
get_share (GtkWidget *self, int width)
{
  float wanted = RPS_SPLIT (self)->column_width * rps_drawing_get_em (self);
  int n_children = 0;
  int share;

  for (GtkWidget *child = get_first (self); child != NULL; child = get_next (child))
    n_children++;
  share = (width + get_gap (self)) / MAX (1, n_children) - get_gap (self);

  return share >= fmaxf (wanted, get_least_width (self)) ? share : 0;
}

static GtkSizeRequestMode
rps_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rps_split_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  int share;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = get_least_width (widget);
      return;
    }

  /* For any width, which is −1, the least height is that of the columns. */
  share = for_size < 0 ? -1 : get_share (widget, for_size);
  for (GtkWidget *child = get_first (widget); child != NULL; child = get_next (child))
    {
      int height = measure_child (child, orientation, share != 0 ? share : for_size);

      if (share != 0)
        *minimum = MAX (*minimum, height);
      else
        *minimum += height + (get_next (child) != NULL ? get_gap (widget) : 0);
    }
  *natural = *minimum;
}

static void
rps_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int share = get_share (widget, width);
  int spare = height - measure_child (widget, GTK_ORIENTATION_VERTICAL, width);
  int offset = 0;

  for (GtkWidget *child = get_first (widget); child != NULL; child = get_next (child))
    {
      GtkAllocation place = { mirrored ? width - share - offset : offset, 0, share, height };

      if (share == 0)
        place = (GtkAllocation){ 0, offset, width,
                                 measure_child (child, GTK_ORIENTATION_VERTICAL, width) };

      if (share == 0 && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL))
        {
          place.height += MAX (spare, 0);
          spare = 0;
        }

      gtk_widget_size_allocate (child, &place, -1);
      offset += (share != 0 ? share : place.height) + get_gap (widget);
    }
}

static void
rps_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RPS_SPLIT (object)->column_width = g_value_get_float (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
rps_split_class_init (RpsSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_split_set_property;
  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_float ("column-width", NULL, NULL, 0, G_MAXFLOAT, 0, G_PARAM_WRITABLE));

  widget_class->get_request_mode = rps_split_get_request_mode;
  widget_class->measure = rps_split_measure;
  widget_class->size_allocate = rps_split_size_allocate;
}

static void
rps_split_init (RpsSplit *self)
{
}
