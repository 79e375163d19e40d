/* The people, the matches and the last tournament. Nothing here returns an error: what cannot be
 * read is empty, what cannot be saved waits in memory and is tried again, and its file gives a
 * notice.
 *
 * Its properties "tournament" and "can-undo" notify. It emits "reloaded" when it has been read
 * again, as it is after an edit. */
#pragma once

#include "model/clock.h"
#include "model/history-file.h"
#include "model/list.h"
#include "model/tournament-series.h"
#include "store/reader.h"

#define RPS_TYPE_HISTORY (rps_history_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistory, rps_history, RPS, HISTORY, GObject)

/* It reads nothing yet. @clock must outlive it. */
RpsHistory *rps_history_new (const char *path, const RpsClock *clock);
RpsHistoryFile *rps_history_get_file (RpsHistory *self);

/* Reads the people, and the tournament if it has none. Another instance may have added to them. */
void rps_history_reload (RpsHistory *self);

/* Of RpsPlayer, with whoever began a match last first. model/statistics.h has their matches. */
GListModel *rps_history_get_people (RpsHistory *self);

/* The last tournament, or NULL. Setting one saves it in place of the one before. */
RpsTournamentSeries *rps_history_get_tournament (RpsHistory *self);
void rps_history_set_tournament (RpsHistory *self, RpsTournamentSeries *tournament);

/* Saves what is new in @entry. It holds on to the entry that was saved last, until that is
 * forgotten. */
void rps_history_save (RpsHistory *self, RpsEntry *entry);
gboolean rps_history_holds (RpsHistory *self, const RpsEntry *entry);

/* The unfinished match that was played last, of those that have this @id and this tournament's
 * @tag. For either, 0 stands for any. The caller owns a reference to it, unless it is NULL. */
RpsEntry *rps_history_find_unfinished (RpsHistory *self, gint64 id, gint64 tag);

/* As in store/queries.h. Both may give NULL. */
RpsEntry *rps_history_find (RpsHistory *self, RpsQuery query);
GPtrArray *rps_history_dup_past (RpsHistory *self, const RpsEntry *entry);

/* As in store/people.h, but all zero while saving fails, since it would be out of date. */
RpsTally rps_history_get_standing (RpsHistory *self, const RpsSetup *setup);

/* Forgets @person, or everyone for NULL. That can be undone until it is committed, as it also is by
 * the next write and at the end. */
gboolean rps_history_forget (RpsHistory *self, const RpsPlayer *person);
gboolean rps_history_can_undo (RpsHistory *self);
void rps_history_undo (RpsHistory *self);
void rps_history_commit (RpsHistory *self);

/* Makes a last try to save, waiting longer for a lock, and commits. */
void rps_history_close (RpsHistory *self);
