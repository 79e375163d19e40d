/* All that is being played: a GListModel of the RpsTable in play, and the tournament that they
 * belong to. Guests see those tables, and throw at those alone, whatever the window shows. Every
 * game starts here, gets its seed here, and takes the place of the one before.
 *
 * The last match and the last decision are kept when they are out of play, so that they can be
 * continued as they were left.
 *
 * Properties that notify: "match", "decision", "unfinished" and "under-way". Signals:
 *   started  a game is to be put on screen, which may be the same one again
 *   stepped (RpsTable, RpsStep)  for each table in play */

#pragma once

#include "model/people/editor.h"
#include "model/play/decision-table.h"
#include "model/play/match-table.h"
#include "model/request.h"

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

/* The tournament in play, both during its matches and between them. */
const RpsTournament *rps_session_get_tournament (RpsSession *self);

/* The table at which @guest sits, or else the one that they watch. */
RpsTable *rps_session_get_table_for (RpsSession *self, RpsGuest *guest);

/* The unfinished match that was played last. */
const RpsMatch *rps_session_get_unfinished (RpsSession *self);

/* Whether a table or a tournament is in play, though it may be over. */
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

/* The rest start games, and are in session-games.c. */

void rps_session_start_match (RpsSession *self, const RpsRequest *request);

/* Puts one more match in play, beside those that are. Its people must have no seat at those. */
void rps_session_add_match (RpsSession *self, const RpsRequest *request);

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

/* FALSE if there are too few people, or too many. */
gboolean rps_session_start_tournament (RpsSession *self, const RpsRequest *request);

/* Both are for the last tournament. The first puts it in play between its matches. FALSE if it
 * ended out of play, which makes it history. */
gboolean rps_session_resume_tournament (RpsSession *self);
void rps_session_start_next_match (RpsSession *self);

/* FALSE if there are too few people. The second has the last decision's people but for those who
 * were taken out, and of the guests all who are ready. */
gboolean rps_session_decide (RpsSession *self, const RpsRequest *request);
gboolean rps_session_decide_again (RpsSession *self);
void rps_session_resume_decision (RpsSession *self);
