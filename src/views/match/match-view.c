#include "views/match/match-view.h"

#include <glib/gi18n.h>

#include "text/match/caption.h"
#include "text/match/puzzle-words.h"
#include "views/match/controls.h"
#include "views/match/result.h"
#include "views/match/ring.h"
#include "views/stage/backers.h"
#include "widgets/controls/label.h"
#include "widgets/match/rebus-label.h"
#include "widgets/match/round-strip.h"
#include "widgets/match/scoreboard.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsMatchView
{
  RpsGameView parent_instance;

  RpsScoreboard *scoreboard;
  RpsRing *ring;
  RpsLabel *headline;
  GtkWidget *rounds_button;
  GtkWidget *strip;
  RpsLabel *sign;
  RpsRebusLabel *sign_rebus;
  GtkStack *controls;
  RpsResult *result;
  GtkWidget *puzzles_button;
  GtkWidget *fair_play_button;
  GtkWidget *sharing_button;

  RpsSession *session;
  GSettings *settings;
  RpsCaption caption;
  gboolean shows_result;
};

G_DEFINE_FINAL_TYPE (RpsMatchView, rps_match_view, RPS_TYPE_GAME_VIEW)

static gpointer
get_table (gpointer self)
{
  return rps_game_view_get_table (self);
}

static void
update_actions (RpsMatchView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RpsTable *table = get_table (self);
  RpsMatchTable *match = get_table (self);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  gboolean over = rps_table_is_over (table);
  gboolean settled = rps_table_get_phase (table) == RPS_PHASE_ENDED;
  gboolean passing = rps_turns_is_passing (table);

  gtk_widget_action_set_enabled (widget, "match.throw",
                                 !over && !passing && !rps_turns_is_sharing (table));
  gtk_widget_action_set_enabled (widget, "match.pass", passing);
  gtk_widget_action_set_enabled (widget, "match.take-back", passing);
  gtk_widget_action_set_enabled (widget, "match.show-keys",
                                 !over && !rps_turns_has_only_guests (table));
  gtk_widget_action_set_enabled (widget, "match.toggle-sharing",
                                 !over && rps_turns_has_several (table));
  gtk_widget_action_set_enabled (widget, "match.hint",
                                 !over && opponent != NULL && opponent->has_hints);
  gtk_widget_action_set_enabled (widget, "match.rounds",
                                 rps_match_table_get_moment (match)->n_rounds > 0);
  gtk_widget_action_set_enabled (widget, "match.finish",
                                 !over && rps_match_table_allows_finish (match));
  gtk_widget_action_set_enabled (widget, "match.keep-playing",
                                 rps_match_table_can_keep_playing (match));
  gtk_widget_action_set_enabled (widget, "match.rematch",
                                 over && rps_match_table_allows_rematch (match));
  gtk_widget_action_set_enabled (
      widget, "match.climb",
      over && rps_briefing_get_next_opponent (rps_match_table_get_briefing (match)) != NULL);
  gtk_widget_action_set_enabled (widget, "match.go-on",
                                 settled && !rps_match_table_allows_rematch (match));
  rps_result_set_settled (self->result, settled);
}

static void
speak (RpsMatchView *self, RpsStep step)
{
  RpsTable *table = get_table (self);
  g_autofree char *speech = rps_caption_dup_speech (&self->caption, get_table (self), step);

  if (step & RPS_STEP_RECALL)
    rps_speech_say_soon (self->ring, speech);
  /* Between two people, a focused button would tell the second what the first threw. */
  else if (step & (RPS_STEP_NAMES | RPS_STEP_HINT) || self->shows_result ||
           (!(step & RPS_STEP_ROUND) && rps_turns_has_several (table)) ||
           (rps_turns_has_guests (table) &&
            gtk_widget_get_focus_child (GTK_WIDGET (self->controls)) != NULL))
    rps_speech_focus_and_say (self->ring, speech);
  else if (speech != NULL)
    rps_speech_say (self, speech);
}

/* The view takes the colour of whoever is to throw, and the headline that of the round's winner. */
static void
show_round (RpsMatchView *self, RpsTable *table, const RpsMoment *moment)
{
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (RPS_MATCH_TABLE (table));
  gboolean is_puzzle = rps_match_table_is_puzzle (RPS_MATCH_TABLE (table));
  gboolean is_over = rps_table_is_over (table);
  gboolean shows_hands = rps_table_shows_hands (table);
  guint turn = rps_turns_get_featured (table);

  rps_widget_set_side (self, turn);
  rps_widget_set_class (self, "after-round", shows_hands && turn != RPS_NO_SEAT);
  rps_widget_set_side (self->headline, shows_hands && !is_puzzle ? rps_moment_get_scorer (moment)
                                                                 : RPS_SIDE_NEITHER);
  rps_label_set_text (self->headline, self->caption.lines[RPS_LINE_HEADLINE]);
  rps_scoreboard_set_shaking (self->scoreboard, rps_table_get_phase (table) == RPS_PHASE_SHAKING);

  /* Under "Ann has thrown", the last round would pass for her throw. */
  gtk_widget_set_child_visible (self->rounds_button,
                                !rps_turns_is_passing (table) && moment->n_rounds > 0);

  /* At a result they are the evidence of a habit. A puzzle has them all on its board. */
  gtk_widget_set_visible (self->rounds_button,
                          !is_puzzle && (!is_over || (opponent != NULL && opponent->has_hints)));
  gtk_widget_set_focusable (self->rounds_button, is_over);
  rps_widget_set_class (self, "puzzling", is_puzzle);
  rps_widget_set_class (self, "over", is_over);
}

static void
show_header (RpsMatchView *self, RpsMatchTable *match)
{
  const char *sharing =
      rps_turns_is_sharing (RPS_TABLE (match)) ? _ ("Take Turns") : _ ("Share the Keyboard");

  g_object_set (self, "title", self->caption.lines[RPS_LINE_TITLE], "subtitle",
                self->caption.lines[RPS_LINE_SUBTITLE], NULL);
  gtk_widget_set_tooltip_text (self->sharing_button, sharing);
  rps_speech_set_name (self->sharing_button, sharing);
  gtk_widget_set_visible (self->fair_play_button, rps_match_table_get_opponent (match) != NULL);
  gtk_widget_set_visible (self->puzzles_button, rps_match_table_is_puzzle (match));
}

/* The focus moves first, before what has it is hidden. */
static void
on_step (RpsGameView *view, RpsStep step)
{
  RpsMatchView *self = RPS_MATCH_VIEW (view);
  RpsMatchTable *match = get_table (self);
  const RpsMoment *moment = rps_match_table_get_moment (match);
  gboolean is_news = rps_caption_update (&self->caption, match, step);
  gboolean over = rps_table_is_over (RPS_TABLE (match));
  gboolean is_new_result = step & RPS_STEP_NAMES || over != self->shows_result;

  if (is_news)
    show_header (self, match);
  if (is_news && over)
    rps_result_present (self->result, match, &self->caption);
  else if (is_news && gtk_widget_get_visible (GTK_WIDGET (self)))
    speak (self, step);
  else if (!is_news && rps_table_is_held (RPS_TABLE (match)))
    return;

  update_actions (self);
  if (over && !is_news)
    return;

  if (is_new_result || step & RPS_STEP_ROUND)
    {
      rps_scoreboard_show (self->scoreboard, moment, TRUE);
      rps_round_strip_update (self->strip, moment);
    }
  if (is_new_result)
    rps_ring_show_champion (self->ring, match);
  if (step & RPS_STEP_ROUND && rps_match_table_is_puzzle (match) &&
      rps_moment_get_solving (moment) + RPS_PUZZLE_RUN - 1 == moment->n_rounds &&
      rps_moment_get_solving (moment) != 0)
    rps_ring_cheer (self->ring);

  show_round (self, RPS_TABLE (match), moment);
  rps_label_set_text (self->sign, self->caption.lines[RPS_LINE_SIGN]);
  rps_rebus_label_set (self->sign_rebus, self->caption.lines[RPS_LINE_SIGN_REBUS], NULL);
  rps_ring_update (self->ring, match, &self->caption);
  rps_game_view_hide_tip (self);
  rps_controls_update (self->controls, match, step);
  self->shows_result = over;
  g_object_set (self, "resting-focus",
                over ? rps_result_get_verdict (self->result) : GTK_WIDGET (self->ring), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->result), over);
}

static void
on_draw_strip (RpsMatchView *self, GtkSnapshot *snapshot)
{
  rps_round_strip_draw (self->strip, snapshot, rps_match_table_get_moment (get_table (self)));
}

static void
activate_show_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *keys = rps_caption_dup_keys (get_table (widget));

  rps_game_view_show_tip (widget, keys);
}

static gboolean
on_key_pressed (RpsMatchView *self, guint keyval, guint keycode, GdkModifierType state)
{
  return rps_view_has_the_keys (self) &&
         rps_game_view_press_key (self, rps_match_table_allows_finish (get_table (self)), keyval,
                                  keycode, state);
}

static void
activate_toggle_sharing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_settings_set_boolean (RPS_MATCH_VIEW (widget)->settings, "both-at-once",
                          !rps_turns_is_sharing (get_table (widget)));
}

static void
activate_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_match_table_give_hint (get_table (widget));
}

static void
activate_rounds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_table_hurry (get_table (widget));
  gtk_widget_activate_action (widget, "win.rounds", NULL);
}

static void
activate_finish (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_match_table_finish (get_table (widget));
}

static void
activate_keep_playing (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_match_table_keep_playing (get_table (widget));
}

static void
activate_rematch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!rps_session_start_rematch (RPS_MATCH_VIEW (widget)->session))
    gtk_widget_activate_action (widget, "win.guests", NULL);
}

static void
activate_climb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_session_climb (RPS_MATCH_VIEW (widget)->session);
}

static void
activate_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchTable *match = get_table (widget);
  g_autofree char *text = rps_words_puzzle_to_share (
      rps_match_table_get_moment (match)->match, rps_match_table_get_opponent (match)->par,
      rps_briefing_is_practice (rps_match_table_get_briefing (match)));

  gtk_widget_activate_action (widget, "view.copy", "s", text);
}

static void
enter (RpsView *view)
{
  RpsMatchView *self = RPS_MATCH_VIEW (view);

  if (self->shows_result)
    rps_result_present (self->result, get_table (self), &self->caption);
  else if (!gtk_widget_is_focus (GTK_WIDGET (self->ring)))
    speak (self, RPS_STEP_NAMES);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsMatchTable *match = get_table (widget);
  gint64 tournament = rps_match_table_get_entry (match)->tournament;
  gboolean saw_result = rps_table_is_over (RPS_TABLE (match));

  /* A match that is over cannot be continued, so its verdict is shown first. */
  rps_table_hurry (RPS_TABLE (match));
  if (saw_result != rps_table_is_over (RPS_TABLE (match)))
    return;

  if (rps_match_table_get_tournament (match) != NULL)
    gtk_widget_activate_action (widget, "win.standings", NULL);
  else if (tournament != 0 && saw_result)
    gtk_widget_activate_action (widget, "win.open-tournament", "x", tournament);
  else
    gtk_widget_activate_action (widget, "win.new-match", NULL);
}

static void
rps_match_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rps_match_view_parent_class)->unmap (widget);
  rps_table_hurry (get_table (widget));
}

static void
rps_match_view_finalize (GObject *object)
{
  rps_caption_clear (&RPS_MATCH_VIEW (object)->caption);

  G_OBJECT_CLASS (rps_match_view_parent_class)->finalize (object);
}

static void
rps_match_view_class_init (RpsMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_match_view_finalize;
  widget_class->unmap = rps_match_view_unmap;
  RPS_GAME_VIEW_CLASS (klass)->step = on_step;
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
  gtk_widget_class_install_action (widget_class, "match.copy", NULL, activate_copy);
  gtk_widget_class_install_action (widget_class, "match.go-on", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, activate_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "match.hint",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_l, GDK_CONTROL_MASK, "match.rounds",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "match.rematch",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, ring);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, headline);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, strip);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, sign);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, sign_rebus);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, controls);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, result);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, rounds_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, puzzles_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, sharing_button);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchView, fair_play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_draw_strip);
}

static void
rps_match_view_init (RpsMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_parent (rps_game_view_make_tip (self), GTK_WIDGET (self->ring));
}

GtkWidget *
rps_match_view_new (RpsSession *session, RpsParty *party, GSettings *settings)
{
  RpsMatchView *self = g_object_new (RPS_TYPE_MATCH_VIEW, NULL);
  RpsBackers *backers = g_object_new (RPS_TYPE_BACKERS, "valign", GTK_ALIGN_END, NULL);

  self->session = session;
  self->settings = settings;
  gtk_widget_insert_after (GTK_WIDGET (backers), GTK_WIDGET (self->ring), NULL);
  rps_backers_watch (backers, session, party);
  g_settings_bind (settings, "show-gauge", self->scoreboard, "show-gauge",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);

  return GTK_WIDGET (self);
}
