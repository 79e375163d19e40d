/* Merges the people of another history into this one's. Two are one person if they share an
 * identity, or else end up with the same name. The latest renaming gives the name.
 *
 * Someone who was forgotten in either is forgotten, unless the other has a match of theirs that the
 * first never had, or has named them since. So an import erases no match unseen. */

#pragma once

#include "store/edits/edit.h"

typedef struct
{
  GHashTable *rows; /* from a person's id in the other history to their id here, as gint64 */
  guint n_renamed;
  guint n_forgotten;
} RpsPeopleImport;

/* In a transaction. It sets the renamings of @edit. */
RpsPeopleImport rps_import_people (RpsStore *store, RpsStore *source, RpsEdit *edit);

/* 0 for someone unknown. */
gint64 rps_people_import_find (const RpsPeopleImport *self, gint64 id);
