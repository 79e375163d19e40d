/* The first three ranks of a tournament that is over, on their steps. Those who are level share
 * one, and a leaver is on none. */
#pragma once

#include <gtk/gtk.h>

#include "core/tournament/tournament.h"

/* Keeps nothing of @tournament. */
GtkWidget *rps_podium_new (const RpsTournament *tournament);
