#include "views/stage/top-table.h"

#include "text/match/narration.h"
#include "views/match/table-hands.h"
#include "views/stage/small-tables.h"
#include "widgets/controls/name-label.h"
#include "widgets/drawing/face.h"
#include "widgets/match/hands.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsTopTable
{
  GtkBox parent_instance;

  GtkWidget *board;
  RpsFace *first_face;
  RpsFace *second_face;
  RpsNameLabel *first_name;
  RpsNameLabel *second_name;
  GtkLabel *score;
  RpsHands *hands;

  /* As last shown. */
  gint64 match;
  RpsPhase phase;
  char *tally;
};

G_DEFINE_FINAL_TYPE (RpsTopTable, rps_top_table, GTK_TYPE_BOX)

static void
show_hands (RpsTopTable *self, RpsTable *table, RpsSide champion)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (table));

  rps_hands_set_players (self->hands, rps_match_get_setup (moment->match), NULL);
  rps_hands_set_champion (self->hands, champion);
  rps_table_hands_show (self->hands, table, rps_stage_shows_hands (table));
}

static void
show_board (RpsTopTable *self, const RpsPlayer *players, RpsTally tally)
{
  g_autofree char *score =
      g_strdup_printf ("%u – %u", tally.wins[RPS_SIDE_FIRST], tally.wins[RPS_SIDE_SECOND]);

  rps_name_label_set (self->first_name, players, RPS_SIDE_FIRST, 0);
  rps_name_label_set (self->second_name, players, RPS_SIDE_SECOND, 1);
  gtk_label_set_text (self->score, score);
  rps_speech_set_name (self->board, self->tally);
}

static void
rps_top_table_finalize (GObject *object)
{
  g_free (RPS_TOP_TABLE (object)->tally);

  G_OBJECT_CLASS (rps_top_table_parent_class)->finalize (object);
}

static void
rps_top_table_class_init (RpsTopTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_top_table_finalize;

  gtk_widget_class_set_css_name (widget_class, "toptable");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/stage/top-table.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, board);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, first_face);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, second_face);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, score);
  gtk_widget_class_bind_template_child (widget_class, RpsTopTable, hands);
}

static void
rps_top_table_init (RpsTopTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_widget_keep_left_to_right (self);
  rps_speech_set_hidden (gtk_widget_get_first_child (self->board), TRUE);
}

/* It is asked with every pick at any table, so it leaves alone what is as it was. */
void
rps_top_table_show (RpsTopTable *self, RpsTable *table, RpsTally tally)
{
  RpsFace *const faces[] = { self->first_face, self->second_face };
  const RpsPlayer *players = rps_table_get_players (table);
  gint64 match = rps_match_table_get_entry (RPS_MATCH_TABLE (table))->uid;
  RpsSide champion = rps_table_is_over (table) ? rps_tally_get_leader (tally) : RPS_SIDE_NEITHER;
  g_autofree char *before = self->tally;

  self->tally = rps_narrate_tally (players, tally);
  if (g_strcmp0 (before, self->tally) != 0)
    show_board (self, players, tally);
  if (match != self->match || rps_table_get_phase (table) != self->phase)
    show_hands (self, table, champion);
  self->match = match;
  self->phase = rps_table_get_phase (table);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      rps_face_set_player (faces[side], &players[side]);
      rps_face_set_mood (faces[side], champion == RPS_SIDE_NEITHER ? RPS_PART_WAITING
                                      : champion == side           ? RPS_PART_WINNING
                                                                   : RPS_PART_LOSING);
      rps_widget_set_class (faces[side], "picked", rps_table_get_seat (table, side)->has_picked);
    }
}
