#include "views/tournament/tournaments-view.h"

#include <glib/gi18n.h>

#include "model/history/lookup.h"
#include "system/hours.h"
#include "views/players/rows.h"
#include "widgets/controls/label.h"
#include "widgets/layout/section.h"

struct _RpsTournamentsView
{
  RpsView parent_instance;

  RpsSection *list;
  RpsLabel *empty;
  GtkWidget *new_button;

  RpsHistory *history;
};

G_DEFINE_FINAL_TYPE (RpsTournamentsView, rps_tournaments_view, RPS_TYPE_VIEW)

static void
on_listed (gpointer owner, gpointer answer)
{
  RpsTournamentsView *self = owner;
  g_autoptr (GListModel) briefs = answer != NULL ? answer : rps_list_new (NULL);
  gboolean is_empty = g_list_model_get_n_items (briefs) == 0;

  rps_section_bind (self->list, briefs, rps_tournament_row_new,
                    GINT_TO_POINTER (rps_hours_ask_desktop ()));
  rps_label_set_text (self->empty, is_empty ? _ ("No tournaments yet") : NULL);
  g_object_set (self, "resting-focus", is_empty ? self->new_button : GTK_WIDGET (self->list), NULL);
  if (rps_view_has_the_focus (self))
    rps_view_focus (self);
}

static void
refresh (RpsView *view)
{
  rps_look_up (RPS_TOURNAMENTS_VIEW (view)->history, &rps_lookup_tournaments, (RpsAbout){ 0 }, view,
               on_listed);
}

static void
rps_tournaments_view_class_init (RpsTournamentsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/tournaments-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentsView, list);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentsView, empty);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentsView, new_button);
}

static void
rps_tournaments_view_init (RpsTournamentsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_tournaments_view_new (RpsHistory *history)
{
  RpsTournamentsView *self = g_object_new (RPS_TYPE_TOURNAMENTS_VIEW, NULL);

  self->history = history;
  rps_view_refresh_on (self, history, "reloaded");

  return GTK_WIDGET (self);
}
