#include "views/match/ring.h"

#include "views/handover.h"
#include "views/match/table-hands.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/confetti.h"
#include "widgets/drawing/face.h"
#include "widgets/match/board.h"
#include "widgets/match/hands.h"
#include "widgets/match/rebus-label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* On each side of the crown. */
#define PARADE_COLUMNS 3

struct _RpsRing
{
  GtkWidget parent_instance;

  RpsHands *hands;
  AdwBin *parade;
  RpsConfetti *confetti;
  GtkWidget *top;
  RpsLabel *bubble;
  RpsRebusLabel *bubble_rebus;
  GtkWidget *hint_button;
  RpsBoard *board;

  AdwBin *turn;
  RpsHandover *handover;
};

G_DEFINE_FINAL_TYPE (RpsRing, rps_ring, GTK_TYPE_WIDGET)

static void
update_hands (RpsRing *self,
              RpsTable *table,
              const RpsMoment *moment,
              const RpsOpponentSeat *opponent)
{
  RpsSign sign = { 0 };

  if (opponent != NULL && !rps_table_is_over (table))
    sign = rps_opponent_seat_get_sign (opponent, moment->n_rounds);

  rps_hands_set_players (self->hands, rps_match_get_setup (moment->match),
                         sign.has_disguise ? rps_opponent_kind_from_habit (sign.disguise) : NULL);
  rps_table_hands_show (self->hands, table, rps_table_shows_hands (table));
}

static void
show_turn (RpsRing *self, RpsTable *table, const char *text)
{
  guint side = rps_turns_get_featured (table);
  gboolean has_chip = text != NULL && side != RPS_NO_SEAT;

  rps_handover_update (self->handover, table, side);
  rps_turn_chip_show (self->turn, has_chip ? &rps_table_get_players (table)[side] : NULL, side,
                      text);
  gtk_widget_set_halign (GTK_WIDGET (self->turn),
                         side == RPS_SIDE_FIRST ? GTK_ALIGN_START : GTK_ALIGN_END);
}

/* A face hops only if it is on screen when its mood changes. */
static void
cheer (RpsFace *face)
{
  rps_face_set_mood (face, RPS_PART_WINNING);
}

/* The opponents who guard @crown, cheering on both sides of it, or if they are the masters, under
 * it. */
static GtkWidget *
new_parade (RpsCrown crown)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "css-name", "parade", "halign", GTK_ALIGN_CENTER, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gboolean is_grand = crown == RPS_CROWN_GRAND;
  int n_faces = 0;

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      RpsPlayer opponent = rps_player_opponent (rps_opponent_kind_at (i));
      int column = n_faces % (2 * PARADE_COLUMNS);
      GtkWidget *face;

      if (rps_ladder_get_crown (opponent.opponent) != crown)
        continue;

      face = rps_face_new (&opponent);
      g_signal_connect (face, "map", G_CALLBACK (cheer), NULL);
      gtk_grid_attach (GTK_GRID (grid), face,
                       column + (is_grand ? PARADE_COLUMNS - 1 : column >= PARADE_COLUMNS),
                       n_faces++ / (2 * PARADE_COLUMNS), 1, 1);
    }

  gtk_grid_attach (GTK_GRID (grid), rps_canvas_new_art (is_grand ? "grand-crown" : "crown"),
                   PARADE_COLUMNS, is_grand ? -2 : 0, 1, 2);
  rps_speech_set_hidden (grid, TRUE);

  return grid;
}

/* For a new crown, its guards take the place of the hands. */
static void
show_opponent (RpsRing *self, RpsMatchTable *match, const RpsCaption *caption)
{
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  const RpsOpponentKind *kind = rps_table_get_players (RPS_TABLE (match))[RPS_SIDE_SECOND].opponent;
  RpsCrown crown = rps_table_is_over (RPS_TABLE (match))
                       ? rps_briefing_get_new_crown (rps_match_table_get_briefing (match))
                       : RPS_CROWN_NONE;
  gboolean parades = crown != RPS_CROWN_NONE;

  rps_label_set_text (self->bubble, caption->lines[RPS_LINE_BUBBLE]);
  rps_rebus_label_set (self->bubble_rebus, caption->lines[RPS_LINE_BUBBLE_REBUS], kind);
  rps_widget_set_class (self->hint_button, "suggested-action",
                        opponent != NULL && opponent->stuck_after > 0 && opponent->n_hints == 0 &&
                            opponent->stuck_after <= rps_match_table_get_moment (match)->n_rounds);

  if (parades != (adw_bin_get_child (self->parade) != NULL))
    adw_bin_set_child (self->parade, parades ? new_parade (crown) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->parade), parades);
}

static void
rps_ring_class_init (RpsRingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_widget_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "match.pass", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, "match.pass",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, 0, "match.pass", NULL);
  gtk_widget_class_set_css_name (widget_class, "ring");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_REGION);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/ring.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRing, hands);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, parade);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, bubble_rebus);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, board);

  gtk_widget_class_bind_template_child (widget_class, RpsRing, top);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, bubble);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, turn);
  gtk_widget_class_bind_template_child (widget_class, RpsRing, handover);
}

static void
rps_ring_init (RpsRing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Players keep their sides in every language. The texts inside keep the language's direction. */
  gtk_widget_set_direction (self->top, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (self->top); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
}

void
rps_ring_update (RpsRing *self, RpsMatchTable *match, const RpsCaption *caption)
{
  RpsTable *table = RPS_TABLE (match);
  const RpsMoment *moment = rps_match_table_get_moment (match);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  gboolean is_puzzle = rps_match_table_is_puzzle (match);

  show_turn (self, table, caption->lines[RPS_LINE_TURN]);
  show_opponent (self, match, caption);

  if (is_puzzle)
    rps_board_show (self->board, moment, opponent->par,
                    rps_table_get_phase (table) == RPS_PHASE_SHAKING ? RPS_PACER_SHAKE_MS : 0);
  else
    update_hands (self, table, moment, opponent);

  gtk_widget_set_visible (GTK_WIDGET (self->board), is_puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self->hands), !is_puzzle && !rps_turns_is_passing (table) &&
                                                        adw_bin_get_child (self->parade) == NULL);
}

/* There is confetti only for a person, and in a puzzle only if they have solved it. */
void
rps_ring_show_champion (RpsRing *self, RpsMatchTable *match)
{
  RpsSide winner = rps_table_is_over (RPS_TABLE (match))
                       ? rps_match_get_champion (rps_match_table_get_moment (match)->match)
                       : RPS_SIDE_NEITHER;

  rps_hands_set_champion (self->hands, winner);
  if (rps_table_is_over (RPS_TABLE (match)) && rps_match_table_is_puzzle (match))
    winner = rps_moment_get_solving (rps_match_table_get_moment (match)) != 0 ? RPS_SIDE_FIRST
                                                                              : RPS_SIDE_NEITHER;
  if (winner != RPS_SIDE_NEITHER &&
      rps_match_table_get_setup (match)->players[winner].opponent == NULL)
    rps_confetti_burst (self->confetti, winner);
  else
    rps_confetti_stop (self->confetti);
}

void
rps_ring_cheer (RpsRing *self)
{
  rps_confetti_burst (self->confetti, RPS_SIDE_FIRST);
}
