/* The card that hands the screen to the next player. Its buttons activate "match.pass" and
 * "match.take-back". */
#pragma once

#include <gtk/gtk.h>

#include "model/turns.h"

#define RPS_TYPE_HANDOVER (rps_handover_get_type ())
G_DECLARE_FINAL_TYPE (RpsHandover, rps_handover, RPS, HANDOVER, GtkBox)

/* Shows the card while @turns is passing, in the colour of @side, and otherwise hides it. */
void rps_handover_update (RpsHandover *self,
                          RpsTurns *turns,
                          const RpsPlayer *players,
                          guint n_players,
                          RpsSide side);
