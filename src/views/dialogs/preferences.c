#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "widgets/compat.h"
#include "widgets/widgets.h"

#define HEIGHT 480

static void
add_switch (AdwPreferencesGroup *group,
            GSettings *settings,
            const char *key,
            const char *title,
            const char *subtitle)
{
  GtkWidget *row = rps_text_row_new (title, subtitle);
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  g_settings_bind (settings, key, control, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  g_object_set (row, "activatable-widget", control, "focusable", FALSE, NULL);
  adw_preferences_group_add (group, row);
}

GtkWidget *
rps_preferences_new (GSettings *settings)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *looks = rps_page_add_group (page, _ ("Looks"));
  AdwPreferencesGroup *ways = rps_page_add_group (page, _ ("Ways to Play"));

  add_switch (looks, settings, "show-gauge", _ ("Gauge"),
              _ ("Show the lead on a gauge instead of as a number"));
  add_switch (looks, settings, "animate", _ ("Animation"),
              _ ("Shake the fists and throw confetti, unless the system asks for no motion"));
  add_switch (ways, settings, "five-throws", _ ("Lizard and Spock"),
              _ ("Five throws instead of three, from the next match on"));
  add_switch (ways, settings, "both-at-once", _ ("Share the Keyboard"),
              _ ("Throw at the same time, each with keys of your own"));

  return rps_compat_dialog_new (_ ("Preferences"), page, HEIGHT);
}
