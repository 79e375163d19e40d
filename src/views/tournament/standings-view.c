#include "views/tournament/standings-view.h"

#include <glib/gi18n.h>

#include "text/party-words.h"
#include "text/words.h"
#include "widgets/speech.h"

struct _RpsStandingsView
{
  RpsTournamentView parent_instance;

  GtkWidget *next_button;
  GtkWidget *take_back_button;

  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
};

G_DEFINE_FINAL_TYPE (RpsStandingsView, rps_standings_view, RPS_TYPE_TOURNAMENT_VIEW)

static void
offer_take_back (RpsStandingsView *self, const RpsTournament *tournament, const RpsPairing *last)
{
  g_autofree char *first =
      rps_words_mention (&tournament->roster.people[last->entrants[RPS_SIDE_FIRST]]);
  g_autofree char *second =
      rps_words_mention (&tournament->roster.people[last->entrants[RPS_SIDE_SECOND]]);
  /* Translators: what Take Back does. The players of the last match. */
  g_autofree char *tip = g_strdup_printf (_ ("Play %s against %s again"), first, second);

  gtk_widget_set_tooltip_text (self->take_back_button, tip);
  rps_speech_set_description (self->take_back_button, tip);
}

/* The window leaves this view if there is no tournament any more. */
static void
refresh (RpsView *view)
{
  RpsStandingsView *self = RPS_STANDINGS_VIEW (view);
  const RpsTournament *tournament = rps_history_get_tournament (self->history);
  g_autofree char *guesser = NULL;
  const RpsPairing *last;

  if (tournament == NULL)
    return;

  last = rps_tournament_get_last (tournament);
  guesser = rps_party_words_best_guesser (self->party, tournament);
  rps_tournament_view_set_best_guesser (self, guesser);
  rps_tournament_view_show (self, tournament, self->next_button);
  gtk_widget_set_visible (self->take_back_button, last != NULL);
  if (last != NULL)
    offer_take_back (self, tournament, last);
}

static void
on_take_back_clicked (RpsStandingsView *self)
{
  rps_editor_apply (self->editor, RPS_EDIT_TAKE_BACK, NULL, NULL);
}

static void
rps_standings_view_class_init (RpsStandingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/standings-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, next_button);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, take_back_button);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back_clicked);
}

static void
rps_standings_view_init (RpsStandingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rps_standings_view_new (RpsHistory *history, RpsEditor *editor, RpsParty *party)
{
  RpsStandingsView *self = g_object_new (RPS_TYPE_STANDINGS_VIEW, NULL);

  self->history = history;
  self->editor = editor;
  self->party = party;
  rps_view_refresh_on (self, history, "notify::tournament");

  return GTK_WIDGET (self);
}
