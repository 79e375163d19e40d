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

enum
{
  ROW_MATCHES,
  ROW_ROUNDS,
  ROW_MATCH_STREAK,
  ROW_ROUND_STREAK,
  N_TOTALS
};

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

  RpsRecord *record;
  guint filling;
};

G_DEFINE_FINAL_TYPE (RpsRecordView, rps_record_view, ADW_TYPE_BIN)

static GtkWidget *
new_total_row (gpointer data, guint index)
{
  const RpsRecord *record = data;
  g_autofree char *text = NULL;

  switch (index)
    {
    case ROW_MATCHES:
      text = rps_words_match_tally (record->matches);
      return rps_figure_row_new (_ ("Matches"), text, NULL,
                                 rps_bar_new_for_tally (record->matches));
    case ROW_ROUNDS:
      text = rps_words_round_tally (record->rounds);
      return rps_figure_row_new (_ ("Rounds"), text, NULL, rps_bar_new_for_tally (record->rounds));
    case ROW_MATCH_STREAK:
      text = rps_words_streak (record->match_streak);
      return rps_figure_row_new (_ ("Matches Won in a Row"), text, NULL, NULL);
    default:
      text = rps_words_streak (record->round_streak);
      return rps_figure_row_new (_ ("Rounds Won in a Row"), text, NULL, NULL);
    }
}

static GtkWidget *
new_tell_row (gpointer data, guint index)
{
  const RpsRecord *record = data;
  RpsTell tells[RPS_MAX_TELLS];
  g_autofree char *sentence = NULL;
  g_autofree char *count = NULL;

  if (rps_tell_counts_find (&record->tells, tells) == 0)
    return rps_figure_row_new (
        _ ("None so far"),
        _ ("A tell is a habit that gives a player away. It shows here once luck cannot explain it."),
        NULL, NULL);

  sentence = rps_words_tell (&tells[index], &record->person);
  /* Translators: how often something happened, and how often it could have. */
  count = g_strdup_printf (ngettext ("%u time out of %u", "%u times out of %u", tells[index].times),
                           tells[index].times, tells[index].out_of);

  return rps_figure_row_new (sentence, count, NULL, NULL);
}

static GtkWidget *
new_throw_row (gpointer data, guint index)
{
  const RpsRecord *record = data;
  guint n_throws = record->tells.n_throws;
  RpsThrow thrown = rps_throw_at_place (index);
  guint total = rps_tally_get_total (record->rounds);
  g_autofree char *share = rps_words_share (record->throws[thrown], total);
  g_autofree char *chance = rps_words_share (1, n_throws);
  /* Translators: two percentages. */
  g_autofree char *text = g_strdup_printf (_ ("%s, where chance would give %s"), share, chance);

  return rps_figure_row_new (rps_words_throw (thrown), text,
                             rps_hand_icon_new (thrown, RPS_SIDE_FIRST),
                             rps_bar_new_for_share (record->throws[thrown], total, 1.0 / n_throws));
}

static GtkWidget *
new_form_row (gpointer data, guint index)
{
  const GArray *briefs = data;
  GArray *leads = g_array_new (FALSE, FALSE, sizeof (int));
  RpsTally matches = { 0 };
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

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
  text = rps_words_match_tally (matches);

  return rps_figure_row_new (title, text, NULL, rps_lead_chart_new (leads));
}

static GtkWidget *
new_rival_row (gpointer data, guint index)
{
  const RpsRecord *record = data;
  const RpsRival *rival = record->rivals->pdata[index];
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

/* The newest first. */
static GtkWidget *
new_match_row (gpointer data, guint index)
{
  const GArray *briefs = data;
  const RpsBrief *brief = &g_array_index (briefs, RpsBrief, briefs->len - 1 - index);
  g_autofree char *title = rps_words_brief (brief);
  g_autofree char *mode = rps_words_title (&(RpsSetup){ brief->mode, brief->length });
  g_autofree char *date = rps_words_date (brief->started);
  g_autofree char *text = g_strjoin (" · ", mode, date, NULL);
  GtkWidget *row = rps_figure_row_new (title, text, NULL, NULL);

  rps_figure_row_link (RPS_FIGURE_ROW (row), "win.open-match", brief->id);

  return row;
}

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  const RpsRival *const *one = a;
  const RpsRival *const *other = b;

  return (int) rps_tally_get_total ((*other)->rounds) - (int) rps_tally_get_total ((*one)->rounds);
}

static void
fill_the_rest (gpointer data)
{
  RpsRecordView *self = data;
  RpsRecord *record = self->record;

  self->filling = 0;
  g_ptr_array_sort (record->rivals, compare_rivals);

  rps_section_fill (self->throws, record->tells.n_throws, new_throw_row, record);
  rps_section_fill (self->form, rps_tally_get_total (record->matches) > 0, new_form_row,
                    record->finished);
  rps_section_fill (self->rivals, record->rivals->len, new_rival_row, record);
  rps_section_fill (self->unfinished, record->unfinished->len, new_match_row, record->unfinished);
  rps_section_fill (self->finished, record->finished->len, new_match_row, record->finished);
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

  G_OBJECT_CLASS (rps_record_view_parent_class)->dispose (object);
}

static void
rps_record_view_finalize (GObject *object)
{
  rps_record_free (RPS_RECORD_VIEW (object)->record);

  G_OBJECT_CLASS (rps_record_view_parent_class)->finalize (object);
}

static void
rps_record_view_class_init (RpsRecordViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_record_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = rps_record_view_finalize;
  widget_class->snapshot = rps_record_view_snapshot;

  g_type_ensure (RPS_TYPE_SECTION);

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
rps_record_view_new (RpsRecord *record)
{
  RpsRecordView *self = g_object_new (RPS_TYPE_RECORD_VIEW, NULL);
  RpsTell tells[RPS_MAX_TELLS];
  guint n_tells = rps_tell_counts_find (&record->tells, tells);

  self->record = record;

  rps_section_fill (self->totals, N_TOTALS, new_total_row, record);
  rps_section_fill (self->tells, MAX (n_tells, 1), new_tell_row, record);

  return GTK_WIDGET (self);
}
