#include "widgets/controls/choice.h"

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"

static void
on_choice_changed (AdwComboRow *row, GParamSpec *spec, const char *name)
{
  GtkStringObject *item = adw_combo_row_get_selected_item (row);
  const char *choice = item != NULL ? gtk_string_object_get_string (item) : "";
  g_autofree char *spoken = rps_words_value (name, choice);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), choice);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  rps_speech_set_name (row, spoken);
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

static void
on_item_bound (GtkListItemFactory *factory, GtkListItem *item)
{
  rps_compat_name_list_item (item, gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
release_factory (gpointer factory, GClosure *closure)
{
  g_object_unref (factory);
}

static GtkWidget *
find_part (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_part (child, type);

  return found;
}

static void
fill_list (GtkWidget *popover, GtkListItemFactory *factory)
{
  adw_combo_row_set_list_factory (
      ADW_COMBO_ROW (gtk_widget_get_ancestor (popover, ADW_TYPE_COMBO_ROW)), factory);
}

void
rps_choice_show_as_title (AdwComboRow *row, const char *name)
{
  g_autoptr (GtkListItemFactory) nothing = gtk_signal_list_item_factory_new ();
  GtkListItemFactory *factory = adw_combo_row_get_factory (row);
  GtkWidget *popover = find_part (GTK_WIDGET (row), GTK_TYPE_POPOVER);

  g_signal_connect_after (factory, "setup", G_CALLBACK (on_item_set_up), NULL);
  g_signal_connect_after (factory, "bind", G_CALLBACK (on_item_bound), NULL);
  rps_speech_set_name (find_part (popover, GTK_TYPE_LIST_VIEW), name);

  /* GTK would make a row for each choice at once, though most lists are never opened. */
  g_signal_connect_data (popover, "realize", G_CALLBACK (fill_list), g_object_ref (factory),
                         release_factory, 0);
  adw_combo_row_set_factory (row, nothing);
  g_signal_connect (row, "notify::selected-item", G_CALLBACK (on_choice_changed), (gpointer) name);
}

void
rps_choice_offer (AdwComboRow *row, GStrv choices, guint selected, gpointer data)
{
  GtkStringList *list = GTK_STRING_LIST (adw_combo_row_get_model (row));
  guint n_kept = 0;

  while (choices[n_kept] != NULL &&
         g_strcmp0 (choices[n_kept], gtk_string_list_get_string (list, n_kept)) == 0)
    n_kept++;

  g_signal_handlers_block_matched (row, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, data);
  gtk_string_list_splice (list, n_kept, g_list_model_get_n_items (G_LIST_MODEL (list)) - n_kept,
                          (const char *const *) choices + n_kept);
  adw_combo_row_set_selected (row, selected);
  g_signal_handlers_unblock_matched (row, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, data);
}
