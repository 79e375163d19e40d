#include "views/stage/stage-view.h"

#include <glib/gi18n.h>

#include "text/guests/stage-caption.h"
#include "views/stage/backers.h"
#include "views/stage/leaders.h"
#include "views/stage/small-tables.h"
#include "views/stage/top-table.h"
#include "widgets/charts/field-chart.h"
#include "widgets/charts/podium.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/confetti.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* More small tables get more room. */
#define MOST_FEW 4

struct _RpsStageView
{
  RpsView parent_instance;

  GtkWidget *stage;
  RpsLabel *heading;
  RpsLabel *news;
  GtkWidget *chart_scroller;
  RpsWallChart *chart;
  GtkWidget *floor;
  RpsLeaders *leaders;
  RpsTopTable *top_table;
  RpsBackers *backers;
  GtkWidget *small_tables;
  AdwBin *podium;
  GtkWidget *steps;
  GtkWidget *again_button;
  RpsConfetti *confetti;

  RpsSession *session;
  RpsStageCaption caption;
  guint top; /* the index of the table that is large */
};

G_DEFINE_FINAL_TYPE (RpsStageView, rps_stage_view, RPS_TYPE_VIEW)

static GtkWidget *
new_podium (const RpsRumbleGame *game)
{
  RpsRoster top = { MIN (game->rules.n_placed, RPS_PODIUM_STEPS) };
  RpsStanding standings[RPS_PODIUM_STEPS];

  for (guint i = 0; i < top.len; i++)
    {
      top.people[i] = *rps_rumble_game_get_player (game, game->rules.order[i]);
      standings[i] = (RpsStanding){ (int) i, i + 1 };
    }

  return rps_podium_new (&top, standings);
}

/* Before a stage of a tournament, its chart takes the place of the tables. */
static void
show_chart (RpsStageView *self, RpsTable *table)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (self->session);
  gboolean is_wanted = tournament != NULL && table != NULL && rps_table_is_coming (table) &&
                       tournament->system != RPS_SYSTEM_LEAGUE &&
                       rps_session_has_many_tables (self->session);

  if (is_wanted)
    {
      RpsTournament copy = *tournament;

      rps_session_mark_next (self->session, &copy);
      rps_wall_chart_show (self->chart, rps_chart_choose (&copy, FALSE), &copy, FALSE);
    }
  gtk_widget_set_visible (self->chart_scroller, is_wanted);
  gtk_widget_set_visible (self->floor, !is_wanted);
}

/* A match that is over gives way as soon as another goes on. */
static RpsTable *
choose_top_table (RpsStageView *self)
{
  RpsTable *table;

  if (rps_session_get_table (self->session, self->top) == NULL)
    self->top = 0;
  for (guint i = 0; (table = rps_session_get_table (self->session, i)) != NULL; i++)
    if (rps_table_is_over (rps_session_get_table (self->session, self->top)) &&
        rps_table_get_phase (table) == RPS_PHASE_PICKING)
      self->top = i;

  return rps_session_get_table (self->session, self->top);
}

static void
on_tables_laid (RpsStageView *self, guint position, guint n_removed, guint n_added)
{
  self->top = n_added > 0 ? 0 : self->top - (position < self->top);
}

static void
show_tables (RpsStageView *self)
{
  RpsTable *table = choose_top_table (self);
  guint n_tables = g_list_model_get_n_items (G_LIST_MODEL (self->session));

  if (table != NULL)
    rps_top_table_show (self->top_table, table, rps_session_get_tally (self->session, table));
  rps_leaders_show (self->leaders, self->session);
  rps_widget_set_class (self->small_tables, "many", n_tables > MOST_FEW + 1);
  gtk_widget_set_visible (GTK_WIDGET (self->top_table), table != NULL);
  gtk_widget_set_visible (self->small_tables, n_tables > 1);
  gtk_widget_queue_draw (self->small_tables);
}

static void
show_ending (RpsStageView *self, const RpsRumbleGame *ended)
{
  gboolean is_new = ended != NULL && !gtk_widget_get_visible (self->steps);

  adw_bin_set_child (self->podium, ended != NULL ? new_podium (ended) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->podium), ended != NULL);
  gtk_widget_set_visible (self->steps, ended != NULL);
  g_object_set (self, "resting-focus", ended != NULL ? self->again_button : self->stage, NULL);
  if (ended == NULL)
    rps_confetti_stop (self->confetti);
  if (is_new)
    rps_confetti_burst (self->confetti, RPS_SIDE_FIRST);
  if (is_new && gtk_widget_is_focus (self->stage))
    rps_view_focus (self);
}

static void
show_caption (RpsStageView *self)
{
  RpsStageCaption before = self->caption;
  RpsStageCaption *now = &self->caption;

  *now = rps_stage_caption_make (self->session);
  if (g_strcmp0 (now->title, before.title) != 0)
    g_object_set (self, "title", now->title, NULL);
  rps_label_set_text (self->heading, now->heading);
  rps_label_set_text (self->news, now->news);
  rps_widget_set_class (self, "climax", now->is_climax);
  if (now->speech != NULL && g_strcmp0 (now->speech, before.speech) != 0)
    rps_speech_say (self, now->speech);
  rps_stage_caption_clear (&before);
}

/* The window leaves this view when the game is one that it does not show. */
static void
refresh (RpsView *view)
{
  RpsStageView *self = RPS_STAGE_VIEW (view);
  const RpsRumbleGame *rumble = rps_session_get_rumble (self->session);
  RpsTable *table = rps_session_get_table (self->session, 0);

  if (!rps_session_runs_itself (self->session))
    return;

  show_caption (self);
  show_chart (self, table);
  show_tables (self);
  show_ending (self, rumble != NULL && table == NULL && rps_rumble_is_over (&rumble->rules) ? rumble
                                                                                            : NULL);
}

static void
enter (RpsView *view)
{
  RpsStageView *self = RPS_STAGE_VIEW (view);

  rps_view_refresh (self);
  rps_view_focus (self);
  rps_speech_say_soon (self, self->caption.speech);
}

static void
draw_small_tables (RpsStageView *self, GtkSnapshot *snapshot)
{
  if (rps_session_runs_itself (self->session))
    rps_small_tables_draw (self->small_tables, snapshot, self->session, self->top);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean is_tournament = rps_session_get_tournament (RPS_STAGE_VIEW (widget)->session) != NULL;

  gtk_widget_activate_action (widget, is_tournament ? "win.standings" : "win.back", NULL);
}

static void
rps_stage_view_finalize (GObject *object)
{
  rps_stage_caption_clear (&RPS_STAGE_VIEW (object)->caption);

  G_OBJECT_CLASS (rps_stage_view_parent_class)->finalize (object);
}

static void
rps_stage_view_class_init (RpsStageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_stage_view_finalize;
  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "view.back", NULL, activate_back);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/stage/stage-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, stage);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, heading);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, news);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, chart_scroller);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, chart);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, floor);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, leaders);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, top_table);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, backers);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, small_tables);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, podium);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, steps);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, again_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStageView, confetti);
  gtk_widget_class_bind_template_callback (widget_class, draw_small_tables);
}

static void
rps_stage_view_init (RpsStageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_speech_set_hidden (self->small_tables, TRUE);
}

GtkWidget *
rps_stage_view_new (RpsSession *session, RpsParty *party)
{
  RpsStageView *self = g_object_new (RPS_TYPE_STAGE_VIEW, NULL);

  self->session = session;
  g_signal_connect_object (session, "items-changed", G_CALLBACK (on_tables_laid), self,
                           G_CONNECT_SWAPPED);
  rps_backers_watch (self->backers, session, party);
  rps_widget_update_soon_on (self, session, "stepped", rps_view_refresh);
  rps_widget_update_soon_on (self, session, "items-changed", rps_view_refresh);
  rps_widget_update_soon_on (self, session, "moved-on", rps_view_refresh);
  rps_widget_update_soon_on (self, party, "guests-changed", rps_view_refresh);

  return GTK_WIDGET (self);
}
