#include "views/group/group-view.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "views/group/name-picker.h"
#include "views/mode-picker.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* A game is numbered as its RpsGoal, and a tournament comes after those. */
#define TOURNAMENT RPS_N_GOALS
#define N_GAMES (TOURNAMENT + 1)

struct _RpsGroupView
{
  RpsView parent_instance;

  GtkWidget *games; /* two boxes, of two each */
  RpsNamePicker *names;
  GtkWidget *decision_options;
  GtkEditable *question;
  RpsLabel *question_message;
  RpsModePicker *modes;
  GtkCheckButton *league_check;
  GtkWidget *third_place_check;
  GtkCheckButton *five_check;
  RpsLabel *guests;
  GtkButton *main_button;
  GtkButton *other_button;

  GtkToggleButton *game_buttons[N_GAMES];
  guint game;
  gboolean is_loading; /* what changes meanwhile is no choice of the user's */

  GSettings *settings;
  RpsHistory *history;
  RpsParty *party;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsGroupView, rps_group_view, RPS_TYPE_VIEW)

/* The decision that was left before its end, or NULL. */
static const RpsDecision *
get_unfinished (RpsGroupView *self)
{
  RpsDecisionTable *table = rps_session_get_decision (self->session);
  const RpsDecision *decision = table != NULL ? rps_decision_table_get_decision (table) : NULL;

  return decision != NULL && !rps_decision_is_over (decision) ? decision : NULL;
}

/* Whether the game and the people on show are those of the unfinished decision. The main button
 * then continues it, so that pressing it by habit loses nobody's pick. */
static gboolean
shows_unfinished (RpsGroupView *self)
{
  const RpsDecision *decision = get_unfinished (self);

  return decision != NULL && decision->goal == self->game &&
         rps_roster_equal (&decision->roster, rps_name_picker_get_roster (self->names));
}

/* NULL if there is no other button. */
static const char *
get_other_label (RpsGroupView *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  if (self->game != TOURNAMENT && get_unfinished (self) != NULL)
    return shows_unfinished (self) ? _ ("Start Anew") : _ ("Continue Deciding");
  if (self->game == TOURNAMENT && last != NULL)
    return rps_tournament_is_open (last) ? _ ("Continue the Tournament") : _ ("Last Tournament");

  return NULL;
}

static void
refresh (RpsView *view)
{
  RpsGroupView *self = RPS_GROUP_VIEW (view);
  guint n_people = rps_name_picker_get_roster (self->names)->len;
  gboolean is_tournament = self->game == TOURNAMENT;
  gboolean can_be_league = is_tournament && n_people <= RPS_LEAGUE_MOST;
  gboolean is_knockout =
      is_tournament && rps_settings_get_system (self->settings, n_people) != RPS_SYSTEM_LEAGUE;
  guint n_guests = rps_party_count (self->party);
  const char *play = is_knockout && n_guests == 0 ? _ ("Draw the Bracket") : _ ("Play");
  const char *other = get_other_label (self);

  /* Translators: %u is how many play from their own phones or computers. */
  rps_label_take_text (self->guests,
                       n_guests == 0 ? NULL
                                     : g_strdup_printf (ngettext ("%u guest plays too",
                                                                  "%u guests play too", n_guests),
                                                        n_guests));
  gtk_widget_set_visible (self->decision_options, !is_tournament);
  gtk_widget_set_visible (GTK_WIDGET (self->league_check), can_be_league);
  gtk_widget_set_visible (self->third_place_check, is_knockout && n_people != RPS_TOURNAMENT_LEAST);
  gtk_button_set_label (self->main_button,
                        shows_unfinished (self) ? _ ("Continue Deciding") : play);
  gtk_button_set_label (self->other_button, other != NULL ? other : "");
  gtk_widget_set_visible (GTK_WIDGET (self->other_button), other != NULL);
}

static void
on_game_toggled (RpsGroupView *self)
{
  for (guint game = 0; game < N_GAMES; game++)
    if (gtk_toggle_button_get_active (self->game_buttons[game]))
      self->game = game;

  if (!self->is_loading)
    g_settings_set_string (self->settings, "group-game",
                           self->game == TOURNAMENT ? "tournament" : rps_goal_get_id (self->game));
  refresh (RPS_VIEW (self));
}

/* FALSE if it is too long. */
static gboolean
read_question (RpsGroupView *self, RpsQuestion *question)
{
  gboolean fits = rps_question_set (question, gtk_editable_get_text (self->question));
  g_autofree char *trouble = fits ? NULL : rps_decision_words_question_too_long ();

  rps_label_set_text (self->question_message, trouble);
  if (!fits)
    rps_speech_say (self, trouble);

  return fits;
}

static void
on_question_changed (RpsGroupView *self)
{
  RpsQuestion question;

  if (read_question (self, &question) && !self->is_loading)
    g_settings_set_string (self->settings, "question", question.text);
}

static void
on_five_throws_changed (RpsGroupView *self, const char *key, GSettings *settings)
{
  gtk_check_button_set_active (self->five_check, g_settings_get_boolean (settings, key));
}

static void
on_five_toggled (RpsGroupView *self)
{
  if (!self->is_loading)
    g_settings_set_boolean (self->settings, "five-throws",
                            gtk_check_button_get_active (self->five_check));
}

/* Fills in @request, or else shows what must be put right first. */
static gboolean
commit (RpsGroupView *self, RpsRequest *request)
{
  gboolean five = gtk_check_button_get_active (self->five_check);

  if (!rps_name_picker_commit (self->names))
    return FALSE;

  *request = (RpsRequest){ RPS_COMPANY_GROUP, .roster = *rps_name_picker_get_roster (self->names),
                           .n_throws = five ? RPS_MAX_THROWS : RPS_N_THROWS };
  if (self->game == TOURNAMENT)
    {
      rps_mode_picker_fill_in (self->modes, request);
      return TRUE;
    }

  request->goal = self->game;
  if (read_question (self, &request->question))
    return TRUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->question));

  return FALSE;
}

static void
start (RpsGroupView *self)
{
  g_autofree char *trouble = NULL;
  RpsRequest request;

  /* Guests play too, and the lobby is where they are seen. */
  if (rps_party_count (self->party) > 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.invite", NULL);
      return;
    }

  if (!commit (self, &request))
    return;

  trouble = rps_list_words_wrong_size (request.roster.len, self->game == TOURNAMENT);
  if (trouble != NULL)
    rps_name_picker_complain (self->names, trouble);
  else if (self->game != TOURNAMENT)
    rps_session_decide (self->session, &request);
  else
    rps_session_start_tournament (self->session, &request);
}

static void
activate_main (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (shows_unfinished (RPS_GROUP_VIEW (widget)))
    gtk_widget_activate_action (widget, "win.decision", NULL);
  else
    start (RPS_GROUP_VIEW (widget));
}

static void
on_other_clicked (RpsGroupView *self)
{
  if (shows_unfinished (self))
    start (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self),
                                self->game == TOURNAMENT ? "win.standings" : "win.decision", NULL);
}

/* Ctrl+V and Ctrl+Z are for the list, wherever the focus is. */
static gboolean
paste_names (GtkWidget *widget, GVariant *args, gpointer data)
{
  GtkWidget *entry = rps_name_picker_get_entry (RPS_GROUP_VIEW (widget)->names);

  gtk_widget_grab_focus (entry);

  return gtk_widget_activate_action (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))),
                                     "clipboard.paste", NULL);
}

static gboolean
undo_removal (GtkWidget *widget, GVariant *args, gpointer data)
{
  return gtk_widget_activate_action (GTK_WIDGET (RPS_GROUP_VIEW (widget)->names), "names.undo",
                                     NULL);
}

/* With enough names the focus starts on the main button, so that Enter plays. */
static void
enter (RpsView *view)
{
  RpsGroupView *self = RPS_GROUP_VIEW (view);
  g_autofree char *trouble = rps_list_words_wrong_size (
      rps_name_picker_get_roster (self->names)->len + rps_party_count (self->party),
      self->game == TOURNAMENT);

  rps_history_reload (RPS_GROUP_VIEW (view)->history);
  refresh (view);
  if (trouble == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->main_button));
  else
    rps_view_focus (view);
}

static void
rps_group_view_class_init (RpsGroupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "default.activate", NULL, activate_main);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, paste_names, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_removal, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/group/group-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, games);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, names);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, decision_options);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, question);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, question_message);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, modes);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, league_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, third_place_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, five_check);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, guests);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, main_button);
  gtk_widget_class_bind_template_child (widget_class, RpsGroupView, other_button);
  gtk_widget_class_bind_template_callback (widget_class, on_other_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_question_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_five_toggled);
}

static GtkToggleButton *
new_game_button (guint game)
{
  static const char *const pictures[N_GAMES] = { "crown", "straws", "queue", "cup" };
  const char *title = game == TOURNAMENT ? _ ("Tournament") : rps_decision_words_title (game);
  GtkWidget *face = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, rps_canvas_new_art (pictures[game]),
                                 rps_wrapping_label_new (title, "", TRUE), NULL);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE,
                                          "focus-on-click", FALSE, NULL);

  rps_speech_set_name (button, title);

  return button;
}

static void
rps_group_view_init (RpsGroupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self, "resting-focus", rps_name_picker_get_entry (self->names), NULL);
  rps_check_set_label (self->league_check, _ ("Everyone plays everyone"));
  rps_check_set_label (self->third_place_check, _ ("A match for third place"));
  rps_check_set_label (self->five_check, _ ("Lizard and Spock"));

  for (guint game = 0; game < N_GAMES; game++)
    {
      GtkToggleButton *button = self->game_buttons[game] = new_game_button (game);

      gtk_toggle_button_set_group (button, game > 0 ? self->game_buttons[0] : NULL);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_game_toggled), self);
      gtk_box_append (GTK_BOX (game < N_GAMES / 2 ? gtk_widget_get_first_child (self->games)
                                                  : gtk_widget_get_last_child (self->games)),
                      GTK_WIDGET (button));
    }
}

GtkWidget *
rps_group_view_new (GSettings *settings,
                    RpsHistory *history,
                    RpsEditor *editor,
                    RpsParty *party,
                    RpsSession *session)
{
  RpsGroupView *self = g_object_new (RPS_TYPE_GROUP_VIEW, NULL);

  self->settings = settings;
  self->history = history;
  self->party = party;
  self->session = session;
  rps_name_picker_watch (self->names, settings, history, editor, party);
  g_settings_bind (settings, "league", self->league_check, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "third-place", self->third_place_check, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (settings, "changed::five-throws", G_CALLBACK (on_five_throws_changed),
                           self, G_CONNECT_SWAPPED);
  rps_view_refresh_on (self, self->names, "roster-changed");
  rps_view_refresh_on (self, settings, "changed::league");
  rps_view_refresh_on (self, party, "items-changed");
  rps_view_refresh_on (self, history, "notify::tournament");
  rps_view_refresh_on (self, session, "notify::decision");
  rps_view_refresh_on (self, session, "notify::under-way");

  return GTK_WIDGET (self);
}

static guint
choose_game (GSettings *settings, const RpsRequest *request)
{
  g_autofree char *id = g_settings_get_string (settings, "group-game");
  RpsGoal goal;

  if (request != NULL)
    return request->company == RPS_COMPANY_GROUP ? TOURNAMENT : request->goal;

  return rps_goal_from_id (id, &goal) ? goal : TOURNAMENT;
}

void
rps_group_view_load (RpsGroupView *self, const RpsRequest *request)
{
  GSettings *settings = self->settings;
  g_autofree char *question = g_settings_get_string (settings, "question");
  RpsRequest whole = request != NULL ? *request : (RpsRequest){ 0 };

  whole.company = RPS_COMPANY_GROUP;
  rps_request_fill_in (&whole, settings);
  if (whole.roster.len == 0)
    whole.roster = rps_settings_get_group (settings);

  self->is_loading = TRUE;
  rps_name_picker_load (self->names, &whole.roster);
  rps_mode_picker_load (self->modes, settings, &whole);
  gtk_editable_set_text (self->question,
                         *whole.question.text != '\0' ? whole.question.text : question);
  gtk_check_button_set_active (self->five_check, whole.n_throws == RPS_MAX_THROWS);
  gtk_toggle_button_set_active (self->game_buttons[choose_game (settings, request)], TRUE);
  self->is_loading = FALSE;
}

gboolean
rps_group_view_plan (RpsGroupView *self, RpsLobby *lobby)
{
  RpsRequest request;

  if (!commit (self, &request))
    return FALSE;

  rps_lobby_plan (lobby, self->game == TOURNAMENT ? RPS_GAME_TOURNAMENT : RPS_GAME_DECISION,
                  &request);

  return TRUE;
}
