#include "views/mode-picker.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/controls/menu-button.h"
#include "widgets/controls/number-row.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsModePicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *title;

  /* These are NULL until the popover is first opened. */
  GtkCheckButton *checks[RPS_N_MODES];
  GtkWidget *length_section;
  RpsNumberRow *length_row;

  GSettings *settings;
  RpsCompany company;
  RpsMode mode;
  guint length;
};

G_DEFINE_FINAL_TYPE (RpsModePicker, rps_mode_picker, ADW_TYPE_BIN)

static const char *
get_about (RpsModePicker *self, RpsMode mode)
{
  return self->company == RPS_COMPANY_GROUP && mode == RPS_MODE_DECIDER
             ? _ ("One win settles it")
             : rps_words_mode_about (mode);
}

static void
set_rules (RpsModePicker *self, RpsMode mode, guint length)
{
  g_autofree char *rules = rps_words_rules (mode, length);
  g_autofree char *spoken = rps_words_value (_ ("Mode"), rules);

  self->mode = mode;
  self->length = length;
  gtk_label_set_text (self->title, rules);
  rps_menu_button_set_name (self->button, spoken);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), get_about (self, mode));
}

static void
show_length (RpsModePicker *self)
{
  RpsLengths lengths = rps_mode_get_lengths (self->mode);

  gtk_widget_set_visible (self->length_section, rps_mode_has_length (self->mode));
  if (!rps_mode_has_length (self->mode))
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->length_row),
                                 rps_words_length (self->mode));
  rps_number_row_configure (self->length_row, 1, lengths.max, lengths.step, self->length);
}

static void
on_mode_toggled (RpsModePicker *self, GtkCheckButton *check)
{
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    if (check == self->checks[mode] && gtk_check_button_get_active (check) && mode != self->mode)
      {
        rps_settings_set_mode (self->settings, self->company, mode);
        set_rules (self, mode, rps_settings_get_length (self->settings, mode));
        show_length (self);
        g_signal_emit_by_name (self, "changed");
      }
}

static void
on_length_chosen (RpsModePicker *self)
{
  set_rules (self, self->mode, rps_number_row_get_value (self->length_row));
  rps_settings_set_length (self->settings, self->mode, self->length);
  g_signal_emit_by_name (self, "changed");
}

static void
on_done (RpsModePicker *self)
{
  if (!rps_mode_has_length (self->mode) || rps_number_row_commit (self->length_row))
    gtk_menu_button_popdown (self->button);
}

static void
on_opened (RpsModePicker *self)
{
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    gtk_widget_set_visible (GTK_WIDGET (self->checks[mode]),
                            rps_company_allows_mode (self->company, mode));

  gtk_check_button_set_active (self->checks[self->mode], TRUE);
  show_length (self);
}

/* Every picker has the same length for a mode. */
static void
on_setting_changed (RpsModePicker *self, const char *key)
{
  if (g_str_has_prefix (key, rps_mode_get_id (self->mode)))
    set_rules (self, self->mode, rps_settings_get_length (self->settings, self->mode));
}

static GtkCheckButton *
new_check (RpsModePicker *self, RpsMode mode)
{
  const char *about = get_about (self, mode);
  GtkWidget *lines = rps_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                  rps_wrapping_label_new (rps_words_mode (mode), "heading", FALSE),
                                  rps_wrapping_label_new (about, "small quiet", FALSE), NULL);
  GtkCheckButton *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "child", lines, "group", self->checks[0], NULL);

  rps_speech_set_hidden (lines, TRUE);
  rps_speech_set_name (check, rps_words_mode (mode));
  rps_speech_set_description (check, about);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_mode_toggled), self);

  return check;
}

/* Most people never open it, so it is no part of the time to start. */
static void
make_popover (GtkMenuButton *button, gpointer data)
{
  RpsModePicker *self = data;
  g_autoptr (GtkBuilder) builder = NULL;
  g_autoptr (GtkBuilderScope) scope = NULL;

  if (self->length_row != NULL)
    return;

  builder = gtk_builder_new ();
  scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback (scope, on_length_chosen);
  gtk_builder_cscope_add_callback (scope, on_done);
  gtk_builder_cscope_add_callback (scope, on_opened);
  gtk_builder_set_scope (builder, scope);
  gtk_builder_set_current_object (builder, G_OBJECT (self));
  gtk_builder_add_from_resource (builder, "/roshambo/views/mode-picker.ui", NULL);

  self->length_section = GTK_WIDGET (gtk_builder_get_object (builder, "length_section"));
  self->length_row = RPS_NUMBER_ROW (gtk_builder_get_object (builder, "length_row"));
  for (RpsMode mode = 0; mode < RPS_N_MODES; mode++)
    {
      self->checks[mode] = new_check (self, mode);
      gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "choices")),
                      GTK_WIDGET (self->checks[mode]));
    }

  rps_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (builder, "popover")));
  rps_compat_mend_names (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

static void
rps_mode_picker_class_init (RpsModePickerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "modepicker");
  g_signal_new ("changed", RPS_TYPE_MODE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rps_mode_picker_init (RpsModePicker *self)
{
  self->title = GTK_LABEL (rps_wrapping_label_new ("", "", TRUE));
  g_object_set (self->title, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "accessible-role",
                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->title, "always-show-arrow",
                               TRUE, "focus-on-click", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, make_popover, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
rps_mode_picker_load (RpsModePicker *self, GSettings *settings, const RpsRequest *request)
{
  if (self->settings == NULL)
    g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                             G_CONNECT_SWAPPED);

  self->settings = settings;
  self->company = request->company;
  set_rules (self, request->mode, request->length);
}

void
rps_mode_picker_fill_in (RpsModePicker *self, RpsRequest *request)
{
  request->has_mode = TRUE;
  request->mode = self->mode;
  request->length = self->length;
}
