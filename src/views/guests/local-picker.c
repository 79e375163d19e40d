#include "views/guests/local-picker.h"

#include "text/group/list-words.h"
#include "views/group/name-chips.h"
#include "views/known-people.h"
#include "widgets/controls/label.h"

struct _RpsLocalPicker
{
  GtkBox parent_instance;

  GtkFlowBox *chips;
  GtkEditable *entry;
  RpsLabel *message;
  GtkFlowBox *offers;

  /* As they are shown. */
  RpsRoster locals;
  RpsRoster offered;

  GSettings *settings;
  RpsLobby *lobby;
};

G_DEFINE_FINAL_TYPE (RpsLocalPicker, rps_local_picker, GTK_TYPE_BOX)

/* Those who are refused stay in the entry. */
static gboolean
add_names (RpsLocalPicker *self, GPtrArray *names)
{
  g_autoptr (GString) refused = g_string_new (NULL);
  g_autofree char *trouble = NULL;
  RpsRoster people;
  guint n_before;

  rps_lobby_get_people (self->lobby, &people);
  n_before = people.len;
  trouble = rps_list_words_add (&people, names, refused);
  for (guint i = n_before; i < people.len; i++)
    rps_lobby_add_local (self->lobby, &people.people[i]);

  gtk_editable_set_text (self->entry, refused->str);
  rps_label_announce (self->message, trouble);
  if (trouble != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return trouble == NULL;
}

static void
on_entry_activated (RpsLocalPicker *self)
{
  if (*gtk_editable_get_text (self->entry) != '\0')
    rps_local_picker_commit (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
}

static void
on_typed (RpsLocalPicker *self)
{
  rps_label_set_text (self->message, NULL);
}

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (names, g_variant_dup_string (name, NULL));
  add_names (RPS_LOCAL_PICKER (widget), names);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *index)
{
  RpsLocalPicker *self = RPS_LOCAL_PICKER (widget);

  if (g_variant_get_uint32 (index) < self->locals.len)
    rps_lobby_remove_local (self->lobby, &self->locals.people[g_variant_get_uint32 (index)]);
}

static void
rps_local_picker_class_init (RpsLocalPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "people.pick", "s", activate_pick);
  gtk_widget_class_install_action (widget_class, "names.remove", "u", activate_remove);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/guests/local-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsLocalPicker, chips);
  gtk_widget_class_bind_template_child (widget_class, RpsLocalPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsLocalPicker, message);
  gtk_widget_class_bind_template_child (widget_class, RpsLocalPicker, offers);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, rps_local_picker_commit);
}

static void
rps_local_picker_init (RpsLocalPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_local_picker_set_up (RpsLocalPicker *self,
                         GSettings *settings,
                         RpsHistory *history,
                         RpsLobby *lobby)
{
  self->settings = settings;
  self->lobby = lobby;
  rps_known_people_offer (ADW_ENTRY_ROW (self->entry), rps_history_get_people (history));
}

/* The group that played here last is on offer, since some of them may be in the room. */
void
rps_local_picker_update (RpsLocalPicker *self)
{
  RpsRoster locals = rps_lobby_get_locals (self->lobby);
  RpsRoster group = rps_settings_get_group (self->settings);
  RpsRoster offered = { 0 };
  RpsRoster people;

  rps_lobby_get_people (self->lobby, &people);
  for (guint i = 0; i < MIN (group.len, RPS_NAME_CHIPS_MOST_OFFERED); i++)
    if (!rps_roster_has (&people, &group.people[i]))
      offered.people[offered.len++] = group.people[i];

  if (!rps_roster_equal (&locals, &self->locals))
    rps_name_chips_show (self->chips, &locals);
  if (!rps_roster_equal (&offered, &self->offered))
    rps_name_chips_offer (self->offers, &offered);
  self->locals = locals;
  self->offered = offered;
}

gboolean
rps_local_picker_commit (RpsLocalPicker *self)
{
  g_auto (RpsNameList) list =
      rps_name_list_read (gtk_editable_get_text (self->entry), rps_list_words_ands ());

  return add_names (self, list.names);
}
