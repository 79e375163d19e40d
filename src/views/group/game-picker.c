#include "views/group/game-picker.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/group/rumble-words.h"
#include "text/guests/party-words.h"
#include "views/mode-picker.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/number-row.h"
#include "widgets/drawing/canvas.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* A choice is numbered as its RpsGoal, and these come after those. */
enum
{
  MATCH = RPS_N_GOALS,
  TOURNAMENT,
  RUMBLE,
  N_CHOICES
};

struct _RpsGamePicker
{
  GtkBox parent_instance;

  GtkWidget *games; /* two boxes */
  GtkWidget *decision_options;
  GtkEditable *question;
  RpsLabel *question_message;
  GtkWidget *rumble_options;
  RpsLabel *rumble_about;
  RpsNumberRow *bouts_row;
  RpsModePicker *modes;
  GtkWidget *clock_choice;
  GtkWidget *league_check;
  GtkWidget *third_place_check;
  GtkCheckButton *five_check;
  RpsLabel *limit;

  GtkToggleButton *buttons[N_CHOICES];
  guint choice;
  guint n_people;
  gboolean is_loading; /* what changes meanwhile is no choice of the user's */

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (RpsGamePicker, rps_game_picker, GTK_TYPE_BOX)

static RpsGame
get_game (guint choice)
{
  if (choice < RPS_N_GOALS)
    return RPS_GAME_DECISION;

  return choice == MATCH        ? RPS_GAME_MATCH
         : choice == TOURNAMENT ? RPS_GAME_TOURNAMENT
                                : RPS_GAME_RUMBLE;
}

/* NULL if they can play what is chosen, or are only too few as yet. */
static char *
word_limit (RpsGamePicker *self)
{
  if (self->choice != MATCH && self->choice != RUMBLE && self->n_people > RPS_ROSTER_MOST)
    return rps_list_words_wrong_size (self->n_people, self->choice == TOURNAMENT);
  if (self->choice != TOURNAMENT || self->n_people <= RPS_LEAGUE_MOST ||
      !g_settings_get_boolean (self->settings, "league"))
    return NULL;

  /* Translators: the most players that a league can have, then how many there are. */
  return g_strdup_printf (
      ngettext ("A league can have %d player, and there are %u. This will be a knockout.",
                "A league can have %d players, and there are %u. This will be a knockout.",
                RPS_LEAGUE_MOST),
      RPS_LEAGUE_MOST, self->n_people);
}

static void
update (RpsGamePicker *self)
{
  gboolean is_tournament = self->choice == TOURNAMENT;
  gboolean is_knockout = is_tournament && rps_settings_get_system (
                                              self->settings, self->n_people) != RPS_SYSTEM_LEAGUE;

  gtk_widget_set_visible (self->decision_options, self->choice < RPS_N_GOALS);
  rps_label_set_text (self->rumble_about,
                      self->choice == RUMBLE ? rps_rumble_words_about () : NULL);
  gtk_widget_set_visible (self->rumble_options, self->choice == RUMBLE);
  gtk_widget_set_visible (GTK_WIDGET (self->modes), self->choice == MATCH || is_tournament);
  gtk_widget_set_visible (self->clock_choice,
                          self->buttons[MATCH] != NULL && self->choice != MATCH);
  gtk_widget_set_visible (self->league_check, is_tournament);
  gtk_widget_set_visible (self->third_place_check,
                          is_knockout && self->n_people != RPS_TOURNAMENT_LEAST);
  rps_label_take_text (self->limit, word_limit (self));
}

static void
on_changed (RpsGamePicker *self)
{
  g_autofree char *limit = word_limit (self);

  update (self);
  if (self->is_loading)
    return;

  g_signal_emit_by_name (self, "changed");
  if (limit != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_speech_say (self, limit);
}

static void
load_mode (RpsGamePicker *self, RpsRequest rules)
{
  rules.company = self->choice == MATCH ? RPS_COMPANY_FRIEND : RPS_COMPANY_GROUP;
  rps_request_fill_in (&rules, self->settings);
  rps_mode_picker_load (self->modes, self->settings, &rules);
}

/* A match and a tournament each have their own mode. */
static void
on_game_toggled (RpsGamePicker *self, GtkToggleButton *button)
{
  gboolean was_match = self->choice == MATCH;

  if (!gtk_toggle_button_get_active (button) || self->is_loading)
    return;

  self->choice = 0;
  while (self->buttons[self->choice] != button)
    self->choice++;

  if (was_match || self->choice == MATCH)
    load_mode (self, (RpsRequest){ 0 });
  if (self->choice != MATCH)
    g_settings_set_string (self->settings, "group-game",
                           self->choice == TOURNAMENT ? "tournament"
                           : self->choice == RUMBLE   ? "rumble"
                                                      : rps_goal_get_id (self->choice));
  on_changed (self);
}

/* FALSE if it is too long. */
static gboolean
read_question (RpsGamePicker *self, RpsQuestion *question)
{
  gboolean fits = rps_question_set (question, gtk_editable_get_text (self->question));
  g_autofree char *trouble = fits ? NULL : rps_decision_words_question_too_long ();

  rps_label_set_text (self->question_message, trouble);
  if (!fits)
    rps_speech_say (self, trouble);

  return fits;
}

static void
on_question_changed (RpsGamePicker *self)
{
  RpsQuestion question;

  if (!read_question (self, &question) || self->is_loading)
    return;

  g_settings_set_string (self->settings, "question", question.text);
  g_signal_emit_by_name (self, "changed");
}

static void
on_bouts_changed (RpsGamePicker *self)
{
  g_settings_set_uint (self->settings, "rumble-length", rps_number_row_get_value (self->bouts_row));
  on_changed (self);
}

static void
on_five_throws_changed (RpsGamePicker *self, const char *key, GSettings *settings)
{
  gtk_check_button_set_active (self->five_check, g_settings_get_boolean (settings, key));
}

static void
on_five_toggled (RpsGamePicker *self)
{
  if (!self->is_loading)
    g_settings_set_boolean (self->settings, "five-throws",
                            gtk_check_button_get_active (self->five_check));
  on_changed (self);
}

static void
rps_game_picker_class_init (RpsGamePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", RPS_TYPE_GAME_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/group/game-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, games);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, decision_options);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, question);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, question_message);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, modes);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, rumble_options);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, rumble_about);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, bouts_row);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, clock_choice);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, league_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, third_place_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, five_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGamePicker, limit);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_question_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_five_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_bouts_changed);
}

static void
rps_game_picker_init (RpsGamePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GtkWidget *each = gtk_widget_get_first_child (self->clock_choice); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    if (GTK_IS_BUTTON (each))
      rps_button_wrap_label (GTK_BUTTON (each));
  rps_check_set_label (self->league_check, _ ("Everyone plays everyone"));
  rps_check_set_label (self->third_place_check, _ ("A match for third place"));
  rps_check_set_label (self->five_check, _ ("Lizard and Spock"));
}

static void
add_button (RpsGamePicker *self, guint choice, GtkWidget *box)
{
  const char *title = rps_party_words_game (get_game (choice), choice);
  GtkWidget *face =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 0,
                   rps_canvas_new_art (rps_party_words_art (get_game (choice), choice)),
                   rps_wrapping_label_new (title, "", TRUE), NULL);

  self->buttons[choice] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click",
                    FALSE, "hexpand", choice >= RPS_N_GOALS, "group", self->buttons[0], NULL);
  rps_speech_set_name (self->buttons[choice], title);
  g_signal_connect_swapped (self->buttons[choice], "toggled", G_CALLBACK (on_game_toggled), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->buttons[choice]));
}

void
rps_game_picker_set_up (RpsGamePicker *self, GSettings *settings, gboolean is_for_guests)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) clock = g_settings_create_action (settings, "clock");

  self->settings = settings;
  g_action_map_add_action (G_ACTION_MAP (actions), clock);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picker", G_ACTION_GROUP (actions));
  for (guint choice = 0; choice < N_CHOICES; choice++)
    if (choice != MATCH || is_for_guests)
      add_button (self, choice,
                  choice < RPS_N_GOALS ? gtk_widget_get_first_child (self->games)
                                       : gtk_widget_get_last_child (self->games));

  g_settings_bind (settings, "league", self->league_check, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "third-place", self->third_place_check, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (settings, "changed::five-throws", G_CALLBACK (on_five_throws_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::league", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

void
rps_game_picker_load (RpsGamePicker *self, RpsGame game, const RpsRequest *rules)
{
  guint n_throws =
      rules->n_throws != 0 ? rules->n_throws : rps_settings_get_n_throws (self->settings);

  self->is_loading = TRUE;
  self->choice = game == RPS_GAME_DECISION ? rules->goal : MATCH;
  while (get_game (self->choice) != game)
    self->choice++;
  rps_number_row_configure (
      self->bouts_row, 1, RPS_RUMBLE_MOST_BOUTS, 1,
      rules->n_bouts != 0 ? rules->n_bouts : g_settings_get_uint (self->settings, "rumble-length"));
  gtk_toggle_button_set_active (self->buttons[self->choice], TRUE);
  load_mode (self, *rules);
  gtk_editable_set_text (self->question, rules->question.text);
  gtk_check_button_set_active (self->five_check, n_throws == RPS_MAX_THROWS);
  self->is_loading = FALSE;
  update (self);
}

void
rps_game_picker_set_size (RpsGamePicker *self, guint n_people)
{
  self->n_people = n_people;
  update (self);
}

RpsGame
rps_game_picker_get_game (RpsGamePicker *self, RpsRequest *rules)
{
  gboolean five = gtk_check_button_get_active (self->five_check);

  *rules = (RpsRequest){ RPS_COMPANY_GROUP, .n_throws = five ? RPS_MAX_THROWS : RPS_N_THROWS };
  rps_mode_picker_fill_in (self->modes, rules);
  rules->n_bouts = rps_number_row_get_value (self->bouts_row);
  if (self->choice >= RPS_N_GOALS)
    return get_game (self->choice);

  rules->goal = self->choice;
  rps_question_set (&rules->question, gtk_editable_get_text (self->question));

  return RPS_GAME_DECISION;
}

gboolean
rps_game_picker_commit (RpsGamePicker *self)
{
  RpsQuestion question;

  if (self->choice == RUMBLE)
    return rps_number_row_commit (self->bouts_row);
  if (self->choice >= RPS_N_GOALS || read_question (self, &question))
    return TRUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->question));

  return FALSE;
}
