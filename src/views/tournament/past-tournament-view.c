#include "views/tournament/past-tournament-view.h"

#include "model/archive.h"

struct _RpsPastTournamentView
{
  RpsTournamentView parent_instance;

  GtkWidget *resume_button;
  RpsDraw draw;
};

G_DEFINE_FINAL_TYPE (RpsPastTournamentView, rps_past_tournament_view, RPS_TYPE_TOURNAMENT_VIEW)

static void
refresh (RpsView *view)
{
  RpsPastTournamentView *self = RPS_PAST_TOURNAMENT_VIEW (view);

  rps_tournament_view_show (self, &self->draw.tournament, self->resume_button);
}

static void
on_resume_clicked (RpsPastTournamentView *self)
{
  rps_archive_resume (rps_view_get_parts (self)->history, self->draw.tag);
}

static void
on_tournament_changed (RpsPastTournamentView *self)
{
  RpsTournamentSeries *last = rps_history_get_tournament (rps_view_get_parts (self)->history);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) &&
      rps_tournament_series_get_tag (last) == self->draw.tag)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.standings", NULL);
}

static void
rps_past_tournament_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (rps_past_tournament_view_parent_class)->constructed (object);

  g_signal_connect_object (rps_view_get_parts (object)->history, "notify::tournament",
                           G_CALLBACK (on_tournament_changed), object,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rps_past_tournament_view_class_init (RpsPastTournamentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rps_past_tournament_view_constructed;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/roshambo/views/tournament/past-tournament-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPastTournamentView, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, on_resume_clicked);
}

static void
rps_past_tournament_view_init (RpsPastTournamentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_past_tournament_view_set_draw (RpsPastTournamentView *self, const RpsDraw *draw)
{
  self->draw = *draw;
}
