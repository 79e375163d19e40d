#include "views/group/decision-view.h"

#include <glib/gi18n.h>

#include "text/group/decision-words.h"
#include "text/group/group-caption.h"
#include "text/group/list-words.h"
#include "text/turn-words.h"
#include "views/group/card-grid.h"
#include "views/group/reasons.h"
#include "views/handover.h"
#include "views/stage/armies.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/confetti.h"
#include "widgets/match/throw-button.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* A longer text is set smaller. */
#define MOST_LARGE_CHARS 40

struct _RpsDecisionView
{
  RpsGameView parent_instance;

  RpsLabel *question;
  GtkWidget *ring;
  GtkWidget *grid_scroller;
  RpsCardGrid *grid;
  RpsArmies *armies;
  RpsConfetti *confetti;
  RpsHandover *handover;
  GtkOverlay *overlay;
  GtkWidget *reasons;
  GtkWidget *removal;
  RpsLabel *removed;
  RpsLabel *headline;
  AdwBin *turn;
  GtkWidget *throws;
  GtkWidget *result;
  GtkWidget *verdict_box;
  GtkLabel *verdict;
  GtkWidget *again_button;
  GtkWidget *copy_button;
  GtkWidget *another_button;

  RpsSession *session;
  gboolean is_removing; /* that is the step which it is refreshed for */

  /* As last shown. */
  guint n_guest_picks;
  gboolean is_over;
};

G_DEFINE_FINAL_TYPE (RpsDecisionView, rps_decision_view, RPS_TYPE_GAME_VIEW)

static gpointer
get_table (gpointer self)
{
  return rps_game_view_get_table (self);
}

static const RpsDecision *
get_decision (RpsDecisionView *self)
{
  return rps_decision_table_get_decision (get_table (self));
}

static void
update_actions (RpsDecisionView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean passing = rps_turns_is_passing (get_table (self));
  gboolean has_turn = rps_turns_get_turn (get_table (self)) != RPS_NO_SEAT;
  gboolean has_ended = rps_table_get_phase (get_table (self)) == RPS_PHASE_ENDED;

  gtk_widget_action_set_enabled (widget, "match.throw", has_turn && !passing);
  gtk_widget_action_set_enabled (widget, "match.show-keys", has_turn);
  gtk_widget_action_set_enabled (widget, "match.pass", passing);
  gtk_widget_action_set_enabled (widget, "match.take-back", passing);
  gtk_widget_action_set_enabled (widget, "decision.put-back",
                                 rps_decision_table_get_removed (get_table (self)) != RPS_NO_SEAT);
  gtk_widget_action_set_enabled (widget, "decision.again", has_ended);

  /* Someone may still be clicking where the throw buttons were. */
  gtk_widget_set_can_target (self->result, has_ended);
}

/* The focus leaves a throw's button, where it would tell the next player what was thrown. */
static void
speak (RpsDecisionView *self, GtkWidget *speaker)
{
  g_autofree char *speech = rps_group_caption_speech (get_table (self), self->is_removing);

  g_object_set (self, "resting-focus", speaker, NULL);
  rps_speech_focus_and_say (speaker, speech);
}

/* A guest's pick leaves the focus where it is, and is news only once few are awaited. */
static void
speak_of_guest (RpsDecisionView *self)
{
  g_autofree char *awaited = rps_turn_words_awaited (get_table (self));

  if (rps_table_count (get_table (self)).n_guests_awaited <= RPS_LIST_MOST_NAMED)
    rps_speech_say (self, awaited);
}

static void
show_verdict (RpsDecisionView *self, gboolean is_new)
{
  const RpsDecision *decision = get_decision (self);
  g_autofree char *verdict = rps_decision_words_verdict (decision);
  gboolean is_party =
      rps_turns_has_guests (get_table (self)) ||
      gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  gtk_label_set_text (self->verdict, verdict);
  rps_widget_set_class (self->verdict, "long", g_utf8_strlen (verdict, -1) > MOST_LARGE_CHARS);
  rps_speech_set_name (self->verdict_box, verdict);
  rps_widget_set_class (self->again_button, "suggested-action", is_party);
  rps_widget_set_class (self->copy_button, "suggested-action", !is_party);
  gtk_widget_set_visible (self->another_button, rps_turns_has_guests (get_table (self)));
  if (is_new && decision->goal != RPS_GOAL_LOSER)
    rps_confetti_burst (self->confetti, RPS_SIDE_FIRST);
}

/* The colour changes with each turn. */
static void
show_turn (RpsDecisionView *self, RpsTable *table, guint turn)
{
  const RpsRoster *roster = &get_decision (self)->roster;
  RpsSide side =
      (rps_table_count (table).n_picks - rps_table_count (table).n_guests_picks) % RPS_N_SIDES;
  gboolean passing = rps_turns_is_passing (table);
  gboolean has_chip = turn != RPS_NO_SEAT && !passing;
  gboolean hides_throws = passing || (rps_turns_has_guests (table) && turn == RPS_NO_SEAT);
  g_autofree char *text = has_chip ? rps_turn_words_turn (roster->people, roster->len, turn) : NULL;

  rps_widget_set_side (self, turn != RPS_NO_SEAT ? side : RPS_SIDE_NEITHER);
  rps_widget_set_class (self, "passing", passing);
  rps_throw_buttons_fill (self->throws, get_decision (self)->n_throws, side,
                          rps_turns_needs_key (table));
  rps_handover_update (self->handover, table, side);
  rps_turn_chip_show (self->turn, has_chip ? &roster->people[turn] : NULL, side, text);

  /* They keep their room, so that Pass is never where one of them was. */
  gtk_widget_set_child_visible (self->throws, !hides_throws);
  rps_speech_set_hidden (self->throws, hides_throws);
  gtk_widget_set_visible (self->throws, !rps_turns_has_only_guests (table));
  rps_widget_set_class (self, "remote", rps_turns_has_only_guests (table));
}

static void
show_round (RpsDecisionView *self)
{
  const RpsDecision *decision = get_decision (self);
  gboolean shows_hands = rps_table_shows_hands (get_table (self));
  guint removed = rps_decision_table_get_removed (get_table (self));
  g_autofree char *answer = rps_decision_words_answer (decision);
  /* Translators: %u is the round’s number. */
  g_autofree char *round =
      g_strdup_printf (_ ("Round %u"), MAX (1, decision->n_rounds + !shows_hands));

  g_object_set (self, "title", rps_decision_words_title (decision->goal), "subtitle", round, NULL);
  rps_label_set_text (self->question, answer != NULL                     ? answer
                                      : *decision->question.text != '\0' ? decision->question.text
                                                                         : NULL);
  rps_widget_set_class (self->question, "long",
                        g_utf8_strlen (decision->question.text, -1) > MOST_LARGE_CHARS);
  rps_widget_set_class (self->headline, "again", shows_hands);
  rps_reasons_fill (self->reasons, decision, shows_hands);

  if (removed != RPS_NO_SEAT)
    rps_label_take_text (self->removed,
                         rps_decision_words_removed (&decision->roster.people[removed]));
  /* Armies need no arithmetic. */
  gtk_widget_set_visible (self->reasons,
                          removed == RPS_NO_SEAT && gtk_widget_get_visible (self->grid_scroller));
  gtk_widget_set_visible (self->removal, removed != RPS_NO_SEAT);
}

static void
refresh (RpsView *view)
{
  RpsDecisionView *self = RPS_DECISION_VIEW (view);
  gboolean is_over = rps_decision_is_over (get_decision (self));
  gboolean was_over = self->is_over;
  guint turn = rps_turns_get_turn (get_table (self));
  guint n_guest_picks = rps_table_count (get_table (self)).n_guests_picks;
  gboolean is_guests_pick =
      n_guest_picks > self->n_guest_picks && gtk_widget_get_mapped (GTK_WIDGET (self));

  self->n_guest_picks = n_guest_picks;
  self->is_over = is_over;
  gtk_widget_set_visible (self->grid_scroller, !rps_armies_show (self->armies, get_table (self)));
  rps_widget_set_class (self, "crowded", !gtk_widget_get_visible (self->grid_scroller));
  if (gtk_widget_get_visible (self->grid_scroller))
    rps_card_grid_show (self->grid, get_table (self), turn);
  if (!is_over)
    {
      rps_confetti_stop (self->confetti);
      rps_label_take_text (self->headline, rps_group_caption_headline (get_table (self)));
    }
  else
    show_verdict (self, !was_over);

  /* The focus moves before what had it is hidden. */
  gtk_widget_set_visible (is_over ? self->result : self->ring, TRUE);
  if (is_guests_pick)
    speak_of_guest (self);
  else if (!is_over || !was_over)
    speak (self, is_over ? self->verdict_box : self->ring);
  gtk_widget_set_visible (is_over ? self->ring : self->result, FALSE);

  rps_game_view_hide_tip (self);
  update_actions (self);
  show_round (self);
  show_turn (self, get_table (self), turn);
}

static void
on_step (RpsGameView *view, RpsStep step)
{
  RpsDecisionView *self = RPS_DECISION_VIEW (view);

  self->is_removing = step & RPS_STEP_REMOVAL;
  if (!rps_table_is_held (get_table (self)))
    rps_view_refresh (self);
  self->is_removing = FALSE;
}

static gboolean
on_key_pressed (RpsDecisionView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean has_scrolled = FALSE;

  if (!rps_view_has_the_keys (self))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    g_signal_emit_by_name (self->grid_scroller, "scroll-child",
                           keyval == GDK_KEY_Page_Up ? GTK_SCROLL_PAGE_UP : GTK_SCROLL_PAGE_DOWN,
                           FALSE, &has_scrolled);

  return rps_game_view_press_key (self, FALSE, keyval, keycode, state) || has_scrolled;
}

static void
activate_show_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_game_view_show_tip (widget, rps_turn_words_keys (get_table (widget)));
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *seat)
{
  rps_view_focus (widget);
  rps_decision_table_remove (get_table (widget), g_variant_get_uint32 (seat));
}

static void
activate_put_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rps_decision_table_put_back (get_table (widget));
}

static void
activate_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!rps_session_decide_again (RPS_DECISION_VIEW (widget)->session))
    gtk_widget_activate_action (widget, "win.group", NULL);
}

static void
on_copy_clicked (RpsDecisionView *self)
{
  g_autofree char *text = rps_decision_words_to_share (get_decision (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "view.copy", "s", text);
}

static void
rps_decision_view_class_init (RpsDecisionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;
  RPS_GAME_VIEW_CLASS (klass)->step = on_step;

  gtk_widget_class_install_action (widget_class, "match.show-keys", NULL, activate_show_keys);
  gtk_widget_class_install_action (widget_class, "decision.remove", "u", activate_remove);
  gtk_widget_class_install_action (widget_class, "decision.put-back", NULL, activate_put_back);
  gtk_widget_class_install_action (widget_class, "decision.again", NULL, activate_again);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                       "decision.put-back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "decision.again",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/group/decision-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, question);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, ring);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, grid_scroller);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, grid);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, armies);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, again_button);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, another_button);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, copy_button);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, handover);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, overlay);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, reasons);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, removal);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, removed);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, headline);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, turn);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, throws);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, result);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, RpsDecisionView, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
rps_decision_view_init (RpsDecisionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_overlay_add_overlay (self->overlay, rps_game_view_make_tip (self));
}

GtkWidget *
rps_decision_view_new (RpsSession *session)
{
  RpsDecisionView *self = g_object_new (RPS_TYPE_DECISION_VIEW, NULL);

  self->session = session;

  return GTK_WIDGET (self);
}
