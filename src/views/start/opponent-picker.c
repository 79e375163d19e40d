#include "views/start/opponent-picker.h"

#include <glib/gi18n.h>

#include "model/settings.h"
#include "text/match/characters.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/face.h"
#include "widgets/match/stars.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* The faces stand in two lines, and the crown for beating them all has the place after the last. */
#define N_COLUMNS (RPS_N_OPPONENT_KINDS / 2 + 1)

struct _RpsOpponentPicker
{
  GtkBox parent_instance;

  GtkGrid *faces;
  RpsLabel *name;
  RpsLabel *greeting;

  GSettings *settings;
  GtkWidget *buttons[RPS_N_OPPONENT_KINDS];
  RpsStars *stars[RPS_N_OPPONENT_KINDS];
  GtkWidget *crown;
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

  rps_label_set_text (self->name, rps_character_get_name (chosen));
  /* Translators: %s is what is quoted. Use your language’s quotation marks. */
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
new_button (const RpsOpponentKind *kind, RpsStars *stars)
{
  RpsPlayer opponent = rps_player_opponent (kind);
  const char *name = rps_character_get_name (kind);
  GtkWidget *face = rps_face_new (&opponent);
  GtkWidget *card = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, face, stars, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", card, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "tooltip-text", name, NULL);
  GtkEventController *enter = gtk_shortcut_controller_new ();

  g_object_set (card, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  rps_speech_set_name (button, name);
  gtk_widget_set_child_visible (GTK_WIDGET (stars), rps_opponent_kind_is_beatable (kind));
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

/* As among radio buttons: Tab stops only at the chosen one, and the arrows choose. */
static gboolean
rps_opponent_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RpsOpponentPicker *self = RPS_OPPONENT_PICKER (widget);
  int index = (int) rps_opponent_kind_get_index (rps_settings_get_opponent (self->settings));
  int forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int steps[] = {
    [GTK_DIR_UP] = -N_COLUMNS,
    [GTK_DIR_DOWN] = N_COLUMNS,
    [GTK_DIR_LEFT] = -forward,
    [GTK_DIR_RIGHT] = forward,
  };

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (self->buttons[index]);

  index += steps[direction];
  if (steps[direction] == 0 || index < 0 || index >= RPS_N_OPPONENT_KINDS)
    return FALSE;

  g_signal_emit_by_name (self->buttons[index], "clicked");

  return gtk_widget_grab_focus (self->buttons[index]);
}

static void
rps_opponent_picker_class_init (RpsOpponentPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = rps_opponent_picker_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/start/opponent-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentPicker, faces);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentPicker, name);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentPicker, greeting);
}

static void
rps_opponent_picker_init (RpsOpponentPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      self->stars[i] = g_object_new (RPS_TYPE_STARS, NULL);
      self->buttons[i] = new_button (rps_opponent_kind_at (i), self->stars[i]);
      gtk_grid_attach (self->faces, self->buttons[i], i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }

  self->crown = rps_canvas_new_art ("crown");
  gtk_grid_attach (self->faces, self->crown, RPS_N_OPPONENT_KINDS % N_COLUMNS, 1, 1, 1);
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

void
rps_opponent_picker_set_ladder (RpsOpponentPicker *self, const RpsLadder *ladder)
{
  gboolean is_complete = rps_ladder_is_complete (ladder);
  const char *crown =
      is_complete ? _ ("You have beaten them all!") : _ ("Beat them all to win the crown");

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      g_autofree char *stars = rps_words_stars (ladder->stars[i]);
      g_autofree char *description =
          rps_words_join (2, stars, rps_character_get_about (rps_opponent_kind_at (i)));

      rps_stars_set_count (self->stars[i], ladder->stars[i]);
      rps_speech_set_description (self->buttons[i], description);
    }

  rps_widget_set_class (self->crown, "won", is_complete);
  gtk_widget_set_tooltip_text (self->crown, crown);
  rps_speech_set_description (self->faces, is_complete ? crown : "");
}
