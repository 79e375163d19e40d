#include "app/zoom.h"

#include "widgets/drawing/drawing.h"
#include "widgets/widgets.h"

/* The views are laid out for this much room, with GNOME's usual text. All are in pixels. */
#define USUAL_WIDTH 640
#define USUAL_HEIGHT 590
#define USUAL_TEXT (11 * 96 / 72.0)
#define USUAL_PICTURE 10

#define NARROW_WIDTH 500
#define SHORT_HEIGHT 570

/* It zooms by tenths, because each step restyles every widget. */
#define TENTHS 10

typedef struct
{
  int tenths;
  int text; /* pixels */
  gboolean is_narrow;
  gboolean is_short;
} Fit;

struct _RpsZoom
{
  AdwBin parent_instance;

  GtkCssProvider *sizes;
  Fit fit;
};

G_DEFINE_FINAL_TYPE (RpsZoom, rps_zoom, ADW_TYPE_BIN)

/* Text that the desktop has made larger already stays as it is. */
static Fit
get_fit (GtkWidget *widget, int width, int height)
{
  int tenths = MAX (TENTHS, MIN (TENTHS * width / USUAL_WIDTH, TENTHS * height / USUAL_HEIGHT));
  float text =
      fmaxf (USUAL_TEXT * tenths / TENTHS, rps_drawing_get_em (gtk_widget_get_parent (widget)));

  return (Fit){ tenths, ceilf (text), width < NARROW_WIDTH, height < SHORT_HEIGHT };
}

static void
restyle (RpsZoom *self, Fit fit)
{
  g_autofree char *css = g_strdup_printf (
      ".zoomed, .zoomed popover { font-size: %dpx; } .zoomed .picture { font-size: %dpx; }",
      fit.text, USUAL_PICTURE * fit.tenths / TENTHS);

  if (fit.tenths > TENTHS && (fit.tenths != self->fit.tenths || fit.text != self->fit.text))
    gtk_css_provider_load_from_data (self->sizes, css, -1);

  self->fit = fit;
  rps_widget_set_class (self, "zoomed", fit.tenths > TENTHS);
  rps_widget_set_class (self, "narrow", fit.is_narrow);
  rps_widget_set_class (self, "short", fit.is_short);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  restyle (RPS_ZOOM (widget),
           get_fit (widget, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  return G_SOURCE_REMOVE;
}

static GtkSizeRequestMode
rps_zoom_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

static void
rps_zoom_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  /* Any other style gives way to a smaller one as the window shrinks. If its least size counted,
   * the window could not leave full screen, or become narrow, in one step. test-zoom.c checks that
   * nothing is cut off for want of it. */
  if (RPS_ZOOM (widget)->fit.is_narrow)
    gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum,
                        natural, NULL, NULL);
}

static void
rps_zoom_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  Fit fit = get_fit (widget, width, height);
  int least;

  /* The style must not change during layout, so that waits for the next frame. */
  if (memcmp (&fit, &RPS_ZOOM (widget)->fit, sizeof fit) != 0)
    gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least), -1, NULL);
}

static void
rps_zoom_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rps_zoom_parent_class)->root (widget);

  gtk_style_context_add_provider_for_display (gtk_widget_get_display (widget),
                                              GTK_STYLE_PROVIDER (RPS_ZOOM (widget)->sizes),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

static void
rps_zoom_unroot (GtkWidget *widget)
{
  gtk_style_context_remove_provider_for_display (gtk_widget_get_display (widget),
                                                 GTK_STYLE_PROVIDER (RPS_ZOOM (widget)->sizes));

  GTK_WIDGET_CLASS (rps_zoom_parent_class)->unroot (widget);
}

static void
rps_zoom_finalize (GObject *object)
{
  g_object_unref (RPS_ZOOM (object)->sizes);

  G_OBJECT_CLASS (rps_zoom_parent_class)->finalize (object);
}

static void
rps_zoom_class_init (RpsZoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_zoom_finalize;
  widget_class->get_request_mode = rps_zoom_get_request_mode;
  widget_class->measure = rps_zoom_measure;
  widget_class->size_allocate = rps_zoom_size_allocate;
  widget_class->root = rps_zoom_root;
  widget_class->unroot = rps_zoom_unroot;
}

static void
rps_zoom_init (RpsZoom *self)
{
  self->sizes = gtk_css_provider_new ();
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

float
rps_zoom_extend_to (RpsZoom *self, GtkWidget *dialog)
{
  rps_widget_set_class (dialog, "zoomed", self->fit.tenths > TENTHS);

  return (float) MAX (self->fit.tenths, TENTHS) / TENTHS;
}
