/* What the session's files share. */

#pragma once

#include "model/play/session.h"

struct _RpsSession
{
  GObject parent_instance;

  GSettings *settings;
  GRand *rand;
  RpsPeople *people;
  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
  RpsPacer *pacer;

  GPtrArray *tables;
  gint64 tournament; /* a tag, or 0 */
  RpsMatchTable *match;
  RpsDecisionTable *decision;
  GPtrArray *benched;    /* guests who were taken out of the decisions before that one */
  gboolean is_under_way; /* as it was last notified */

  RpsRumbleGame *rumble; /* the last, or NULL */
  gboolean is_rumbling;  /* it is in play */

  /* For session-room.c. Each timer is 0 unless it runs. */
  RpsCountdown *countdown;
  gboolean is_paused;
  gboolean has_moved; /* to another address, and guests have yet to find it */
  gboolean is_conducting;
  gboolean must_conduct;
  guint gathering;
  guint lingering;

  /* For session-tournament.c: the tournament as it was before the fists began to shake, or NULL,
   * and its entrants' folded names. */
  RpsTournament *shown;
  GStrv keys;

  /* The puzzle that is to start, unless its person is NULL. */
  struct
  {
    RpsPerson *person;
    RpsDay day;
    RpsIfDone if_done;
  } puzzle;
};

/* A new table for @entry, with the people of its names. */
RpsTable *rps_session_lay_table (RpsSession *self, RpsEntry *entry);

/* As above, unless @entry is the last match. That keeps its table, with its picks, hints and seal.
 */
RpsTable *rps_session_find_or_lay_table (RpsSession *self, RpsEntry *entry);
RpsEntry *rps_session_new_entry (RpsSession *self, RpsSetup setup);

/* The last match if it has a hidden pick, of which the history knows nothing. */
RpsEntry *rps_session_get_match_with_pick (RpsSession *self);

/* Puts @tables in the place of those in play, as the same game goes on. */
void rps_session_set_tables (RpsSession *self, GPtrArray *tables);

/* What is left of its match can then be continued from the history. */
void rps_session_close_table (RpsSession *self, RpsTable *table);

/* Makes @table the game in play. It may be NULL. The second also emits "started". */
void rps_session_set_game (RpsSession *self, RpsTable *table, gint64 tournament);
void rps_session_start_game (RpsSession *self, RpsTable *table, gint64 tournament);

void rps_session_update_under_way (RpsSession *self);

/* For "edited" of the editor, and "reloaded" of the history. */
void rps_session_follow_edit (RpsSession *self, const RpsEdit *edit, gboolean undone);
void rps_session_follow_reload (RpsSession *self);

/* Keeps a room's game going: its clock, its beat and its next tables. Call it after any change. The
 * second forgets what was to come, for a new game. */
void rps_session_conduct (RpsSession *self);
void rps_session_stop_conducting (RpsSession *self);
gboolean rps_session_is_shaking (RpsSession *self);

/* What rps_session_conduct() asks of each game: to deal with those who are late, and to lay its
 * next tables. */
void rps_session_hurry_rumblers (RpsSession *self);
void rps_session_lay_bout (RpsSession *self);
void rps_session_hurry_entrants (RpsSession *self);
void rps_session_lay_stage (RpsSession *self);

/* Whether @table was laid for two phones, and now has someone at this screen. */
gboolean rps_session_is_stranded (RpsSession *self, RpsTable *table);

/* Notes the tournament as it is, unless a round is hidden. */
void rps_session_note_tournament (RpsSession *self);
