/* The whole model, with fresh settings, no history and the fake clock at noon on 2026-12-28. It
 * needs no display. */
#pragma once

#include "fake-clock.h"
#include "model/model.h"
#include "model/play/turns.h"
#include "model/room/backing.h"
#include "shelf.h"
#include "text/match/caption.h"

typedef struct
{
  HistoryPath *path;
  GSettings *settings;
  GString *notices; /* a line each, and "-" for one taken back */
  GString *sounds;  /* their names, set apart by spaces */

  RpsModel *all;

  /* Of that, for short. */
  RpsSession *session;
  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
  RpsLobby *lobby;
} Fixture;

/* Closing checks that the model is finalized. */
Fixture fixture_open (void);
void fixture_close (Fixture *fixture);

/* As if the program quit, and began again. */
void fixture_restart (Fixture *fixture);

/* Waits for the other threads. All that follows does so too. */
void fixture_settle (Fixture *fixture);
void fixture_reload (Fixture *fixture);

/* Continues the match that was played last. */
gboolean fixture_resume (Fixture *fixture);

/* Either name may be NULL. */
void fixture_edit (Fixture *fixture, RpsEditKind kind, const char *name, const char *other);
void fixture_undo (Fixture *fixture);

/* Ann against Bob, or against the opponent with this id. */
RpsRequest request_for (RpsMode mode, guint length, const char *opponent);
void fixture_start (Fixture *fixture, RpsMode mode, guint length, const char *opponent);

/* Throws for each of R, P and S, passes for ">", and lets a second go by for a space. */
void fixture_throw (Fixture *fixture, const char *letters);

/* Starts a match of Free Play, and throws. */
void fixture_play (Fixture *fixture, const char *opponent, const char *letters);

/* Starts the last tournament's next match, and throws. */
void fixture_play_next (Fixture *fixture, const char *letters);

/* The people with these @names, which are parted by spaces. */
RpsRoster roster_of (const char *names);
void fixture_decide (Fixture *fixture, RpsGoal goal, const char *names);

/* Those of a group whose turn it is throw one after another, and pass. A space lets the next round
 * begin. */
void fixture_throw_in_group (Fixture *fixture, const char *letters);

/* The people with these @names join the party, and the last of them is returned. */
RpsGuest *fixture_join (Fixture *fixture, const char *names);

/* The guest of this @name picks at their table. */
void fixture_pick (Fixture *fixture, const char *name, RpsThrow throw);

/* @guest backs a side of the match that is offered to them. */
void fixture_back (Fixture *fixture, RpsGuest *guest, RpsSide side);

/* Lets time go by, in which every guest who is here is heard from. */
void fixture_pass_time (Fixture *fixture, guint milliseconds);

/* Starts the puzzle of @day for Ann, as --puzzle does. */
void fixture_start_puzzle (Fixture *fixture, RpsDay day);

/* Plays rounds against an opponent that does not learn. The person wins for each "w", ties for "t"
 * and loses for "l". */
void fixture_score (Fixture *fixture, const char *outcomes);

/* The caption of each match from now on, until a restart. What is spoken goes into @said in
 * brackets, unless that is NULL. */
const RpsCaption *fixture_listen (Fixture *fixture, GString *said);

/* Holds the history's lock until it is closed. */
RpsStore *fixture_lock (Fixture *fixture);

/* Checks the sounds that have been asked for since the last check. */
#define assert_sounds(fixture, names)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr ((fixture)->sounds->str, ==, names);                                           \
    g_string_truncate ((fixture)->sounds, 0);                                                      \
  }                                                                                                \
  G_STMT_END

/* The first two are the last match's table, and the third the last decision's. */
RpsMatchTable *fixture_get_game (Fixture *fixture);
RpsTable *fixture_get_table (Fixture *fixture);
RpsDecisionTable *fixture_get_group (Fixture *fixture);
const RpsMatch *fixture_get_match (Fixture *fixture);
const RpsOpponentSeat *fixture_get_opponent (Fixture *fixture);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_close);
