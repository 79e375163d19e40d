#include "views/match/stage.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "views/handover.h"
#include "widgets/confetti.h"
#include "widgets/face.h"
#include "widgets/hands.h"
#include "widgets/label.h"
#include "widgets/parade.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsStage
{
  GtkWidget parent_instance;

  RpsHands *hands;
  AdwBin *parade;
  RpsConfetti *confetti;
  GtkWidget *top;
  RpsLabel *bubble;
  GtkWidget *hint_button;
  GtkWidget *review_button;
  GtkWidget *turn;
  RpsFace *turn_face;
  RpsLabel *turn_label;
  RpsHandover *handover;
  RpsTip *tip;

  RpsGameManager *manager;
  RpsReveal *reveal;
  RpsTurns *turns;
};

G_DEFINE_FINAL_TYPE (RpsStage, rps_stage, GTK_TYPE_WIDGET)

static void
update_hands (RpsStage *self)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  g_autofree char *throws = NULL;

  if (rps_reveal_is_held (self->reveal))
    return;

  if (moment != NULL)
    rps_hands_set_players (self->hands, rps_match_get_setup (moment->match));

  if (rps_reveal_is_shaking (self->reveal))
    rps_hands_shake (self->hands, RPS_REVEAL_SHAKE_MS);
  else if (moment == NULL || moment->n_rounds == 0 || rps_turns_get_n_picks (self->turns) > 0)
    rps_hands_set_round (self->hands, NULL);
  else
    {
      RpsRound round = rps_match_get_round (moment->match, moment->n_rounds - 1);

      rps_hands_set_round (self->hands, &round);
      throws = rps_narrate_throws (rps_match_get_setup (moment->match), round);
    }
  rps_speech_set_name (self->hands, throws != NULL ? throws : _ ("Two closed fists"));
}

/* It follows the caption, so that the face and the words change together. */
static void
show_turn (RpsStage *self)
{
  guint side = rps_turns_get_featured (self->turns);
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);

  if (side == RPS_NO_TURN)
    return;

  rps_face_set_player (self->turn_face, &rps_match_get_setup (moment->match)->players[side]);
  rps_widget_set_side (self->turn, side);
  gtk_widget_set_halign (self->turn, side == RPS_SIDE_FIRST ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void
on_turns_changed (RpsStage *self)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);

  rps_handover_update (self->handover, self->turns,
                       moment != NULL ? rps_match_get_setup (moment->match)->players : NULL,
                       RPS_N_SIDES, rps_turns_get_turn (self->turns));
  gtk_widget_set_visible (GTK_WIDGET (self->hands), !rps_turns_is_passing (self->turns));
  rps_tip_hide (self->tip);
  update_hands (self);
}

static void
offer_hint (RpsStage *self)
{
  RpsOpponentSeat *seat = rps_game_manager_get_opponent (self->manager);
  const RpsOpponentInfo *opponent = seat != NULL ? rps_opponent_seat_get_info (seat) : NULL;

  rps_widget_set_class (self->hint_button, "suggested-action",
                        opponent != NULL && opponent->stuck_after > 0 && opponent->n_hints == 0 &&
                            opponent->stuck_after <=
                                rps_reveal_get_moment (self->reveal)->n_rounds);
}

/* An opponent who tells its habit at the result gets a button, to check that against the rounds. */
static void
offer_review (RpsStage *self)
{
  RpsOpponentSeat *seat = rps_game_manager_get_opponent (self->manager);

  gtk_widget_set_visible (self->review_button,
                          seat != NULL && rps_reveal_is_at_result (self->reveal) &&
                              rps_opponent_confesses (rps_opponent_seat_get_info (seat),
                                                      rps_reveal_get_moment (self->reveal)->match));
}

/* The beaten opponents take the place of the hands. */
static void
update_parade (RpsStage *self)
{
  gboolean parades = rps_reveal_is_at_result (self->reveal) &&
                     rps_briefing_completes_ladder (rps_game_manager_get_briefing (self->manager));

  if (parades != (adw_bin_get_child (self->parade) != NULL))
    adw_bin_set_child (self->parade, parades ? rps_parade_new () : NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->hands), !parades);
}

static void
on_caption_changed (RpsStage *self)
{
  show_turn (self);
  offer_hint (self);
  offer_review (self);
  update_parade (self);
}

/* There is confetti only for a person. */
static void
on_result_changed (RpsStage *self)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  RpsSide winner = rps_reveal_is_at_result (self->reveal) ? rps_match_get_champion (moment->match)
                                                          : RPS_SIDE_NEITHER;

  rps_hands_set_champion (self->hands, winner);
  if (winner != RPS_SIDE_NEITHER &&
      rps_match_get_setup (moment->match)->players[winner].opponent == NULL)
    rps_confetti_burst (self->confetti, winner);
  else
    rps_confetti_stop (self->confetti);
}

static void
rps_stage_dispose (GObject *object)
{
  rps_widget_unparent_children (object);

  G_OBJECT_CLASS (rps_stage_parent_class)->dispose (object);
}

static void
rps_stage_class_init (RpsStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_stage_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "match.pass", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, "match.pass",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "match.pass", NULL);
  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_REGION);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStage, hands);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, parade);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, review_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, top);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, bubble);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, turn);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, turn_face);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, turn_label);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, handover);
  gtk_widget_class_bind_template_child (widget_class, RpsStage, tip);
}

static void
rps_stage_init (RpsStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Players keep their sides in every language. The texts inside keep the language's direction. */
  gtk_widget_set_direction (self->top, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (self->top); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
}

void
rps_stage_watch (RpsStage *self, RpsGameManager *manager, RpsCaption *caption)
{
  self->manager = manager;
  self->reveal = rps_game_manager_get_parts (manager)->reveal;
  self->turns = rps_game_manager_get_parts (manager)->turns;
  g_signal_connect_object (self->reveal, "notify::shaking", G_CALLBACK (update_hands), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reveal, "notify::at-result", G_CALLBACK (on_result_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->turns, "notify", G_CALLBACK (on_turns_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (caption, "bubble", self->bubble, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (caption, "turn", self->turn_label, "text", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (caption, "changed", G_CALLBACK (on_caption_changed), self,
                           G_CONNECT_SWAPPED);
  on_turns_changed (self);
  on_caption_changed (self);
}

RpsTip *
rps_stage_get_tip (RpsStage *self)
{
  return self->tip;
}
