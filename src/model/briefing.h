/* What the history has to say about a match that is beginning, or being continued. */
#pragma once

#include "model/history.h"
#include "model/opponent-seat.h"

#define RPS_TYPE_BRIEFING (rps_briefing_get_type ())
G_DECLARE_FINAL_TYPE (RpsBriefing, rps_briefing, RPS, BRIEFING, GObject)

/* Starts to read. It keeps a reference to both. */
RpsBriefing *rps_briefing_new (RpsHistory *history, RpsEntry *entry);

/* Tells @seat the earlier rounds of the match's person, which makes it ready. */
void rps_briefing_recall (RpsBriefing *self, RpsOpponentSeat *seat);

/* The matches between its players, itself included. All zero until that has been read, and while
 * saving fails. The second reads it again. */
RpsTally rps_briefing_get_standing (RpsBriefing *self);
void rps_briefing_reload (RpsBriefing *self);
