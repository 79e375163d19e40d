#include "widgets/scoreboard.h"

#include "text/narration.h"
#include "text/words.h"
#include "widgets/gauge.h"
#include "widgets/name-label.h"
#include "widgets/speech.h"

struct _RpsScoreboard
{
  AdwBin parent_instance;

  GtkWidget *tally;
  RpsNameLabel *first_name;
  RpsNameLabel *second_name;
  GtkLabel *first_wins;
  GtkLabel *second_wins;
  GtkLabel *ties;
  GtkWidget *computer;
  RpsGauge *gauge;
  GtkLabel *number;

  RpsMoment last; /* only to compare with */
};

enum
{
  PROP_MOMENT = 1,
  PROP_SHOW_GAUGE
};

G_DEFINE_FINAL_TYPE (RpsScoreboard, rps_scoreboard, ADW_TYPE_BIN)

/* The first player is on the left in every language. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
set_moment (RpsScoreboard *self, const RpsMoment *moment)
{
  const RpsPlayer *players = rps_match_get_setup (moment->match)->players;
  RpsTally tally = rps_match_get_tally_after (moment->match, moment->n_rounds);
  g_autofree char *spoken = rps_narrate_tally (players, tally);
  g_autofree char *score = rps_narrate_score (tally);
  g_autofree char *ties = rps_words_ties (tally.ties);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      g_autofree char *wins = g_strdup_printf ("%u", tally.wins[side]);

      rps_name_label_set (side == 0 ? self->first_name : self->second_name, players, side, side);
      gtk_label_set_text (side == 0 ? self->first_wins : self->second_wins, wins);
    }
  gtk_widget_set_visible (self->computer, players[RPS_SIDE_SECOND].opponent != NULL);
  gtk_label_set_text (self->ties, ties);
  gtk_label_set_text (self->number, score);
  rps_speech_set_name (self->tally, spoken);
  rps_gauge_set_lead (self->gauge, moment->match, moment->n_rounds,
                      moment->match == self->last.match &&
                          moment->n_rounds == self->last.n_rounds + 1);
  self->last = *moment;
}

static void
rps_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsScoreboard *self = RPS_SCOREBOARD (object);

  if (id == PROP_SHOW_GAUGE)
    gtk_widget_set_visible (GTK_WIDGET (self->gauge), g_value_get_boolean (value));
  else if (g_value_get_pointer (value) != NULL)
    set_moment (self, g_value_get_pointer (value));
  else
    self->last.match = NULL;
}

static void
rps_scoreboard_class_init (RpsScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_scoreboard_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MOMENT,
                                   g_param_spec_pointer ("moment", NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHOW_GAUGE,
      g_param_spec_boolean ("show-gauge", NULL, NULL, TRUE, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, tally);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, first_wins);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, second_wins);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, ties);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, computer);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, gauge);
  gtk_widget_class_bind_template_child (widget_class, RpsScoreboard, number);
}

static void
rps_scoreboard_init (RpsScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_left_to_right (self->tally);
}
