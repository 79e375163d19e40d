/* The rows that the views of Players make from the model. Those that take an @item are for
 * rps_section_bind(). */
#pragma once

#include <adwaita.h>

#include "model/people/statistics.h"

/* Of an RpsPersonBrief. It activates @action with the name. */
GtkWidget *rps_person_row_new (gpointer item, gpointer action);

/* Of an RpsRival, by matches or by rounds. The first leads to a person's page. */
GtkWidget *rps_rival_row_new (gpointer item, gpointer data);
GtkWidget *rps_rival_rounds_row_new (gpointer item, gpointer data);

/* Of an RpsBrief, with the time as the RpsHours in @hours say. It leads to the match. */
GtkWidget *rps_match_row_new (gpointer item, gpointer hours);

/* Of an RpsTournamentBrief, likewise. It leads to the tournament. */
GtkWidget *rps_tournament_row_new (gpointer item, gpointer hours);

/* Matches won, drawn and lost, in large figures. */
GtkWidget *rps_record_row_new (RpsTally matches);
