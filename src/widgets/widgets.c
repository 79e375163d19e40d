#include "widgets/widgets.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"

#define UPDATE_KEY "rps-update"

typedef struct
{
  GtkWidget *widget;
  GSourceOnceFunc function;
  guint source; /* 0 unless it is due */
} Update;

void
rps_box_clear (gpointer box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box)) != NULL;)
    gtk_box_remove (box, child);
}

void
rps_flow_box_clear (GtkFlowBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_flow_box_remove (box, child);
}

void
rps_widget_set_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
rps_widget_set_side (gpointer widget, guint side)
{
  rps_widget_set_class (widget, "first", side == RPS_SIDE_FIRST);
  rps_widget_set_class (widget, "second", side == RPS_SIDE_SECOND);
}

void
rps_widget_keep_left_to_right (gpointer widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rps_widget_keep_left_to_right (child);
}

static gboolean
on_update_due (gpointer data)
{
  Update *update = data;

  update->source = 0;
  if (gtk_widget_get_root (update->widget) != NULL)
    update->function (update->widget);

  return G_SOURCE_REMOVE;
}

static void
update_soon (GObject *widget)
{
  Update *update = g_object_get_data (widget, UPDATE_KEY);

  if (update->source == 0)
    update->source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_update_due, update, NULL);
}

static void
update_free (gpointer update)
{
  g_clear_handle_id (&((Update *) update)->source, g_source_remove);
  g_free (update);
}

void
rps_widget_update_soon_on (gpointer widget,
                           gpointer object,
                           const char *signal,
                           GSourceOnceFunc function)
{
  g_object_set_data_full (widget, UPDATE_KEY,
                          g_memdup2 (&(Update){ widget, function }, sizeof (Update)), update_free);
  g_signal_connect_object (object, signal, G_CALLBACK (update_soon), widget, G_CONNECT_SWAPPED);
}

void
rps_widget_unparent_children (gpointer widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

void
rps_widget_dispose (GObject *widget)
{
  rps_widget_unparent_children (widget);

  G_OBJECT_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->dispose (widget);
}

GtkWidget *
rps_text_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);

  return row;
}

GtkWidget *
rps_wrapping_label_new (const char *text, const char *classes, gboolean centred)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes", names, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", centred ? 0.5f : 0.0f,
                       "width-chars", centred ? -1 : 9, "justify",
                       centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);
}

GtkWidget *
rps_box_new (GtkOrientation orientation, int spacing, ...)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);
  va_list children;

  va_start (children, spacing);
  for (GtkWidget *child; (child = va_arg (children, GtkWidget *)) != NULL;)
    gtk_box_append (GTK_BOX (box), child);
  va_end (children);

  return box;
}

AdwPreferencesGroup *
rps_page_add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);

  return group;
}

GtkWidget *
rps_key_cap_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ "key", NULL }, "halign", GTK_ALIGN_CENTER, "valign",
                       GTK_ALIGN_CENTER, NULL);
}

GtkWidget *
rps_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  rps_speech_set_name (button, name);
  rps_compat_mend_names (button);

  return button;
}

GtkWidget *
rps_remove_button_new (const RpsPlayer *person, const char *action, guint index)
{
  g_autofree char *name = rps_words_mention (person);
  /* Translators: a button. %s is a player’s name. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *button = rps_icon_button_new ("window-close-symbolic", remove);

  gtk_widget_add_css_class (button, "remove");
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

void
rps_check_set_label (gpointer check, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0f, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set (check, "child", label, "focus-on-click", FALSE, NULL);
  rps_speech_set_name (check, text);
}
