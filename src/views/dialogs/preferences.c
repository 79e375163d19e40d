#include "views/dialogs/preferences.h"

#include <glib/gi18n.h>

#include "widgets/compat.h"

#define HEIGHT 480

GtkWidget *
rps_preferences_new (GSettings *settings)
{
  static const char *const keys[] = { "five-throws", "both-at-once", "show-gauge", "animate" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/roshambo/views/dialogs/preferences.ui");

  /* Each switch has its key for an id. */
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (settings, keys[i], gtk_builder_get_object (builder, keys[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);

  return rps_compat_dialog_new (_ ("Preferences"),
                                GTK_WIDGET (gtk_builder_get_object (builder, "page")), HEIGHT);
}
