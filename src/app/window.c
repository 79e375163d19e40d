#include "app/window.h"

#include "app/export.h"
#include "app/navigator.h"
#include "app/window-state.h"
#include "text/record-words.h"
#include "views/dialogs/dialogs.h"
#include "views/match/match-view.h"
#include "views/side-games/eggs-view.h"
#include "views/side-games/race-view.h"
#include "views/start/start-view.h"
#include "views/statistics/past-match-view.h"
#include "views/statistics/statistics-view.h"
#include "views/tournament/roster-view.h"
#include "views/tournament/standings-view.h"
#include "widgets/compat.h"
#include "widgets/input-guard.h"
#include "widgets/latin-shortcuts.h"
#include "widgets/speech.h"

struct _RpsWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkWidget *banner;
  GtkLabel *notice;
  RpsNavigator *navigator;
  GtkWidget *dialog; /* or NULL */

  RpsGameManager *manager;
  RpsHistory *history; /* the manager's */
  GSettings *settings; /* the same */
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
  RpsTournamentSeries *tournament = rps_history_get_tournament (self->history);

  enable (self, "continue", rps_game_manager_get_unfinished (self->manager) != NULL);
  enable (self, "standings", tournament != NULL);
  enable (self, "next-match", rps_tournament_series_is_open (tournament));
  enable (self, "undo", rps_history_can_undo (self->history));
  enable (self, "fair-play",
          self->dialog == NULL && rps_game_manager_get_opponent (self->manager) != NULL);
  enable (self, "export", self->dialog == NULL);
  enable (self, "preferences", self->dialog == NULL);
  enable (self, "shortcuts", self->dialog == NULL);
  enable (self, "help", self->dialog == NULL);
  enable (self, "about", self->dialog == NULL);
}

/* Who plays first, and with how many throws: in the game, or else as the settings say. */
static RpsRequest
describe_play (RpsWindow *self, gboolean in_game)
{
  RpsGame *game = in_game ? rps_game_manager_get_game (self->manager) : NULL;
  const RpsSetup *setup = game != NULL ? rps_match_get_setup (rps_game_get_match (game)) : NULL;
  RpsRequest request = { 0 };

  if (setup != NULL)
    request = (RpsRequest){ .roster = { 1, { setup->players[0] } }, .n_throws = setup->n_throws };
  rps_request_fill_in (&request, self->settings);

  return request;
}

static void
show_start (RpsWindow *self)
{
  rps_navigator_show (self->navigator, RPS_TYPE_START_VIEW);
}

static void
show_match (RpsWindow *self)
{
  rps_navigator_show (self->navigator, RPS_TYPE_MATCH_VIEW);
}

/* With no @id, the match that was played last. */
static void
resume (RpsWindow *self, GVariant *id)
{
  if (!rps_game_manager_resume (self->manager, id != NULL ? g_variant_get_int64 (id) : 0))
    show_start (self);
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
show_statistics (RpsWindow *self)
{
  RpsRequest play =
      describe_play (self, !RPS_IS_START_VIEW (rps_navigator_get_view (self->navigator)));

  rps_statistics_view_choose (rps_navigator_prepare (self->navigator, RPS_TYPE_STATISTICS_VIEW),
                              &play.roster.people[0], play.n_throws);
  rps_navigator_push (self->navigator, RPS_TYPE_STATISTICS_VIEW);
}

static void
show_past_match (RpsWindow *self, GVariant *id)
{
  g_autoptr (RpsEntry) entry =
      rps_history_find (self->history, (RpsQuery){ .id = g_variant_get_int64 (id) });

  if (entry == NULL)
    return;

  rps_past_match_view_set_entry (rps_navigator_prepare (self->navigator, RPS_TYPE_PAST_MATCH_VIEW),
                                 entry);
  rps_navigator_push (self->navigator, RPS_TYPE_PAST_MATCH_VIEW);
}

static void
undo (RpsWindow *self)
{
  rps_history_undo (self->history);
}

static void
show_standings (RpsWindow *self)
{
  rps_navigator_show (self->navigator, RPS_TYPE_STANDINGS_VIEW);
}

static void
show_roster (RpsWindow *self, const RpsRequest *request)
{
  rps_roster_view_load (rps_navigator_prepare (self->navigator, RPS_TYPE_ROSTER_VIEW), request);
  rps_navigator_push (self->navigator, RPS_TYPE_ROSTER_VIEW);
}

/* The same people may well want another. */
static void
show_next_roster (RpsWindow *self)
{
  const RpsTournament *last =
      rps_tournament_series_get_bracket (rps_history_get_tournament (self->history));
  RpsRequest request = { RPS_COMPANY_TOURNAMENT };

  if (last != NULL)
    request = (RpsRequest){ request.company, NULL, last->roster, TRUE, last->mode, last->length };
  show_roster (self, &request);
}

static void
show_tournament (RpsWindow *self)
{
  if (rps_history_get_tournament (self->history) != NULL)
    show_standings (self);
  else
    show_next_roster (self);
}

static void
play_next_match (RpsWindow *self)
{
  rps_game_manager_play_next (self->manager,
                              RPS_SERIES (rps_history_get_tournament (self->history)));
}

static void
show_side_game (RpsWindow *self, GVariant *parameter, GAction *action)
{
  gboolean is_race = g_str_equal (g_action_get_name (action), "race");

  rps_navigator_push (self->navigator, is_race ? RPS_TYPE_RACE_VIEW : RPS_TYPE_EGGS_VIEW);
}

static void
export_history (RpsWindow *self)
{
  rps_export_ask (self->toasts, rps_history_get_file (self->history));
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
  else if (g_str_equal (name, "preferences"))
    self->dialog = rps_preferences_new (self->settings);
  else if (g_str_equal (name, "shortcuts"))
    self->dialog = rps_shortcuts_new (describe_play (self, in_match).n_throws);
  else
    self->dialog = g_str_equal (name, "help") ? rps_help_new () : rps_about_new ();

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
on_can_undo_changed (RpsWindow *self)
{
  /* The way back may lead to a match or a tournament that has just been forgotten. */
  if (rps_history_can_undo (self->history))
    rps_navigator_forget_way_back (self->navigator);
}

static void
hide_notice (RpsWindow *self)
{
  if (gtk_widget_get_focus_child (self->banner) != NULL)
    focus_view (self);
  gtk_widget_set_visible (self->banner, FALSE);
}

static void
on_notice (RpsWindow *self, GParamSpec *spec, RpsHistoryFile *file)
{
  g_autofree char *text = rps_words_notice (rps_history_file_get_notice (file));

  if (text == NULL)
    {
      hide_notice (self);
      return;
    }

  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (self->banner, TRUE);
  rps_speech_say (self, text);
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
  g_object_unref (RPS_WINDOW (object)->manager);

  G_OBJECT_CLASS (rps_window_parent_class)->finalize (object);
}

static void
rps_window_class_init (RpsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_window_finalize;
  widget_class->show = rps_window_show;

  /* Not as the other shortcuts are, or an entry could not undo its typing. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, RpsWindow, notice);
  gtk_widget_class_bind_template_callback (widget_class, hide_notice);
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
    { "continue", G_CALLBACK (resume) },
    { "resume", G_CALLBACK (resume), G_VARIANT_TYPE_INT64 },
    { "back", G_CALLBACK (go_back) },
    { "focus-view", G_CALLBACK (focus_view) },
    { "statistics", G_CALLBACK (show_statistics) },
    { "open-match", G_CALLBACK (show_past_match), G_VARIANT_TYPE_INT64 },
    { "undo", G_CALLBACK (undo) },
    { "tournament", G_CALLBACK (show_tournament) },
    { "new-tournament", G_CALLBACK (show_next_roster) },
    { "standings", G_CALLBACK (show_standings) },
    { "next-match", G_CALLBACK (play_next_match) },
    { "eggs", G_CALLBACK (show_side_game) },
    { "race", G_CALLBACK (show_side_game) },
    { "export", G_CALLBACK (export_history) },
    { "fair-play", G_CALLBACK (show_dialog) },
    { "preferences", G_CALLBACK (show_dialog) },
    { "shortcuts", G_CALLBACK (show_dialog) },
    { "help", G_CALLBACK (show_dialog) },
    { "about", G_CALLBACK (show_dialog) },
    { "close", G_CALLBACK (close_dialog_or_window) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, actions[i].type);

      g_signal_connect_object (action, "activate", actions[i].handler, self, G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }

  gtk_widget_init_template (GTK_WIDGET (self));
  rps_compat_mend_names (self->banner);
  rps_latin_shortcuts_attach (GTK_WIDGET (self));
  rps_input_guard_attach (GTK_WINDOW (self));
}

RpsWindow *
rps_window_new (GtkApplication *application, RpsGameManager *manager)
{
  RpsWindow *self = g_object_new (RPS_TYPE_WINDOW, "application", application, NULL);

  self->manager = g_object_ref (manager);
  self->history = rps_game_manager_get_history (manager);
  self->settings = rps_game_manager_get_settings (manager);
  self->navigator = rps_navigator_new (manager);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->navigator));
  rps_window_state_attach (GTK_WINDOW (self), manager);

  g_signal_connect_swapped (self->navigator, "moving", G_CALLBACK (close_dialog), self);
  g_signal_connect_object (manager, "started", G_CALLBACK (show_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "notify", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "notify::can-undo", G_CALLBACK (on_can_undo_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_history_get_file (self->history), "notify::notice",
                           G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
  update_actions (self);

  return self;
}

void
rps_window_follow (RpsWindow *self, const RpsOptions *options)
{
  const RpsRequest *request = &options->request;

  if (options->has_seed)
    g_rand_set_seed (rps_game_manager_get_rand (self->manager), options->seed);
  if (options->destination != RPS_DESTINATION_ANY)
    rps_history_reload (self->history);

  switch (options->destination)
    {
    case RPS_DESTINATION_MATCH:
      rps_game_manager_start_match (self->manager, request);
      break;
    case RPS_DESTINATION_NEW_TOURNAMENT:
      if (rps_game_manager_draw_tournament (self->manager, request))
        show_standings (self);
      else
        show_roster (self, request);
      break;
    case RPS_DESTINATION_TOURNAMENT:
      show_tournament (self);
      break;
    case RPS_DESTINATION_EGGS:
      rps_navigator_push (self->navigator, RPS_TYPE_EGGS_VIEW);
      break;
    case RPS_DESTINATION_RACE:
      rps_navigator_push (self->navigator, RPS_TYPE_RACE_VIEW);
      rps_race_view_name_ships (rps_navigator_get_view (self->navigator), &request->roster);
      break;
    case RPS_DESTINATION_ANY:
      break;
    }
}
