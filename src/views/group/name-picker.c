#include "views/group/name-picker.h"

#include <glib/gi18n.h>

#include "core/lists/cells.h"
#include "text/group/list-words.h"
#include "text/words.h"
#include "views/group/name-chips.h"
#include "views/group/sheet-preview.h"
#include "views/known-people.h"
#include "widgets/controls/label.h"
#include "widgets/speech.h"

struct _RpsNamePicker
{
  GtkBox parent_instance;

  GtkEditable *entry;
  RpsLabel *message;
  RpsSheetPreview *preview;
  RpsLabel *notes;
  GtkLabel *count;
  GtkFlowBox *members;
  GtkFlowBox *offers;

  GSettings *settings;
  GListModel *known_people;
  RpsRoster roster;
  RpsRoster before; /* as it was before the last removal or addition, if that can be undone */
  gboolean can_undo;
  gboolean is_refilling; /* refused names are being put back in the entry */
  GPtrArray *headings;   /* that were left out of the last plain list, or NULL */
};

static guint roster_changed_signal;

G_DEFINE_FINAL_TYPE (RpsNamePicker, rps_name_picker, GTK_TYPE_BOX)

static void
show_offers (RpsNamePicker *self)
{
  RpsRoster offered = { 0 };
  const RpsPlayer *person;

  for (guint i = 0; offered.len < RPS_NAME_CHIPS_MOST_OFFERED &&
                    (person = rps_list_get_value (self->known_people, i)) != NULL;
       i++)
    if (!rps_roster_has (&self->roster, person))
      offered.people[offered.len++] = *person;
  rps_name_chips_offer (self->offers, &offered);
}

static void
show_roster (RpsNamePicker *self)
{
  g_autofree char *count = rps_list_words_count (self->roster.len);

  gtk_label_set_text (self->count, count);
  rps_name_chips_show (self->members, &self->roster);
  show_offers (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "names.clear", self->roster.len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "names.undo", self->can_undo);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "names.put-back", self->headings != NULL);
  g_signal_emit (self, roster_changed_signal, 0);
}

static void
forget_notes (RpsNamePicker *self)
{
  g_clear_pointer (&self->headings, g_ptr_array_unref);
  rps_label_set_text (self->notes, NULL);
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

static void
focus_entry (RpsNamePicker *self)
{
  gtk_text_grab_focus_without_selecting (GTK_TEXT (gtk_editable_get_delegate (self->entry)));
}

/* The names that are refused join what is in the entry. */
static void
add_names (RpsNamePicker *self, const RpsNameList *list)
{
  g_autoptr (GString) refused = g_string_new (gtk_editable_get_text (self->entry));
  g_autofree char *notes = rps_list_words_notes (list);
  g_autofree char *trouble = NULL;

  self->before = self->roster;
  trouble = rps_list_words_add (&self->roster, list->names, refused);
  self->can_undo = self->roster.len > self->before.len;

  self->is_refilling = TRUE;
  gtk_editable_set_text (self->entry, refused->str);
  self->is_refilling = FALSE;
  gtk_editable_set_position (self->entry, -1);
  rps_label_set_text (self->notes, notes);
  save (self, trouble);

  if (notes != NULL && trouble == NULL)
    {
      g_autofree char *news = g_strjoin ("\n", gtk_label_get_text (self->count), notes, NULL);

      rps_speech_say (self, news);
    }
}

/* A table is shown, and a plain list is added. FALSE if @text has no names. */
static gboolean
take_text (RpsNamePicker *self, const char *text, gboolean is_in_entry)
{
  RpsSheet *sheet = rps_sheet_parse (text);
  g_auto (RpsNameList) list =
      rps_name_list_read (sheet == NULL ? text : "", rps_list_words_ands ());

  if (sheet == NULL && list.names->len == 0)
    {
      rps_name_picker_complain (self, _ ("There is no name in the entry."));
      return FALSE;
    }

  if (is_in_entry)
    gtk_editable_set_text (self->entry, "");
  forget_notes (self);

  if (sheet != NULL)
    rps_sheet_preview_show (self->preview, sheet);
  else
    {
      if (list.notes[RPS_NOTE_HEADING]->len > 0)
        self->headings = g_ptr_array_ref (list.notes[RPS_NOTE_HEADING]);
      add_names (self, &list);
    }

  return TRUE;
}

static void
on_sheet_accepted (RpsNamePicker *self, const RpsNameList *list)
{
  forget_notes (self);
  add_names (self, list);
}

static void
on_add (RpsNamePicker *self)
{
  take_text (self, gtk_editable_get_text (self->entry), TRUE);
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

/* A pasted list is taken before the entry has it: an entry cannot show lines or columns, and would
 * need minutes to lay out a long text. */
static void
on_insert_text (RpsNamePicker *self,
                const char *text,
                int length,
                int *position,
                GtkEditable *entry)
{
  g_autofree char *pasted = g_strndup (text, length < 0 ? strlen (text) : (gsize) length);
  glong n_chars = g_utf8_strlen (pasted, -1);
  gboolean is_long = n_chars > 1 && n_chars + gtk_text_get_text_length (GTK_TEXT (entry)) >
                                        RPS_LIST_MOST_KEPT_CHARS;

  if (self->is_refilling || !(is_long || rps_cells_has_lines (pasted) || strchr (pasted, '\t')))
    return;

  g_signal_stop_emission_by_name (entry, "insert-text");
  if (n_chars > RPS_NAME_LIST_MAX_CHARS)
    {
      g_autofree char *trouble = rps_list_words_too_long ();

      rps_name_picker_complain (self, trouble);
    }
  else
    take_text (self, pasted, FALSE);
  *position = gtk_text_get_text_length (GTK_TEXT (entry));
}

static void
on_text_changed (RpsNamePicker *self)
{
  if (*gtk_editable_get_text (self->entry) == '\0')
    rps_label_set_text (self->message, NULL);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  RpsSheetPreview *preview = RPS_NAME_PICKER (widget)->preview;

  return rps_sheet_preview_is_waiting (preview) &&
         gtk_widget_activate_action (GTK_WIDGET (preview), "sheet.cancel", NULL);
}

static void
activate_put_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);
  g_auto (RpsNameList) list = rps_name_list_new ();

  for (guint i = 0; i < self->headings->len; i++)
    g_ptr_array_add (list.names, g_strdup (self->headings->pdata[i]));
  focus_entry (self);
  forget_notes (self);
  add_names (self, &list);
}

static void
activate_pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);
  const char *name = g_variant_get_string (parameter, NULL);
  RpsRefusal refusal = rps_roster_add (&self->roster, name);
  g_autofree char *trouble = refusal != RPS_REFUSAL_NONE ? rps_words_refusal (refusal, name) : NULL;

  self->can_undo = FALSE;
  save (self, trouble);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *index)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);

  self->before = self->roster;
  self->can_undo = TRUE;
  if (index != NULL)
    rps_roster_remove (&self->roster, g_variant_get_uint32 (index));
  else
    {
      self->roster.len = 0;
      forget_notes (self);
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
    }
  save (self, NULL);
}

static void
activate_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsNamePicker *self = RPS_NAME_PICKER (widget);

  self->roster = self->before;
  self->can_undo = FALSE;
  forget_notes (self);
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
  g_clear_pointer (&RPS_NAME_PICKER (object)->headings, g_ptr_array_unref);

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
  gtk_widget_class_install_action (widget_class, "names.put-back", NULL, activate_put_back);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/group/name-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, entry);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, message);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, preview);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, notes);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, count);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, members);
  gtk_widget_class_bind_template_child (widget_class, RpsNamePicker, offers);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_accepted);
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
                       RpsEditor *editor)
{
  self->settings = settings;
  self->known_people = rps_history_get_people (history);

  rps_known_people_offer (ADW_ENTRY_ROW (self->entry), self->known_people);
  g_signal_connect_object (self->known_people, "items-changed", G_CALLBACK (show_offers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::group", G_CALLBACK (on_group_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

void
rps_name_picker_load (RpsNamePicker *self, const RpsRoster *roster)
{
  self->roster = *roster;
  self->can_undo = FALSE;
  forget_notes (self);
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

  if (!is_blank (self) && !take_text (self, gtk_editable_get_text (self->entry), TRUE))
    return FALSE;

  if (rps_sheet_preview_is_waiting (self->preview))
    {
      rps_sheet_preview_remind (self->preview);
      return FALSE;
    }
  if (!is_blank (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return is_blank (self) && self->roster.len <= n_before + 1;
}

void
rps_name_picker_complain (RpsNamePicker *self, const char *trouble)
{
  focus_entry (self);
  rps_label_announce (self->message, trouble);
}
