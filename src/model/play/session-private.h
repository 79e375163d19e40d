/* What session.c shares with session-games.c. */

#pragma once

#include "model/play/session.h"

struct _RpsSession
{
  GObject parent_instance;

  GSettings *settings;
  GRand *rand;
  RpsPeople *people;
  RpsHistory *history;
  RpsParty *party;
  RpsPacer *pacer;

  GPtrArray *tables;
  gint64 tournament; /* a tag, or 0 */
  RpsMatchTable *match;
  RpsDecisionTable *decision;
  GPtrArray *benched;    /* guests who were taken out of the decisions before that one */
  gboolean is_under_way; /* as it was last notified */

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

/* Puts @table in play, beside the others. The second has it take their place, and may be given
 * NULL. */
void rps_session_add_table (RpsSession *self, RpsTable *table);
void rps_session_set_game (RpsSession *self, RpsTable *table, gint64 tournament);

/* The same, and emits "started". */
void rps_session_start_game (RpsSession *self, RpsTable *table, gint64 tournament);
