/* The course of Spaceship Race: two lanes to a star. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"
#include "core/race.h"

#define RPS_TYPE_SKY (rps_sky_get_type ())
G_DECLARE_FINAL_TYPE (RpsSky, rps_sky, RPS, SKY, GtkWidget)

/* Shows @race after @n_turns, which may be a fraction. @race must last while it is shown. */
void rps_sky_show (RpsSky *self, const RpsRace *race, guint distance, double n_turns);

/* Labels the lanes with two names, or with nothing for NULL. @ships must last as @race does. */
void rps_sky_name_ships (RpsSky *self, const RpsPlayer *ships);
