#include "app/window-state.h"

#include "widgets/compat.h"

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

static void
update_motion (GtkSettings *settings, GParamSpec *spec, RpsReveal *reveal)
{
  g_object_set (reveal, "animated", rps_compat_wants_motion (), NULL);
}

void
rps_window_state_attach (GtkWindow *window, RpsGameManager *manager)
{
  GSettings *settings = rps_game_manager_get_parts (manager)->settings;
  RpsReveal *reveal = rps_game_manager_get_parts (manager)->reveal;

  g_object_set (window, "default-width", g_settings_get_int (settings, "window-width"),
                "default-height", g_settings_get_int (settings, "window-height"), "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect (window, "unmap", G_CALLBACK (save_size), settings);

  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update_motion),
                           reveal, G_CONNECT_DEFAULT);
  update_motion (NULL, NULL, reveal);
}
