#include "views/start/start-view.h"

#include <glib/gi18n.h>

#include "model/history/lookup.h"
#include "model/play/turns.h"
#include "text/match/narration.h"
#include "text/words.h"
#include "views/face-button.h"
#include "views/known-people.h"
#include "views/mode-picker.h"
#include "views/name-row.h"
#include "views/start/opponent-card.h"
#include "views/start/puzzle-button.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/menu-button.h"
#include "widgets/input/input-guard.h"
#include "widgets/match/throw-button.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* In ems. */
#define NAME_WIDTH 10.0f
#define NAME_AND_FACE_WIDTH 17.0f

struct _RpsStartView
{
  RpsView parent_instance;

  GtkBox *rules;
  GtkToggleButton *friend_button;
  RpsOpponentCard *opponent;
  RpsFaceButton *first_face;
  RpsFaceButton *second_face;
  RpsFaceButton *badge;
  GtkWidget *fields;
  GtkEditable *first_name;
  GtkEditable *second_name;
  RpsLabel *name_message;
  GtkToggleButton *sharing_button;
  GtkToggleButton *turns_button;
  GtkToggleButton *phones_button;
  RpsModePicker *computer_modes;
  RpsModePicker *friend_modes;
  GtkWidget *resume;
  GtkWidget *continue_button;
  GtkWidget *tournament_button;
  GtkMenuButton *games_button;
  GMenuModel *games_menu;
  RpsPuzzleButton *puzzle_button;

  RpsAchievements *achievements; /* of the first player */

  GSettings *settings;
  RpsHistory *history;
  RpsParty *party;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsStartView, rps_start_view, RPS_TYPE_VIEW)

static gboolean
is_for_friend (RpsStartView *self)
{
  return gtk_toggle_button_get_active (self->friend_button);
}

static RpsRequest
get_request (RpsStartView *self)
{
  RpsRequest request = {
    is_for_friend (self) ? RPS_COMPANY_FRIEND : RPS_COMPANY_COMPUTER,
    rps_settings_get_opponent (self->settings),
    { is_for_friend (self) ? 2 : 1,
      { rps_player_person (gtk_editable_get_text (self->first_name), RPS_SIDE_FIRST),
        rps_player_person (gtk_editable_get_text (self->second_name), RPS_SIDE_SECOND) } }
  };

  rps_mode_picker_fill_in (is_for_friend (self) ? self->friend_modes : self->computer_modes,
                           &request);

  return request;
}

/* Shows the names' faces and what there is to say about them, and tells whether they will do. */
static gboolean
check_names (RpsStartView *self, RpsNameRow *edited)
{
  RpsRoster names = get_request (self).roster;
  gboolean same = names.len > 1 && rps_player_equal (&names.people[0], &names.people[1]);
  g_autofree char *message = NULL;

  if (same)
    message = g_strdup (_ ("Both players have the same name. Change one of them."));
  else if (edited != NULL && rps_name_row_was_cut (edited))
    message = rps_words_name_cut ();

  rps_face_button_set_player (self->first_face, &names.people[RPS_SIDE_FIRST]);
  rps_face_button_set_player (self->badge, &names.people[RPS_SIDE_FIRST]);
  rps_face_button_set_player (self->second_face, &names.people[RPS_SIDE_SECOND]);
  rps_label_set_text (self->name_message, message);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rps_speech_say (self, message);

  return !same;
}

static void
on_achievements_read (gpointer self, gpointer achievements)
{
  rps_achievements_free (RPS_START_VIEW (self)->achievements);
  RPS_START_VIEW (self)->achievements = achievements;
  rps_view_refresh (self);
}

static void
load_achievements (RpsStartView *self)
{
  rps_look_up (self->history, &rps_lookup_achievements,
               (RpsAbout){ .person = get_request (self).roster.people[RPS_SIDE_FIRST] }, self,
               on_achievements_read);
}

static void
on_name_changed (RpsStartView *self, GtkEditable *row)
{
  rps_settings_set_name (self->settings, row == self->first_name ? RPS_SIDE_FIRST : RPS_SIDE_SECOND,
                         gtk_editable_get_text (row));
  check_names (self, RPS_NAME_ROW (row));
  if (row == self->first_name)
    load_achievements (self);
}

static void
on_friend_toggled (RpsStartView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  rps_widget_set_class (self, "two", is_for_friend (self));
  g_object_set (self->fields, "column-width",
                is_for_friend (self) ? NAME_WIDTH : NAME_AND_FACE_WIDTH, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "start.decide", is_for_friend (self));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->badge)), !is_for_friend (self));
  check_names (self, NULL);

  if (focus != NULL && !gtk_widget_is_visible (focus))
    rps_view_focus (self);
}

static void
show_way (RpsStartView *self)
{
  GtkToggleButton *here = g_settings_get_boolean (self->settings, "both-at-once")
                              ? self->sharing_button
                              : self->turns_button;

  gtk_toggle_button_set_active (
      g_settings_get_boolean (self->settings, "on-phones") ? self->phones_button : here, TRUE);
}

/* Choosing phones leaves alone how people at this screen throw. */
static void
on_way_clicked (RpsStartView *self, GtkToggleButton *button)
{
  if (button != self->phones_button)
    g_settings_set_boolean (self->settings, "both-at-once", button == self->sharing_button);
  g_settings_set_boolean (self->settings, "on-phones", button == self->phones_button);
}

/* FALSE if the names must be put right first. */
static gboolean
play (RpsStartView *self, RpsRequest request)
{
  if (!check_names (self, NULL))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
      return FALSE;
    }

  rps_session_start_match (self->session, &request);

  return TRUE;
}

static void
activate_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStartView *self = RPS_START_VIEW (widget);

  /* With guests there, a friend who has no name is one of them. */
  if (is_for_friend (self) &&
      (gtk_toggle_button_get_active (self->phones_button) ||
       (*gtk_editable_get_text (self->second_name) == '\0' && rps_party_has_guests (self->party))))
    gtk_widget_activate_action (widget, "win.invite", NULL);
  else
    play (self, get_request (self));
}

static void
activate_decide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsRequest request = get_request (RPS_START_VIEW (widget));

  request.mode = RPS_MODE_DECIDER;
  request.length = 0;
  play (RPS_START_VIEW (widget), request);
}

static void
activate_throw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsStartView *self = RPS_START_VIEW (widget);

  /* A friend has not been asked to look away yet, so then a hand only starts the match. */
  if (is_for_friend (self))
    activate_play (widget, action, NULL);
  else if (play (self, get_request (self)))
    rps_turns_throw (rps_session_get_table (self->session, 0), g_variant_get_uint32 (parameter),
                     FALSE);
}

static gboolean
on_key_pressed (RpsStartView *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RpsKeyReader *reader = rps_input_guard_get_key_reader (widget);
  RpsKey key;

  if (!rps_view_has_the_keys (self) || is_for_friend (self))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    {
      gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      rps_opponent_card_step (self->opponent, (keyval == GDK_KEY_Left) == is_mirrored ? 1 : -1);
      return GDK_EVENT_STOP;
    }

  *reader = (RpsKeyReader){ rps_settings_get_n_throws (self->settings) };
  key = rps_key_reader_read (reader, keyval, keycode, state);

  return key.meaning == RPS_KEY_THROW &&
         gtk_widget_activate_action (widget, "start.throw", "u", key.throw);
}

static void
on_entry_activated (RpsStartView *self, gpointer row)
{
  if (row == self->first_name && is_for_friend (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "default.activate", NULL);
}

static void
show_rules (RpsStartView *self)
{
  guint n_throws = rps_settings_get_n_throws (self->settings);

  rps_widget_set_class (self->rules, "five", n_throws == RPS_MAX_THROWS);
  rps_box_clear (self->rules);
  for (guint place = 0; place < n_throws; place++)
    gtk_box_append (self->rules, rps_throw_button_new_rule (rps_throw_at_place (place), n_throws));
}

/* The settings change when a player is renamed or forgotten. */
static void
load_names (RpsStartView *self)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      GtkEditable *row = side == RPS_SIDE_FIRST ? self->first_name : self->second_name;
      g_autofree char *name = rps_settings_dup_name (self->settings, side);

      g_signal_handlers_block_by_func (row, on_name_changed, self);
      if (!g_str_equal (name, gtk_editable_get_text (row)))
        gtk_editable_set_text (row, name);
      g_signal_handlers_unblock_by_func (row, on_name_changed, self);
    }
}

static void
on_edited (RpsStartView *self)
{
  load_names (self);
  check_names (self, NULL);
  load_achievements (self);
}

/* As when an import has brought someone to be. */
static void
on_first_name_set (RpsStartView *self)
{
  g_autofree char *name = rps_settings_dup_name (self->settings, RPS_SIDE_FIRST);

  if (!g_str_equal (name, gtk_editable_get_text (self->first_name)))
    on_edited (self);
}

static void
refresh (RpsView *view)
{
  RpsStartView *self = RPS_START_VIEW (view);
  const RpsMatch *match = rps_session_get_unfinished (self->session);
  gboolean has_tournament = rps_tournament_is_open (rps_history_get_tournament (self->history));
  g_autofree char *label = match != NULL ? rps_narrate_unfinished (match) : g_strdup ("");

  rps_opponent_card_set_ladder (self->opponent, &self->achievements->ladder);
  rps_puzzle_button_set_achievements (self->puzzle_button, self->achievements,
                                      rps_history_get_clock (self->history));
  gtk_button_set_label (GTK_BUTTON (self->continue_button), label);
  gtk_widget_set_visible (self->tournament_button, has_tournament);
  gtk_widget_set_visible (self->resume, has_tournament || match != NULL);
}

static void
enter (RpsView *view)
{
  rps_view_focus (view);
  rps_history_reload (RPS_START_VIEW (view)->history);
  load_achievements (RPS_START_VIEW (view));
}

static void
rps_start_view_finalize (GObject *object)
{

  rps_achievements_free (RPS_START_VIEW (object)->achievements);

  G_OBJECT_CLASS (rps_start_view_parent_class)->finalize (object);
}

static void
rps_start_view_class_init (RpsStartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_start_view_finalize;

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_play);
  gtk_widget_class_install_action (widget_class, "start.decide", NULL, activate_decide);
  gtk_widget_class_install_action (widget_class, "start.throw", "u", activate_throw);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/start/start-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, rules);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, friend_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, opponent);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, first_face);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, second_face);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, badge);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, fields);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, name_message);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, sharing_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, turns_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, phones_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, computer_modes);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, friend_modes);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, resume);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, tournament_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, games_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, games_menu);
  gtk_widget_class_bind_template_child (widget_class, RpsStartView, puzzle_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, check_names);
  gtk_widget_class_bind_template_callback (widget_class, on_way_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
rps_start_view_init (RpsStartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "view.back", FALSE);
  rps_menu_button_set_lazily (self->games_button, self->games_menu);
  rps_button_wrap_label (GTK_BUTTON (self->friend_button));
  rps_button_wrap_label (
      GTK_BUTTON (gtk_widget_get_prev_sibling (GTK_WIDGET (self->friend_button))));
}

/* Each handler is connected after its control is loaded, which is not a choice of the user's. */
GtkWidget *
rps_start_view_new (GSettings *settings,
                    RpsHistory *history,
                    RpsEditor *editor,
                    RpsParty *party,
                    RpsSession *session)
{
  RpsStartView *self = g_object_new (RPS_TYPE_START_VIEW, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) five_throws = g_settings_create_action (settings, "five-throws");

  self->settings = settings;
  self->history = history;
  self->party = party;
  self->session = session;
  self->achievements = rps_achievements_new ();
  rps_view_refresh_daily (self, rps_history_get_clock (history));
  load_names (self);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      GtkEditable *row = side == RPS_SIDE_FIRST ? self->first_name : self->second_name;
      rps_known_people_offer (ADW_ENTRY_ROW (row), rps_history_get_people (history));
      g_signal_connect_swapped (row, "changed", G_CALLBACK (on_name_changed), self);
    }

  rps_face_button_set_history (self->first_face, history);
  rps_face_button_set_history (self->second_face, history);
  rps_face_button_set_history (self->badge, history);
  rps_opponent_card_load (self->opponent, settings);
  for (RpsCompany company = RPS_COMPANY_COMPUTER; company <= RPS_COMPANY_FRIEND; company++)
    {
      RpsRequest request = { company };

      rps_request_fill_in (&request, settings);
      rps_mode_picker_load (company == RPS_COMPANY_FRIEND ? self->friend_modes
                                                          : self->computer_modes,
                            settings, &request);
    }
  g_settings_bind (settings, "play-friend", self->friend_button, "active", G_SETTINGS_BIND_DEFAULT);

  g_action_map_add_action (G_ACTION_MAP (actions), five_throws);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  g_signal_connect_swapped (self->friend_button, "notify::active", G_CALLBACK (on_friend_toggled),
                            self);
  g_signal_connect_object (settings, "changed::five-throws", G_CALLBACK (show_rules), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::first-name", G_CALLBACK (on_first_name_set), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::both-at-once", G_CALLBACK (show_way), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::on-phones", G_CALLBACK (show_way), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  rps_view_refresh_on (self, session, "notify::unfinished");
  rps_view_refresh_on (self, history, "notify::tournament");
  on_friend_toggled (self);
  show_way (self);
  show_rules (self);

  return GTK_WIDGET (self);
}

void
rps_start_view_plan (RpsStartView *self, RpsLobby *lobby)
{
  RpsRequest request = get_request (self);

  rps_mode_picker_fill_in (self->friend_modes, &request);
  request.roster.len = 1;
  rps_lobby_plan (lobby, RPS_GAME_MATCH, &request);
}
