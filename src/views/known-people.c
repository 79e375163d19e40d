#include "views/known-people.h"

#include <glib/gi18n.h>

#include "model/list.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/controls/button.h"
#include "widgets/controls/menu-button.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define MOST_OFFERED 40
#define MOST_SUGGESTED 3
#define ROW_KEY "rps-suggestions"

/* The button is made only once there are people, so that the first start is quick. */
static void
make_button (AdwBin *bin)
{
  GMenu *menu = g_menu_new ();
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "avatar-default-symbolic", "has-frame",
                    FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Known Players"), NULL);

  g_object_set_data_full (G_OBJECT (bin), "menu", menu, g_object_unref);
  rps_menu_button_set_lazily (button, G_MENU_MODEL (menu));
  rps_speech_set_name (button, _ ("Known Players"));
  rps_compat_mend_names (GTK_WIDGET (button));
  adw_bin_set_child (bin, GTK_WIDGET (button));
}

static void
on_people_changed (AdwBin *bin, guint position, guint removed, guint added, GListModel *people)
{
  guint n_people = g_list_model_get_n_items (people);
  GMenu *menu;

  gtk_widget_set_visible (GTK_WIDGET (bin), n_people > 0);
  if (n_people == 0)
    return;
  if (adw_bin_get_child (bin) == NULL)
    make_button (bin);

  menu = g_object_get_data (G_OBJECT (bin), "menu");

  g_menu_remove_all (menu);
  for (guint i = 0; i < MIN (n_people, MOST_OFFERED); i++)
    {
      const RpsPlayer *person = rps_list_get_value (people, i);
      g_autoptr (GString) label = g_string_new (rps_words_player (person));
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "people.pick", "s", person->name);
      g_menu_append_item (menu, item);
    }
}

static void
hide_suggestions (GtkWidget *entry)
{
  GtkWidget *row = g_object_get_data (G_OBJECT (entry), ROW_KEY);

  if (row != NULL)
    gtk_widget_set_visible (row, FALSE);
}

static void
on_suggestion_clicked (GtkButton *button, GtkEditable *entry)
{
  g_autofree char *name = g_strdup (g_object_get_data (G_OBJECT (button), "name"));

  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_set_text (entry, name);
  gtk_editable_set_position (entry, -1);
  hide_suggestions (GTK_WIDGET (entry));
}

static void
suggest (GtkWidget *entry, GtkWidget *box, const RpsPlayer *person)
{
  GtkWidget *button = g_object_new (RPS_TYPE_BUTTON, "label", rps_words_player (person), NULL);

  gtk_widget_add_css_class (button, "slim");
  g_object_set_data_full (G_OBJECT (button), "name", g_strdup (person->name), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_suggestion_clicked), entry);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
ensure_row (GtkWidget *entry)
{
  GtkWidget *row = g_object_get_data (G_OBJECT (entry), ROW_KEY);

  if (row != NULL)
    return row;

  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, "child",
                      gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), NULL);
  gtk_widget_add_css_class (row, "suggestions");
  rps_speech_set_name (row, _ ("Known Players"));
  gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (entry)), row,
                       gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (entry)) + 1);
  g_object_set_data (G_OBJECT (entry), ROW_KEY, row);

  return row;
}

/* Those whose names begin with @typed come before those that only have it. */
static GPtrArray *
find_people (GListModel *people, const char *typed)
{
  GPtrArray *found = g_ptr_array_new ();
  guint n_beginning = 0;

  for (guint i = 0; i < g_list_model_get_n_items (people) && n_beginning < MOST_SUGGESTED; i++)
    {
      const RpsPlayer *person = rps_list_get_value (people, i);
      int place = rps_name_find (person->name, typed);

      if (place >= 0 && !rps_name_equal (person->name, typed))
        g_ptr_array_insert (found, place == 0 ? (int) n_beginning++ : -1, (gpointer) person);
    }

  return found;
}

static void
on_text_changed (GtkWidget *entry, GListModel *people)
{
  g_autofree char *typed = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_autoptr (GPtrArray) found = *typed != '\0' && gtk_widget_get_focus_child (entry) != NULL
                                    ? find_people (people, typed)
                                    : NULL;
  GtkWidget *row;

  if (found == NULL || found->len == 0)
    {
      hide_suggestions (entry);
      return;
    }

  row = ensure_row (entry);
  rps_box_clear (gtk_widget_get_first_child (row));
  for (guint i = 0; i < MIN (found->len, MOST_SUGGESTED); i++)
    suggest (entry, gtk_widget_get_first_child (row), found->pdata[i]);
  gtk_widget_set_visible (row, TRUE);
}

static gboolean
on_key_pressed (GtkWidget *entry, guint keyval)
{
  GtkWidget *row = g_object_get_data (G_OBJECT (entry), ROW_KEY);

  return keyval == GDK_KEY_Down && row != NULL && gtk_widget_get_visible (row) &&
         gtk_widget_child_focus (gtk_widget_get_first_child (row), GTK_DIR_TAB_FORWARD);
}

/* With its pencil, the entry would look like a way to rename someone. */
static void
hide_pencil (GtkWidget *widget)
{
  if (GTK_IS_IMAGE (widget) && gtk_widget_has_css_class (widget, "edit-icon"))
    gtk_image_clear (GTK_IMAGE (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hide_pencil (child);
}

void
rps_known_people_offer (AdwEntryRow *entry, GListModel *people)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *bin = adw_bin_new ();

  hide_pencil (GTK_WIDGET (entry));
  adw_entry_row_add_suffix (entry, bin);
  g_signal_connect_object (people, "items-changed", G_CALLBACK (on_people_changed), bin,
                           G_CONNECT_SWAPPED);
  on_people_changed (ADW_BIN (bin), 0, 0, 0, people);

  g_signal_connect_object (entry, "changed", G_CALLBACK (on_text_changed), people,
                           G_CONNECT_DEFAULT);
  g_signal_connect (entry, "unmap", G_CALLBACK (hide_suggestions), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), entry);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))), keys);
}
