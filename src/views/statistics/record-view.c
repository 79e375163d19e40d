#include "views/statistics/record-view.h"

#include <glib/gi18n.h>

#include "text/record-words.h"
#include "text/words.h"
#include "widgets/bar.h"
#include "widgets/figure-row.h"
#include "widgets/hand-icon.h"
#include "widgets/lead-chart.h"
#include "widgets/section.h"

#define FORM_MATCHES 30

struct _RpsRecordView
{
  AdwBin parent_instance;

  RpsSection *totals;
  RpsSection *tells;
  RpsSection *throws;
  RpsSection *form;
  RpsSection *rivals;
  RpsSection *unfinished;
  RpsSection *finished;

  RpsStatistics *statistics;
  RpsHours hours;
  guint filling;
};

G_DEFINE_FINAL_TYPE (RpsRecordView, rps_record_view, ADW_TYPE_BIN)

/* Frees @detail. */
static void
add_row (RpsSection *section, const char *title, char *detail, GtkWidget *picture, GtkWidget *chart)
{
  rps_section_append (section, rps_figure_row_new (title, detail, picture, chart));
  g_free (detail);
}

static void
add_totals (RpsSection *section, const RpsRecord *record)
{
  add_row (section, _ ("Matches"), rps_words_match_tally (record->matches), NULL,
           rps_bar_new_for_tally (record->matches));
  add_row (section, _ ("Rounds"), rps_words_round_tally (record->rounds), NULL,
           rps_bar_new_for_tally (record->rounds));
  add_row (section, _ ("Matches Won in a Row"), rps_words_streak (record->match_streak), NULL,
           NULL);
  add_row (section, _ ("Rounds Won in a Row"), rps_words_streak (record->round_streak), NULL, NULL);
}

static void
add_tells (RpsSection *section, const RpsRecord *record)
{
  RpsTell tells[RPS_MAX_TELLS];
  guint n_tells = rps_tell_counts_find (&record->tells, tells);

  if (n_tells == 0)
    add_row (
        section, _ ("None so far"),
        g_strdup (_ (
            "A tell is a habit that gives a player away. It shows here once luck cannot explain it.")),
        NULL, NULL);

  for (const RpsTell *tell = tells; tell < tells + n_tells; tell++)
    {
      g_autofree char *sentence = rps_words_tell (tell, &record->person);
      /* Translators: how often something happened, and how often it could have. */
      char *count =
          g_strdup_printf (ngettext ("%u time out of %u", "%u times out of %u", tell->times),
                           tell->times, tell->out_of);

      add_row (section, sentence, count, NULL, NULL);
    }
}

static void
add_throw (RpsSection *section, const RpsRecord *record, RpsThrow thrown)
{
  guint total = rps_tally_get_total (record->rounds);
  g_autofree char *share = rps_words_share (record->throws[thrown], total);
  g_autofree char *chance = rps_words_share (1, record->tells.n_throws);
  /* Translators: two percentages. */
  char *text = g_strdup_printf (_ ("%s, where chance would give %s"), share, chance);

  add_row (section, rps_words_throw (thrown), text, rps_hand_icon_new (thrown, RPS_SIDE_FIRST),
           rps_bar_new_for_share (record->throws[thrown], total, 1.0 / record->tells.n_throws));
}

static void
add_form (RpsSection *section, const GArray *briefs)
{
  GArray *leads = g_array_new (FALSE, FALSE, sizeof (int));
  RpsTally matches = { 0 };
  g_autofree char *title = NULL;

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
  add_row (section, title, rps_words_match_tally (matches), NULL, rps_lead_chart_new (leads));
}

static GtkWidget *
new_rival_row (gpointer item, gpointer data)
{
  const RpsRival *rival = rps_item_get_value (item);
  g_autofree char *name = rps_words_mention (&rival->player);
  /* Translators: %s is a computer opponent, such as “Random”. */
  g_autofree char *computer = g_strdup_printf (_ ("%s (computer)"), name);
  g_autofree char *matches = rps_words_match_tally (rival->matches);
  g_autofree char *rounds = rps_words_round_tally (rival->rounds);
  /* Translators: each %s is like “7 wins · 1 draw · 5 losses”. */
  g_autofree char *text = g_strdup_printf (_ ("Matches: %s\nRounds: %s"), matches, rounds);

  return rps_figure_row_new (
      rival->player.opponent != NULL ? computer : name, text, NULL,
      rps_tally_get_total (rival->matches) > 0 ? rps_bar_new_for_tally (rival->matches) : NULL);
}

static GtkWidget *
new_match_row (gpointer item, gpointer self)
{
  const RpsBrief *brief = rps_item_get_value (item);
  g_autofree char *title = rps_words_brief (brief);
  g_autofree char *mode = rps_words_title (brief->mode, brief->length);
  g_autofree char *date = rps_words_date (brief->started, RPS_RECORD_VIEW (self)->hours);
  g_autofree char *text = g_strjoin (" · ", mode, date, NULL);
  GtkWidget *row = rps_figure_row_new (title, text, NULL, NULL);

  rps_figure_row_link (RPS_FIGURE_ROW (row), "win.open-match", brief->id);

  return row;
}

static void
fill_the_rest (gpointer data)
{
  RpsRecordView *self = data;
  const RpsRecord *record = self->statistics->record;

  self->filling = 0;
  self->hours = rps_time_format_get_hours ();
  for (guint place = 0; place < record->tells.n_throws; place++)
    add_throw (self->throws, record, rps_throw_at_place (place));
  if (rps_tally_get_total (record->matches) > 0)
    add_form (self->form, record->finished);
  rps_section_bind (self->rivals, self->statistics->rivals, new_rival_row, NULL);
  rps_section_bind (self->unfinished, self->statistics->unfinished, new_match_row, self);
  rps_section_bind (self->finished, self->statistics->finished, new_match_row, self);
}

/* The first screenful is painted before the rest is built. */
static void
rps_record_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsRecordView *self = RPS_RECORD_VIEW (widget);

  if (self->filling == 0 && !gtk_widget_get_visible (GTK_WIDGET (self->throws)))
    self->filling = g_idle_add_once (fill_the_rest, self);

  GTK_WIDGET_CLASS (rps_record_view_parent_class)->snapshot (widget, snapshot);
}

static void
rps_record_view_dispose (GObject *object)
{
  g_clear_handle_id (&RPS_RECORD_VIEW (object)->filling, g_source_remove);
  g_clear_pointer (&RPS_RECORD_VIEW (object)->statistics, rps_statistics_free);

  G_OBJECT_CLASS (rps_record_view_parent_class)->dispose (object);
}

static void
rps_record_view_class_init (RpsRecordViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_record_view_dispose;

  widget_class->snapshot = rps_record_view_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/statistics/record-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, totals);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, tells);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, throws);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, form);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, rivals);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, unfinished);
  gtk_widget_class_bind_template_child (widget_class, RpsRecordView, finished);
}

static void
rps_record_view_init (RpsRecordView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_record_view_new (RpsStatistics *statistics)
{
  RpsRecordView *self = g_object_new (RPS_TYPE_RECORD_VIEW, NULL);

  self->statistics = statistics;
  add_totals (self->totals, statistics->record);
  add_tells (self->tells, statistics->record);

  return GTK_WIDGET (self);
}
