/* Shows a tournament: its bracket or table, with who is up, and at the end its podium and ranks. A
 * template can add buttons to the internal children steps and asides. */
#pragma once

#include "core/tournament.h"
#include "views/view.h"

#define RPS_TYPE_TOURNAMENT_VIEW (rps_tournament_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsTournamentView, rps_tournament_view, RPS, TOURNAMENT_VIEW, RpsView)

struct _RpsTournamentViewClass
{
  RpsViewClass parent_class;
};

/* For a subclass's refresh. It copies @tournament. Until that is over, the focus rests on @step. */
void rps_tournament_view_show (gpointer self, const RpsTournament *tournament, GtkWidget *step);

/* A line under the podium, or NULL for none. */
void rps_tournament_view_set_best_guesser (gpointer self, const char *text);
