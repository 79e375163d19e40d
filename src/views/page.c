#include "views/page.h"

#include "views/main-menu.h"

struct _RpsPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkScrolledWindow *scroller;
  AdwClamp *content;
  AdwClamp *footer;

  double across;
  double depth;
  int n_ticks;
};

enum
{
  PROP_TITLE = 1,
  PROP_CONTENT,
  PROP_FOOTER,
  PROP_WIDE
};

G_DEFINE_FINAL_TYPE (RpsPage, rps_page, ADW_TYPE_BIN)

static void
rps_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsPage *self = RPS_PAGE (object);

  switch (id)
    {
    case PROP_TITLE:
      adw_window_title_set_title (self->title, g_value_get_string (value));
      break;
    case PROP_CONTENT:
      adw_clamp_set_child (self->content, g_value_get_object (value));
      break;
    case PROP_FOOTER:
      adw_clamp_set_child (self->footer, g_value_get_object (value));
      gtk_widget_set_visible (GTK_WIDGET (self->footer), TRUE);
      break;
    case PROP_WIDE:
      gtk_scrolled_window_set_policy (
          self->scroller, g_value_get_boolean (value) ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
          GTK_POLICY_AUTOMATIC);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static double
get_range (GtkAdjustment *place)
{
  return gtk_adjustment_get_upper (place) - gtk_adjustment_get_page_size (place);
}

/* These keys scroll wherever the focus is. A list would take the first two to move within itself.
 */
static gboolean
on_key_pressed (RpsPage *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkAdjustment *place = gtk_scrolled_window_get_hadjustment (self->scroller);
  double step = gtk_adjustment_get_page_size (place) / 3;

  if (GTK_IS_TEXT (focus) ||
      gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    {
      place = gtk_scrolled_window_get_vadjustment (self->scroller);
      step = gtk_adjustment_get_page_increment (place);
    }
  else if ((keyval != GDK_KEY_Left && keyval != GDK_KEY_Right) || get_range (place) <= 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Left)
    step = -step;
  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + step);

  return GDK_EVENT_STOP;
}

/* A tick comes before a frame's layout, so the size is known by the second. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  RpsPage *self = RPS_PAGE (widget);
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (self->scroller);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (self->scroller);

  gtk_adjustment_set_value (across, self->across * get_range (across));
  gtk_adjustment_set_value (down, self->depth * get_range (down));

  return --self->n_ticks > 0;
}

static void
rps_page_class_init (RpsPageClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rps_page_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_FOOTER,
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, flags));

  g_object_class_install_property (object_class, PROP_WIDE,
                                   g_param_spec_boolean ("wide", NULL, NULL, FALSE, flags));

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (RPS_TYPE_MAIN_MENU);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/page.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPage, title);
  gtk_widget_class_bind_template_child (widget_class, RpsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RpsPage, content);
  gtk_widget_class_bind_template_child (widget_class, RpsPage, footer);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rps_page_init (RpsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_page_scroll_to (RpsPage *self, double across, double depth)
{
  g_return_if_fail (RPS_IS_PAGE (self));

  if (self->n_ticks == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  self->across =
      gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? 1 - across : across;
  self->depth = depth;
  self->n_ticks = 2;
}
