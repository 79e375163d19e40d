/* The "match." actions: what the players can do in a match view. */

#include <glib/gi18n.h>

#include "text/caption.h"
#include "views/dialogs/fair-play.h"
#include "views/match/match-keys.h"
#include "views/match/match-view-private.h"
#include "widgets/input-guard.h"

/* By the clock too: with animations off, a second press would be the next round's pick. */
static gboolean
is_too_soon (RpsMatchView *self)
{
  return rps_game_is_hot_seat (self->game) &&
         (rps_match_view_is_shaking (self) || g_get_monotonic_time () - self->shake_start <
                                                  RPS_HANDS_SHAKE_MS * G_TIME_SPAN_MILLISECOND);
}

static void
activate_throw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);
  RpsStep step = rps_game_get_step (self->game);

  if (step == RPS_STEP_PASS || step == RPS_STEP_OVER || is_too_soon (self))
    return;

  rps_hands_skip (rps_stage_get_hands (self->stage));
  self->threw_by_click = rps_input_guard_last_was_click (widget);
  rps_game_throw (self->game, g_variant_get_uint32 (parameter));
}

static void
activate_throw_for (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);
  guint side, thrown;

  g_variant_get (parameter, "(uu)", &side, &thrown);
  if (!is_too_soon (self))
    rps_game_throw_for (self->game, side, thrown);
}

static void
activate_switch_manner (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  g_settings_set_boolean (self->settings, "both-at-once", !rps_game_is_at_once (self->game));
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

  if (rps_game_is_in_tournament (self->game))
    {
      gtk_widget_activate_action (widget, "match.show-keys", NULL);
      return;
    }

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
  if (rps_match_view_is_shaking (self) && rps_match_is_over (rps_game_get_match (self->game)))
    rps_hands_skip (rps_stage_get_hands (self->stage));
  else
    gtk_widget_activate_action (
        widget, rps_game_is_in_tournament (self->game) ? "win.standings" : "win.new-match", NULL);
}

static void
activate_rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name (widget, "rematch");
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchView *self = RPS_MATCH_VIEW (widget);

  rps_game_ask_for_hint (self->game);
  rps_match_view_show_hint (self);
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

  g_autofree char *keys = rps_caption_keys (self->game);

  /* Not during the pass: which letters are absorbed, and which are not, depends on the pick. */
  if (step != RPS_STEP_PASS && step != RPS_STEP_OVER)
    rps_stage_show_tip (self->stage, keys);
}

void
rps_match_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "match.throw", "u", activate_throw);
  gtk_widget_class_install_action (widget_class, "match.throw-for", "(uu)", activate_throw_for);
  gtk_widget_class_install_action (widget_class, "match.switch-manner", NULL,
                                   activate_switch_manner);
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
}
