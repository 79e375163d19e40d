/* A tournament's bracket, drawn in the direction of reading. It grows wider as its stages fill with
 * names.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/tournament.h"

#define RPS_TYPE_BRACKET (rps_bracket_get_type ())
G_DECLARE_FINAL_TYPE (RpsBracket, rps_bracket, RPS, BRACKET, GtkWidget)

/* Copies @tournament. */
void rps_bracket_set_tournament (RpsBracket *self, const RpsTournament *tournament);

/* How far down the middle of @place is, from 0 to 1. */
double rps_bracket_get_depth (RpsBracket *self, guint place);

/* How far across those who are up are: from 0 in the first stage to 1 in the final. */
double rps_bracket_get_progress (RpsBracket *self);
