#include "views/mode-picker.h"

#include <glib/gi18n.h>

#include "core/tournament.h"
#include "text/words.h"
#include "widgets/choice.h"
#include "widgets/number-row.h"

struct _RpsModePicker
{
  AdwBin parent_instance;

  AdwComboRow *mode_row;
  RpsNumberRow *length_row;

  GSettings *settings;
  RpsCompany company;
  gboolean is_showing; /* so a change is not the user's choice */
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE (RpsModePicker, rps_mode_picker, ADW_TYPE_BIN)

static void
on_mode_changed (RpsModePicker *self)
{
  RpsMode mode = rps_mode_picker_get_mode (self);

  if (self->is_showing || mode >= RPS_N_MODES)
    return;

  rps_settings_set_mode (self->settings, self->company, mode);
  rps_mode_picker_show (self, mode, rps_settings_get_length (self->settings, mode));
}

static void
on_length_changed (RpsModePicker *self)
{
  rps_settings_set_length (self->settings, rps_mode_picker_get_mode (self),
                           rps_mode_picker_get_length (self));
}

static void
on_entered (RpsModePicker *self)
{
  g_signal_emit (self, entered_signal, 0);
}

static void
rps_mode_picker_finalize (GObject *object)
{
  g_clear_object (&RPS_MODE_PICKER (object)->settings);

  G_OBJECT_CLASS (rps_mode_picker_parent_class)->finalize (object);
}

static void
rps_mode_picker_class_init (RpsModePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_mode_picker_finalize;

  entered_signal = g_signal_new ("entered", RPS_TYPE_MODE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (RPS_TYPE_NUMBER_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/mode-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsModePicker, mode_row);
  gtk_widget_class_bind_template_child (widget_class, RpsModePicker, length_row);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
rps_mode_picker_init (RpsModePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_choice_show_whole (self->mode_row);
}

void
rps_mode_picker_load (RpsModePicker *self, GSettings *settings, RpsCompany company)
{
  RpsMode chosen = rps_settings_get_mode (settings, company);

  g_set_object (&self->settings, settings);
  self->company = company;

  if (adw_combo_row_get_model (self->mode_row) == NULL)
    {
      g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

      for (RpsMode mode = 0; company == RPS_COMPANY_TOURNAMENT ? rps_tournament_allows_mode (mode)
                                                               : mode < RPS_N_MODES;
           mode++)
        gtk_string_list_append (modes, rps_words_mode (mode));
      self->is_showing = TRUE;
      adw_combo_row_set_model (self->mode_row, G_LIST_MODEL (modes));
    }

  rps_mode_picker_show (self, chosen, rps_settings_get_length (settings, chosen));
}

void
rps_mode_picker_show (RpsModePicker *self, RpsMode mode, guint length)
{
  RpsLengths lengths = rps_mode_get_lengths (mode);

  self->is_showing = TRUE;
  adw_combo_row_set_selected (self->mode_row, mode);
  self->is_showing = FALSE;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->mode_row),
                               self->company == RPS_COMPANY_TOURNAMENT && mode == RPS_MODE_DECIDER
                                   ? _ ("One win settles it")
                                   : rps_words_mode_about (mode));
  gtk_widget_set_visible (GTK_WIDGET (self->length_row), rps_mode_has_length (mode));
  if (!rps_mode_has_length (mode))
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->length_row), rps_words_length (mode));
  rps_number_row_configure (self->length_row, 1, lengths.max, lengths.step, length);
}

RpsMode
rps_mode_picker_get_mode (RpsModePicker *self)
{
  return adw_combo_row_get_selected (self->mode_row);
}

guint
rps_mode_picker_get_length (RpsModePicker *self)
{
  return rps_mode_has_length (rps_mode_picker_get_mode (self))
             ? rps_number_row_get_value (self->length_row)
             : 0;
}

gboolean
rps_mode_picker_commit (RpsModePicker *self)
{
  return !rps_mode_has_length (rps_mode_picker_get_mode (self)) ||
         rps_number_row_commit (self->length_row);
}
