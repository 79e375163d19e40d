#include "widgets/controls/number-row.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/input/key-reader.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *number;

  guint least;
  guint most;
  guint step;
  gboolean is_configuring;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsNumberRow, rps_number_row, ADW_TYPE_ACTION_ROW)

static void
show_range (RpsNumberRow *self, gboolean refused)
{
  g_autofree char *range = rps_words_range (self->least, self->most, self->step);
  /* Translators: %s is like “A number from 25 to 100”. */
  g_autofree char *message = g_strdup_printf (_ ("%s is needed"), range);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), refused ? message : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->number), range);
  rps_widget_set_class (self, "refused", refused);
  if (refused && gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_speech_say (self, message);
}

static gboolean
read_text (RpsNumberRow *self, guint64 *value)
{
  /* An input method may give full-width digits. */
  g_autofree char *text =
      g_utf8_normalize (gtk_editable_get_text (GTK_EDITABLE (self->number)), -1, G_NORMALIZE_NFKC);

  return g_ascii_string_to_unsigned (g_strstrip (text), 10, self->least, self->most, value, NULL) &&
         (*value - self->least) % self->step == 0;
}

/* What is refused stays in the entry, to be corrected. */
static int
on_input (RpsNumberRow *self, double *value)
{
  guint64 typed;
  gboolean fits = read_text (self, &typed);

  *value = fits ? (double) typed : gtk_spin_button_get_value (self->number);
  show_range (self, !fits);

  return TRUE;
}

/* As the handler of "output", it keeps GTK from replacing the text. */
static gboolean
is_refused (RpsNumberRow *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "refused");
}

static void
on_value_changed (RpsNumberRow *self)
{
  g_autofree char *text = g_strdup_printf ("%u", rps_number_row_get_value (self));

  if (is_refused (self))
    gtk_editable_set_text (GTK_EDITABLE (self->number), text);
  show_range (self, FALSE);
  if (!self->is_configuring)
    g_signal_emit (self, changed_signal, 0);
}

/* Digits go by position, as on AZERTY, where they would need Shift. */
static gboolean
on_key_pressed (RpsNumberRow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkEditable *entry = GTK_EDITABLE (self->number);
  int digit = g_unichar_digit_value (rps_key_get_symbol (keyval, keycode));
  const char text[] = { '0' + digit, '\0' };
  int position;

  if (digit < 0 || gdk_keyval_to_unicode (keyval) == 0 ||
      (state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) != 0 ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (!gtk_widget_is_focus (GTK_WIDGET (gtk_editable_get_delegate (entry))))
    {
      gtk_widget_grab_focus (GTK_WIDGET (entry));
      gtk_editable_select_region (entry, 0, -1);
    }
  gtk_editable_delete_selection (entry);
  position = gtk_editable_get_position (entry);
  gtk_editable_insert_text (entry, text, -1, &position);
  gtk_editable_set_position (entry, position);

  return GDK_EVENT_STOP;
}

static void
rps_number_row_class_init (RpsNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", RPS_TYPE_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/widgets/controls/number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsNumberRow, number);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, is_refused);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
}

static void
rps_number_row_init (RpsNumberRow *self)
{
  self->step = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->number)), "activates-default", TRUE,
                NULL);
}

void
rps_number_row_configure (RpsNumberRow *self, guint least, guint most, guint step, guint value)
{
  g_return_if_fail (step > 0);

  self->least = least;
  self->most = most;
  self->step = step;
  show_range (self, FALSE);

  self->is_configuring = TRUE;
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->number), value, least, most, step,
                            10, 0);
  gtk_spin_button_set_value (self->number, value);
  self->is_configuring = FALSE;
}

void
rps_number_row_catch_digits (RpsNumberRow *self, GtkWidget *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (view, keys);
}

guint
rps_number_row_get_value (RpsNumberRow *self)
{
  return gtk_spin_button_get_value_as_int (self->number);
}

gboolean
rps_number_row_commit (RpsNumberRow *self)
{
  guint64 typed;
  gboolean fits = read_text (self, &typed);

  if (!fits)
    gtk_widget_grab_focus (GTK_WIDGET (self->number));
  gtk_spin_button_update (self->number);

  return fits;
}
