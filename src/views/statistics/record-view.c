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

static RpsSection *
add_section (GtkWidget *self, const char *title)
{
  RpsSection *section = g_object_new (RPS_TYPE_SECTION, "title", title, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (section));

  return section;
}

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
new_match_row (gpointer item, gpointer hours)
{
  const RpsBrief *brief = rps_item_get_value (item);
  g_autofree char *title = rps_words_brief (brief);
  g_autofree char *mode = rps_words_title (brief->mode, brief->length);
  g_autofree char *date = rps_words_date (brief->started, GPOINTER_TO_INT (hours));
  g_autofree char *text = g_strjoin (" · ", mode, date, NULL);
  GtkWidget *row = rps_figure_row_new (title, text, NULL, NULL);

  rps_figure_row_link (row, "win.open-match", brief->id);

  return row;
}

/* The first screenful is painted before the rest is built, and a tick comes before its frame. */
static gboolean
fill_the_rest (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  RpsStatistics *statistics = data;
  const RpsRecord *record = statistics->record;
  RpsSection *throws;
  gpointer hours;

  if (gtk_widget_get_height (self) == 0)
    return G_SOURCE_CONTINUE;

  hours = GINT_TO_POINTER (rps_settings_get_hours ());
  throws = add_section (self, _ ("Throws"));
  for (guint place = 0; place < record->tells.n_throws; place++)
    add_throw (throws, record, rps_throw_at_place (place));
  if (rps_tally_get_total (record->matches) > 0)
    add_form (add_section (self, _ ("Form")), record->finished);
  rps_section_bind (add_section (self, _ ("Rivals")), statistics->rivals, new_rival_row, NULL);
  rps_section_bind (add_section (self, _ ("Unfinished Matches")), statistics->unfinished,
                    new_match_row, hours);
  rps_section_bind (add_section (self, _ ("Past Matches")), statistics->finished, new_match_row,
                    hours);

  return G_SOURCE_REMOVE;
}

GtkWidget *
rps_record_view_new (RpsStatistics *statistics)
{
  GtkWidget *self = gtk_box_new (GTK_ORIENTATION_VERTICAL, 20);

  g_object_set_data_full (G_OBJECT (self), "statistics", statistics,
                          (GDestroyNotify) rps_statistics_free);
  gtk_widget_add_tick_callback (self, fill_the_rest, statistics, NULL);
  add_totals (add_section (self, _ ("Record")), statistics->record);
  add_tells (add_section (self, _ ("Tells")), statistics->record);

  return self;
}
