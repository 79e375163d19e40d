#include "views/match/ring.h"

#include <glib/gi18n.h>

#include "text/match/narration.h"
#include "views/handover.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/confetti.h"
#include "widgets/drawing/face.h"
#include "widgets/match/hands.h"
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
  GtkWidget *hint_button;
  GtkWidget *review_button;
  AdwBin *turn;
  RpsHandover *handover;
};

G_DEFINE_FINAL_TYPE (RpsRing, rps_ring, GTK_TYPE_WIDGET)

static void
update_hands (RpsRing *self, RpsTable *table, const RpsMoment *moment)
{
  g_autofree char *throws = NULL;

  rps_hands_set_players (self->hands, rps_match_get_setup (moment->match));
  if (rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    rps_hands_shake (self->hands, RPS_PACER_SHAKE_MS);
  else if (!rps_table_shows_hands (table))
    rps_hands_set_round (self->hands, NULL);
  else
    {
      RpsRound round = rps_match_get_round (moment->match, moment->n_rounds - 1);

      rps_hands_set_round (self->hands, &round);
      throws = rps_narrate_throws (rps_match_get_setup (moment->match), round);
    }
  rps_speech_set_name (self->hands, throws != NULL ? throws : _ ("Two closed fists"));
  gtk_widget_set_visible (GTK_WIDGET (self->hands), !rps_turns_is_passing (table));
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

/* Every opponent that gives stars, cheering round a crown. */
static GtkWidget *
new_parade (void)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "css-name", "parade", "halign", GTK_ALIGN_CENTER, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  int n_faces = 0;

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      RpsPlayer opponent = rps_player_opponent (rps_opponent_kind_at (i));
      int column = n_faces % (2 * PARADE_COLUMNS);
      GtkWidget *face;

      if (!rps_opponent_kind_is_beatable (opponent.opponent))
        continue;

      face = rps_face_new (&opponent);
      g_signal_connect (face, "map", G_CALLBACK (cheer), NULL);
      gtk_grid_attach (GTK_GRID (grid), face, column + (column >= PARADE_COLUMNS),
                       n_faces++ / (2 * PARADE_COLUMNS), 1, 1);
    }

  gtk_grid_attach (GTK_GRID (grid), rps_canvas_new_art ("crown"), PARADE_COLUMNS, 0, 1,
                   n_faces / (2 * PARADE_COLUMNS));
  rps_speech_set_hidden (grid, TRUE);

  return grid;
}

/* An opponent who tells its habit at the result gets a button, to check that against the rounds.
 * The beaten opponents take the place of the hands. */
static void
show_opponent (RpsRing *self, RpsMatchTable *match)
{
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  gboolean is_over = rps_table_is_over (RPS_TABLE (match));
  gboolean parades =
      is_over && rps_briefing_completes_ladder (rps_match_table_get_briefing (match));

  rps_widget_set_class (self->hint_button, "suggested-action",
                        opponent != NULL && opponent->stuck_after > 0 && opponent->n_hints == 0 &&
                            opponent->stuck_after <= rps_match_table_get_moment (match)->n_rounds);
  gtk_widget_set_visible (self->review_button,
                          opponent != NULL && is_over && rps_opponent_seat_confesses (opponent));
  if (parades != (adw_bin_get_child (self->parade) != NULL))
    adw_bin_set_child (self->parade, parades ? new_parade () : NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->hands), !parades);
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
  gtk_widget_class_bind_template_child (widget_class, RpsRing, review_button);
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
  rps_label_set_text (self->bubble, caption->lines[RPS_LINE_BUBBLE]);
  show_turn (self, RPS_TABLE (match), caption->lines[RPS_LINE_TURN]);
  update_hands (self, RPS_TABLE (match), rps_match_table_get_moment (match));
  show_opponent (self, match);
}

/* There is confetti only for a person. */
void
rps_ring_show_champion (RpsRing *self, RpsMatchTable *match)
{
  RpsSide winner = rps_table_is_over (RPS_TABLE (match))
                       ? rps_match_get_champion (rps_match_table_get_moment (match)->match)
                       : RPS_SIDE_NEITHER;

  rps_hands_set_champion (self->hands, winner);
  if (winner != RPS_SIDE_NEITHER &&
      rps_match_table_get_setup (match)->players[winner].opponent == NULL)
    rps_confetti_burst (self->confetti, winner);
  else
    rps_confetti_stop (self->confetti);
}
