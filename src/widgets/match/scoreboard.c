#include "widgets/match/scoreboard.h"

#include "text/match/narration.h"
#include "text/words.h"
#include "widgets/compat.h"
#include "widgets/controls/label.h"
#include "widgets/controls/name-label.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/match/gauge.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define POP_MS 420

/* Shares of the room for one pip. */
#define PIP_RADIUS 0.4f
#define PIP_RIM 0.09f
#define SHARE_OF_WIDTH 0.47f /* for each player's pips */

struct _RpsScoreboard
{
  AdwBin parent_instance;

  GtkWidget *tally;
  RpsFace *left_face;
  RpsFace *right_face;
  RpsNameLabel *left_name;
  RpsNameLabel *right_name;
  GtkLabel *left_wins;
  GtkLabel *right_wins;
  GtkLabel *round;
  GtkLabel *ties;
  RpsGauge *gauge;
  GtkWidget *pips; /* a canvas */
  GtkWidget *plain;
  GtkLabel *number;
  RpsLabel *goal;

  RpsMoment last; /* only to compare with */
  RpsSide left;
  RpsSide winner;   /* of the last round, or at the end of the match */
  gpointer picture; /* the gauge or the pips, whichever suits the match; a puzzle has neither */
  gboolean show_gauge;
  gboolean shaking;

  /* What the canvas shows. */
  guint n_needed; /* wins */
  RpsTally score;
  RpsSide scorer; /* whose newest pip pops */
  AdwAnimation *pop;
};

G_DEFINE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, ADW_TYPE_BIN)

static void
draw_pip (RpsScoreboard *self, GtkSnapshot *snapshot, RpsSide side, guint index, float pitch)
{
  const float radius = PIP_RADIUS * pitch;
  const float rim = fmaxf (1, PIP_RIM * pitch);
  const GdkRGBA color = rps_color_player_fill (self->pips, side);
  gboolean is_newest = side == self->scorer && index + 1 == self->score.wins[side];
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline, &GRAPHENE_RECT_INIT (-radius, -radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ rim, rim, rim, rim },
                              (GdkRGBA[]){ color, color, color, color });
  if (index < self->score.wins[side])
    rps_draw_disc (snapshot, 0, 0, radius * (is_newest ? adw_animation_get_value (self->pop) : 1),
                   &color);
}

/* A pip for each win that a player needs. They fill from each player's edge. A long match has
 * smaller pips, in several rows. */
static void
on_draw (RpsScoreboard *self, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (self->pips);
  float height = gtk_widget_get_height (self->pips);
  guint n_rows =
      fmaxf (1, roundf (sqrtf (self->n_needed * height / (SHARE_OF_WIDTH * MAX (1, width)))));
  guint n_columns = (self->n_needed + n_rows - 1) / n_rows;
  float pitch = fminf (height / n_rows, SHARE_OF_WIDTH * width / MAX (1, n_columns));

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    for (guint i = 0; i < self->n_needed; i++)
      {
        guint row = i / n_columns;
        float x = (i % n_columns + 0.5f) * pitch;

        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side == self->left ? x : width - x,
                                                                (row + 0.5f) * pitch));
        draw_pip (self, snapshot, side, i, pitch);
        gtk_snapshot_restore (snapshot);
      }
}

static RpsPart
get_mood (RpsScoreboard *self, RpsSide side)
{
  if (self->shaking || self->winner == RPS_SIDE_NEITHER)
    return RPS_PART_WAITING;

  return side == self->winner ? RPS_PART_WINNING : RPS_PART_LOSING;
}

static void
update (RpsScoreboard *self)
{
  rps_face_set_mood (self->left_face, get_mood (self, self->left));
  rps_face_set_mood (self->right_face, get_mood (self, rps_side_other (self->left)));
  gtk_widget_set_visible (GTK_WIDGET (self->gauge),
                          self->show_gauge && self->picture == self->gauge);
  gtk_widget_set_visible (self->pips, self->show_gauge && self->picture == self->pips);
  gtk_widget_set_visible (self->plain, !self->show_gauge && self->picture != NULL);
}

/* A label that is given its text again is laid out again. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
show_player (RpsScoreboard *self, const RpsPlayer *players, RpsTally tally, RpsSide side)
{
  gboolean is_left = side == self->left;
  RpsFace *face = is_left ? self->left_face : self->right_face;
  GtkLabel *label = is_left ? self->left_wins : self->right_wins;
  g_autofree char *wins = g_strdup_printf ("%u", tally.wins[side]);

  rps_face_set_player (face, &players[side]);
  rps_name_label_set (is_left ? self->left_name : self->right_name, players, side, !is_left);
  set_text (label, wins);
  rps_widget_set_side (face, side);
  rps_widget_set_side (label, side);
}

static void
show_picture (RpsScoreboard *self, const RpsMoment *moment, gboolean is_next)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);

  self->n_needed = rps_mode_get_wins_needed (setup->mode, setup->length);
  self->picture = NULL;
  if (rps_setup_get_puzzle (setup) != 0)
    return;

  if (self->n_needed == 0)
    {
      rps_gauge_set_moment (self->picture = self->gauge, moment, is_next);
      return;
    }

  self->picture = self->pips;
  self->score = rps_match_get_tally_after (moment->match, moment->n_rounds);
  self->scorer = is_next ? rps_moment_get_scorer (moment) : RPS_SIDE_NEITHER;
  if (is_next)
    rps_compat_play (self->pop);
  gtk_widget_queue_draw (self->pips);
}

static void
rps_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsScoreboard *self = RPS_SCOREBOARD (object);

  self->show_gauge = g_value_get_boolean (value);
  update (self);
}

static void
rps_scoreboard_class_init (RpsScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_scoreboard_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("show-gauge", NULL, NULL, TRUE, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/widgets/match/scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, tally);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, left_face);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, right_face);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, left_name);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, right_name);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, left_wins);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, right_wins);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, round);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, ties);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, gauge);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, pips);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, plain);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, number);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, goal);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
rps_scoreboard_init (RpsScoreboard *self)
{
  self->show_gauge = TRUE;
  self->winner = RPS_SIDE_NEITHER;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pop = rps_drawing_animation_new (self->pips, POP_MS, ADW_EASE_OUT_BACK);
  rps_widget_keep_left_to_right (self->tally);
}

void
rps_scoreboard_show (RpsScoreboard *self, const RpsMoment *moment, gboolean is_live)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);
  RpsTally tally = rps_match_get_tally_after (moment->match, moment->n_rounds);
  gboolean is_next =
      is_live && moment->match == self->last.match && moment->n_rounds == self->last.n_rounds + 1;
  const char *stake = rps_words_stake (moment);
  g_autofree char *spoken = rps_narrate_tally (setup->players, tally);
  g_autofree char *score = rps_narrate_score (tally);
  g_autofree char *goal = rps_words_goal (setup);
  g_autofree char *round = rps_words_round (moment);
  g_autofree char *ties = rps_words_ties (tally.ties);

  self->last = *moment;
  self->left = rps_setup_get_left (setup);
  self->winner = rps_moment_is_final (moment) ? rps_match_get_champion (moment->match)
                                              : rps_moment_get_scorer (moment);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    show_player (self, setup->players, tally, side);
  set_text (self->round, stake != NULL ? stake : round);
  rps_widget_set_class (self->round, "stake", stake != NULL);
  set_text (self->ties, ties);
  set_text (self->number, score);
  rps_label_set_text (self->goal, rps_moment_is_final (moment) ? NULL : goal);
  rps_speech_set_description (self->gauge, goal);
  rps_speech_set_name (self->tally, spoken);
  show_picture (self, moment, is_next);
  rps_speech_set_name (self->gauge, score);
  rps_speech_set_name (self->pips, score);
  update (self);
}

void
rps_scoreboard_set_shaking (RpsScoreboard *self, gboolean shaking)
{
  self->shaking = shaking;
  update (self);
}
