#include "views/start/opponent-picker.h"

#include <glib/gi18n.h>

#include "model/settings.h"
#include "text/characters.h"
#include "widgets/face.h"
#include "widgets/label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsOpponentPicker
{
  GtkBox parent_instance;

  GtkWidget *faces;
  RpsLabel *greeting;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (RpsOpponentPicker, rps_opponent_picker, GTK_TYPE_BOX)

static void
on_toggled (GtkToggleButton *button, RpsFace *face)
{
  rps_face_set_mood (face,
                     gtk_toggle_button_get_active (button) ? RPS_PART_WINNING : RPS_PART_WAITING);
}

static void
show_greeting (RpsOpponentPicker *self)
{
  const RpsOpponentKind *chosen = rps_settings_get_opponent (self->settings);

  /* Translators: %s is what an opponent says. Use your language’s quotation marks. */
  rps_label_take_text (self->greeting, g_strdup_printf (_ ("“%s”"), rps_character_greet (chosen)));
}

static gboolean
choose_and_play (GtkWidget *button, GVariant *arguments, gpointer data)
{
  g_signal_emit_by_name (button, "clicked");

  return gtk_widget_activate_action (button, "default.activate", NULL);
}

/* The settings' own action keeps the buttons in step with the key. */
static GtkWidget *
new_button (const RpsOpponentKind *kind)
{
  RpsPlayer opponent = rps_player_opponent (kind);
  const char *name = rps_character_get_name (kind);
  GtkWidget *face = rps_face_new (&opponent);
  GtkWidget *card = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, face,
                                 rps_wrapping_label_new (name, "", TRUE), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", card, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);
  GtkEventController *enter = gtk_shortcut_controller_new ();

  g_object_set (card, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  rps_speech_set_name (button, name);
  rps_speech_set_description (button, rps_character_get_about (kind));
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), face);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rps_opponent_kind_get_id (kind));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "picker.opponent");

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (enter),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (choose_and_play, NULL, NULL)));
  gtk_widget_add_controller (button, enter);

  return button;
}

static void
rps_opponent_picker_class_init (RpsOpponentPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/start/opponent-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentPicker, faces);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentPicker, greeting);
}

static void
rps_opponent_picker_init (RpsOpponentPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < rps_opponent_kind_count (); i++)
    gtk_box_append (GTK_BOX (self->faces), new_button (rps_opponent_kind_at (i)));
}

void
rps_opponent_picker_load (RpsOpponentPicker *self, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (settings, "opponent");

  self->settings = settings;
  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picker", G_ACTION_GROUP (actions));
  g_signal_connect_object (settings, "changed::opponent", G_CALLBACK (show_greeting), self,
                           G_CONNECT_SWAPPED);
  show_greeting (self);
}
