/* The series of a tournament. Its matches have no Finish and no rematch. */
#pragma once

#include "core/tournament.h"
#include "model/series.h"

#define RPS_TYPE_TOURNAMENT_SERIES (rps_tournament_series_get_type ())
G_DECLARE_FINAL_TYPE (RpsTournamentSeries, rps_tournament_series, RPS, TOURNAMENT_SERIES, GObject)

/* Copies @tournament, which has been drawn. @tag is as in store/tournaments.h. */
RpsTournamentSeries *rps_tournament_series_new (const RpsTournament *tournament, gint64 tag);

/* As rps_series_get_tag(), and 0 for NULL. */
gint64 rps_tournament_series_get_tag (RpsTournamentSeries *self);

/* It changes as the matches are played. NULL for NULL. */
const RpsTournament *rps_tournament_series_get_bracket (RpsTournamentSeries *self);

/* For when the history has more of it, or other names. */
void rps_tournament_series_set_bracket (RpsTournamentSeries *self, const RpsTournament *tournament);

/* Whether there is a match still to play. FALSE for NULL. */
gboolean rps_tournament_series_is_open (RpsTournamentSeries *self);
