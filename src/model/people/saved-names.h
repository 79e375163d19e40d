/* The settings remember the two players' names and the group's list. This has those names follow an
 * edit of the history's people, and takes that back. */
#pragma once

#include "model/history/history.h"
#include "model/settings.h"

/* The names as they were before one edit, each NULL unless the edit changed it. It owns them. Start
 * from { 0 }. */
typedef struct
{
  char *names[RPS_N_SIDES];
  RpsRoster *group;
} RpsSavedNames;

void rps_saved_names_change (RpsSavedNames *self, GSettings *settings, const RpsEdit *edit);

/* A name that has been typed since the change stays. */
void rps_saved_names_restore (const RpsSavedNames *self, GSettings *settings, const RpsEdit *edit);
void rps_saved_names_clear (RpsSavedNames *self);

/* For an import that is made with no window, and cannot be undone. */
void rps_saved_names_follow_import (GSettings *settings, const RpsEdit *edit);

/* Until a first player is chosen, that is whoever plays most in @history, as on a new computer
 * after an import. It takes effect once that has been read. */
void rps_saved_names_suggest (GSettings *settings, RpsHistory *history);

/* @roster with the names that its people have after @edit, and without those who are gone. */
RpsRoster rps_edit_follow (const RpsEdit *edit, const RpsRoster *roster);
