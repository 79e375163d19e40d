#include "app/export.h"
#include "app/window-private.h"
#include "model/settings.h"
#include "views/dialogs/about.h"
#include "views/dialogs/help.h"
#include "views/dialogs/preferences.h"
#include "views/dialogs/shortcuts.h"
#include "widgets/button.h"
#include "widgets/compat.h"
#include "widgets/input-guard.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define SHORT_HEIGHT 570

G_DEFINE_FINAL_TYPE (RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_export_ask (RPS_WINDOW (window)->toasts, RPS_WINDOW (window)->history);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_help_show (window);
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_preferences_show (window, RPS_WINDOW (window)->settings);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RpsWindow *self = window;
  gboolean in_match = rps_navigator_get_view (self->navigator) == self->match_view;

  rps_shortcuts_show (window, in_match ? rps_game_get_setup (rps_window_get_game (self))->n_throws
                                       : rps_settings_get_n_throws (self->settings));
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rps_about_show (window);
}

/* Within the schema's range, which a window manager knows nothing of. */
static void
save_length (RpsWindow *self, const char *key, int length)
{
  g_settings_set_int (self->settings, key, CLAMP (length, 1, G_MAXINT16));
}

static void
save_size (RpsWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  save_length (self, "window-width", width);
  save_length (self, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
rps_window_unmap (GtkWidget *widget)
{
  save_size (RPS_WINDOW (widget));

  GTK_WIDGET_CLASS (rps_window_parent_class)->unmap (widget);
}

/* Not sooner, because a match that the command line asks for needs no start view. */
static void
rps_window_show (GtkWidget *widget)
{
  RpsWindow *self = RPS_WINDOW (widget);

  if (rps_navigator_get_view (self->navigator) == NULL)
    rps_window_show_start_view (self);

  GTK_WIDGET_CLASS (rps_window_parent_class)->show (widget);
  rps_speech_repeat_first_focus (GTK_WINDOW (self));
}

static gboolean
is_short (GtkWidget *widget)
{
  return gtk_widget_get_height (widget) < SHORT_HEIGHT;
}

static gboolean
restyle (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  rps_widget_set_class (widget, "short", is_short (widget));

  return G_SOURCE_REMOVE;
}

/* The style must not change during layout, so that waits for the next frame. */
static void
rps_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (rps_window_parent_class)->size_allocate (widget, width, height, baseline);

  if (is_short (widget) != gtk_widget_has_css_class (widget, "short"))
    gtk_widget_add_tick_callback (widget, restyle, NULL, NULL);
}

static void
rps_window_finalize (GObject *object)
{
  RpsWindow *self = RPS_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->host);
  g_clear_object (&self->recorder);
  g_clear_object (&self->history);
  g_clear_pointer (&self->seeds, g_rand_free);

  G_OBJECT_CLASS (rps_window_parent_class)->finalize (object);
}

static void
rps_window_class_init (RpsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_window_finalize;
  widget_class->show = rps_window_show;
  widget_class->size_allocate = rps_window_size_allocate;
  widget_class->unmap = rps_window_unmap;

  /* Not as the other shortcuts are, or an entry could not undo its typing. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  g_type_ensure (RPS_TYPE_BUTTON); /* for every view */
  g_type_ensure (RPS_TYPE_NAVIGATOR);
  g_type_ensure (RPS_TYPE_NOTICE);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, navigator);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, notice);
}

static void
rps_window_init (RpsWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", activate_export },

    { "help", activate_help },           { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts }, { "about", activate_about },
  };

  self->seeds = g_rand_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  rps_window_add_view_actions (self);
  rps_compat_mend_names (GTK_WIDGET (self->notice));
  rps_input_guard_attach (GTK_WINDOW (self));
}

RpsWindow *
rps_window_new (GtkApplication *application, GSettings *settings, const char *history_path)
{
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings = g_object_ref (settings);
  self->history = rps_history_new (history_path);
  self->recorder = rps_recorder_new (self->history);
  self->host = rps_host_new (self->history, self->recorder);
  g_signal_connect_object (self->history, "notice", G_CALLBACK (rps_notice_show), self->notice,
                           G_CONNECT_SWAPPED);

  return self;
}

RpsGame *
rps_window_get_game (RpsWindow *self)
{
  g_return_val_if_fail (RPS_IS_WINDOW (self), NULL);

  return rps_recorder_get_game (self->recorder);
}
