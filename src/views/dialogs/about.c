#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "config.h"
#include "widgets/compat.h"

GtkWidget *
rps_about_new (void)
{
  GtkWidget *about = rps_compat_about_new ();

  g_object_set (about, "application-name", "Roshambo", "application-icon", APP_ID, "version",
                VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                _ ("Rock, paper, scissors against the computer, a friend or a whole room"), NULL);

  return about;
}
