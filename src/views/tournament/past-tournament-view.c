#include "views/tournament/past-tournament-view.h"

#include "model/history/archive.h"

struct _RpsPastTournamentView
{
  RpsTournamentView parent_instance;

  GtkWidget *resume_button;
  RpsTournament tournament;

  RpsHistory *history;
};

G_DEFINE_FINAL_TYPE (RpsPastTournamentView, rps_past_tournament_view, RPS_TYPE_TOURNAMENT_VIEW)

static void
refresh (RpsView *view)
{
  RpsPastTournamentView *self = RPS_PAST_TOURNAMENT_VIEW (view);

  rps_tournament_view_show (self, &self->tournament, self->resume_button);
}

static void
on_resume_clicked (RpsPastTournamentView *self)
{
  rps_archive_resume (self->history, self->tournament.tag);
}

static void
on_tournament_changed (RpsPastTournamentView *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && last != NULL &&
      last->tag == self->tournament.tag)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.tournament", NULL);
}

static void
rps_past_tournament_view_class_init (RpsPastTournamentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

GtkWidget *
rps_past_tournament_view_new (RpsHistory *history)
{
  RpsPastTournamentView *self = g_object_new (RPS_TYPE_PAST_TOURNAMENT_VIEW, NULL);

  self->history = history;
  g_signal_connect_object (history, "notify::tournament", G_CALLBACK (on_tournament_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
rps_past_tournament_view_set_tournament (RpsPastTournamentView *self,
                                         const RpsTournament *tournament)
{
  self->tournament = *tournament;
}
