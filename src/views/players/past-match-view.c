#include "views/players/past-match-view.h"

#include <glib/gi18n.h>

#include "model/list.h"
#include "text/history/record-words.h"
#include "text/match/narration.h"
#include "text/words.h"
#include "widgets/charts/lead-chart.h"
#include "widgets/controls/figure-row.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/layout/section.h"
#include "widgets/match/scoreboard.h"
#include "widgets/speech.h"

struct _RpsPastMatchView
{
  RpsView parent_instance;

  GtkWidget *heading;
  RpsLabel *verdict;
  RpsLabel *date;
  RpsScoreboard *scoreboard;
  GtkWidget *continue_button;
  RpsSection *course;
  RpsSection *rounds;

  RpsSetup setup;
};

G_DEFINE_FINAL_TYPE (RpsPastMatchView, rps_past_match_view, RPS_TYPE_VIEW)

static GtkWidget *
new_course_row (const RpsMatch *match)
{
  GArray *leads = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree char *name = rps_words_mention (&rps_match_get_setup (match)->players[RPS_SIDE_FIRST]);
  /* Translators: above a chart. %s is a player’s name. */
  g_autofree char *title = g_strdup_printf (_ ("%s’s lead after each round"), name);

  for (guint i = 1; i <= rps_match_get_n_rounds (match); i++)
    {
      int lead = rps_tally_get_lead (rps_match_get_tally_after (match, i));

      g_array_append_val (leads, lead);
    }

  return rps_figure_row_new (title, NULL, NULL, rps_lead_chart_new (leads));
}

static GtkWidget *
new_round_row (gpointer item, gpointer setup)
{
  const RpsRound *round = rps_item_get_value (item);
  g_autofree char *point = rps_narrate_point (setup, *round);
  g_autofree char *title = g_strdup_printf ("%u. %s", rps_item_get_position (item) + 1, point);
  g_autofree char *throws = rps_narrate_throws (setup, *round);

  return rps_figure_row_new (title, throws, rps_hand_icon_new_pair (*round), NULL);
}

static void
rps_past_match_view_class_init (RpsPastMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/past-match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, verdict);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, date);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, course);
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, rounds);
}

static void
rps_past_match_view_init (RpsPastMatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_past_match_view_set_entry (RpsPastMatchView *self, const RpsEntry *entry)
{
  const RpsMatch *match = entry->match;
  RpsMoment end = { match, rps_match_get_n_rounds (match) };
  const RpsSetup *setup = rps_match_get_setup (match);
  g_autofree char *title = rps_setup_get_puzzle (setup) != 0
                               ? g_strdup (_ ("Puzzle"))
                               : rps_words_title (setup->mode, setup->length);
  g_autofree char *verdict = rps_narrate_verdict (match);
  g_autofree char *date = rps_words_date (entry->started, rps_hours_ask_desktop ());
  const char *ending = rps_narrate_ending (match);
  GArray *values = g_array_new (FALSE, FALSE, sizeof (RpsRound));
  g_autoptr (GListModel) rounds = NULL;

  for (guint i = 0; i < end.n_rounds; i++)
    g_array_append_vals (values, (RpsRound[]){ rps_match_get_round (match, i) }, 1);
  rounds = rps_list_new (values);

  self->setup = *setup;
  g_object_set (self, "title", title, NULL);

  rps_scoreboard_show (self->scoreboard, &end, FALSE);
  rps_label_set_text (self->verdict, verdict);
  rps_label_take_text (self->date, g_strjoin (" · ", date, ending, NULL));
  rps_speech_set_name (self->heading, verdict);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->continue_button), "x", entry->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->continue_button), "win.resume");
  gtk_widget_set_visible (self->continue_button,
                          !rps_match_is_over (match) && rps_setup_is_playable (setup));

  rps_section_clear (self->course);
  rps_section_append (self->course, new_course_row (match));
  rps_section_bind (self->rounds, rounds, new_round_row, &self->setup);
  rps_view_scroll_to (self, 0, 0);
}
