#include "app/window-private.h"

#include "app/game-pages.h"
#include "app/pages.h"
#include "app/stage-lights.h"
#include "views/group/group-view.h"
#include "views/start/start-view.h"
#include "widgets/compat.h"
#include "widgets/drawing/face.h"
#include "widgets/input/input-guard.h"
#include "widgets/input/latin-shortcuts.h"
#include "widgets/speech.h"

G_DEFINE_FINAL_TYPE (RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
enable (RpsWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

/* Undo is for what the toast tells of, or else for the edits that are made in the view on show. */
static RpsScope
get_undo_scope (RpsWindow *self)
{
  RpsNavigator *navigator = self->navigator;

  if (rps_toast_overlay_offers_undo (self->toasts))
    return RPS_SCOPE_ANY;
  if (rps_navigator_shows (navigator, RPS_PAGE_PLAYERS) ||
      rps_navigator_shows (navigator, RPS_PAGE_PERSON))
    return RPS_SCOPE_PEOPLE;
  if (rps_navigator_shows (navigator, RPS_PAGE_STANDINGS) ||
      rps_navigator_shows (navigator, RPS_PAGE_ENTRANTS))
    return RPS_SCOPE_TOURNAMENT;

  /* The clock withdraws people while the matches are on show. */
  if ((rps_navigator_shows (navigator, RPS_PAGE_STAGE) ||
       rps_navigator_shows (navigator, RPS_PAGE_MATCH)) &&
      rps_session_get_tournament (self->model->session) != NULL &&
      rps_session_runs_itself (self->model->session))
    return RPS_SCOPE_TOURNAMENT;

  return RPS_SCOPE_NONE;
}

void
rps_window_update_actions (RpsWindow *self)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->model->history);
  RpsMatchTable *match = rps_session_get_match (self->model->session);
  const RpsOpponentSeat *opponent = match != NULL ? rps_match_table_get_opponent (match) : NULL;

  enable (self, "continue", rps_session_get_unfinished (self->model->session) != NULL);
  enable (self, "decision", rps_session_get_decision (self->model->session) != NULL);
  enable (self, "standings", tournament != NULL);
  enable (self, "next-match", rps_tournament_is_open (tournament));
  enable (self, "undo", rps_editor_can_undo (self->model->editor, get_undo_scope (self)));
  enable (self, "fair-play", self->dialog == NULL && opponent != NULL && opponent->is_ready);
  enable (self, "coach",
          self->dialog == NULL && opponent != NULL && rps_table_is_over (RPS_TABLE (match)) &&
              rps_opponent_seat_can_coach (opponent));
  enable (self, "rounds", self->dialog == NULL && match != NULL);
  enable (self, "export", self->dialog == NULL);
  enable (self, "back-up", self->dialog == NULL);
  enable (self, "import", self->dialog == NULL && !rps_editor_is_importing (self->model->editor));
  enable (self, "preferences", self->dialog == NULL);
  enable (self, "shortcuts", self->dialog == NULL);
  enable (self, "help", self->dialog == NULL);
  enable (self, "about", self->dialog == NULL);
}

guint
rps_window_count_throws (RpsWindow *self, gboolean in_game)
{
  RpsMatchTable *match = in_game ? rps_session_get_match (self->model->session) : NULL;

  return match != NULL ? rps_match_table_get_setup (match)->n_throws
                       : rps_settings_get_n_throws (self->model->settings);
}

/* Whoever plays on and presses Ctrl+Z means their throw, and not what a toast tells of. */
static void
on_stepped (RpsWindow *self, RpsTable *table, RpsStep step)
{
  if (step & (RPS_STEP_PICK | RPS_STEP_SHAKE | RPS_STEP_ROUND) &&
      rps_toast_overlay_offers_undo (self->toasts) &&
      rps_navigator_shows (self->navigator, RPS_PAGE_MATCH))
    rps_toast_overlay_withdraw (self->toasts);
}

static void
show_start (RpsWindow *self)
{
  rps_navigator_return (self->navigator, RPS_PAGE_START);
}

static void
start_puzzle (RpsWindow *self)
{
  rps_session_start_puzzle (self->model->session, &(RpsRequest){ 0 },
                            rps_clock_get_today (rps_history_get_clock (self->model->history)),
                            RPS_IF_DONE_SHOW);
}

static void
resume_last (RpsWindow *self)
{
  rps_session_resume (self->model->session, NULL);
}

static void
resume_found (gpointer window, RpsEntry *entry)
{
  if (entry == NULL || !rps_session_resume (RPS_WINDOW (window)->model->session, entry))
    show_start (window);
}

static void
on_match_found (gpointer window, gpointer answer)
{
  g_autoptr (RpsEntry) entry = answer;

  resume_found (window, entry);
}

static void
resume (RpsWindow *self, GVariant *id)
{
  if (g_variant_get_int64 (id) == 0)
    resume_found (self, rps_history_get_unfinished (self->model->history));
  else
    rps_look_up (self->model->history, &rps_lookup_match, (RpsAbout){ g_variant_get_int64 (id) },
                 self, on_match_found);
}

static void
focus_view (RpsWindow *self)
{
  rps_view_focus (rps_navigator_get_view (self->navigator));
}

static void
show_players (RpsWindow *self)
{
  gboolean at_start = RPS_IS_START_VIEW (rps_navigator_get_view (self->navigator));

  /* First, so that it is read while the view is built. */
  rps_statistics_load (self->model->statistics,
                       rps_window_count_throws (self, !at_start) == RPS_MAX_THROWS);
  rps_navigator_push (self->navigator, RPS_PAGE_PLAYERS);
}

static void
undo (RpsWindow *self)
{
  RpsScope scope = get_undo_scope (self);

  /* A toast's offer is good for one Undo. */
  rps_toast_overlay_withdraw (self->toasts);
  rps_editor_undo (self->model->editor, scope);
}

static void
show_standings (RpsWindow *self)
{
  rps_session_halt_tournament (self->model->session);
  if (!rps_navigator_shows (self->navigator, RPS_PAGE_STANDINGS))
    rps_navigator_show (self->navigator, RPS_PAGE_STANDINGS);
}

/* With guests there, the lobby is where a game is chosen. A NULL @request is as the last one was.
 */
void
rps_window_show_group (RpsWindow *self, const RpsRequest *request)
{
  g_autofree char *id = g_settings_get_string (self->model->settings, "group-game");
  g_autofree char *question = g_settings_get_string (self->model->settings, "question");
  RpsRequest rules = request != NULL ? *request : (RpsRequest){ 0 };
  gboolean is_tournament =
      request != NULL ? request->company == RPS_COMPANY_GROUP : !rps_goal_from_id (id, &rules.goal);
  RpsGame game = is_tournament ? RPS_GAME_TOURNAMENT : RPS_GAME_DECISION;

  if (request == NULL && g_str_equal (id, "rumble"))
    game = RPS_GAME_RUMBLE;
  if (*rules.question.text == '\0')
    rps_question_set (&rules.question, question);

  if (rps_party_has_guests (self->model->party))
    {
      rps_lobby_set_game (self->model->lobby, game, &rules);
      g_action_group_activate_action (G_ACTION_GROUP (self), "guests", NULL);
      return;
    }

  rps_group_view_load (rps_navigator_prepare (self->navigator, RPS_PAGE_GROUP), game, &rules);
  rps_navigator_push (self->navigator, RPS_PAGE_GROUP);
}

static void
show_group (RpsWindow *self)
{
  rps_window_show_group (self, NULL);
}

static void
show_decision (RpsWindow *self)
{
  rps_session_resume_decision (self->model->session);
}

/* The same people may well want another. */
static void
show_next_roster (RpsWindow *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->model->history);
  RpsRequest request = { RPS_COMPANY_GROUP };

  if (last != NULL)
    request = (RpsRequest){ request.company, NULL, { 0 }, TRUE, last->mode, last->length };
  for (guint i = 0; last != NULL && i < last->roster.len; i++)
    if (!rps_tournament_has_withdrawn (last, i) &&
        !rps_player_is_forgotten (&last->roster.people[i]))
      rps_roster_add (&request.roster, last->roster.people[i].name);
  rps_window_show_group (self, &request);
}

static void
show_tournament (RpsWindow *self)
{
  if (rps_history_get_tournament (self->model->history) != NULL)
    show_standings (self);
  else
    show_next_roster (self);
}

static void
play_next_match (RpsWindow *self)
{
  rps_session_start_next_match (self->model->session);
}

static void
show_side_game (RpsWindow *self, GVariant *parameter, GAction *action)
{
  gboolean is_race = g_str_equal (g_action_get_name (action), "race");

  rps_navigator_push (self->navigator, is_race ? RPS_PAGE_RACE : RPS_PAGE_EGGS);
}

static void
close_dialog_or_window (RpsWindow *self)
{
  if (self->dialog != NULL)
    rps_window_close_dialog (self);
  else
    rps_window_quit (self);
}

static void
toggle_full_screen (RpsWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
save_size (GtkWindow *window, GSettings *settings)
{
  int width, height;

  /* Within the schema's range, which a window manager knows nothing of. */
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", CLAMP (width, 1, G_MAXINT16));
  g_settings_set_int (settings, "window-height", CLAMP (height, 1, G_MAXINT16));
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

static void
update_motion (RpsPacer *pacer)
{
  rps_pacer_set_animated (pacer, rps_compat_wants_motion ());
}

/* Not sooner, because a match that the command line asks for needs no start view. */
static void
rps_window_show (GtkWidget *widget)
{
  if (rps_navigator_get_view (RPS_WINDOW (widget)->navigator) == NULL)
    show_start (RPS_WINDOW (widget));

  GTK_WIDGET_CLASS (rps_window_parent_class)->show (widget);
  rps_speech_repeat_first_focus (GTK_WINDOW (widget));
}

static gboolean
rps_window_close_request (GtkWindow *window)
{
  close_dialog_or_window (RPS_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
rps_window_finalize (GObject *object)
{
  g_object_unref (RPS_WINDOW (object)->guest_pages);
  g_object_unref (RPS_WINDOW (object)->invitation);
  rps_model_unref (RPS_WINDOW (object)->model);

  G_OBJECT_CLASS (rps_window_parent_class)->finalize (object);
}

static void
rps_window_class_init (RpsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_window_finalize;
  widget_class->show = rps_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = rps_window_close_request;
  rps_speech_init ();

  /* Not as the other shortcuts are, or an entry could not undo its typing. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, zoom);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, stage_foot);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, party_bar);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, history_bar);
  gtk_widget_class_bind_template_callback (widget_class, rps_window_close_dialog);
}

static void
rps_window_init (RpsWindow *self)
{
  /* Each handler gets the window, the action's parameter, and the action. */
  const struct
  {
    const char *name;
    GCallback handler;
    const GVariantType *type;
  } actions[] = {
    { "new-match", G_CALLBACK (show_start) },
    { "puzzle", G_CALLBACK (start_puzzle) },
    { "continue", G_CALLBACK (resume_last) },
    { "resume", G_CALLBACK (resume), G_VARIANT_TYPE_INT64 },
    { "focus-view", G_CALLBACK (focus_view) },
    { "statistics", G_CALLBACK (show_players) },
    { "undo", G_CALLBACK (undo) },
    { "group", G_CALLBACK (show_group) },
    { "decision", G_CALLBACK (show_decision) },
    { "tournament", G_CALLBACK (show_tournament) },
    { "new-tournament", G_CALLBACK (show_next_roster) },
    { "standings", G_CALLBACK (show_standings) },
    { "next-match", G_CALLBACK (play_next_match) },
    { "eggs", G_CALLBACK (show_side_game) },
    { "race", G_CALLBACK (show_side_game) },
    { "export", G_CALLBACK (rps_window_transfer_history) },
    { "back-up", G_CALLBACK (rps_window_transfer_history) },
    { "import", G_CALLBACK (rps_window_transfer_history) },
    { "clear-history", G_CALLBACK (rps_window_ask_to_clear) },
    { "fair-play", G_CALLBACK (rps_window_show_dialog) },
    { "coach", G_CALLBACK (rps_window_show_dialog) },
    { "rounds", G_CALLBACK (rps_window_show_dialog) },
    { "preferences", G_CALLBACK (rps_window_show_dialog) },
    { "shortcuts", G_CALLBACK (rps_window_show_dialog) },
    { "help", G_CALLBACK (rps_window_show_dialog) },
    { "about", G_CALLBACK (rps_window_show_dialog) },
    { "full-screen", G_CALLBACK (toggle_full_screen) },
    { "close", G_CALLBACK (close_dialog_or_window) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, actions[i].type);

      g_signal_connect_object (action, "activate", actions[i].handler, self, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }

  gtk_widget_init_template (GTK_WIDGET (self));
  rps_latin_shortcuts_attach (GTK_WIDGET (self));
  rps_input_guard_attach (GTK_WINDOW (self));
}

RpsWindow *
rps_window_new (GtkApplication *application, RpsModel *model)
{
  GSettings *settings = model->settings;
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->model = rps_model_ref (model);
  rps_face_set_source (model->history, (RpsFaceFunc) rps_history_get_face);
  self->invitation =
      rps_invitation_new (model->party, model->lobby, model->session, model->history);
  self->navigator = rps_navigator_new (model, self->invitation);
  rps_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->navigator));
  self->guest_pages = rps_guest_pages_new (self->navigator, self->invitation);
  rps_game_pages_attach (G_ACTION_MAP (self), self->navigator);
  rps_pages_attach (G_ACTION_MAP (self), self->navigator);
  rps_stage_lights_attach (self->navigator, self->stage_foot);
  rps_party_bar_watch (self->party_bar, self->navigator, self->invitation);
  rps_history_bar_watch (self->history_bar, model->history, model->editor, self->toasts);

  g_signal_connect (self, "unmap", G_CALLBACK (save_size), settings);
  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (rps_window_close_dialog), self);
  g_signal_connect_swapped (self->navigator, "moved", G_CALLBACK (rps_window_update_actions), self);
  g_signal_connect_swapped (self->toasts, "notify::offers-undo",
                            G_CALLBACK (rps_window_update_actions), self);
  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (rps_toast_overlay_withdraw),
                            self->toasts);
  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (rps_session_cancel_puzzle),
                            model->session);
  g_signal_connect_object (model->session, "notify", G_CALLBACK (rps_window_update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->session, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->history, "notify", G_CALLBACK (rps_window_update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model->editor, "notify", G_CALLBACK (rps_window_update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify", G_CALLBACK (update_motion),
                           model->pacer, G_CONNECT_SWAPPED);
  update_motion (model->pacer);
  rps_window_update_actions (self);

  return self;
}

gpointer
rps_window_get_view (RpsWindow *self)
{
  return rps_navigator_get_view (self->navigator);
}

const char *
rps_window_invite (RpsWindow *self, const char *host, guint16 port)
{
  rps_guest_pages_open (self->guest_pages, host, port);

  return rps_invitation_get_trouble (self->invitation);
}
