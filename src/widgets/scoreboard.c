#include "widgets/scoreboard.h"

#include "text/narration.h"
#include "text/words.h"
#include "widgets/face.h"
#include "widgets/gauge.h"
#include "widgets/label.h"
#include "widgets/name-label.h"
#include "widgets/pips.h"
#include "widgets/speech.h"
#include "widgets/squares.h"
#include "widgets/widgets.h"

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
  RpsPips *pips;
  RpsSquares *squares;
  GtkWidget *plain;
  GtkLabel *number;
  RpsLabel *goal;

  RpsMoment last; /* only to compare with */
  RpsSide left;
  RpsSide winner;   /* of the last round, or at the end of the match */
  gpointer picture; /* the gauge, the pips or the squares, whichever suits the match */
  gboolean show_gauge;
  gboolean shaking;
};

enum
{
  PROP_MOMENT = 1,
  PROP_SHOW_GAUGE,
  PROP_SHAKING,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, ADW_TYPE_BIN)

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
  const gpointer pictures[] = { self->gauge, self->pips, self->squares };

  rps_face_set_mood (self->left_face, get_mood (self, self->left));
  rps_face_set_mood (self->right_face, get_mood (self, rps_side_other (self->left)));
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    gtk_widget_set_visible (pictures[i], self->show_gauge && pictures[i] == self->picture);
  gtk_widget_set_visible (self->plain, !self->show_gauge);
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

  if (rps_setup_get_puzzle (setup) != 0)
    rps_squares_set_moment (self->picture = self->squares, moment);
  else if (rps_mode_get_wins_needed (setup->mode, setup->length) > 0)
    rps_pips_set_moment (self->picture = self->pips, moment, is_next);
  else
    rps_gauge_set_moment (self->picture = self->gauge, moment, is_next);
}

static void
set_moment (RpsScoreboard *self, const RpsMoment *moment)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);
  RpsTally tally = rps_match_get_tally_after (moment->match, moment->n_rounds);
  gboolean is_next =
      moment->match == self->last.match && moment->n_rounds == self->last.n_rounds + 1;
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
  rps_speech_set_name (self->picture, score);
}

static void
rps_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsScoreboard *self = RPS_SCOREBOARD (object);

  if (id == PROP_SHOW_GAUGE)
    self->show_gauge = g_value_get_boolean (value);
  else if (id == PROP_SHAKING)
    self->shaking = g_value_get_boolean (value);
  else if (g_value_get_pointer (value) != NULL)
    set_moment (self, g_value_get_pointer (value));
  else
    self->last.match = NULL;

  update (self);
}

static void
rps_scoreboard_class_init (RpsScoreboardClass *klass)
{
  static GParamSpec *props[N_PROPS];
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_scoreboard_set_property;
  props[PROP_MOMENT] = g_param_spec_pointer ("moment", NULL, NULL, G_PARAM_WRITABLE);
  props[PROP_SHOW_GAUGE] = g_param_spec_boolean ("show-gauge", NULL, NULL, TRUE, G_PARAM_WRITABLE);
  props[PROP_SHAKING] = g_param_spec_boolean ("shaking", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/scoreboard.ui");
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
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, squares);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, plain);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, number);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, goal);
}

static void
rps_scoreboard_init (RpsScoreboard *self)
{
  self->show_gauge = TRUE;
  self->winner = RPS_SIDE_NEITHER;
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_widget_keep_left_to_right (self->tally);
}
