/* What the game needs to have at hand of the history: the people and their faces, the last
 * tournament and the match to continue. Nothing here waits for the disk or returns an error. What
 * cannot be read is empty, and its file gives a notice.
 *
 * Its properties "tournament" and "unfinished" notify, also when what they hold has changed. It
 * emits "reloaded" when it has been read again, and "faces-changed" when anyone's may have. */
#pragma once

#include "model/history/saver.h"
#include "model/list.h"
#include "store/edits/edit.h"

#define RPS_TYPE_HISTORY (rps_history_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistory, rps_history, RPS, HISTORY, GObject)

/* It reads nothing yet. @clock must outlive it. */
RpsHistory *rps_history_new (const char *path, const RpsClock *clock);
const RpsClock *rps_history_get_clock (RpsHistory *self);
RpsHistoryFile *rps_history_get_file (RpsHistory *self);
RpsSaver *rps_history_get_saver (RpsHistory *self);

/* As rps_history_file_run(), after all that has been played is written. */
void rps_history_run (RpsHistory *self, const RpsJob *job, gpointer owner, gpointer data);

/* Reads it again, since another instance may have added to it. The second is for when the file has
 * been changed under it: there is nothing to continue until it has been read. */
void rps_history_reload (RpsHistory *self);
void rps_history_invalidate (RpsHistory *self);
gboolean rps_history_is_valid (RpsHistory *self);

/* Gives @person their new name in what is at hand, until the file has been read again. */
void rps_history_rename (RpsHistory *self, const RpsPlayer *person, const RpsPlayer *other);

/* Of RpsPlayer, with whoever began a match last first. The second gives the one of them who has a
 * @name, or NULL. */
GListModel *rps_history_get_people (RpsHistory *self);
const RpsPlayer *rps_history_find_person (RpsHistory *self, const RpsPlayer *name);

/* Every person has one of core/faces.h. Choosing it puts them among the people. */
guint rps_history_get_face (RpsHistory *self, const RpsPlayer *person);
void rps_history_set_face (RpsHistory *self, const RpsPlayer *person, guint face);

/* The last tournament, or NULL. It changes as its matches are saved. Adding one gives it its tag
 * and its id. */
const RpsTournament *rps_history_get_tournament (RpsHistory *self);
void rps_history_add_tournament (RpsHistory *self, const RpsTournament *tournament);

/* The last tournament if it has this @tag, or else NULL. */
const RpsTournament *rps_history_get_tournament_if (RpsHistory *self, gint64 tag);

/* Makes an earlier tournament the last one, which notifies once that is done. */
void rps_history_resume_tournament (RpsHistory *self, gint64 id);

/* Makes or undoes an edit of the last tournament at once, and then saves it. FALSE if it cannot be
 * made. */
gboolean rps_history_edit_tournament (RpsHistory *self, RpsEdit *edit, gboolean undo);

/* The first saves what is new in @entry, which is being played. The second notifies of it, and is
 * for when its hands have opened. */
void rps_history_save (RpsHistory *self, RpsEntry *entry);
void rps_history_announce (RpsHistory *self, RpsEntry *entry);

/* FALSE if @entry is over, or is for another branch of the last tournament. Resuming that branch
 * continues it. */
gboolean rps_history_can_continue (RpsHistory *self, const RpsEntry *entry);

/* The unfinished match that was played last, or NULL. The second is that of these @players in the
 * last tournament. */
RpsEntry *rps_history_get_unfinished (RpsHistory *self);
RpsEntry *rps_history_find_in_tournament (RpsHistory *self, const RpsPlayer *players);

/* Makes a last try to save, and waits for every job. */
void rps_history_close (RpsHistory *self);
