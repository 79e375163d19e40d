#include "views/players/throws-view.h"

#include <glib/gi18n.h>

#include "text/record-words.h"
#include "text/words.h"
#include "views/players/rows.h"
#include "widgets/bar.h"
#include "widgets/figure-row.h"
#include "widgets/hand-icon.h"
#include "widgets/section.h"

struct _RpsThrowsView
{
  RpsView parent_instance;

  RpsSection *throws;
  RpsSection *tells;
  RpsSection *streaks;
  RpsSection *rounds;
  RpsSection *rivals;

  RpsStatistics *statistics;
};

G_DEFINE_FINAL_TYPE (RpsThrowsView, rps_throws_view, RPS_TYPE_VIEW)

/* Frees @detail. */
static void
add_row (RpsSection *section, const char *title, char *detail, GtkWidget *picture, GtkWidget *chart)
{
  rps_section_append (section, rps_figure_row_new (title, detail, picture, chart));
  g_free (detail);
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
show_record (RpsThrowsView *self, const RpsRecord *record)
{
  RpsSection *const sections[] = { self->throws, self->tells, self->streaks, self->rounds };
  RpsTell tells[RPS_MAX_TELLS];
  guint n_tells = rps_tell_counts_find (&record->tells, tells);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    rps_section_clear (sections[i]);

  for (guint place = 0; place < record->tells.n_throws; place++)
    add_throw (self->throws, record, rps_throw_at_place (place));
  for (guint i = 0; i < n_tells; i++)
    rps_section_append (self->tells, rps_tell_row_new (&tells[i], &record->person));

  add_row (self->streaks, _ ("Matches Won in a Row"), rps_words_streak (record->match_streak), NULL,
           NULL);
  add_row (self->streaks, _ ("Rounds Won in a Row"), rps_words_streak (record->round_streak), NULL,
           NULL);
  add_row (self->rounds, _ ("Against Everyone"), rps_words_round_tally (record->rounds), NULL,
           rps_bar_new_for_tally (record->rounds));
}

static void
refresh (RpsView *view)
{
  const RpsProfile *profile = rps_statistics_get_profile (RPS_THROWS_VIEW (view)->statistics);

  if (profile == NULL)
    return;

  g_object_set (view, "subtitle", rps_words_player (&profile->record->person), NULL);
  show_record (RPS_THROWS_VIEW (view), profile->record);
  rps_section_bind (RPS_THROWS_VIEW (view)->rivals, profile->rivals, rps_rival_rounds_row_new,
                    NULL);
}

static void
rps_throws_view_class_init (RpsThrowsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/players/throws-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsThrowsView, throws);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowsView, tells);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowsView, streaks);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowsView, rounds);
  gtk_widget_class_bind_template_child (widget_class, RpsThrowsView, rivals);
}

static void
rps_throws_view_init (RpsThrowsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_throws_view_new (RpsStatistics *statistics)
{
  RpsThrowsView *self = g_object_new (RPS_TYPE_THROWS_VIEW, NULL);

  self->statistics = statistics;
  rps_view_refresh_on (self, statistics, "notify::profile");

  return GTK_WIDGET (self);
}
