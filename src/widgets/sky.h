/* The course of Spaceship Race: two lanes to a star. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"
#include "core/race.h"

#define RPS_TYPE_SKY (rps_sky_get_type ())
G_DECLARE_FINAL_TYPE (RpsSky, rps_sky, RPS, SKY, GtkWidget)

/* Shows @race after @n_turns, which may be a fraction. @ships are two names for the lanes, or NULL.
 * It copies neither. */
void rps_sky_set_race (RpsSky *self,
                       const RpsRace *race,
                       const RpsPlayer *ships,
                       guint distance,
                       double n_turns);
