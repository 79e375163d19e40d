#include "widgets/controls/menu-button.h"

#include "widgets/compat.h"
#include "widgets/speech.h"

/* When a submenu is open, GTK 4.8 leaves the focus in the closed menu, and no key works any more.
 */
static gboolean
return_focus (gpointer button)
{
  GtkRoot *root = gtk_widget_get_root (button);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, button) &&
      !gtk_widget_activate_action (button, "view.reclaim-focus", NULL))
    gtk_widget_grab_focus (gtk_widget_get_first_child (button));

  return G_SOURCE_REMOVE;
}

/* Newer GTK gives the focus to the button after this, so wait for an idle. */
static void
on_menu_closed (GtkWidget *popover, GtkWidget *button)
{
  g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (button), g_object_unref);
}

static void
ensure_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (rps_compat_mend_menu),
                    NULL);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "unmap",
                          G_CALLBACK (on_menu_closed), button);
}

void
rps_menu_button_set_lazily (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, ensure_menu, g_object_ref (menu), g_object_unref);
}

void
rps_menu_button_set_popover (GtkMenuButton *button, GtkWidget *popover)
{
  gtk_menu_button_set_popover (button, popover);
  g_signal_connect_after (popover, "unmap", G_CALLBACK (on_menu_closed), button);
}

void
rps_menu_button_set_name (GtkMenuButton *button, const char *name)
{
  GtkWidget *const parts[] = { GTK_WIDGET (button),
                               gtk_widget_get_first_child (GTK_WIDGET (button)) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (parts[i]),
                                     GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (parts[i]),
                                     GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
      rps_speech_set_name (parts[i], name);
    }
}
