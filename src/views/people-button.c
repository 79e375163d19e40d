#include "views/people-button.h"

#include <glib/gi18n.h>

#include "model/list.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define MOST_OFFERED 40

struct _RpsPeopleButton
{
  AdwBin parent_instance;

  GMenu *menu; /* the button's */
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (RpsPeopleButton, rps_people_button, ADW_TYPE_BIN)

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, picked_signal, 0, g_variant_get_string (parameter, NULL));
}

static void
make_button (RpsPeopleButton *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "avatar-default-symbolic", "has-frame",
                    FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Known Players"), NULL);

  self->menu = menu;
  rps_menu_button_set_lazily (button, G_MENU_MODEL (menu));
  rps_speech_set_name (button, _ ("Known Players"));
  rps_compat_mend_names (GTK_WIDGET (button));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
}

static void
on_people_changed (RpsPeopleButton *self,
                   guint position,
                   guint removed,
                   guint added,
                   GListModel *people)
{
  guint n_people = g_list_model_get_n_items (people);

  gtk_widget_set_visible (GTK_WIDGET (self), n_people > 0);
  if (n_people == 0)
    return;
  if (self->menu == NULL)
    make_button (self);

  g_menu_remove_all (self->menu);
  for (guint i = 0; i < MIN (n_people, MOST_OFFERED); i++)
    {
      const RpsPlayer *person = rps_list_get_value (people, i);
      g_autoptr (GString) label = g_string_new (rps_words_player (person));
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "people.pick", "s", person->name);
      g_menu_append_item (self->menu, item);
    }
}

static void
rps_people_button_class_init (RpsPeopleButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", RPS_TYPE_PEOPLE_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "people.pick", "s", activate_pick);
}

static void
rps_people_button_init (RpsPeopleButton *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
rps_people_button_offer (RpsPeopleButton *self, GListModel *people)
{
  g_signal_connect_object (people, "items-changed", G_CALLBACK (on_people_changed), self,
                           G_CONNECT_SWAPPED);
  on_people_changed (self, 0, 0, 0, people);
}
