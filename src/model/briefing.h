/* Reads what the history has to say about a match that is beginning, or being continued. */
#pragma once

#include "model/history.h"
#include "model/opponent-seat.h"

/* Tells @seat the earlier rounds of the person in @entry, which makes it ready. */
void rps_briefing_recall (RpsHistory *history, const RpsEntry *entry, RpsOpponentSeat *seat);

/* @tell gets the tally of rps_query_standing(), unless that cannot be read or @owner is gone. */
typedef void (*RpsStandingFunc) (gpointer owner, const RpsEntry *entry, RpsTally standing);
void rps_briefing_find_standing (RpsHistory *history,
                                 const RpsEntry *entry,
                                 gpointer owner,
                                 RpsStandingFunc tell);
