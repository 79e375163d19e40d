#include "views/players/matches-view.h"

#include <glib/gi18n.h>

#include "text/record-words.h"
#include "text/words.h"
#include "views/players/rows.h"
#include "widgets/figure-row.h"
#include "widgets/lead-chart.h"
#include "widgets/section.h"

#define FORM_MATCHES 30

struct _RpsMatchesView
{
  RpsView parent_instance;

  RpsSection *form;
  RpsSection *unfinished;
  RpsSection *finished;

  RpsStatistics *statistics;
};

G_DEFINE_FINAL_TYPE (RpsMatchesView, rps_matches_view, RPS_TYPE_VIEW)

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
refresh (RpsView *view)
{
  RpsMatchesView *self = RPS_MATCHES_VIEW (view);
  const RpsProfile *profile = rps_statistics_get_profile (self->statistics);
  gpointer hours = GINT_TO_POINTER (rps_hours_ask_desktop ());

  if (profile == NULL)
    return;

  g_object_set (self, "subtitle", rps_words_player (&profile->record->person), NULL);
  rps_section_clear (self->form);
  if (rps_tally_get_total (profile->record->matches) > 0)
    rps_section_append (self->form, new_form_row (profile->record->finished));
  rps_section_bind (self->unfinished, profile->unfinished, rps_match_row_new, hours);
  rps_section_bind (self->finished, profile->finished, rps_match_row_new, hours);
}

static void
rps_matches_view_class_init (RpsMatchesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/matches-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMatchesView, form);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchesView, unfinished);
  gtk_widget_class_bind_template_child (widget_class, RpsMatchesView, finished);
}

static void
rps_matches_view_init (RpsMatchesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_matches_view_new (RpsStatistics *statistics)
{
  RpsMatchesView *self = g_object_new (RPS_TYPE_MATCHES_VIEW, NULL);

  self->statistics = statistics;
  rps_view_refresh_on (self, statistics, "notify::profile");

  return GTK_WIDGET (self);
}
