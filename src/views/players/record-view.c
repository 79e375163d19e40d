#include "views/players/record-view.h"

#include <glib/gi18n.h>

#include "text/history/record-words.h"
#include "text/words.h"
#include "views/players/rows.h"
#include "widgets/charts/bar.h"
#include "widgets/charts/lead-chart.h"
#include "widgets/controls/figure-row.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/layout/section.h"

#define FORM_MATCHES 30

struct _RpsRecordView
{
  RpsView parent_instance;

  RpsSection *form;
  RpsSection *unfinished;
  RpsSection *finished;
  RpsSection *throws;
  RpsSection *streaks;
  RpsSection *rounds;
  RpsSection *rivals;

  RpsStatistics *statistics;
  RpsDetail detail;
};

G_DEFINE_FINAL_TYPE (RpsRecordView, rps_record_view, RPS_TYPE_VIEW)

static GtkWidget *
new_form_row (const GArray *briefs)
{
  GArray *leads = g_array_new (FALSE, FALSE, sizeof (int));
  RpsTally matches = { 0 };
  g_autofree char *title = NULL;
  g_autofree char *tally = NULL;

  for (guint i = briefs->len; i-- > 0 && leads->len < FORM_MATCHES;)
    {
      const RpsBrief *brief = &g_array_index (briefs, RpsBrief, i);
      int lead = rps_tally_get_lead (brief->rounds);

      if (brief->outcome != RPS_OUTCOME_EARLY)
        {
          g_array_prepend_val (leads, lead);
          rps_tally_add (&matches, (RpsSide) brief->outcome);
        }
    }

  /* Translators: above a chart. %u is a number of matches. */
  title =
      g_strdup_printf (ngettext ("The final lead in the last match",
                                 "The final lead in the last %u matches, oldest first", leads->len),
                       leads->len);
  tally = rps_words_match_tally (matches);

  return rps_figure_row_new (title, tally, NULL, rps_lead_chart_new (leads));
}

static void
show_matches (RpsRecordView *self, const RpsProfile *profile)
{
  gpointer hours = GINT_TO_POINTER (rps_hours_ask_desktop ());

  rps_section_clear (self->form);
  if (rps_tally_get_total (profile->record->matches) > 0)
    rps_section_append (self->form, new_form_row (profile->record->finished));
  rps_section_bind (self->unfinished, profile->unfinished, rps_match_row_new, hours);
  rps_section_bind (self->finished, profile->finished, rps_match_row_new, hours);
}

/* Frees @detail. */
static void
add_row (RpsSection *section, const char *title, char *detail, GtkWidget *picture, GtkWidget *chart)
{
  rps_section_append (section, rps_figure_row_new (title, detail, picture, chart));
  g_free (detail);
}

static void
add_throw (RpsSection *section, const RpsRecord *record, RpsThrow thrown, guint total)
{
  g_autofree char *share = rps_words_share (record->throws[thrown], total);
  g_autofree char *chance = rps_words_share (1, record->n_throws);
  /* Translators: two percentages. */
  char *text = g_strdup_printf (_ ("%s, where chance would give %s"), share, chance);

  add_row (section, rps_words_throw (thrown), text, rps_hand_icon_new (thrown, RPS_SIDE_FIRST),
           rps_bar_new_for_share (RPS_SIDE_FIRST, record->throws[thrown], total,
                                  1.0 / record->n_throws));
}

static void
show_throws (RpsRecordView *self, const RpsProfile *profile)
{
  const RpsRecord *record = profile->record;
  RpsSection *const sections[] = { self->throws, self->streaks, self->rounds };
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    rps_section_clear (sections[i]);

  for (RpsThrow each = 0; each < record->n_throws; each++)
    total += record->throws[each];
  for (guint place = 0; place < record->n_throws && total > 0; place++)
    add_throw (self->throws, record, rps_throw_at_place (place), total);

  add_row (self->streaks, _ ("Matches Won in a Row"), rps_words_streak (record->match_streak), NULL,
           NULL);
  add_row (self->streaks, _ ("Rounds Won in a Row"), rps_words_streak (record->round_streak), NULL,
           NULL);
  add_row (self->rounds, _ ("Against Everyone"), rps_words_round_tally (record->rounds), NULL,
           rps_bar_new_for_tally (record->rounds));
  rps_section_bind (self->rivals, profile->rivals, rps_rival_rounds_row_new, NULL);
}

static void
refresh (RpsView *view)
{
  RpsRecordView *self = RPS_RECORD_VIEW (view);
  const RpsProfile *profile = rps_statistics_get_profile (self->statistics);

  if (profile == NULL)
    return;

  g_object_set (self, "subtitle", rps_words_player (&profile->record->person), NULL);
  if (self->detail == RPS_DETAIL_MATCHES)
    show_matches (self, profile);
  else
    show_throws (self, profile);
}

static void
rps_record_view_class_init (RpsRecordViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/record-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, form);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, unfinished);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, finished);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, throws);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, streaks);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, rounds);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, rivals);
}

static void
rps_record_view_init (RpsRecordView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_record_view_new (RpsStatistics *statistics, RpsDetail detail)
{
  RpsRecordView *self = g_object_new (RPS_TYPE_RECORD_VIEW, NULL);

  self->statistics = statistics;
  self->detail = detail;
  g_object_set (self, "title", detail == RPS_DETAIL_MATCHES ? _ ("Matches") : _ ("Throws"), NULL);
  rps_view_refresh_on (self, statistics, "notify::profile");

  return GTK_WIDGET (self);
}
