#include "app/window.h"

#include "app/guest-pages.h"
#include "app/history-bar.h"
#include "app/navigator.h"
#include "app/players-pages.h"
#include "app/tournament-pages.h"
#include "app/transfer.h"
#include "app/window-state.h"
#include "app/zoom.h"
#include "views/dialogs/dialogs.h"
#include "views/group/decision-view.h"
#include "views/group/group-view.h"
#include "views/match/match-view.h"
#include "views/players/players-view.h"
#include "views/side-games/eggs-view.h"
#include "views/side-games/race-view.h"
#include "views/start/start-view.h"
#include "views/tournament/standings-view.h"
#include "widgets/compat.h"
#include "widgets/input-guard.h"
#include "widgets/latin-shortcuts.h"
#include "widgets/speech.h"
#include "widgets/toast.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  RpsZoom *zoom;
  RpsToastOverlay *toasts;
  RpsHistoryBar *history_bar;
  RpsNavigator *navigator;
  RpsGuestPages *guest_pages;
  GtkWidget *dialog;          /* or NULL */
  gboolean awaits_tournament; /* it is to be shown once the history has been read */

  RpsGameManager *manager;
  const RpsParts *parts; /* the manager's */
};

G_DEFINE_FINAL_TYPE (RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
enable (RpsWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static void
update_actions (RpsWindow *self)
{
  RpsTournamentSeries *tournament = rps_history_get_tournament (self->parts->history);
  RpsOpponentSeat *opponent = rps_game_manager_get_opponent (self->manager);

  enable (self, "continue", rps_game_manager_get_unfinished (self->manager) != NULL);
  enable (self, "decision", rps_group_manager_get_game (self->parts->group) != NULL);
  enable (self, "standings", tournament != NULL);
  enable (self, "next-match", rps_tournament_series_is_open (tournament));
  enable (self, "undo", rps_editor_can_undo (self->parts->editor));
  enable (self, "fair-play",
          self->dialog == NULL && opponent != NULL &&
              rps_opponent_seat_get_info (opponent)->is_ready);
  enable (self, "rounds",
          self->dialog == NULL && rps_game_manager_get_game (self->manager) != NULL);
  enable (self, "export", self->dialog == NULL);
  enable (self, "back-up", self->dialog == NULL);
  enable (self, "import", self->dialog == NULL && !rps_editor_is_importing (self->parts->editor));
  enable (self, "preferences", self->dialog == NULL);
  enable (self, "shortcuts", self->dialog == NULL);
  enable (self, "help", self->dialog == NULL);
  enable (self, "about", self->dialog == NULL);
}

/* In the game, or else as the settings say. */
static guint
count_throws (RpsWindow *self, gboolean in_game)
{
  RpsGame *game = in_game ? rps_game_manager_get_game (self->manager) : NULL;

  return game != NULL ? rps_match_get_setup (rps_game_get_match (game))->n_throws
                      : rps_settings_get_n_throws (self->parts->settings);
}

static void
show_start (RpsWindow *self)
{
  rps_navigator_return (self->navigator, RPS_TYPE_START_VIEW);
}

static void
show_match (RpsWindow *self)
{
  rps_navigator_show (self->navigator, RPS_TYPE_MATCH_VIEW);
}

static void
start_puzzle (RpsWindow *self)
{
  rps_game_manager_start_puzzle (self->manager, &(RpsRequest){ 0 },
                                 rps_clock_get_today (self->parts->clock), RPS_IF_DONE_SHOW);
}

static void
resume_last (RpsWindow *self)
{
  rps_game_manager_resume (self->manager, NULL);
}

static void
resume_found (gpointer window, RpsEntry *entry)
{
  if (entry == NULL || !rps_game_manager_resume (RPS_WINDOW (window)->manager, entry))
    show_start (window);
}

static void
resume (RpsWindow *self, GVariant *id)
{
  if (g_variant_get_int64 (id) == 0)
    resume_found (self, rps_history_get_unfinished (self->parts->history, 0));
  else
    rps_history_find (self->parts->history, g_variant_get_int64 (id), self, resume_found);
}

static void
go_back (RpsWindow *self)
{
  if (!rps_navigator_pop (self->navigator))
    show_start (self);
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
  rps_statistics_load (self->parts->statistics, count_throws (self, !at_start) == RPS_MAX_THROWS);
  rps_navigator_push (self->navigator, RPS_TYPE_PLAYERS_VIEW);
}

static void
undo (RpsWindow *self)
{
  rps_editor_undo (self->parts->editor);
}

static void
show_standings (RpsWindow *self)
{
  if (RPS_IS_MATCH_VIEW (rps_navigator_get_view (self->navigator)))
    rps_navigator_return (self->navigator, RPS_TYPE_STANDINGS_VIEW);
  else
    rps_navigator_show (self->navigator, RPS_TYPE_STANDINGS_VIEW);
}

static void
show_roster (RpsWindow *self, const RpsRequest *request)
{
  rps_group_view_load (rps_navigator_prepare (self->navigator, RPS_TYPE_GROUP_VIEW), request);
  rps_navigator_push (self->navigator, RPS_TYPE_GROUP_VIEW);
}

static void
show_group (RpsWindow *self)
{
  show_roster (self, NULL);
}

static void
show_decision (RpsWindow *self)
{
  rps_navigator_push (self->navigator, RPS_TYPE_DECISION_VIEW);
}

/* The same people may well want another. */
static void
show_next_roster (RpsWindow *self)
{
  const RpsTournament *last =
      rps_tournament_series_get_bracket (rps_history_get_tournament (self->parts->history));
  RpsRequest request = { RPS_COMPANY_TOURNAMENT };

  if (last != NULL)
    request = (RpsRequest){ request.company, NULL, { 0 }, TRUE, last->mode, last->length };
  for (guint i = 0; last != NULL && i < last->roster.len; i++)
    if (!last->withdrawn[i])
      rps_roster_add (&request.roster, last->roster.people[i].name);
  show_roster (self, &request);
}

static void
show_tournament (RpsWindow *self)
{
  if (rps_history_get_tournament (self->parts->history) != NULL)
    show_standings (self);
  else
    show_next_roster (self);
}

static void
play_next_match (RpsWindow *self)
{
  rps_game_manager_play_next (self->manager,
                              RPS_SERIES (rps_history_get_tournament (self->parts->history)));
}

static void
show_side_game (RpsWindow *self, GVariant *parameter, GAction *action)
{
  gboolean is_race = g_str_equal (g_action_get_name (action), "race");

  rps_navigator_push (self->navigator, is_race ? RPS_TYPE_RACE_VIEW : RPS_TYPE_EGGS_VIEW);
}

static void
transfer_history (RpsWindow *self, GVariant *parameter, GAction *action)
{
  const char *name = g_action_get_name (action);

  if (g_str_equal (name, "import"))
    rps_transfer_ask_to_import (self->toasts, self->manager);
  else
    rps_transfer_ask_to_save (self->toasts, self->manager,
                              g_str_equal (name, "export") ? RPS_OUTPUT_CSV : RPS_OUTPUT_BACKUP);
}

static void
on_dialog_closed (RpsWindow *self)
{
  self->dialog = NULL;
  update_actions (self);
  gtk_widget_activate_action (rps_navigator_get_view (self->navigator), "view.reclaim-focus", NULL);
}

static void
show_dialog (RpsWindow *self, GVariant *parameter, GAction *action)
{
  const char *name = g_action_get_name (action);
  gboolean in_match = RPS_IS_MATCH_VIEW (rps_navigator_get_view (self->navigator));

  if (g_str_equal (name, "fair-play"))
    self->dialog = rps_fair_play_new (self->manager);
  else if (g_str_equal (name, "rounds"))
    self->dialog = rps_rounds_new (rps_reveal_get_moment (self->parts->reveal));
  else if (g_str_equal (name, "preferences"))
    self->dialog = rps_preferences_new (self->parts->settings);
  else if (g_str_equal (name, "shortcuts"))
    self->dialog = rps_shortcuts_new (count_throws (self, in_match));
  else
    self->dialog = g_str_equal (name, "help") ? rps_help_new () : rps_about_new ();

  rps_compat_grow (self->dialog, rps_zoom_extend_to (self->zoom, self->dialog));
  rps_compat_present (self->dialog, GTK_WINDOW (self), G_CALLBACK (on_dialog_closed));
  update_actions (self);
}

static void
close_dialog (RpsWindow *self)
{
  if (self->dialog != NULL)
    rps_compat_close (self->dialog);
}

static void
close_dialog_or_window (RpsWindow *self)
{
  if (self->dialog != NULL)
    close_dialog (self);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
toggle_full_screen (RpsWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

/* An edit or an Undo can take away what a view is about. */
static void
on_model_changed (RpsWindow *self)
{
  update_actions (self);

  if (rps_game_manager_get_game (self->manager) == NULL)
    rps_navigator_drop (self->navigator, RPS_TYPE_MATCH_VIEW);
  if (rps_history_get_tournament (self->parts->history) == NULL)
    rps_navigator_drop (self->navigator, RPS_TYPE_STANDINGS_VIEW);
}

static void
on_reloaded (RpsWindow *self)
{
  if (self->awaits_tournament)
    show_tournament (self);
  self->awaits_tournament = FALSE;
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

static void
rps_window_finalize (GObject *object)
{
  g_object_unref (RPS_WINDOW (object)->guest_pages);
  g_object_unref (RPS_WINDOW (object)->manager);

  G_OBJECT_CLASS (rps_window_parent_class)->finalize (object);
}

static void
rps_window_class_init (RpsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_window_finalize;
  widget_class->show = rps_window_show;
  rps_speech_init ();

  /* Not as the other shortcuts are, or an entry could not undo its typing. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, zoom);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, history_bar);
  gtk_widget_class_bind_template_callback (widget_class, close_dialog);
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
    { "back", G_CALLBACK (go_back) },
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
    { "export", G_CALLBACK (transfer_history) },
    { "back-up", G_CALLBACK (transfer_history) },
    { "import", G_CALLBACK (transfer_history) },
    { "fair-play", G_CALLBACK (show_dialog) },
    { "rounds", G_CALLBACK (show_dialog) },
    { "preferences", G_CALLBACK (show_dialog) },
    { "shortcuts", G_CALLBACK (show_dialog) },
    { "help", G_CALLBACK (show_dialog) },
    { "about", G_CALLBACK (show_dialog) },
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
rps_window_new (GtkApplication *application, RpsGameManager *manager)
{
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, NULL);

  self->manager = g_object_ref (manager);
  self->parts = rps_game_manager_get_parts (manager);
  self->navigator = rps_navigator_new (manager);
  rps_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->navigator));
  rps_window_state_attach (GTK_WINDOW (self), manager);
  self->guest_pages = rps_guest_pages_new (self->navigator);
  rps_players_pages_attach (G_ACTION_MAP (self), self->navigator);
  rps_tournament_pages_attach (G_ACTION_MAP (self), self->navigator);
  rps_history_bar_watch (self->history_bar, manager, self->toasts);

  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (close_dialog), self);
  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (rps_toast_overlay_withdraw),
                            self->toasts);
  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (rps_game_manager_cancel_puzzle),
                            manager);
  g_signal_connect_object (manager, "started", G_CALLBACK (show_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts->group, "notify::game", G_CALLBACK (show_decision), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->parts->group, "notify::game", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts->history, "notify", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts->editor, "notify", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts->history, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);

  return self;
}

static void
seed (RpsWindow *self, const RpsOptions *options)
{
  if (options->has_seed)
    g_rand_set_seed (self->parts->rand, options->seed);
}

const char *
rps_window_invite (RpsWindow *self, const RpsOptions *options, const char **trouble)
{
  seed (self, options);

  return rps_guest_pages_follow (self->guest_pages, options, trouble);
}

void
rps_window_follow (RpsWindow *self, const RpsOptions *options)
{
  const RpsRequest *request = &options->request;

  seed (self, options);
  self->awaits_tournament = options->destination == RPS_DESTINATION_TOURNAMENT;
  if (options->destination != RPS_DESTINATION_ANY)
    rps_history_reload (self->parts->history);

  switch (options->destination)
    {
    case RPS_DESTINATION_MATCH:
      rps_game_manager_start_match (self->manager, request);
      break;
    case RPS_DESTINATION_PUZZLE:
      rps_game_manager_start_puzzle (self->manager, request, options->day, RPS_IF_DONE_PRACTISE);

      /* With nothing on screen yet, waiting holds nobody up, and skips the start view. */
      if (rps_navigator_get_view (self->navigator) == NULL)
        rps_history_file_finish (rps_history_get_file (self->parts->history));
      break;
    case RPS_DESTINATION_NEW_TOURNAMENT:
      if (rps_game_manager_draw_tournament (self->manager, request))
        show_standings (self);
      else
        show_roster (self, request);
      break;
    case RPS_DESTINATION_DECISION:
      if (request->roster.len >= RPS_DECISION_LEAST)
        rps_group_manager_decide (self->parts->group, request);
      else
        show_roster (self, request);
      break;
    case RPS_DESTINATION_EGGS:
      rps_navigator_push (self->navigator, RPS_TYPE_EGGS_VIEW);
      break;
    case RPS_DESTINATION_RACE:
      rps_navigator_push (self->navigator, RPS_TYPE_RACE_VIEW);
      rps_race_view_name_ships (rps_navigator_get_view (self->navigator), &request->roster);
      break;
    case RPS_DESTINATION_TOURNAMENT:
    case RPS_DESTINATION_ANY:
      break;
    }
}
