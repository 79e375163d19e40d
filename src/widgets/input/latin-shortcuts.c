#include "widgets/input/latin-shortcuts.h"

#include "widgets/input/key-reader.h"

static gboolean
matches (gpointer trigger, guint keyval, GdkModifierType state)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return matches (gtk_alternative_trigger_get_first (trigger), keyval, state) ||
           matches (gtk_alternative_trigger_get_second (trigger), keyval, state);

  return GTK_IS_KEYVAL_TRIGGER (trigger) && gtk_keyval_trigger_get_keyval (trigger) == keyval &&
         gtk_keyval_trigger_get_modifiers (trigger) == state;
}

static gboolean
activate (GtkWidget *widget, guint keyval, GdkModifierType state)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      GListModel *list = GTK_IS_SHORTCUT_CONTROLLER (controller) ? G_LIST_MODEL (controller) : NULL;

      for (guint j = 0; list != NULL && j < g_list_model_get_n_items (list); j++)
        {
          g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (list, j);

          if (matches (gtk_shortcut_get_trigger (shortcut), keyval, state) &&
              gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                            gtk_shortcut_get_arguments (shortcut)))
            return TRUE;
        }
    }

  return FALSE;
}

static gboolean
on_key_pressed (GtkWidget *top, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (top));
  guint latin = gdk_unicode_to_keyval (rps_key_get_symbol (keyval, keycode));

  if ((state & GDK_CONTROL_MASK) == 0 || latin == gdk_keyval_to_lower (keyval))
    return GDK_EVENT_PROPAGATE;

  state &= gtk_accelerator_get_default_mod_mask ();
  for (; focus != NULL && focus != top; focus = gtk_widget_get_parent (focus))
    if (activate (focus, latin, state))
      return GDK_EVENT_STOP;

  return activate (top, latin, state);
}

void
rps_latin_shortcuts_attach (GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), widget);
  gtk_widget_add_controller (widget, keys);
}
