#include "widgets/compat.h"

#include <glib/gi18n.h>

#include "widgets/input/latin-shortcuts.h"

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

/* The window's own shortcuts may not reach into a dialog. */
static gboolean
forward (GtkWidget *dialog, GVariant *action, gpointer window)
{
  return gtk_widget_activate_action (window, g_variant_get_string (action, NULL), NULL);
}

static void
add_shortcut (GtkWidget *dialog, GtkWindow *window, const char *keys, const char *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                       gtk_callback_action_new (forward, window, NULL), "s",
                                       action));
  gtk_widget_add_controller (dialog, controller);
}

GtkWidget *
rps_compat_dialog_new (const char *title, GtkWidget *page, int height)
{
  /* The page's scrolled window takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

#if ADW_CHECK_VERSION(1, 5, 0)
  GtkWidget *frame = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", page, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (frame), adw_header_bar_new ());

  return g_object_new (ADW_TYPE_DIALOG, "title", title, "child", frame, "content-width",
                       DIALOG_WIDTH, "content-height", height, NULL);
#else
  GtkWidget *frame = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_vexpand (page, TRUE);
  gtk_box_append (GTK_BOX (frame), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (frame), page);

  return g_object_new (ADW_TYPE_WINDOW, "title", title, "content", frame, "default-width",
                       DIALOG_WIDTH, "default-height", height, NULL);
#endif
}

GtkWidget *
rps_compat_about_new (void)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return GTK_WIDGET (adw_about_dialog_new ());
#else
  return adw_about_window_new ();
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define QUESTION_TYPE ADW_TYPE_ALERT_DIALOG
#define QUESTION(function) adw_alert_dialog_##function
#else
#define QUESTION_TYPE ADW_TYPE_MESSAGE_DIALOG
#define QUESTION(function) adw_message_dialog_##function
#endif

GtkWidget *
rps_compat_question_new (const char *heading,
                         const char *body,
                         const char *safe,
                         const char *destructive)
{
  gpointer dialog = g_object_new (QUESTION_TYPE, "heading", heading, "body", body, "close-response",
                                  "cancel", NULL);

  QUESTION (add_responses)
  (dialog, "cancel", _ ("_Cancel"), "destructive", destructive, "safe", safe, NULL);
  QUESTION (set_response_appearance) (dialog, "destructive", ADW_RESPONSE_DESTRUCTIVE);
  QUESTION (set_response_appearance) (dialog, "safe", ADW_RESPONSE_SUGGESTED);
  QUESTION (set_default_response) (dialog, "safe");

  return dialog;
}

void
rps_compat_grow (GtkWidget *dialog, float factor)
{
  const char *width_key = ADW_CHECK_VERSION (1, 5, 0) ? "content-width" : "default-width";
  const char *height_key = ADW_CHECK_VERSION (1, 5, 0) ? "content-height" : "default-height";
  int width, height;

  /* A question keeps to a width in pixels, whatever the size of its text. */
  if (G_TYPE_CHECK_INSTANCE_TYPE (dialog, QUESTION_TYPE) && factor > 1.5f)
    gtk_widget_set_size_request (dialog, (int) (DIALOG_WIDTH * factor), -1);

  /* −1 stands for the natural size. */
  g_object_get (dialog, width_key, &width, height_key, &height, NULL);
  g_object_set (dialog, width_key, MAX (-1, (int) (width * factor)), height_key,
                MAX (-1, (int) (height * factor)), NULL);
}

#if ADW_CHECK_VERSION(1, 5, 0)
/* If the window is resized while a dialog fades away, libadwaita 1.9 drops the dialog in the midst
 * of laying it out, and goes on to use it. */
static void
keep_until_idle (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}
#endif

void
rps_compat_present (GtkWidget *dialog, GtkWindow *window, GCallback on_closed)
{
  add_shortcut (dialog, window, "<Control>q", "app.quit");
  add_shortcut (dialog, window, "<Control>w", "win.close");
  rps_latin_shortcuts_attach (dialog);

#if ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (dialog, "closed", on_closed, window, G_CONNECT_SWAPPED);
  g_signal_connect (dialog, "unmap", G_CALLBACK (keep_until_idle), NULL);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
#else
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  if (!ADW_IS_ABOUT_WINDOW (dialog) && !ADW_IS_MESSAGE_DIALOG (dialog))
    gtk_window_set_default_size (GTK_WINDOW (dialog),
                                 MIN (width, gtk_widget_get_width (GTK_WIDGET (window))),
                                 MIN (height, gtk_widget_get_height (GTK_WIDGET (window))));
  add_shortcut (dialog, window, "Escape", "win.close");
  g_object_set (dialog, "transient-for", window, "modal", TRUE, NULL);
  g_signal_connect_object (dialog, "unmap", on_closed, window, G_CONNECT_SWAPPED);
  rps_compat_mend_names (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

void
rps_compat_close (GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_force_close (ADW_DIALOG (dialog));
#else
  /* A key event may keep it alive, and in GTK 4.8 it would go on to use a freed parent. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  gtk_window_destroy (GTK_WINDOW (dialog));
#endif
}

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

/* GTK 4.22 names a menu's item after a label that it keeps from screen readers, so it has none. */
void
rps_compat_mend_menu (GtkWidget *widget)
{
  if (g_str_equal (gtk_widget_get_css_name (widget), "modelbutton"))
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "text", &text, NULL);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                      -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rps_compat_mend_menu (child);
}

void
rps_compat_name_list_item (GtkListItem *item, const char *name)
{
  g_object_set (item, "accessible-label", name, NULL);
}

#else

static void
tell_choice (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
}

static void
tell_if_hidden (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

/* A question has its buttons twice, for either way to lay them out, and names each twice. */
static void
mend_answer (GtkWidget *button)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
      gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)))), -1);
  g_signal_connect_after (button, "map", G_CALLBACK (tell_if_hidden), NULL);
  g_signal_connect_after (button, "unmap", G_CALLBACK (tell_if_hidden), NULL);
  tell_if_hidden (button);
}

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

  if (GTK_IS_BUTTON (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_MESSAGE_DIALOG) != NULL)
    mend_answer (widget);

  /* Orca would call it a push button, and not say whether it is the chosen one. */
  if (GTK_IS_TOGGLE_BUTTON (widget) && !GTK_IS_MENU_BUTTON (parent))
    {
      g_object_set (widget, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);
      g_signal_connect (widget, "toggled", G_CALLBACK (tell_choice), NULL);
      tell_choice (GTK_TOGGLE_BUTTON (widget));
    }

  if (row != NULL)
    {
      /* The row passes for an entry too, so Orca would read both. */
      g_object_set (row, "accessible-role", GTK_ACCESSIBLE_ROLE_GENERIC, NULL);
      g_object_set (widget, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                                      -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rps_compat_mend_names (child);
}

/* A blank is a name that Orca does not speak, and with none GTK would give it the class's. */
void
rps_compat_mend_menu (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_POPOVER (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, " ",
                                    -1);

  if (GTK_IS_STACK (parent))
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (parent), widget)),
        GTK_ACCESSIBLE_PROPERTY_LABEL, " ", -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rps_compat_mend_menu (child);
}

void
rps_compat_name_list_item (GtkListItem *item, const char *name)
{
}

#endif

gboolean
rps_compat_wants_motion (void)
{
  gboolean animate;
  int reduced = 0;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animate, NULL);
  if (GTK_CHECK_VERSION (4, 22, 0))
    g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &reduced, NULL);

  return animate && reduced == 0;
}

void
rps_compat_play (AdwAnimation *animation)
{
  /* libadwaita 1.2 leaks an animation that plays, and is started again with motion turned off. */
  if (adw_animation_get_state (animation) == ADW_ANIMATION_PLAYING)
    adw_animation_reset (animation);
  adw_animation_play (animation);
  if (!rps_compat_wants_motion ())
    adw_animation_skip (animation);
}
