#include "app/window-state.h"

#include "widgets/compat.h"
#include "widgets/widgets.h"

#define SHORT_HEIGHT 570

static void
save_size (GtkWindow *window, GSettings *settings)
{
  int width, height;

  /* Within the schema's range, which a window manager knows nothing of. */
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", CLAMP (width, 1, G_MAXINT16));
  g_settings_set_int (settings, "window-height", CLAMP (height, 1, G_MAXINT16));
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

static gboolean
restyle (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  rps_widget_set_class (window, "short", gtk_widget_get_height (window) < SHORT_HEIGHT);

  return G_SOURCE_REMOVE;
}

/* The style must not change during layout, so that waits for the next frame. */
static void
on_layout (GtkWidget *window)
{
  if ((gtk_widget_get_height (window) < SHORT_HEIGHT) != gtk_widget_has_css_class (window, "short"))
    gtk_widget_add_tick_callback (window, restyle, NULL, NULL);
}

static void
on_realize (GtkWindow *window)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (window)), "layout",
                           G_CALLBACK (on_layout), window, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
update_motion (GtkSettings *settings, GParamSpec *spec, RpsReveal *reveal)
{
  g_object_set (reveal, "animated", rps_compat_wants_motion (), NULL);
}

void
rps_window_state_attach (GtkWindow *window, RpsGameManager *manager)
{
  GSettings *settings = rps_game_manager_get_settings (manager);
  RpsReveal *reveal = rps_game_manager_get_reveal (manager);

  g_object_set (window, "default-width", g_settings_get_int (settings, "window-width"),
                "default-height", g_settings_get_int (settings, "window-height"), "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect (window, "unmap", G_CALLBACK (save_size), settings);
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);

  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update_motion),
                           reveal, G_CONNECT_DEFAULT);
  update_motion (NULL, NULL, reveal);
}
