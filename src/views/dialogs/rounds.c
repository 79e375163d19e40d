/* The rounds of the match on screen, side by side, for working out a habit. A master's signs are
 * over them. */

#include "views/dialogs/dialogs.h"

#include <glib/gi18n.h>

#include "text/match/narration.h"
#include "text/match/rebus.h"
#include "text/match/remarks.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/drawing/face.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/match/rebus-label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define HEIGHT 600
#define MAX_ROUNDS 120
#define ROUNDS_PER_LINE 5

static GtkWidget *
new_stack_of (GtkWidget *heading, GtkWidget *upper, GtkWidget *lower)
{
  GtkWidget *stack = rps_box_new (GTK_ORIENTATION_VERTICAL, 2, heading, upper, lower, NULL);

  rps_speech_set_hidden (heading, TRUE);
  gtk_widget_set_valign (stack, GTK_ALIGN_END);

  return stack;
}

/* The winner's hand has a tint and a line. */
static GtkWidget *
new_hand (RpsRound round, RpsSide side)
{
  GtkWidget *hand = rps_hand_icon_new (round.throws[side], side);

  rps_widget_set_class (hand, "won", rps_round_get_winner (round) == side);

  return hand;
}

static GtkWidget *
new_round (const RpsMatch *match, guint index, RpsSign sign)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsSide upper = rps_setup_get_left (setup);
  RpsRound round = rps_match_get_round (match, index);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *throws = rps_narrate_throws (setup, round);
  g_autofree char *point = rps_narrate_point (setup, round);
  g_autofree char *said = rps_remark_sign (sign);
  g_autofree char *rebus = rps_rebus_for_sign (sign);
  g_autofree char *played = g_strdup_printf ("%s. %s. %s", number, throws, point);
  g_autofree char *spoken = rps_words_join (2, played, said);
  GtkWidget *stack = new_stack_of (gtk_label_new (number), new_hand (round, upper),
                                   new_hand (round, rps_side_other (upper)));
  GtkWidget *cell = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", stack, NULL);

  rps_speech_set_name (cell, spoken);
  if (rebus != NULL)
    {
      GtkWidget *label = g_object_new (RPS_TYPE_REBUS_LABEL, "halign", GTK_ALIGN_CENTER, NULL);

      rps_rebus_label_set (RPS_REBUS_LABEL (label), rebus, NULL);
      gtk_box_insert_child_after (GTK_BOX (stack), label, gtk_widget_get_first_child (stack));
    }

  return cell;
}

static GtkWidget *
new_face (const RpsSetup *setup, RpsSide side)
{
  GtkWidget *face = rps_face_new (&setup->players[side]);

  rps_widget_set_side (face, side);

  return face;
}

/* Each line begins with whose hands are whose. */
static GtkWidget *
new_faces (const RpsSetup *setup)
{
  RpsSide upper = rps_setup_get_left (setup);
  GtkWidget *stack = new_stack_of (gtk_label_new (""), new_face (setup, upper),
                                   new_face (setup, rps_side_other (upper)));

  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", stack, "focusable", FALSE,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
rps_rounds_new (RpsMatchTable *table)
{
  const RpsMoment *moment = rps_match_table_get_moment (table);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (table);
  gboolean has_signs = opponent != NULL && opponent->creature == NULL;
  guint first = moment->n_rounds - MIN (moment->n_rounds, MAX_ROUNDS);
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = rps_page_add_group (page, "");
  GtkWidget *rounds =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", ROUNDS_PER_LINE + 1, "max-children-per-line",
                    ROUNDS_PER_LINE + 1, NULL);

  for (guint i = first; i < moment->n_rounds; i++)
    {
      if ((i - first) % ROUNDS_PER_LINE == 0)
        gtk_flow_box_append (GTK_FLOW_BOX (rounds),
                             new_faces (rps_match_get_setup (moment->match)));
      gtk_flow_box_append (
          GTK_FLOW_BOX (rounds),
          new_round (moment->match, i,
                     has_signs ? rps_opponent_seat_get_sign (opponent, i) : (RpsSign){ 0 }));
    }

  if (first > 0)
    adw_preferences_group_set_description (group, _ ("The earlier rounds are under Players."));
  gtk_widget_set_css_classes (rounds, (const char *[]){ "rounds", "picture", NULL });
  rps_speech_set_name (rounds, _ ("Rounds"));
  adw_preferences_group_add (group, rounds);

  return rps_compat_dialog_new (_ ("Rounds So Far"), page, HEIGHT);
}
