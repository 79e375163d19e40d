#include "ui/compat.h"

#define DIALOG_WIDTH 480

static void
add_shortcut (GtkWidget *dialog, const char *keys, GtkShortcutAction *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
  gtk_widget_add_controller (dialog, controller);
}

/* The window's own shortcuts do not reach into a dialog. */
static gboolean
quit (GtkWidget *dialog, GVariant *args, gpointer parent)
{
  /* The key event keeps this window alive, and in GTK 4.8 it would go on to use a freed parent. */
  if (GTK_IS_WINDOW (dialog))
    {
      gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
      gtk_window_destroy (GTK_WINDOW (dialog));
    }

  return gtk_widget_activate_action (parent, "app.quit", NULL);
}

static GtkWidget *
new_frame (GtkWidget *content)
{
  GtkWidget *header = adw_header_bar_new ();
#if ADW_CHECK_VERSION(1, 5, 0)
  GtkWidget *frame = adw_toolbar_view_new ();

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (frame), header);
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (frame), content);
#else
  GtkWidget *frame = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (frame), header);
  gtk_box_append (GTK_BOX (frame), content);
#endif

  return frame;
}

#if ADW_CHECK_VERSION(1, 5, 0)

void
rps_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int height)
{
  rps_compat_present (g_object_new (ADW_TYPE_DIALOG, "title", title, "child", new_frame (content),
                                    "content-width", DIALOG_WIDTH, "content-height", height, NULL),
                      parent);
}

GtkWidget *
rps_compat_about_new (void)
{
  return GTK_WIDGET (adw_about_dialog_new ());
}

void
rps_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
  add_shortcut (dialog, "<Control>q", gtk_callback_action_new (quit, parent, NULL));
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

#else

void
rps_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));

  rps_compat_present (
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", new_frame (content),
                    "default-width", MIN (DIALOG_WIDTH, gtk_widget_get_width (window)),
                    "default-height", MIN (height, gtk_widget_get_height (window)), NULL),
      parent);
}

GtkWidget *
rps_compat_about_new (void)
{
  return adw_about_window_new ();
}

void
rps_compat_present (GtkWidget *dialog, GtkWidget *parent)
{
  add_shortcut (dialog, "<Control>q", gtk_callback_action_new (quit, parent, NULL));
  add_shortcut (dialog, "Escape|<Control>w", gtk_named_action_new ("window.close"));

  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

void
rps_compat_announce (GtkWidget *widget, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  GtkAccessible *window = GTK_ACCESSIBLE (gtk_widget_get_root (widget));
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (window);

  /* With no accessibility bus GTK falls back on this context, and crashes if it must announce. */
  if (text != NULL && context != NULL &&
      !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (window, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* A screen reader speaks a new description of the control that has the focus. */
  static GtkAccessible *described;

  if (described != NULL)
    gtk_accessible_update_property (described, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);

  g_set_weak_pointer (
      &described,
      text != NULL ? GTK_ACCESSIBLE (gtk_root_get_focus (gtk_widget_get_root (widget))) : NULL);
  if (described != NULL)
    gtk_accessible_update_property (described, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
#endif
}

void
rps_compat_play (AdwAnimation *animation)
{
  adw_animation_play (animation);

#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    adw_animation_skip (animation);
#endif
}
