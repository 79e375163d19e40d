/* Has the decision that a group is making or made last, and where its people sit.
 * It goes on beside the match. Its property "game" notifies when a new one begins. */
#pragma once

#include "model/group-game.h"
#include "model/request.h"
#include "model/seating.h"

#define RPS_TYPE_GROUP_MANAGER (rps_group_manager_get_type ())
G_DECLARE_FINAL_TYPE (RpsGroupManager, rps_group_manager, RPS, GROUP_MANAGER, GObject)

/* All five must outlive it. Its games are animated while @reveal is. */
RpsGroupManager *rps_group_manager_new (GSettings *settings,
                                        RpsParty *party,
                                        RpsReveal *reveal,
                                        RpsCues *cues,
                                        const RpsClock *clock);

/* NULL before the first. */
RpsGroupGame *rps_group_manager_get_game (RpsGroupManager *self);
RpsTurns *rps_group_manager_get_turns (RpsGroupManager *self);
RpsSeating *rps_group_manager_get_seating (RpsGroupManager *self);

/* @request has at least RPS_DECISION_LEAST people. */
void rps_group_manager_decide (RpsGroupManager *self, const RpsRequest *request);

/* The last decision anew, with the guests who have come since, and without those who were taken out
 * or have left if enough remain. */
void rps_group_manager_decide_again (RpsGroupManager *self);
