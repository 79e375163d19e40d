/* The window's way to the store. Nothing here returns an error: trouble becomes a notice, a damaged
 * file is set aside, and what cannot be read is empty. The file is made by the first save.
 *
 * Signals:
 *   notice (text)  there is something to tell the player; NULL takes the last notice back
 *   settled        forgetting can no longer be undone
 *   replaced       the file was set aside, so no id is valid any more
 */
#pragma once

#include <gio/gio.h>

#include "store/queries.h"
#include "store/tournaments.h"

#define RPS_TYPE_HISTORY (rps_history_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistory, rps_history, RPS, HISTORY, GObject)

RpsHistory *rps_history_new (const char *path);
const char *rps_history_get_path (RpsHistory *self);

/* From now on, another program's lock is waited for longer than play could bear. */
void rps_history_prepare_to_close (RpsHistory *self);

gboolean rps_history_save (RpsHistory *self, RpsEntry *entry);

/* See store/tournaments.h. */
gboolean rps_history_save_tournament (RpsHistory *self,
                                      const RpsTournament *tournament,
                                      gint64 tag);
gint64 rps_history_load_tournament (RpsHistory *self, RpsTournament *tournament);

/* See store/queries.h and store/people.h. The first two may return NULL. */
RpsEntry *rps_history_find (RpsHistory *self, RpsQuery query);
GPtrArray *rps_history_dup_past (RpsHistory *self, const RpsEntry *entry);
GArray *rps_history_list_people (RpsHistory *self);

gboolean rps_history_is_failing (RpsHistory *self);

/* All zero while saving fails, since it would be out of date. */
RpsTally rps_history_get_standing (RpsHistory *self, const RpsSetup *setup);

/* Reads in another thread. The record is NULL if that failed. Do not finish one that was cancelled.
 */
void rps_history_load_record (RpsHistory *self,
                              const RpsPlayer *person,
                              guint n_throws,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
RpsRecord *rps_history_load_record_finish (RpsHistory *self, GAsyncResult *result);

/* Forgets @person, or everyone for NULL. That can be undone until it is settled, as it is by the
 * next save and by the end of the program. */
gboolean rps_history_forget (RpsHistory *self, const RpsPlayer *person);
gboolean rps_history_undo_forgetting (RpsHistory *self); /* FALSE if there is nothing to undo */
void rps_history_settle_forgetting (RpsHistory *self);

/* Tells the player of matches that were passed over, once. */
void rps_history_report_invalid (RpsHistory *self, guint n_invalid);
