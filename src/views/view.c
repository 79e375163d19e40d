#include "views/view.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "views/guests/guests-button.h"
#include "widgets/controls/menu-button.h"
#include "widgets/controls/toast.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

typedef struct
{
  AdwWindowTitle *title;
  AdwBin *guests_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkWidget *restore_button;
  GtkScrolledWindow *scroller;
  AdwBin *content;
  AdwBin *footer;

  GtkWidget *resting_focus;
  gboolean is_fresh;
  const RpsClock *clock; /* NULL unless it is refreshed daily */
  guint hour;            /* a timer, for when a new day may begin */
  double across;
  double depth;
  int n_ticks;
} RpsViewPrivate;

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CONTENT,
  PROP_FOOTER,
  PROP_RESTING_FOCUS,
  N_PROPS
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsView, rps_view, GTK_TYPE_WIDGET)

static double
get_range (GtkAdjustment *place)
{
  return gtk_adjustment_get_upper (place) - gtk_adjustment_get_page_size (place);
}

/* These keys scroll wherever the focus is. A list would take the first two to move within itself.
 */
static gboolean
on_key_pressed (RpsView *self, guint keyval)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (self);
  GtkAdjustment *place = gtk_scrolled_window_get_hadjustment (priv->scroller);
  double step = gtk_adjustment_get_page_size (place) / 3;

  if (!rps_view_has_the_keys (self))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    {
      place = gtk_scrolled_window_get_vadjustment (priv->scroller);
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
  RpsViewPrivate *priv = rps_view_get_instance_private (RPS_VIEW (widget));
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (priv->scroller);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (priv->scroller);

  gtk_adjustment_set_value (across, priv->across * get_range (across));
  gtk_adjustment_set_value (down, priv->depth * get_range (down));

  return --priv->n_ticks > 0;
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
activate_copy (GtkWidget *widget, const char *action, GVariant *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_variant_get_string (text, NULL));
  rps_toast_show (widget, _ ("Copied. Paste it to a friend!"), 0);
}

/* If refreshing takes away the control with the focus, the focus goes to where it rests. */
void
rps_view_refresh (gpointer self)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkWidget) focus = NULL;

  priv->is_fresh = gtk_widget_get_visible (widget) && gtk_widget_get_root (widget) != NULL;
  if (!priv->is_fresh)
    return;

  if (rps_view_has_the_focus (self))
    g_set_object (&focus, gtk_root_get_focus (gtk_widget_get_root (widget)));

  RPS_VIEW_GET_CLASS (self)->refresh (self);

  if (focus != NULL && (!gtk_widget_is_ancestor (focus, widget) || !gtk_widget_is_visible (focus)))
    rps_view_focus (self);
}

static void
rps_view_show (GtkWidget *widget)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (RPS_VIEW (widget));

  GTK_WIDGET_CLASS (rps_view_parent_class)->show (widget);

  if (!priv->is_fresh && RPS_VIEW_GET_CLASS (widget)->refresh != NULL)
    rps_view_refresh (widget);
}

/* In full screen, the window's own buttons would do nothing. */
static void
rps_view_root (GtkWidget *widget)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (RPS_VIEW (widget));

  GTK_WIDGET_CLASS (rps_view_parent_class)->root (widget);
  g_object_bind_property (gtk_widget_get_root (widget), "fullscreened", priv->restore_button,
                          "visible", G_BINDING_SYNC_CREATE);

  /* Timers stand still while the computer sleeps, and it may wake on another day. */
  if (priv->clock != NULL)
    rps_view_refresh_on (widget, gtk_widget_get_root (widget), "notify::is-active");
}

static void
rps_view_dispose (GObject *object)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (RPS_VIEW (object));

  if (priv->clock != NULL)
    rps_clock_clear (priv->clock, &priv->hour);
  rps_widget_dispose (object);
}

/* A screen reader says this name as the focus comes into the view. */
static void
set_title (RpsView *self, const char *property, const GValue *value)
{
  AdwWindowTitle *title = ((RpsViewPrivate *) rps_view_get_instance_private (self))->title;
  g_autofree char *name = NULL;

  g_object_set_property (G_OBJECT (title), property, value);
  name =
      rps_words_join (2, adw_window_title_get_title (title), adw_window_title_get_subtitle (title));
  rps_speech_set_name (self, name);
}

static void
rps_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (RPS_VIEW (object));

  if (id == PROP_RESTING_FOCUS)
    priv->resting_focus = g_value_get_object (value);
  else if (id == PROP_CONTENT)
    adw_bin_set_child (priv->content, g_value_get_object (value));
  else if (id == PROP_FOOTER)
    g_object_set (priv->footer, "child", g_value_get_object (value), "visible", TRUE, NULL);
  else
    set_title (RPS_VIEW (object), spec->name, value);
}

static void
rps_view_class_init (RpsViewClass *klass)
{
  static GParamSpec *props[N_PROPS];
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = rps_view_dispose;
  widget_class->root = rps_view_root;
  widget_class->show = rps_view_show;
  klass->enter = (void (*) (RpsView *)) rps_view_focus;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", G_PARAM_WRITABLE);
  props[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  props[PROP_FOOTER] =
      g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  props[PROP_RESTING_FOCUS] =
      g_param_spec_object ("resting-focus", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  gtk_widget_class_install_action (widget_class, "view.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "view.copy", "s", activate_copy);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "view.back", NULL);

  /* On GTK 4.22, Orca 43 would not say the name of a group. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_PANEL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/view.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RpsView, title);
  gtk_widget_class_bind_template_child_private (widget_class, RpsView, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, RpsView, menu);
  gtk_widget_class_bind_template_child_private (widget_class, RpsView, restore_button);
  gtk_widget_class_bind_template_child_private (widget_class, RpsView, content);
  gtk_widget_class_bind_template_child_internal_private (widget_class, RpsView, guests_button);
  gtk_widget_class_bind_template_child_internal_private (widget_class, RpsView, scroller);
  gtk_widget_class_bind_template_child_internal_private (widget_class, RpsView, footer);
  gtk_widget_class_bind_template_child_full (widget_class, "players_button", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "undo_button", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "tools", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "commands", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "viewport", TRUE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rps_view_init (RpsView *self)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  rps_menu_button_set_lazily (priv->menu_button, priv->menu);
}

void
rps_view_show_guests (gpointer self, RpsParty *party)
{
  rps_guests_button_attach (
      ((RpsViewPrivate *) rps_view_get_instance_private (self))->guests_button, party);
}

void
rps_view_refresh_on (gpointer self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (rps_view_refresh), self, G_CONNECT_SWAPPED);
}

static void
on_hour (gpointer self)
{
  rps_view_refresh_daily (self, ((RpsViewPrivate *) rps_view_get_instance_private (self))->clock);
  rps_view_refresh (self);
}

void
rps_view_refresh_daily (gpointer self, const RpsClock *clock)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (self);

  priv->clock = clock;
  priv->hour = rps_clock_add_at_next_hour (clock, on_hour, self);
}

gboolean
rps_view_has_the_focus (gpointer self)
{
  return gtk_widget_get_focus_child (self) != NULL;
}

gboolean
rps_view_has_the_keys (gpointer self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self));

  return focus != NULL && !GTK_IS_TEXT (focus) &&
         gtk_widget_get_native (focus) == gtk_widget_get_native (self);
}

void
rps_view_focus (gpointer self)
{
  GtkWidget *resting = ((RpsViewPrivate *) rps_view_get_instance_private (self))->resting_focus;

  if (!gtk_widget_grab_focus (resting))
    gtk_widget_child_focus (resting, GTK_DIR_TAB_FORWARD);
}

void
rps_view_scroll_to (gpointer self, double across, double depth)
{
  RpsViewPrivate *priv = rps_view_get_instance_private (self);

  if (priv->n_ticks == 0)
    gtk_widget_add_tick_callback (self, on_tick, NULL, NULL);
  priv->across = gtk_widget_get_direction (self) == GTK_TEXT_DIR_RTL ? 1 - across : across;
  priv->depth = depth;
  priv->n_ticks = 2;
}
