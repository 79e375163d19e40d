#include "views/statistics/past-match-view.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "text/record-words.h"
#include "text/words.h"
#include "views/page.h"
#include "widgets/figure-row.h"
#include "widgets/hand-icon.h"
#include "widgets/lead-chart.h"
#include "widgets/scoreboard.h"
#include "widgets/section.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsPastMatchView
{
  AdwBin parent_instance;

  RpsPage *page;
  GtkWidget *heading;
  GtkLabel *verdict;
  GtkLabel *date;
  RpsScoreboard *scoreboard;
  GtkWidget *continue_button;
  RpsSection *course;
  RpsSection *rounds;

  RpsMatch *match;
};

G_DEFINE_FINAL_TYPE (RpsPastMatchView, rps_past_match_view, ADW_TYPE_BIN)

static GtkWidget *
new_course_row (gpointer match, guint index)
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
new_round_row (gpointer match, guint index)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsRound round = rps_match_get_round (match, index);
  g_autofree char *point = rps_narrate_point (setup, round);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, point);
  g_autofree char *throws = rps_narrate_throws (setup, round);

  return rps_figure_row_new (title, throws, rps_hand_icon_new_pair (round), NULL);
}

static void
rps_past_match_view_finalize (GObject *object)
{
  g_clear_pointer (&RPS_PAST_MATCH_VIEW (object)->match, rps_match_unref);

  G_OBJECT_CLASS (rps_past_match_view_parent_class)->finalize (object);
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (RPS_PAST_MATCH_VIEW (widget)->heading);
}

static void
rps_past_match_view_class_init (RpsPastMatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_past_match_view_finalize;

  gtk_widget_class_install_action (widget_class, "view.focus", NULL, activate_focus);

  g_type_ensure (RPS_TYPE_PAGE);
  g_type_ensure (RPS_TYPE_SCOREBOARD);
  g_type_ensure (RPS_TYPE_SECTION);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/statistics/past-match-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPastMatchView, page);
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
rps_past_match_view_present (RpsPastMatchView *self, const RpsEntry *entry)
{
  RpsMatch *match = entry->match;
  gboolean over = rps_match_is_over (match);
  g_autofree char *title = rps_words_title (rps_match_get_setup (match));
  g_autofree char *verdict =
      over ? rps_narrate_verdict (match) : g_strdup (_ ("The match is not over"));
  g_autofree char *date = rps_words_date (entry->started);
  g_autofree char *ending = over ? rps_narrate_ending (match) : NULL;
  g_autofree char *detail = g_strjoin (" · ", date, ending, NULL);

  g_clear_pointer (&self->match, rps_match_unref);
  self->match = rps_match_ref (match);

  g_object_set (self->page, "title", title, NULL);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->date, detail);
  rps_speech_set_name (self->heading, verdict);
  rps_scoreboard_show (self->scoreboard, match, rps_match_get_n_rounds (match), FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->continue_button), "x", entry->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->continue_button), "win.resume");
  gtk_widget_set_visible (self->continue_button, !over);

  rps_view_focus (self);
  rps_section_fill (self->course, 1, new_course_row, match);
  rps_section_fill (self->rounds, rps_match_get_n_rounds (match), new_round_row, match);
  rps_page_scroll_to (self->page, 0, 0);
}
