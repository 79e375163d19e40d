/* Renames, merges and forgets people, changes tournaments, imports, and undoes all of that in order
 * for as long as it lives. Each RpsPerson follows, as do the names in the settings. A failure of
 * the history is a notice on its file.
 *
 * Properties that notify: "undoable", which is an RpsScope, and "importing". Signals:
 *   edited (RpsEdit, undone)   the file has changed, or the tournament at hand
 *   imported (RpsImportReport) an import is over, whatever came of it
 *   caught-up ()               it is idle again, with no reload to come */
#pragma once

#include "model/history/history.h"
#include "model/people/person.h"
#include "model/people/saved-names.h"
#include "store/transfer/import.h"

typedef struct
{
  char *path;
  GError *error; /* why the file was refused, or NULL */
  RpsImport import;
} RpsImportReport;

/* Whose edits an Undo is for. */
typedef enum
{
  RPS_SCOPE_NONE = 0,
  RPS_SCOPE_PEOPLE = 1 << 0, /* and the history as a whole */
  RPS_SCOPE_TOURNAMENT = 1 << 1,
  RPS_SCOPE_ANY = RPS_SCOPE_PEOPLE | RPS_SCOPE_TOURNAMENT,
} RpsScope;

#define RPS_TYPE_EDITOR (rps_editor_get_type ())
G_DECLARE_FINAL_TYPE (RpsEditor, rps_editor, RPS, EDITOR, GObject)

/* @people must outlive it. */
RpsEditor *rps_editor_new (RpsHistory *history, RpsPeople *people, GSettings *settings);

/* Edits, imports and Undos are done one at a time, in the order of asking.
 *
 * @person and @other are as in store/edits/edit.h, and NULL where the @kind has no use for them. An
 * edit of a tournament is for the last one, which there must be, and is made even if it cannot be
 * saved yet. */
void rps_editor_apply (RpsEditor *self,
                       RpsEditKind kind,
                       const RpsPlayer *person,
                       const RpsPlayer *other);

/* Whether an edit would be begun at once. */
gboolean rps_editor_is_idle (RpsEditor *self);

/* One at a time. Its progress goes from 0 to 1, and does not notify. */
void rps_editor_import (RpsEditor *self, const char *path);
gboolean rps_editor_is_importing (RpsEditor *self);
double rps_editor_get_progress (RpsEditor *self);

/* Both are for the last edit of this @scope. One of a tournament must wait until later edits of the
 * people are undone, or it could bring back a name that is forgotten. */
gboolean rps_editor_can_undo (RpsEditor *self, RpsScope scope);
void rps_editor_undo (RpsEditor *self, RpsScope scope);
