#include "views/match/match-view.h"

#include <glib/gi18n.h>

#include "text/caption.h"
#include "views/match/controls.h"
#include "views/match/puzzle-menu.h"
#include "views/match/result.h"
#include "views/match/stage.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsMatchView
{
  RpsGameView parent_instance;

  RpsCaption *caption;
  GtkWidget *scoreboard;
  RpsStage *stage;
  GtkWidget *headline;
  GtkWidget *rounds_button;
  GtkWidget *strip;
  RpsControls *controls;
  RpsResult *result;
  GtkMenuButton *puzzles_button;
  GtkWidget *fair_play_button;
  GtkWidget *sharing_button;

  /* The application's. */
  RpsGameManager *manager;
  RpsReveal *reveal;
  RpsTurns *turns;
};

G_DEFINE_FINAL_TYPE (RpsMatchView, rps_match_view, RPS_TYPE_GAME_VIEW)

static void
update_actions (RpsMatchView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RpsSeries *series = rps_game_manager_get_series (self->manager);
  RpsOpponentSeat *opponent = rps_game_manager_get_opponent (self->manager);
  gboolean over = rps_reveal_is_at_result (self->reveal);
  gboolean passing = rps_turns_is_passing (self->turns);
  gboolean sharing = rps_turns_is_sharing (self->turns);

  if (series == NULL)
    return;

  gtk_widget_action_set_enabled (widget, "match.throw", !over && !passing && !sharing);
  gtk_widget_action_set_enabled (widget, "match.pass", passing);
  gtk_widget_action_set_enabled (widget, "match.take-back", passing);
  gtk_widget_action_set_enabled (widget, "match.show-keys",
                                 !over && !rps_turns_has_only_guests (self->turns));
  gtk_widget_action_set_enabled (widget, "match.toggle-sharing",
                                 !over && rps_turns_has_several (self->turns));
  gtk_widget_action_set_enabled (
      widget, "match.hint", !over && opponent != NULL && rps_opponent_seat_has_hint (opponent));
  gtk_widget_action_set_enabled (widget, "match.rounds",
                                 rps_reveal_get_moment (self->reveal)->n_rounds > 0);
  gtk_widget_action_set_enabled (widget, "match.finish",
                                 !over && rps_series_allows_finish (series));
  gtk_widget_action_set_enabled (widget, "match.keep-playing",
                                 rps_game_get_phase (rps_game_manager_get_game (self->manager)) ==
                                     RPS_PHASE_FINISHED);
  gtk_widget_action_set_enabled (widget, "match.rematch",
                                 over && rps_series_allows_rematch (series));
  gtk_widget_action_set_enabled (
      widget, "match.climb",
      over &&
          rps_briefing_get_next_opponent (rps_game_manager_get_briefing (self->manager)) != NULL);
  gtk_widget_action_set_enabled (widget, "match.go-on",
                                 rps_reveal_is_settled (self->reveal) &&
                                     !rps_series_allows_rematch (series));
}

static void
speak (RpsMatchView *self, RpsNews news)
{
  g_autofree char *speech = rps_caption_dup_speech (self->caption, news);

  if (news == RPS_NEWS_READY)
    rps_speech_say_soon (self->stage, speech);
  /* Between two people, a focused button would tell the second what the first threw. */
  else if (news == RPS_NEWS_GAME || news == RPS_NEWS_HINT ||
           gtk_widget_get_visible (GTK_WIDGET (self->result)) ||
           (news == RPS_NEWS_STEP && rps_turns_has_several (self->turns)) ||
           (rps_turns_has_guests (self->turns) &&
            gtk_widget_get_focus_child (GTK_WIDGET (self->controls)) != NULL))
    rps_speech_focus_and_say (self->stage, speech);
  else if (speech != NULL)
    rps_speech_say (self, speech);
}

/* The view takes the colour of whoever is to throw, and the headline that of the round's winner. */
static void
update_colors (RpsMatchView *self)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  gboolean shows_round = moment->n_rounds > 0 && !rps_reveal_is_shaking (self->reveal) &&
                         rps_turns_get_n_picks (self->turns) == 0;
  guint turn = rps_turns_get_featured (self->turns);

  rps_widget_set_side (self, turn);
  rps_widget_set_class (self, "after-round", shows_round && turn != RPS_NO_TURN);
  rps_widget_set_side (self->headline,
                       shows_round ? rps_moment_get_scorer (moment) : RPS_SIDE_NEITHER);
}

static void
update_visibility (RpsMatchView *self)
{
  const char *sharing =
      rps_turns_is_sharing (self->turns) ? _ ("Take Turns") : _ ("Share the Keyboard");

  gtk_widget_set_tooltip_text (self->sharing_button, sharing);
  rps_speech_set_name (self->sharing_button, sharing);
  gtk_widget_set_visible (self->fair_play_button,
                          rps_game_manager_get_opponent (self->manager) != NULL);

  /* Under "Ann has thrown", the last round would pass for her throw. */
  gtk_widget_set_child_visible (self->rounds_button,
                                !rps_turns_is_passing (self->turns) &&
                                    rps_reveal_get_moment (self->reveal)->n_rounds > 0);
}

static void
on_caption_changed (RpsMatchView *self, RpsNews news)
{
  gboolean over = rps_reveal_is_at_result (self->reveal);

  if (news == RPS_NEWS_RESULT)
    rps_result_present (self->result);
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    speak (self, news);

  update_actions (self);
  update_visibility (self);
  update_colors (self);
  g_object_set (self->scoreboard, "shaking", rps_reveal_is_shaking (self->reveal), NULL);
  g_object_set (self, "resting-focus",
                over ? rps_result_get_verdict (self->result) : GTK_WIDGET (self->stage), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->result), over);
}

static void
activate_show_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *keys = rps_caption_dup_keys (RPS_MATCH_VIEW (widget)->caption);

  rps_tip_show (rps_stage_get_tip (RPS_MATCH_VIEW (widget)->stage), keys);
}

static gboolean
on_key_pressed (RpsMatchView *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (!rps_view_has_the_keys (self))
    return GDK_EVENT_PROPAGATE;

  return rps_game_view_press_key (
      self, rps_match_get_setup (rps_reveal_get_moment (self->reveal)->match)->n_throws,
      rps_series_allows_finish (rps_game_manager_get_series (self->manager)), keyval, keycode,
      state);
}

static void
activate_toggle_sharing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_settings_set_boolean (rps_view_get_parts (widget)->settings, "both-at-once",
                          !rps_turns_is_sharing (RPS_MATCH_VIEW (widget)->turns));
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_opponent_seat_give_hint (rps_game_manager_get_opponent (rps_view_get_manager (widget)));
}

static void
activate_rounds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_reveal_skip (RPS_MATCH_VIEW (widget)->reveal);
  gtk_widget_activate_action (widget, "win.rounds", NULL);
}

static void
activate_finish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_reveal_skip (RPS_MATCH_VIEW (widget)->reveal);
  rps_game_finish (rps_game_manager_get_game (rps_view_get_manager (widget)));
}

static void
activate_keep_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_game_keep_playing (rps_game_manager_get_game (rps_view_get_manager (widget)));
}

static void
activate_rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsGameManager *manager = rps_view_get_manager (widget);

  rps_game_manager_play_next (manager, rps_game_manager_get_series (manager));
}

static void
activate_climb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_game_manager_climb (rps_view_get_manager (widget));
}

static void
enter (RpsView *view)
{
  RpsMatchView *self = RPS_MATCH_VIEW (view);

  if (rps_reveal_is_at_result (self->reveal))
    rps_result_present (self->result);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self->stage)))
    speak (self, RPS_NEWS_GAME);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);
  gboolean in_tournament = rps_game_manager_get_tournament (self->manager) != NULL;
  gboolean saw_result = rps_reveal_is_at_result (self->reveal);

  /* A match that is over cannot be continued, so its verdict is shown first. */
  rps_reveal_skip (self->reveal);
  if (saw_result == rps_reveal_is_at_result (self->reveal))
    gtk_widget_activate_action (GTK_WIDGET (self),
                                in_tournament ? "win.standings" : "win.new-match", NULL);
}

static void
rps_match_view_constructed (GObject *object)
{
  RpsMatchView *self = RPS_MATCH_VIEW (object);

  G_OBJECT_CLASS (rps_match_view_parent_class)->constructed (object);

  self->manager = rps_view_get_manager (self);
  self->reveal = rps_game_manager_get_parts (self->manager)->reveal;
  self->turns = rps_game_manager_get_parts (self->manager)->turns;

  rps_game_view_set_up (self, self->turns, rps_stage_get_tip (self->stage));
  rps_result_watch (self->result, self->manager, self->caption);

  /* The caption comes before the rest, so that the focus has moved before anything is hidden. */
  rps_caption_watch (self->caption, self->manager);
  rps_stage_watch (self->stage, self->manager, self->caption);
  rps_controls_watch (self->controls, self->manager);
  rps_puzzle_menu_attach (self->puzzles_button, self->manager);
  g_signal_connect_swapped (self, "unmap", G_CALLBACK (rps_reveal_skip), self->reveal);

  g_object_bind_property (self->reveal, "moment", self->scoreboard, "moment",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->reveal, "moment", self->strip, "moment", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->reveal, "notify::settled", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (rps_view_get_parts (self)->settings, "show-gauge", self->scoreboard,
                   "show-gauge", G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

static void
rps_match_view_class_init (RpsMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rps_match_view_constructed;
  RPS_VIEW_CLASS (klass)->enter = enter;

  gtk_widget_class_install_action (widget_class, "match.show-keys", NULL, activate_show_keys);
  gtk_widget_class_install_action (widget_class, "match.toggle-sharing", NULL,
                                   activate_toggle_sharing);
  gtk_widget_class_install_action (widget_class, "match.hint", NULL, activate_hint);
  gtk_widget_class_install_action (widget_class, "match.rounds", NULL, activate_rounds);
  gtk_widget_class_install_action (widget_class, "match.finish", NULL, activate_finish);
  gtk_widget_class_install_action (widget_class, "match.keep-playing", NULL, activate_keep_playing);
  gtk_widget_class_install_action (widget_class, "match.rematch", NULL, activate_rematch);
  gtk_widget_class_install_action (widget_class, "match.climb", NULL, activate_climb);
  gtk_widget_class_install_action (widget_class, "match.go-on", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, activate_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "match.hint",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_l, GDK_CONTROL_MASK, "match.rounds",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "match.rematch",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, caption);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, stage);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, headline);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, strip);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, controls);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, result);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, rounds_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, puzzles_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, sharing_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, fair_play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_caption_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rps_match_view_init (RpsMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
