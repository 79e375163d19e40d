#include "widgets/scoreboard.h"

#include "text/narration.h"
#include "text/words.h"
#include "widgets/gauge.h"
#include "widgets/speech.h"

struct _RpsScoreboard
{
  AdwBin parent_instance;

  GtkWidget *tally;
  GtkLabel *first_name;
  GtkLabel *second_name;
  GtkLabel *first_wins;
  GtkLabel *second_wins;
  GtkLabel *ties;
  GtkWidget *computer;
  RpsGauge *gauge;
  GtkLabel *number;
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
show_player (GtkLabel *name_label, GtkLabel *wins_label, const RpsPlayer *player, guint wins)
{
  g_autofree char *number = g_strdup_printf ("%u", wins);

  gtk_label_set_text (name_label, rps_words_player (player));
  gtk_label_set_text (wins_label, number);
}

static void
rps_scoreboard_class_init (RpsScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RPS_TYPE_GAUGE);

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

void
rps_scoreboard_bind (RpsScoreboard *self, GSettings *settings)
{
  g_return_if_fail (RPS_IS_SCOREBOARD (self));

  g_settings_bind (settings, "show-gauge", self->gauge, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

void
rps_scoreboard_show (RpsScoreboard *self, const RpsMatch *match, guint n_rounds, gboolean glide)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsTally tally = rps_match_get_tally_after (match, n_rounds);
  g_autofree char *spoken = rps_narrate_tally (setup, tally);
  g_autofree char *score = rps_narrate_score (tally);
  g_autofree char *ties = rps_words_ties (tally.ties);

  show_player (self->first_name, self->first_wins, &setup->players[RPS_SIDE_FIRST],
               tally.wins[RPS_SIDE_FIRST]);
  show_player (self->second_name, self->second_wins, &setup->players[RPS_SIDE_SECOND],
               tally.wins[RPS_SIDE_SECOND]);
  gtk_widget_set_visible (self->computer, setup->players[RPS_SIDE_SECOND].opponent != NULL);
  gtk_label_set_text (self->ties, ties);
  rps_speech_set_name (self->tally, spoken);

  rps_gauge_show (self->gauge, match, n_rounds, glide);
  gtk_label_set_text (self->number, score);
}
