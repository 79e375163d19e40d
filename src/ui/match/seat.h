/* One player's place at a shared keyboard: their keys, and whether they are ready. It is never told
 * what they threw. */
#pragma once

#include <adwaita.h>

#include "core/match.h"

#define RPS_TYPE_SEAT (rps_seat_get_type ())
G_DECLARE_FINAL_TYPE (RpsSeat, rps_seat, RPS, SEAT, AdwBin)

GtkWidget *rps_seat_new (RpsSide side, guint n_throws);
void rps_seat_show (RpsSeat *self, const RpsPlayer *player, gboolean ready);
