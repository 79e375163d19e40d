#include "ui/match-view.h"

#include <glib/gi18n.h>

#include "ui/caption.h"
#include "ui/compat.h"
#include "ui/fair-play.h"
#include "ui/input-guard.h"
#include "ui/main-menu.h"
#include "ui/match-keys.h"
#include "ui/narration.h"
#include "ui/result.h"
#include "ui/round-strip.h"
#include "ui/scoreboard.h"
#include "ui/stage.h"
#include "ui/throw-button.h"
#include "ui/widgets.h"
#include "ui/words.h"

struct _RpsMatchView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *finish_button;
  GtkLabel *goal;
  RpsScoreboard *scoreboard;
  RpsStage *stage;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *remark;
  RpsRoundStrip *strip;
  GtkWidget *controls;
  GtkLabel *prompt;
  GtkStack *throw_stack;
  GtkWidget *throw_buttons;
  GtkWidget *no_buttons;
  GtkWidget *result;
  GtkWidget *footer;
  GtkWidget *seal_note;
  GtkWidget *hint_button;

  RpsHistory *history;
  RpsGame *game;
  guint n_revealed; /* the game is a round ahead of this while the fists shake */
  gint64 shake_start;
  gboolean threw_by_click;
};

static guint rematch_signal;

G_DEFINE_FINAL_TYPE (RpsMatchView, rps_match_view, ADW_TYPE_BIN)

static const RpsMatch *
get_match (RpsMatchView *self)
{
  return rps_game_get_match (self->game);
}

static gboolean
is_shaking (RpsMatchView *self)
{
  return self->n_revealed < rps_match_get_n_rounds (get_match (self));
}

static gboolean
is_at_result (RpsMatchView *self)
{
  return rps_match_is_over (get_match (self)) && !is_shaking (self);
}

static void
update_heading (RpsMatchView *self)
{
  const RpsSetup *setup = rps_game_get_setup (self->game);
  guint round = is_at_result (self) ? MAX (1, self->n_revealed) : self->n_revealed + 1;
  g_autofree char *title = rps_words_title (setup);
  g_autofree char *goal = rps_words_goal (setup, round);

  adw_window_title_set_title (self->title, title);
  gtk_label_set_text (self->goal, goal);
}

static void
update_stage (RpsMatchView *self)
{
  const RpsSetup *setup = rps_game_get_setup (self->game);
  RpsHands *hands = rps_stage_get_hands (self->stage);
  RpsStep step = rps_game_get_step (self->game);
  gboolean has_pick = step == RPS_STEP_PASS || step == RPS_STEP_SECOND_THROW;

  rps_stage_offer_pass (self->stage,
                        step == RPS_STEP_PASS ? &setup->players[RPS_SIDE_SECOND] : NULL);

  if (self->n_revealed > 0 && !has_pick && !is_shaking (self))
    {
      RpsRound round = rps_match_get_round (get_match (self), self->n_revealed - 1);
      g_autofree char *throws = rps_narrate_throws (setup, round);

      rps_hands_show (hands, &round);
      rps_widget_set_spoken_name (hands, throws);
      return;
    }

  if (!is_shaking (self))
    rps_hands_show (hands, NULL);
  rps_widget_set_spoken_name (hands, _ ("Two closed fists"));
}

static void
update_controls (RpsMatchView *self)
{
  RpsStep step = rps_game_get_step (self->game);
  RpsSide side = step == RPS_STEP_SECOND_THROW ? RPS_SIDE_SECOND : RPS_SIDE_FIRST;

  for (GtkWidget *button = gtk_widget_get_first_child (self->throw_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    rps_throw_button_set_side (RPS_THROW_BUTTON (button), side);

  rps_stack_show (self->throw_stack,
                  step == RPS_STEP_PASS ? self->no_buttons : self->throw_buttons);
}

static void
update_result (RpsMatchView *self)
{
  gboolean at_result = is_at_result (self);
  RpsSide winner = at_result ? rps_match_get_winner (get_match (self)) : RPS_SIDE_NEITHER;
  gboolean person_won = winner != RPS_SIDE_NEITHER &&
                        rps_game_get_setup (self->game)->players[winner].opponent == NULL;

  rps_stage_set_champion (self->stage, winner, person_won);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.rematch", at_result);

  /* The focus moves before what has it goes away. */
  if (at_result)
    {
      gtk_widget_set_visible (self->result, TRUE);
      rps_result_present (
          RPS_RESULT (self->result), self->game,
          rps_history_get_standing (self->history, rps_game_get_setup (self->game)));
    }
  else if (gtk_widget_get_visible (self->result))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->stage));
      gtk_widget_set_visible (self->result, FALSE);
    }
  rps_widget_set_class (self, "over", at_result);
  gtk_widget_set_visible (self->controls, !at_result);
  gtk_widget_set_visible (self->finish_button, !at_result);
  gtk_widget_set_visible (self->footer, !rps_game_is_hot_seat (self->game));
  gtk_widget_set_visible (self->seal_note, !at_result);
  gtk_widget_set_visible (self->hint_button,
                          !at_result && rps_game_get_creature (self->game) != NULL);
}

static void
update_caption (RpsMatchView *self, gboolean just_opened)
{
  g_auto (RpsCaption) caption =
      rps_caption_for (self->game, self->n_revealed, self->threw_by_click);
  g_autofree char *news =
      just_opened ? rps_narrate_round (get_match (self), self->n_revealed - 1) : NULL;
  const char *reason = rps_game_get_last_reason (self->game) != NULL ? caption.remark : NULL;
  g_autofree char *spoken = g_strjoin (" ", just_opened ? news : caption.headline,
                                       caption.prompt != NULL ? caption.prompt : reason, NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.hint",
                                 rps_game_get_n_hints (self->game) < RPS_N_HINTS);
  rps_label_set_or_hide (self->headline, caption.headline);
  rps_label_set_or_hide (self->detail, caption.detail);
  rps_label_set_or_hide (self->remark, caption.remark);
  rps_label_set_or_hide (self->prompt, caption.prompt);

  /* A result speaks for itself, by taking the focus. */
  if (!is_shaking (self) && !is_at_result (self))
    rps_compat_announce (GTK_WIDGET (self), spoken);
}

static void
update (RpsMatchView *self, gboolean just_opened)
{
  /* A focused button would tell the second player what the first one threw. */
  if (rps_game_is_hot_seat (self->game) && !just_opened)
    gtk_widget_grab_focus (GTK_WIDGET (self->stage));

  rps_scoreboard_show (self->scoreboard, get_match (self), self->n_revealed, TRUE);
  rps_round_strip_show (self->strip, get_match (self), self->n_revealed);
  update_heading (self);
  update_stage (self);
  update_controls (self);
  update_result (self);
  update_caption (self, just_opened);
}

static void
on_game_changed (RpsMatchView *self)
{
  rps_stage_show_tip (self->stage, NULL);
  update (self, FALSE);

  if (is_shaking (self))
    {
      self->shake_start = g_get_monotonic_time ();
      rps_hands_play (rps_stage_get_hands (self->stage),
                      rps_match_get_round (get_match (self), self->n_revealed));
    }
}

static void
on_hands_opened (RpsMatchView *self)
{
  if (self->game == NULL)
    return;

  self->n_revealed++;
  update (self, TRUE);
}

static void
activate_throw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);
  RpsStep step = rps_game_get_step (self->game);
  /* By the clock too: with animations off, a second press would be the next player's pick. */
  gboolean too_soon = is_shaking (self) || g_get_monotonic_time () - self->shake_start <
                                               RPS_HANDS_SHAKE_MS * G_TIME_SPAN_MILLISECOND;

  if (step == RPS_STEP_PASS || step == RPS_STEP_OVER ||
      (too_soon && rps_game_is_hot_seat (self->game)))
    return;

  rps_hands_skip (rps_stage_get_hands (self->stage));
  self->threw_by_click = rps_input_guard_last_was_click (widget);
  rps_game_throw (self->game, g_variant_get_uint32 (parameter));
}

static void
activate_pass (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  if (rps_game_get_step (self->game) != RPS_STEP_PASS)
    return;

  /* The pointer must leave the button that it picked before the buttons come back. */
  if (self->threw_by_click && !rps_input_guard_last_was_click (widget))
    {
      rps_stage_show_tip (self->stage, _ ("Click to pass, so that the pointer gives nothing away"));
      return;
    }

  rps_match_keys_forget (widget);
  rps_game_pass (self->game);
}

static void
activate_take_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_game_take_back (RPS_MATCH_VIEW (widget)->game);
}

static void
activate_finish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  rps_hands_skip (rps_stage_get_hands (self->stage));
  rps_game_finish (self->game);
}

static void
activate_keep_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_game_keep_playing (RPS_MATCH_VIEW (widget)->game);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  /* A match that is over cannot be continued, so its verdict is shown first. */
  if (is_shaking (self) && rps_match_is_over (get_match (self)))
    rps_hands_skip (rps_stage_get_hands (self->stage));
  else
    gtk_widget_activate_action (widget, "win.new-match", NULL);
}

static void
activate_rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, rematch_signal, 0);
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  rps_game_ask_for_hint (self->game);
  gtk_widget_grab_focus (GTK_WIDGET (self->stage)); /* the button may be spent */
  update_caption (self, FALSE);
  rps_compat_announce (widget, gtk_label_get_text (self->remark));
}

static void
activate_fair_play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_fair_play_show (widget, RPS_MATCH_VIEW (widget)->game);
}

static void
activate_show_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);
  RpsStep step = rps_game_get_step (self->game);

  /* Not during the pass: which letters are absorbed, and which are not, depends on the pick. */
  if (step == RPS_STEP_FIRST_THROW || step == RPS_STEP_SECOND_THROW)
    rps_stage_show_tip (self->stage,
                        _ ("Throw with R, P or S, or with 1, 2 or 3.\nFinish with X."));
}

static void
rps_match_view_dispose (GObject *object)
{
  g_clear_object (&RPS_MATCH_VIEW (object)->game);
  g_clear_object (&RPS_MATCH_VIEW (object)->history);

  G_OBJECT_CLASS (rps_match_view_parent_class)->dispose (object);
}

static gboolean
rps_match_view_grab_focus (GtkWidget *widget)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->result) ? self->result
                                                                      : GTK_WIDGET (self->stage));
}

static void
rps_match_view_class_init (RpsMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_match_view_dispose;
  widget_class->grab_focus = rps_match_view_grab_focus;

  rematch_signal = g_signal_new ("rematch", RPS_TYPE_MATCH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "match.throw", "u", activate_throw);
  gtk_widget_class_install_action (widget_class, "match.pass", NULL, activate_pass);
  gtk_widget_class_install_action (widget_class, "match.take-back", NULL, activate_take_back);
  gtk_widget_class_install_action (widget_class, "match.finish", NULL, activate_finish);
  gtk_widget_class_install_action (widget_class, "match.keep-playing", NULL, activate_keep_playing);
  gtk_widget_class_install_action (widget_class, "match.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "match.rematch", NULL, activate_rematch);
  gtk_widget_class_install_action (widget_class, "match.show-keys", NULL, activate_show_keys);
  gtk_widget_class_install_action (widget_class, "match.hint", NULL, activate_hint);
  gtk_widget_class_install_action (widget_class, "match.fair-play", NULL, activate_fair_play);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "match.take-back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "match.rematch",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "match.back", NULL);

  g_type_ensure (RPS_TYPE_MAIN_MENU);
  g_type_ensure (RPS_TYPE_RESULT);
  g_type_ensure (RPS_TYPE_ROUND_STRIP);
  g_type_ensure (RPS_TYPE_SCOREBOARD);
  g_type_ensure (RPS_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/ui/match-view.ui");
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
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, throw_stack);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, throw_buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, no_buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, result);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, remark);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, footer);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, seal_note);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, hint_button);
}

static void
rps_match_view_init (RpsMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (RpsThrow throw = 0; throw < RPS_N_THROWS; ++throw)
    gtk_box_append (GTK_BOX (self->throw_buttons), rps_throw_button_new (throw));

  rps_match_keys_attach (GTK_WIDGET (self), GTK_WIDGET (self->stage));
  g_signal_connect_object (rps_stage_get_hands (self->stage), "opened",
                           G_CALLBACK (on_hands_opened), self, G_CONNECT_SWAPPED);
}

RpsMatchView *
rps_match_view_new (GSettings *settings, RpsHistory *history)
{
  RpsMatchView *self = g_object_new (RPS_TYPE_MATCH_VIEW, NULL);

  self->history = g_object_ref (history);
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
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  self->n_revealed = rps_match_get_n_rounds (get_match (self));
  self->shake_start = 0;

  gtk_widget_grab_focus (GTK_WIDGET (self->stage));
  rps_stage_show_tip (self->stage, NULL);
  rps_scoreboard_show (self->scoreboard, get_match (self), self->n_revealed, FALSE);
  update (self, FALSE);
}
