#include "ui/name-row.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"
#include "ui/words.h"

#define MOST_OFFERED 30

struct _RpsNameRow
{
  AdwEntryRow parent_instance;

  GtkMenuButton *menu_button; /* NULL until there is someone to offer */
  GMenu *menu;
};

static guint cut_signal;

G_DEFINE_FINAL_TYPE (RpsNameRow, rps_name_row, ADW_TYPE_ENTRY_ROW)

static void
on_insert_text (GtkEditable *entry, const char *text, int length, int *position, RpsNameRow *self)
{
  g_autofree char *given = g_utf8_make_valid (text, length);
  g_autofree char *flat = rps_name_flatten (given);
  glong room = RPS_NAME_MAX_CHARS - g_utf8_strlen (gtk_editable_get_text (entry), -1);
  gboolean too_long = g_utf8_strlen (flat, -1) > room;

  if (too_long)
    *g_utf8_offset_to_pointer (flat, room) = '\0';

  g_signal_stop_emission_by_name (entry, "insert-text");
  g_signal_handlers_block_by_func (entry, on_insert_text, self);
  gtk_editable_insert_text (entry, flat, -1, position);
  g_signal_handlers_unblock_by_func (entry, on_insert_text, self);

  if (too_long)
    g_signal_emit (self, cut_signal, 0);
}

static guint picked_signal;

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_editable_set_text (GTK_EDITABLE (widget), g_variant_get_string (parameter, NULL));
  g_signal_emit (widget, picked_signal, 0);
}

/* A menu is costly, so it is made only when it is opened. */
static void
create_popup (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (RPS_NAME_ROW (data)->menu));
}

static void
add_menu_button (RpsNameRow *self)
{
  self->menu = g_menu_new ();
  self->menu_button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "avatar-default-symbolic", "has-frame",
                    FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Known Players"), NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_popup, self, NULL);
  rps_widget_set_spoken_name (self->menu_button, _ ("Known Players"));
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self), GTK_WIDGET (self->menu_button));
}

static void
rps_name_row_finalize (GObject *object)
{
  g_clear_object (&RPS_NAME_ROW (object)->menu);

  G_OBJECT_CLASS (rps_name_row_parent_class)->finalize (object);
}

static void
rps_name_row_class_init (RpsNameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_name_row_finalize;

  gtk_widget_class_install_action (widget_class, "name.pick", "s", activate_pick);

  picked_signal = g_signal_new ("picked", RPS_TYPE_NAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  cut_signal = g_signal_new ("cut", RPS_TYPE_NAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
rps_name_row_init (RpsNameRow *self)
{
  adw_entry_row_set_input_purpose (ADW_ENTRY_ROW (self), GTK_INPUT_PURPOSE_NAME);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                           G_CALLBACK (on_insert_text), self, G_CONNECT_DEFAULT);
}

void
rps_name_row_offer (RpsNameRow *self, const GArray *people)
{
  g_return_if_fail (RPS_IS_NAME_ROW (self));

  if (self->menu_button == NULL && people->len == 0)
    return;
  if (self->menu_button == NULL)
    add_menu_button (self);

  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), people->len > 0);
  g_menu_remove_all (self->menu);
  for (guint i = 0; i < MIN (people->len, MOST_OFFERED); i++)
    {
      const RpsPlayer *person = &g_array_index (people, RpsPlayer, i);
      g_autoptr (GString) label = g_string_new (rps_words_player (person));
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "name.pick", "s", person->name);
      g_menu_append_item (self->menu, item);
    }
}
