/* The first three ranks of a game that is over, on their steps. Those who are level share
 * one, and a leaver is on none. */
#pragma once

#include <gtk/gtk.h>

#include "core/tournament/tournament.h"

#define RPS_PODIUM_STEPS 3

/* There is one of the @standings for each of the @people. It keeps nothing of either. */
GtkWidget *rps_podium_new (const RpsRoster *people, const RpsStanding *standings);
