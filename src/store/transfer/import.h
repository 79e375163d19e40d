/* Merges another history into this one: people by name, and matches and tournaments by identity.
 * What is here already keeps its people, so importing a file twice adds nothing. */
#pragma once

#include "store/edits/edit.h"
#include "store/transfer/copy.h"

typedef struct
{
  guint n_matches;
  guint n_extended; /* matches that were here, and have gone on */
  guint n_people;
  guint n_tournaments;

  /* What is left out. */
  guint n_erased; /* matches of people who have been forgotten here */
  guint n_invalid;
  gboolean is_damaged;
  gboolean may_lack_rounds; /* they would be in a -wal that is out of sight */
} RpsImport;

typedef void (*RpsProgressFunc) (double fraction, gpointer data);

/* Imports all of @copy or nothing, and sets the record of @edit. @progress may be NULL. */
RpsImport rps_import_run (RpsStore *store,
                          RpsCopy *copy,
                          RpsEdit *edit,
                          RpsProgressFunc progress,
                          gpointer data);

gboolean rps_import_has_changes (const RpsImport *self);
