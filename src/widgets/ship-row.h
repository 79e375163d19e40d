/* One ship in a race: its name, its boosts so far, and how far they have brought it. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"
#include "core/race.h"

#define RPS_TYPE_SHIP_ROW (rps_ship_row_get_type ())
G_DECLARE_FINAL_TYPE (RpsShipRow, rps_ship_row, RPS, SHIP_ROW, GtkListBoxRow)

void rps_ship_row_show (RpsShipRow *self,
                        const RpsPlayer *ship,
                        const RpsRace *race,
                        RpsSide side,
                        guint n_turns);

/* "Rocket: 17", to be spoken. The caller frees it. */
char *rps_ship_row_dup_position (RpsShipRow *self);
