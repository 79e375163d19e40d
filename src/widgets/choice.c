#include "widgets/choice.h"

#include "text/words.h"
#include "widgets/column.h"
#include "widgets/speech.h"

static void
on_choice_changed (AdwComboRow *row, GParamSpec *spec, GtkLabel *label)
{
  GtkStringObject *item = adw_combo_row_get_selected_item (row);
  const char *choice = item != NULL ? gtk_string_object_get_string (item) : "";
  g_autofree char *name =
      rps_words_value (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), choice);

  gtk_label_set_text (label, choice);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  rps_speech_set_name (row, name);
}

/* The list cuts long choices off too, and may leave two names looking alike. */
static void
on_item_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  if (GTK_IS_LABEL (label))
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, "width-chars", 16, NULL);
}

void
rps_choice_show_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) nothing = gtk_signal_list_item_factory_new ();
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                    GTK_JUSTIFY_RIGHT, "xalign", 1.0f, "width-chars", 8, NULL);
  GtkWidget *column = g_object_new (RPS_TYPE_COLUMN, "child", label, NULL);

  g_signal_connect_after (adw_combo_row_get_factory (row), "setup", G_CALLBACK (on_item_set_up),
                          NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, nothing);

  /* Before the arrow. */
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), column);
  gtk_widget_insert_after (column, gtk_widget_get_parent (column), NULL);
  g_signal_connect_object (row, "notify::selected-item", G_CALLBACK (on_choice_changed), label,
                           G_CONNECT_DEFAULT);
}
