#include "widgets/compat.h"

#define DIALOG_WIDTH 480

/* Later versions must be started by the application, which first gives them its id for the portals.
 */
#define SKIPS_THEME (!GTK_CHECK_VERSION (4, 16, 0))
#define NO_THEME "Empty"

void
rps_compat_prepare_gtk (void)
{
  if (SKIPS_THEME)
    g_setenv ("GTK_THEME", NO_THEME, FALSE);
}

void
rps_compat_start_gtk (void)
{
  if (!SKIPS_THEME || g_strcmp0 (g_getenv ("GTK_THEME"), NO_THEME) != 0)
    return;

  gtk_init ();
  gtk_settings_get_default ();
  g_unsetenv ("GTK_THEME");
}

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
new_frame (GtkWidget *content, const char *title)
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

  /* The page's scrolled window takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (content)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  return frame;
}

#if ADW_CHECK_VERSION(1, 5, 0)

void
rps_compat_show_dialog (GtkWidget *parent, const char *title, GtkWidget *content, int height)
{
  rps_compat_present (g_object_new (ADW_TYPE_DIALOG, "title", title, "child",
                                    new_frame (content, title), "content-width", DIALOG_WIDTH,
                                    "content-height", height, NULL),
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
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", new_frame (content, title),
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
  rps_compat_mend_names (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

#endif

static gboolean
hides_description (GtkWidget *widget)
{
  /* Before 4.10 only a window counts as showing, and Orca 48 ignores the changes of all else. */
  if (!GTK_CHECK_VERSION (4, 10, 0))
    return TRUE;

  /* Later, a relation takes its place, as to a row's subtitle. A spin button's says the same. */
  return GTK_CHECK_VERSION (4, 12, 0) && !GTK_IS_SPIN_BUTTON (widget) &&
         gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
}

/* Orca 48 also speaks a new description of the window. gtk_accessible_announce() will not do: in
 * GTK 4.22 it crashes on the stand-in that is used where there is no accessibility bus. */
void
rps_compat_repeat_news (GtkWidget *widget, const char *text)
{
  if (gtk_widget_get_root (widget) != NULL && hides_description (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_root (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

#if GTK_CHECK_VERSION(4, 12, 0)

void
rps_compat_mend_names (GtkWidget *widget)
{
}

#else

/* GTK before 4.12 would speak the class names of icons, and nothing at all for an entry row. */
void
rps_compat_mend_names (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *row =
      GTK_IS_TEXT (widget) ? gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW) : NULL;

  if (GTK_IS_POPOVER (widget))
    return;

  if (GTK_IS_IMAGE (widget) || GTK_IS_LIST_VIEW (widget))
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  if (GTK_IS_IMAGE (widget) && GTK_IS_BUTTON (parent))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (row != NULL)
    {
      g_object_set (widget, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                                      -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rps_compat_mend_names (child);
}

#endif

void
rps_compat_play (AdwAnimation *animation)
{
  /* libadwaita 1.2 leaks an animation that plays, and is started again with motion turned off. */
  if (adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING)
    adw_animation_reset (animation);
  adw_animation_play (animation);

#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    adw_animation_skip (animation);
#endif
}
