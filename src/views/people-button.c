#include "views/people-button.h"

#include <glib/gi18n.h>

#include "model/list.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define MOST_OFFERED 40

/* Not before there are people, so that the first start is quick. */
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

GtkWidget *
rps_people_button_new (GListModel *people)
{
  GtkWidget *bin = adw_bin_new ();

  g_signal_connect_object (people, "items-changed", G_CALLBACK (on_people_changed), bin,
                           G_CONNECT_SWAPPED);
  on_people_changed (ADW_BIN (bin), 0, 0, 0, people);

  return bin;
}
