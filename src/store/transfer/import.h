/* Merges another history into this one: people, matches and tournaments, each by its identity.
 * Importing a file twice adds nothing, and two histories that have imported each other agree. */
#pragma once

#include "store/edits/edit.h"
#include "store/transfer/copy.h"

typedef struct
{
  guint n_matches;
  guint n_extended; /* matches that were here, and have gone on */
  guint n_people;
  guint n_tournaments;

  /* What was changed there, and now is here too. */
  guint n_changed_tournaments;
  guint n_taken_back;
  guint n_renamed;
  guint n_forgotten;
  guint n_faces;

  /* What is left out. */
  guint n_erased; /* matches that were taken back here, or whose people have been forgotten */
  guint n_invalid;
  guint n_overfull; /* tournaments with too many branches to take them all */
  gboolean is_damaged;
  gboolean may_lack_rounds; /* they would be in a -wal that is out of sight */
} RpsImport;

typedef void (*RpsProgressFunc) (double fraction, gpointer data);

/* Imports all of @copy or nothing, and sets the record and the renamings of @edit. @progress may be
 * NULL. */
RpsImport rps_import_run (RpsStore *store,
                          RpsCopy *copy,
                          RpsEdit *edit,
                          RpsProgressFunc progress,
                          gpointer data);

gboolean rps_import_has_changes (const RpsImport *self);
