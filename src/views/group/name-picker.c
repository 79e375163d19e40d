#include "views/group/name-picker.h"

#include <glib/gi18n.h>

#include "text/group/list-words.h"
#include "text/words.h"
#include "views/group/name-chips.h"
#include "views/known-people.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"

struct _RpsNamePicker
{
  GtkBox parent_instance;

  GtkEditable *entry;
  RpsLabel *message;
  GtkWidget *readings;
  GtkButton *apart_button;
  GtkButton *whole_button;
  GtkLabel *count;
  GtkFlowBox *members;
  GtkFlowBox *offers;

  GSettings *settings;
  RpsParty *party;
  GListModel *known_people;
  RpsRoster roster;
  RpsRoster before;      /* as it was before the last removal, or empty if there is none to undo */
  gboolean is_refilling; /* refused names are being put back in the entry */
  RpsNameList ambiguous; /* until a reading is chosen */
};

static guint roster_changed_signal;

G_DEFINE_FINAL_TYPE (RpsNamePicker, rps_name_picker, GTK_TYPE_BOX)

static void
show_offers (RpsNamePicker *self)
{
  rps_name_chips_offer (self->offers, self->known_people, &self->roster);
}

static void
show_count (RpsNamePicker *self)
{
  g_autofree char *count =
      rps_list_words_count (self->roster.len, rps_party_count (self->party) > 0);

  gtk_label_set_text (self->count, count);
}

static void
show_roster (RpsNamePicker *self)
{
  show_count (self);
  rps_name_chips_show (self->members, &self->roster);
  show_offers (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "names.clear", self->roster.len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "names.undo", self->before.len > 0);
  g_signal_emit (self, roster_changed_signal, 0);
}

/* After a change by the user. @trouble may be NULL. */
static void
save (RpsNamePicker *self, const char *trouble)
{
  rps_settings_set_group (self->settings, &self->roster);
  show_roster (self);
  rps_label_set_text (self->message, trouble);
  rps_speech_say (self, trouble != NULL ? trouble : gtk_label_get_text (self->count));
}

/* The names that are refused stay in the entry. Returns whether there were none. */
static gboolean
add_names (RpsNamePicker *self, GStrv names)
{
  g_autoptr (GString) refused = g_string_new (NULL);
  g_autofree char *trouble = rps_list_words_add (&self->roster, names, refused);

  self->before.len = 0;
  self->is_refilling = TRUE;
  gtk_editable_set_text (self->entry, refused->str);
  self->is_refilling = FALSE;
  gtk_editable_set_position (self->entry, -1);
  save (self, trouble);

  return trouble == NULL;
}

static void
offer_readings (RpsNamePicker *self)
{
  g_autofree char *apart = rps_list_words_reading (self->ambiguous.names);
  g_autofree char *whole = rps_list_words_reading (self->ambiguous.by_line);

  gtk_button_set_label (self->apart_button, apart);
  gtk_button_set_label (self->whole_button, whole);
  gtk_widget_set_visible (self->readings, TRUE);
  rps_label_set_text (self->message, NULL);
  rps_speech_say (self, _ ("This list can be read in two ways. Which is right?"));
}

/* Returns whether all of @text was taken. */
static gboolean
add_list (RpsNamePicker *self, const char *text)
{
  g_auto (RpsNameList) list = rps_list_words_read (text);

  if (list.names[0] == NULL)
    {
      rps_name_picker_complain (self, _ ("There is no name in the entry."));
      return FALSE;
    }
  if (list.by_line == NULL)
    return add_names (self, list.names);

  rps_name_list_clear (&self->ambiguous);
  self->ambiguous = (RpsNameList){ g_steal_pointer (&list.names), g_steal_pointer (&list.by_line) };
  offer_readings (self);

  return FALSE;
}

static void
on_reading_chosen (RpsNamePicker *self, GtkButton *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  add_names (self, button == self->whole_button ? self->ambiguous.by_line : self->ambiguous.names);
}

static void
on_add (RpsNamePicker *self)
{
  add_list (self, gtk_editable_get_text (self->entry));
}

static gboolean
is_blank (RpsNamePicker *self)
{
  g_autofree char *text = rps_name_clean (gtk_editable_get_text (self->entry));

  return *text == '\0';
}

static void
on_entry_activated (RpsNamePicker *self)
{
  if (!is_blank (self))
    on_add (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
}

/* A very long text is refused before the entry has it, since laying it out would take minutes. */
static void
on_insert_text (RpsNamePicker *self,
                const char *text,
                int length,
                int *position,
                GtkEditable *entry)
{
  if (!self->is_refilling &&
      g_utf8_strlen (text, length) + gtk_text_get_text_length (GTK_TEXT (entry)) >
          RPS_NAME_LIST_MAX_CHARS)
    {
      g_autofree char *trouble = rps_list_words_too_long ();

      g_signal_stop_emission_by_name (entry, "insert-text");
      rps_name_picker_complain (self, trouble);
    }
}

/* A list is taken as soon as it is pasted, since an entry cannot show lines or columns. */
static void
on_text_changed (RpsNamePicker *self)
{
  const char *text = gtk_editable_get_text (self->entry);

  if (*text == '\0')
    rps_label_set_text (self->message, NULL);
  gtk_widget_set_visible (self->readings, FALSE);

  if (strpbrk (text, "\t\r\n") != NULL)
    on_add (self);
}

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);
  const char *name = g_variant_get_string (parameter, NULL);
  RpsRefusal refusal = rps_roster_add (&self->roster, name);
  g_autofree char *trouble = refusal != RPS_REFUSAL_NONE ? rps_words_refusal (refusal, name) : NULL;

  self->before.len = 0;
  save (self, trouble);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *index)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);

  self->before = self->roster;
  if (index != NULL)
    rps_roster_remove (&self->roster, g_variant_get_uint32 (index));
  else
    {
      self->roster.len = 0;
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
    }
  save (self, NULL);
}

static void
activate_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);

  self->roster = self->before;
  self->before.len = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  save (self, NULL);
}

static void
on_group_changed (RpsNamePicker *self)
{
  RpsRoster saved = rps_settings_get_group (self->settings);

  if (!rps_roster_equal (&saved, &self->roster))
    rps_name_picker_load (self, &saved);
}

/* A list that is not saved yet would bring an old name back, and so would its Undo. */
static void
on_edited (RpsNamePicker *self, const RpsEdit *edit, gboolean undone)
{
  RpsRoster after = self->roster;

  if (!undone)
    after = rps_edit_follow (edit, &self->roster);
  else if (edit->kind == RPS_EDIT_RENAME)
    rps_roster_replace (&after, &edit->other, &edit->person);
  rps_name_picker_load (self, &after);
}

static void
rps_name_picker_finalize (GObject *object)
{
  rps_name_list_clear (&RPS_NAME_PICKER (object)->ambiguous);

  G_OBJECT_CLASS (rps_name_picker_parent_class)->finalize (object);
}

static void
rps_name_picker_class_init (RpsNamePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_name_picker_finalize;
  roster_changed_signal = g_signal_new ("roster-changed", RPS_TYPE_NAME_PICKER, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "people.pick", "s", activate_pick);
  gtk_widget_class_install_action (widget_class, "names.remove", "u", activate_remove);
  gtk_widget_class_install_action (widget_class, "names.clear", NULL, activate_remove);
  gtk_widget_class_install_action (widget_class, "names.undo", NULL, activate_undo);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/group/name-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, message);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, readings);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, apart_button);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, whole_button);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, count);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, members);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, offers);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_chosen);
}

static void
rps_name_picker_init (RpsNamePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text",
                            G_CALLBACK (on_insert_text), self);
}

void
rps_name_picker_watch (RpsNamePicker *self,
                       GSettings *settings,
                       RpsHistory *history,
                       RpsEditor *editor,
                       RpsParty *party)
{
  self->settings = settings;
  self->party = party;
  self->known_people = rps_history_get_people (history);

  rps_known_people_offer (ADW_ENTRY_ROW (self->entry), self->known_people);
  g_signal_connect_object (self->known_people, "items-changed", G_CALLBACK (show_offers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "items-changed", G_CALLBACK (show_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::group", G_CALLBACK (on_group_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

void
rps_name_picker_load (RpsNamePicker *self, const RpsRoster *roster)
{
  self->roster = *roster;
  self->before.len = 0;
  show_roster (self);
}

const RpsRoster *
rps_name_picker_get_roster (RpsNamePicker *self)
{
  return &self->roster;
}

GtkWidget *
rps_name_picker_get_entry (RpsNamePicker *self)
{
  return GTK_WIDGET (self->entry);
}

gboolean
rps_name_picker_commit (RpsNamePicker *self)
{
  guint n_before = self->roster.len;

  if (is_blank (self) || add_list (self, gtk_editable_get_text (self->entry)))
    return self->roster.len <= n_before + 1;

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return FALSE;
}

void
rps_name_picker_complain (RpsNamePicker *self, const char *trouble)
{
  gtk_text_grab_focus_without_selecting (GTK_TEXT (gtk_editable_get_delegate (self->entry)));
  rps_label_announce (self->message, trouble);
}
