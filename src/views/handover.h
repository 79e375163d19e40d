/* The card that hands the screen to the next player. Its buttons activate "match.pass" and
 * "match.take-back". */
#pragma once

#include "model/turns.h"
#include "widgets/tip.h"

#define RPS_TYPE_HANDOVER (rps_handover_get_type ())
G_DECLARE_FINAL_TYPE (RpsHandover, rps_handover, RPS, HANDOVER, GtkBox)

/* Shows the card while @turns is passing, in the colour of @side, and otherwise hides it. */
void rps_handover_update (RpsHandover *self,
                          RpsTurns *turns,
                          const RpsPlayer *players,
                          guint n_players,
                          RpsSide side);

/* What "match.pass" does. If that takes a click, @tip says so. */
void rps_handover_pass (RpsTurns *turns, RpsTip *tip);

/* Throws for whoever's turn it is, or has @tip say why a click will not do. */
void rps_handover_throw (RpsTurns *turns, RpsTip *tip, RpsThrow throw);

/* While guests may be watching, none of these @buttons can be pointed out by the focus or a hover.
 */
void rps_handover_guard_throws (RpsTurns *turns, GtkWidget *buttons);
