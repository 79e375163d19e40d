#include "views/coach-card.h"

#include <glib/gi18n.h>

#include "text/match/coach-words.h"
#include "text/words.h"
#include "widgets/charts/bar.h"
#include "widgets/charts/foresight-chart.h"
#include "widgets/controls/figure-row.h"
#include "widgets/drawing/face.h"
#include "widgets/layout/column.h"
#include "widgets/match/rebus-label.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* Both texts are whole sentences, so they are spoken with no colon between them. */
static GtkWidget *
new_row (const char *title, const char *detail, GtkWidget *picture, GtkWidget *chart)
{
  g_autofree char *spoken = rps_words_join (2, title, detail);
  GtkWidget *row = rps_figure_row_new (title, detail, picture, chart);

  rps_speech_set_name (row, spoken);

  return row;
}

static GtkWidget *
new_foresight_row (RpsForesight foresight, guint n_throws)
{
  RpsPlayer coach = rps_player_opponent (rps_opponent_kind_from_id ("mind-reader"));
  g_autofree char *title = rps_words_foresight (foresight, n_throws);
  g_autofree char *finding = rps_words_finding (foresight, n_throws);
  GtkWidget *bar = rps_foresight_judge (foresight, n_throws) != RPS_FINDING_TOO_FEW
                       ? rps_bar_new_for_share (RPS_SIDE_SECOND, foresight.foreseen,
                                                foresight.out_of, rps_foresight_get_luck (n_throws))
                       : NULL;

  return new_row (title, finding, rps_face_new (&coach), bar);
}

static GtkWidget *
new_trend_row (const RpsReading *reading)
{
  g_autofree char *figures = rps_words_trend_figures (reading);

  return new_row (rps_words_trend (reading), figures, NULL, rps_foresight_chart_new (reading));
}

static GtkWidget *
new_example (const char *rebus, const char *text, const char *class)
{
  GtkWidget *picture = g_object_new (RPS_TYPE_REBUS_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *words = g_object_new (RPS_TYPE_COLUMN, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                   "child", rps_wrapping_label_new (text, "caption", FALSE), NULL);
  GtkWidget *example = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, picture, words, NULL);

  rps_rebus_label_set (RPS_REBUS_LABEL (picture), rebus, NULL);
  gtk_widget_set_css_classes (example, (const char *[]){ "example", class, NULL });

  return example;
}

static GtkWidget *
new_leak_row (const RpsLeak *leak, guint n_throws)
{
  g_autofree char *habit = rps_words_leak (leak);
  g_autofree char *evidence = rps_words_leak_evidence (leak, n_throws);
  g_autofree char *advice = rps_words_advice (leak, n_throws);
  g_autofree char *of_habit = rps_rebus_for_leak (leak);
  g_autofree char *of_advice = rps_rebus_for_advice (leak);
  g_autofree char *spoken = rps_words_join (3, habit, evidence, advice);
  GtkWidget *examples =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 0, new_example (of_habit, evidence, "habit"),
                   new_example (of_advice, advice, "advice"), NULL);
  GtkWidget *row = rps_figure_row_new (habit, NULL, NULL, examples);

  rps_speech_set_name (row, spoken);

  return row;
}

static GtkWidget *
new_leaks_heading (const RpsReading *reading)
{
  g_autofree char *found = rps_words_leaks_found (reading);

  return new_row (
      found,
      _ ("A leak is a habit that luck cannot explain. Only matches against people, Random and me count."),
      NULL, NULL);
}

void
rps_coach_card_fill (RpsSection *card, const RpsReading *reading, RpsForesight foresight)
{
  gtk_widget_add_css_class (GTK_WIDGET (card), "coach");
  rps_section_clear (card);
  rps_section_append (card, new_foresight_row (foresight, reading->n_throws));
  if (rps_foresight_judge (foresight, reading->n_throws) == RPS_FINDING_TOO_FEW &&
      reading->n_leaks == 0)
    return;

  if (reading->n_stretches > 1)
    rps_section_append (card, new_trend_row (reading));
  rps_section_append (card, new_leaks_heading (reading));
  for (guint i = 0; i < reading->n_leaks; i++)
    rps_section_append (card, new_leak_row (&reading->leaks[i], reading->n_throws));
}
