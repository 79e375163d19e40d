#include "views/mode-picker.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/controls/choice.h"
#include "widgets/controls/number-row.h"

struct _RpsModePicker
{
  AdwBin parent_instance;

  AdwComboRow *mode_row;
  GtkWidget *length_section;
  RpsNumberRow *length_row;

  GSettings *settings;
  RpsCompany company;
  RpsMode modes[RPS_N_MODES]; /* in the row's order */
  RpsMode mode;
};

G_DEFINE_FINAL_TYPE (RpsModePicker, rps_mode_picker, ADW_TYPE_BIN)

static void
set_rules (RpsModePicker *self, RpsMode mode, guint length)
{
  RpsLengths lengths = rps_mode_get_lengths (mode);

  self->mode = mode;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->mode_row),
                               self->company == RPS_COMPANY_GROUP && mode == RPS_MODE_DECIDER
                                   ? _ ("One win settles it")
                                   : rps_words_mode_about (mode));
  gtk_widget_set_visible (self->length_section, rps_mode_has_length (mode));
  if (!rps_mode_has_length (mode))
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->length_row), rps_words_length (mode));
  rps_number_row_configure (self->length_row, 1, lengths.max, lengths.step, length);
}

static void
on_mode_chosen (RpsModePicker *self)
{
  RpsMode mode = self->modes[MIN (adw_combo_row_get_selected (self->mode_row), RPS_N_MODES - 1)];

  rps_settings_set_mode (self->settings, self->company, mode);
  set_rules (self, mode, rps_settings_get_length (self->settings, mode));
}

static void
on_length_chosen (RpsModePicker *self)
{
  rps_settings_set_length (self->settings, self->mode, rps_number_row_get_value (self->length_row));
}

/* Every picker has the same length for a mode. */
static void
on_setting_changed (RpsModePicker *self, const char *key)
{
  if (g_str_has_prefix (key, rps_mode_get_id (self->mode)))
    set_rules (self, self->mode, rps_settings_get_length (self->settings, self->mode));
}

static void
rps_mode_picker_class_init (RpsModePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/mode-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsModePicker, mode_row);
  gtk_widget_class_bind_template_child (widget_class, RpsModePicker, length_section);
  gtk_widget_class_bind_template_child (widget_class, RpsModePicker, length_row);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_length_chosen);
}

static void
rps_mode_picker_init (RpsModePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_as_title (self->mode_row, _ ("Mode"));
}

void
rps_mode_picker_load (RpsModePicker *self, GSettings *settings, const RpsRequest *request)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_modes = 0;
  guint chosen = 0;

  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    if (rps_company_allows_mode (request->company, mode))
      {
        chosen = mode == request->mode ? n_modes : chosen;
        self->modes[n_modes++] = mode;
        gtk_string_list_append (names, rps_words_mode (mode));
      }

  g_signal_handlers_block_by_func (self->mode_row, on_mode_chosen, self);
  if (self->settings == NULL)
    {
      adw_combo_row_set_model (self->mode_row, G_LIST_MODEL (names));
      g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                               G_CONNECT_SWAPPED);
    }
  adw_combo_row_set_selected (self->mode_row, chosen);
  g_signal_handlers_unblock_by_func (self->mode_row, on_mode_chosen, self);

  self->settings = settings;
  self->company = request->company;
  set_rules (self, request->mode, request->length);
}

gboolean
rps_mode_picker_commit (RpsModePicker *self, RpsRequest *request)
{
  if (rps_mode_has_length (self->mode) && !rps_number_row_commit (self->length_row))
    return FALSE;

  request->has_mode = TRUE;
  request->mode = self->mode;
  request->length =
      rps_mode_has_length (self->mode) ? rps_number_row_get_value (self->length_row) : 0;

  return TRUE;
}
