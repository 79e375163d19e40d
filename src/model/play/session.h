/* All that is being played: a GListModel of the RpsTable in play, and the tournament that they
 * belong to. Guests see those tables, and throw at those alone, whatever the window shows. Every
 * game starts here, gets its seed here, and takes the place of the one before.
 *
 * The last match and the last decision are kept when they are out of play, so that they can be
 * continued as they were left.
 *
 * With guests, a Rumble and a tournament run by themselves, on the guests' clock.
 *
 * Properties that notify: "match", "decision", "unfinished", "under-way" and "paused". Signals:
 *   started   a game is to be put on screen, which may be the same one again
 *   moved-on  one that runs by itself has changed, other than at a table
 *   stepped (RpsTable, RpsStep)  for each table in play */

#pragma once

#include "model/people/editor.h"
#include "model/play/decision-table.h"
#include "model/play/match-table.h"
#include "model/request.h"
#include "model/room/countdown.h"
#include "model/room/rumble-game.h"

/* What asking for a puzzle leads to when the person has finished a try at it. */
typedef enum
{
  RPS_IF_DONE_SHOW,
  RPS_IF_DONE_PRACTISE,
} RpsIfDone;

#define RPS_TYPE_SESSION (rps_session_get_type ())
G_DECLARE_FINAL_TYPE (RpsSession, rps_session, RPS, SESSION, GObject)

/* All of them must outlive it. Seeding @rand makes every game repeatable. */
RpsSession *rps_session_new (GSettings *settings,
                             GRand *rand,
                             RpsPeople *people,
                             RpsHistory *history,
                             RpsEditor *editor,
                             RpsParty *party,
                             RpsPacer *pacer);

/* The rest of these may give NULL. The tables in play are borrowed. */
RpsTable *rps_session_get_table (RpsSession *self, guint index);
RpsMatchTable *rps_session_get_match (RpsSession *self);
RpsDecisionTable *rps_session_get_decision (RpsSession *self);

gboolean rps_session_has_table (RpsSession *self, gpointer table);
gboolean rps_session_has_many_tables (RpsSession *self);

/* The tournament in play, both during its matches and between them. */
const RpsTournament *rps_session_get_tournament (RpsSession *self);

/* The Rumble in play. */
const RpsRumbleGame *rps_session_get_rumble (RpsSession *self);

/* The table at which @guest sits. */
RpsTable *rps_session_find_table (RpsSession *self, RpsGuest *guest);

/* The unfinished match that was played last. */
const RpsMatch *rps_session_get_unfinished (RpsSession *self);

/* Whether a table, a tournament or a Rumble is in play, though it may be over. */
gboolean rps_session_has_game (RpsSession *self);

/* Whether what the guests see is still being played. */
gboolean rps_session_is_under_way (RpsSession *self);

/* The folded names of those who have a part in that. Each leads to the RpsPerson in their seat, or
 * to NULL for an entrant who sits at no table now. */
GHashTable *rps_session_list_seats (RpsSession *self);

/* Takes @guest out of the last decision. In any other game their seat will come to this screen. */
void rps_session_take_out (RpsSession *self, RpsGuest *guest);

/* Takes every table out of play, and the tournament. */
void rps_session_leave (RpsSession *self);

/* These start games, and are in session-games.c. */

void rps_session_start_match (RpsSession *self, const RpsRequest *request);

/* Both follow the last match. A rematch has whoever sat in its seats, and is FALSE if that is a
 * guest who cannot play now. The second has the same rules and the next opponent of the ladder, who
 * becomes the chosen one. */
gboolean rps_session_start_rematch (RpsSession *self);
void rps_session_climb (RpsSession *self);

/* Continues @entry, or for NULL the match that was played last. FALSE if that cannot be done. */
gboolean rps_session_resume (RpsSession *self, RpsEntry *entry);

/* For the first person of @request. Once their tries have been read it starts their first try if
 * that is unfinished, or else as @if_done says, unless it has been cancelled or something else has
 * started. */
void rps_session_start_puzzle (RpsSession *self,
                               const RpsRequest *request,
                               RpsDay day,
                               RpsIfDone if_done);
void rps_session_cancel_puzzle (RpsSession *self);

/* FALSE if there are too few people. The second has the last decision's people but for those who
 * were taken out, and of the guests all who are ready. */
gboolean rps_session_decide (RpsSession *self, const RpsRequest *request);
gboolean rps_session_decide_again (RpsSession *self);
void rps_session_resume_decision (RpsSession *self);

/* These are in session-tournament.c. */

/* FALSE if there are too few people, or too many. */
gboolean rps_session_start_tournament (RpsSession *self, const RpsRequest *request);

/* These are for the last tournament. The first two put it in play between its matches, unless
 * it ended out of play, which makes it history. If it runs by itself, it goes on after the
 * first and the third, and is paused after the second. */
gboolean rps_session_resume_tournament (RpsSession *self);
void rps_session_halt_tournament (RpsSession *self);
void rps_session_start_next_match (RpsSession *self);

/* The tournament in play, without any round that is still hidden. The rest go by that. */
const RpsTournament *rps_session_get_shown_tournament (RpsSession *self);

/* The entrant who is @guest, or RPS_NOBODY. */
int rps_session_find_entrant (RpsSession *self, RpsGuest *guest);

/* The pairing that is played at @table. Either may be NULL. */
const RpsPairing *rps_session_find_pairing (RpsSession *self, RpsTable *table);

/* If @copy is of the tournament in play, makes its next pairing one that is really to come next,
 * since matches between phones go first, and marks those that are played alongside. */
void rps_session_mark_next (RpsSession *self, RpsTournament *copy);

/* Whether a Rumble is in play, or a tournament that has a guest in it. */
gboolean rps_session_runs_itself (RpsSession *self);

/* These are in session-rumble.c. */

/* It is for all guests who are ready, and FALSE if they are too few. */
gboolean rps_session_start_rumble (RpsSession *self, const RpsRequest *request);

/* For one that gave way to a game against an opponent. */
gboolean rps_session_can_resume_rumble (RpsSession *self);
void rps_session_resume_rumble (RpsSession *self);

/* A rumbler has tapped. If they rest, they are in the next bout. */
void rps_session_wake (RpsSession *self, RpsGuest *guest);

/* The rounds that count at a match's @table, which a drawn throw's do not. */
RpsTally rps_session_get_tally (RpsSession *self, RpsTable *table);

/* These are in session-room.c. */

RpsCountdown *rps_session_get_countdown (RpsSession *self);

/* A game can be paused while it is under way, if it is one that the clock is for. Throws are still
 * taken, but no time runs, no hands open and nothing new begins. */
gboolean rps_session_can_pause (RpsSession *self);
gboolean rps_session_is_paused (RpsSession *self);
void rps_session_set_paused (RpsSession *self, gboolean is_paused);
