/* The table of a match. A round goes into the history as soon as both picks are in, and its hands
 * open once it is saved, or has waited 0.2 s for that. */

#pragma once

#include "model/play/briefing.h"
#include "model/play/table.h"

#define RPS_TYPE_MATCH_TABLE (rps_match_table_get_type ())
G_DECLARE_FINAL_TYPE (RpsMatchTable, rps_match_table, RPS, MATCH_TABLE, RpsTable)

/* Plays @entry on from its last round. @people are its two players, with NULL for an opponent. With
 * no @history it is off the record, and has no briefing. */
RpsMatchTable *rps_match_table_new (RpsPacer *pacer,
                                    RpsHistory *history,
                                    RpsEntry *entry,
                                    RpsPerson *const *people);

/* Rounds of a match that was just lost at the @last table count towards being helped here. */
void rps_match_table_follow (RpsMatchTable *self, RpsMatchTable *last);

gboolean rps_match_table_is_puzzle (RpsMatchTable *self);

/* The match as far as it has been shown. It lives as long as @self. */
const RpsMoment *rps_match_table_get_moment (RpsMatchTable *self);
const RpsSetup *rps_match_table_get_setup (RpsMatchTable *self);
RpsEntry *rps_match_table_get_entry (RpsMatchTable *self);
RpsBriefing *rps_match_table_get_briefing (RpsMatchTable *self);

/* NULL between two people. */
const RpsOpponentSeat *rps_match_table_get_opponent (RpsMatchTable *self);

/* Its tournament, if it has one and that is the last. Otherwise NULL. */
const RpsTournament *rps_match_table_get_tournament (RpsMatchTable *self);

/* Whether one of its people has been merged or forgotten, so that it cannot be recorded. */
gboolean rps_match_table_is_void (RpsMatchTable *self);

/* A tournament's match has neither Finish nor a rematch. A puzzle has no Finish, so that every
 * score is out of the same twenty rounds. */
gboolean rps_match_table_allows_finish (RpsMatchTable *self);
gboolean rps_match_table_allows_rematch (RpsMatchTable *self);
gboolean rps_match_table_can_keep_playing (RpsMatchTable *self);

/* Each does nothing if it cannot be done now. Asking again after the last hint repeats it. */
void rps_match_table_finish (RpsMatchTable *self);
void rps_match_table_keep_playing (RpsMatchTable *self);
void rps_match_table_give_hint (RpsMatchTable *self);
