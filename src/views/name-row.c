#include "views/name-row.h"

#include "core/name.h"
#include "text/shorten.h"

struct _RpsNameRow
{
  AdwEntryRow parent_instance;

  gboolean was_cut; /* by the last edit */
};

static guint cut_signal;

G_DEFINE_FINAL_TYPE (RpsNameRow, rps_name_row, ADW_TYPE_ENTRY_ROW)

static void
on_insert_text (GtkEditable *entry, const char *text, int length, int *position, RpsNameRow *self)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  g_autofree char *flat = rps_name_flatten (valid);
  glong room = RPS_NAME_MAX_CHARS - g_utf8_strlen (gtk_editable_get_text (entry), -1);
  gboolean too_long = g_utf8_strlen (flat, -1) > room;

  self->was_cut = too_long;
  if (too_long)
    rps_shorten_in_place (flat, room);

  g_signal_stop_emission_by_name (entry, "insert-text");
  g_signal_handlers_block_by_func (entry, on_insert_text, self);
  gtk_editable_insert_text (entry, flat, -1, position);
  g_signal_handlers_unblock_by_func (entry, on_insert_text, self);

  if (too_long)
    g_signal_emit (self, cut_signal, 0);
}

static void
on_delete_text (RpsNameRow *self)
{
  self->was_cut = FALSE;
}

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *name)
{
  gtk_editable_set_text (GTK_EDITABLE (widget), g_variant_get_string (name, NULL));
}

static void
rps_name_row_class_init (RpsNameRowClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "people.pick", "s", activate_pick);
  cut_signal = g_signal_new ("cut", RPS_TYPE_NAME_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
rps_name_row_init (RpsNameRow *self)
{
  adw_entry_row_set_input_purpose (ADW_ENTRY_ROW (self), GTK_INPUT_PURPOSE_NAME);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self)), "insert-text",
                           G_CALLBACK (on_insert_text), self, G_CONNECT_DEFAULT);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (self)), "delete-text",
                           G_CALLBACK (on_delete_text), self, G_CONNECT_SWAPPED);
}

gboolean
rps_name_row_was_cut (RpsNameRow *self)
{
  return self->was_cut;
}
