/* What the history has to say about a match that is beginning, or being continued. It emits
 * "achievements-read" when it has learnt what the person had achieved before. */
#pragma once

#include "core/opponents/ladder.h"
#include "model/history/history.h"
#include "model/play/opponent-seat.h"

#define RPS_TYPE_BRIEFING (rps_briefing_get_type ())
G_DECLARE_FINAL_TYPE (RpsBriefing, rps_briefing, RPS, BRIEFING, GObject)

/* Starts to read. It keeps a reference to both. */
RpsBriefing *rps_briefing_new (RpsHistory *history, RpsEntry *entry);

/* For a match that is over. The crown that it has lit, and whom they might play next, which is NULL
 * unless they have beaten an opponent of the row. */
RpsCrown rps_briefing_get_new_crown (RpsBriefing *self);
const RpsOpponentKind *rps_briefing_get_next_opponent (RpsBriefing *self);

/* Whether it is a puzzle that earns no streak. */
gboolean rps_briefing_is_practice (RpsBriefing *self);

/* The person's streak as of today, or 0 unless it is a puzzle that counts towards it. */
guint rps_briefing_get_streak (RpsBriefing *self);

/* The matches between its players, itself included. All zero until that has been read, and while
 * saving fails. */
RpsTally rps_briefing_get_standing (RpsBriefing *self);

/* Reads the standing and the achievements again. */
void rps_briefing_reload (RpsBriefing *self);
