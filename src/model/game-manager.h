/* What is being played: the current series and game, and who sits in its seats. Every match starts
 * here and gets its seed here, and each round is saved before it is shown. The application has one
 * manager, which also owns the other parts of the model.
 *
 * Its properties "game", "unfinished" and "opponent" notify, the last also when it becomes ready.
 * It emits "started" when a game is to be put on screen, which may be the current one again. */
#pragma once

#include "model/briefing.h"
#include "model/parts.h"
#include "model/puzzle-series.h"
#include "model/request.h"

#define RPS_TYPE_GAME_MANAGER (rps_game_manager_get_type ())
G_DECLARE_FINAL_TYPE (RpsGameManager, rps_game_manager, RPS, GAME_MANAGER, GObject)

/* @clock must outlive it. */
RpsGameManager *rps_game_manager_new (GSettings *settings,
                                      const char *history_path,
                                      const RpsClock *clock);

const RpsParts *rps_game_manager_get_parts (RpsGameManager *self);

/* All are NULL with no game, and the last also between two people. */
RpsGame *rps_game_manager_get_game (RpsGameManager *self);
RpsSeries *rps_game_manager_get_series (RpsGameManager *self);
RpsBriefing *rps_game_manager_get_briefing (RpsGameManager *self);
RpsOpponentSeat *rps_game_manager_get_opponent (RpsGameManager *self);

/* The tournament that the game is part of, or NULL. */
const RpsTournament *rps_game_manager_get_tournament (RpsGameManager *self);

/* The unfinished match that was played last, or NULL. */
const RpsMatch *rps_game_manager_get_unfinished (RpsGameManager *self);

/* A match that was under way can still be continued after either. The second gives FALSE if there
 * are too few people, or too many. */
void rps_game_manager_start_match (RpsGameManager *self, const RpsRequest *request);
gboolean rps_game_manager_draw_tournament (RpsGameManager *self, const RpsRequest *request);

/* The same person and rules against the next opponent of the ladder, who becomes the chosen one. */
void rps_game_manager_climb (RpsGameManager *self);

/* For the first person of @request. It starts once their tries have been read, as
 * rps_puzzle_series_choose_try() says, unless it is cancelled or something else is started first.
 */
void rps_game_manager_start_puzzle (RpsGameManager *self,
                                    const RpsRequest *request,
                                    RpsDay day,
                                    RpsIfDone if_done);
void rps_game_manager_cancel_puzzle (RpsGameManager *self);

/* Plays the next match of @series, if it has one. For the current series, that may be a rematch. */
void rps_game_manager_play_next (RpsGameManager *self, RpsSeries *series);

/* Continues @entry, or for NULL the match that was played last. FALSE if that cannot be done. */
gboolean rps_game_manager_resume (RpsGameManager *self, RpsEntry *entry);
