#include <glib/gi18n.h>

#include "text/caption.h"
#include "text/narration.h"
#include "text/words.h"
#include "views/main-menu.h"
#include "views/match/match-keys.h"
#include "views/match/match-view-private.h"
#include "views/match/result.h"
#include "widgets/column.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* Why the view is updated. */
typedef enum
{
  OCCASION_ARRIVED, /* it was given a game */
  OCCASION_CHANGED,
  OCCASION_OPENED, /* the hands did */
} Occasion;

G_DEFINE_FINAL_TYPE (RpsMatchView, rps_match_view, ADW_TYPE_BIN)

static const RpsMatch *
get_match (RpsMatchView *self)
{
  return rps_game_get_match (self->game);
}

gboolean
rps_match_view_is_shaking (RpsMatchView *self)
{
  return self->n_revealed < rps_match_get_n_rounds (get_match (self));
}

static gboolean
is_at_result (RpsMatchView *self)
{
  return rps_match_is_over (get_match (self)) && !rps_match_view_is_shaking (self);
}

static void
update_heading (RpsMatchView *self)
{
  const RpsSetup *setup = rps_game_get_setup (self->game);
  guint round = is_at_result (self) ? MAX (1, self->n_revealed) : self->n_revealed + 1;
  g_autofree char *title = rps_words_title (setup);
  g_autofree char *goal = rps_words_goal (setup, round);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title,
                                 rps_game_is_in_tournament (self->game) ? _ ("Tournament") : "");
  gtk_label_set_text (self->goal, goal);
}

static void
update_stage (RpsMatchView *self)
{
  const RpsSetup *setup = rps_game_get_setup (self->game);
  RpsHands *hands = rps_stage_get_hands (self->stage);
  RpsStep step = rps_game_get_step (self->game);
  gboolean has_pick = rps_match_get_picker (get_match (self)) != RPS_SIDE_NEITHER;

  rps_stage_offer_pass (self->stage,
                        step == RPS_STEP_PASS ? &setup->players[RPS_SIDE_SECOND] : NULL);

  if (self->n_revealed > 0 && !has_pick && !rps_match_view_is_shaking (self))
    {
      RpsRound round = rps_match_get_round (get_match (self), self->n_revealed - 1);
      g_autofree char *throws = rps_narrate_throws (setup, round);

      rps_hands_show (hands, &round);
      rps_speech_set_name (hands, throws);
      return;
    }

  if (!rps_match_view_is_shaking (self))
    rps_hands_show (hands, NULL);
  rps_speech_set_name (hands, _ ("Two closed fists"));
}

static void
update_controls (RpsMatchView *self)
{
  gboolean playing = !is_at_result (self);
  gboolean hot_seat = rps_game_is_hot_seat (self->game);
  gboolean at_once = rps_game_is_at_once (self->game);

  rps_match_keys_configure (GTK_WIDGET (self), rps_game_get_setup (self->game)->n_throws, at_once);
  rps_controls_show (self->throws, self->game, rps_match_view_is_shaking (self));
  gtk_button_set_label (GTK_BUTTON (self->manner_button),
                        at_once ? _ ("Take Turns") : _ ("Share the Keyboard"));

  gtk_widget_set_visible (self->controls, playing);
  gtk_widget_set_visible (self->finish_button, playing && !rps_game_is_in_tournament (self->game));
  gtk_widget_set_visible (self->seal_note, playing && !hot_seat);
  gtk_widget_set_visible (self->hint_button, playing && rps_game_get_creature (self->game) != NULL);
  gtk_widget_set_visible (self->fair_play_button, !hot_seat);
  gtk_widget_set_visible (self->manner_button, playing && hot_seat);
}

static void
update_result (RpsMatchView *self)
{
  gboolean at_result = is_at_result (self);
  RpsSide winner = at_result ? rps_match_get_winner (get_match (self)) : RPS_SIDE_NEITHER;
  gboolean person_won = winner != RPS_SIDE_NEITHER &&
                        rps_game_get_setup (self->game)->players[winner].opponent == NULL;

  rps_stage_set_champion (self->stage, winner, person_won);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.rematch",
                                 at_result && !rps_game_is_in_tournament (self->game));

  gtk_widget_set_visible (self->result, at_result);
  if (at_result)
    rps_result_present (RPS_RESULT (self->result), self->game,
                        rps_history_get_standing (self->history, rps_game_get_setup (self->game)));
  rps_widget_set_class (self, "over", at_result);
}

static void
show_caption (RpsMatchView *self, const RpsCaption *caption)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.hint",
                                 rps_game_get_n_hints (self->game) < RPS_N_HINTS);
  rps_label_set_or_hide (self->headline, caption->headline);
  rps_label_set_or_hide (self->detail, caption->detail);
  rps_label_set_or_hide (self->remark, caption->remark);
  rps_label_set_or_hide (self->prompt, caption->prompt);
}

void
rps_match_view_show_hint (RpsMatchView *self)
{
  g_auto (RpsCaption) caption =
      rps_caption_for (self->game, self->n_revealed, self->threw_by_click);

  /* The button may be spent. */
  rps_speech_focus_and_say (self->stage, caption.remark);
  show_caption (self, &caption);
}

/* A result speaks for itself, by taking the focus. */
static void
speak (RpsMatchView *self, const RpsCaption *caption, Occasion occasion)
{
  g_autofree char *news = occasion == OCCASION_OPENED
                              ? rps_narrate_round (get_match (self), self->n_revealed - 1)
                              : NULL;
  gboolean has_news = occasion == OCCASION_ARRIVED || rps_game_get_last_reason (self->game) != NULL;
  g_autofree char *spoken = rps_words_join (3, news != NULL ? news : caption->headline,
                                            caption->prompt, has_news ? caption->remark : NULL);

  if (is_at_result (self))
    return;

  /* A focused button would tell the second player what the first one threw. */
  if (occasion == OCCASION_ARRIVED || gtk_widget_get_visible (self->result) ||
      (rps_game_is_hot_seat (self->game) && occasion == OCCASION_CHANGED))
    rps_speech_focus_and_say (self->stage, rps_match_view_is_shaking (self) ? NULL : spoken);
  else if (!rps_match_view_is_shaking (self))
    rps_speech_say (self, spoken);
}

/* The focus moves first, before what has it goes away. */
static void
update (RpsMatchView *self, Occasion occasion)
{
  g_auto (RpsCaption) caption =
      rps_caption_for (self->game, self->n_revealed, self->threw_by_click);

  /* Leaving the view opens the hands too. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    speak (self, &caption, occasion);
  update_result (self);

  rps_scoreboard_show (self->scoreboard, get_match (self), self->n_revealed,
                       occasion != OCCASION_ARRIVED);
  rps_round_strip_show (self->strip, get_match (self), self->n_revealed);
  show_caption (self, &caption);
  update_heading (self);
  update_stage (self);
  update_controls (self);
}

static void
on_game_changed (RpsMatchView *self)
{
  rps_stage_show_tip (self->stage, NULL);
  update (self, OCCASION_CHANGED);

  if (rps_match_view_is_shaking (self))
    {
      self->shake_start = g_get_monotonic_time ();
      rps_hands_play (rps_stage_get_hands (self->stage),
                      rps_match_get_round (get_match (self), self->n_revealed));
    }
}

static void
on_manner_changed (RpsMatchView *self)
{
  if (self->game == NULL)
    return;

  rps_hands_skip (rps_stage_get_hands (self->stage));
  rps_game_set_at_once (self->game, g_settings_get_boolean (self->settings, "both-at-once"));
}

static void
on_hands_opened (RpsMatchView *self)
{
  if (self->game == NULL)
    return;

  self->n_revealed++;
  update (self, OCCASION_OPENED);
}

static void
rps_match_view_dispose (GObject *object)
{
  g_clear_object (&RPS_MATCH_VIEW (object)->game);
  g_clear_object (&RPS_MATCH_VIEW (object)->history);
  g_clear_object (&RPS_MATCH_VIEW (object)->settings);

  G_OBJECT_CLASS (rps_match_view_parent_class)->dispose (object);
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  if (gtk_widget_get_visible (self->result))
    rps_result_focus_verdict (RPS_RESULT (self->result));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->stage));
}

static void
rps_match_view_class_init (RpsMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_match_view_dispose;

  g_signal_new ("rematch", RPS_TYPE_MATCH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_install_action (widget_class, "view.focus", NULL, activate_focus);
  rps_match_actions_install (widget_class);

  g_type_ensure (RPS_TYPE_COLUMN);
  g_type_ensure (RPS_TYPE_CONTROLS);
  g_type_ensure (RPS_TYPE_MAIN_MENU);
  g_type_ensure (RPS_TYPE_RESULT);
  g_type_ensure (RPS_TYPE_ROUND_STRIP);
  g_type_ensure (RPS_TYPE_SCOREBOARD);
  g_type_ensure (RPS_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, title);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, finish_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, goal);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, stage);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, headline);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, detail);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, strip);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, controls);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, prompt);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, throws);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, result);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, remark);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, fair_play_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, manner_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, seal_note);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, hint_button);
}

static void
rps_match_view_init (RpsMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  rps_match_keys_attach (GTK_WIDGET (self), GTK_WIDGET (self->stage));
  g_signal_connect_object (rps_stage_get_hands (self->stage), "opened",
                           G_CALLBACK (on_hands_opened), self, G_CONNECT_SWAPPED);
}

RpsMatchView *
rps_match_view_new (GSettings *settings, RpsHistory *history)
{
  RpsMatchView *self = g_object_new (RPS_TYPE_MATCH_VIEW, NULL);

  self->history = g_object_ref (history);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::both-at-once", G_CALLBACK (on_manner_changed), self,
                           G_CONNECT_SWAPPED);
  rps_scoreboard_bind (self->scoreboard, settings);

  return self;
}

void
rps_match_view_set_game (RpsMatchView *self, RpsGame *game)
{
  g_return_if_fail (RPS_IS_MATCH_VIEW (self));
  g_return_if_fail (RPS_IS_GAME (game));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  rps_game_set_at_once (game, g_settings_get_boolean (self->settings, "both-at-once"));
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  self->n_revealed = rps_match_get_n_rounds (get_match (self));
  self->shake_start = 0;

  rps_stage_show_tip (self->stage, NULL);
  update (self, OCCASION_ARRIVED);
}
