/* What history.c shares with history-reload.c. */

#pragma once

#include "model/history/history.h"

struct _RpsHistory
{
  GObject parent_instance;

  const RpsClock *clock;
  RpsHistoryFile *file;
  RpsSaver *saver;

  GListModel *people;
  GHashTable *faces;        /* by folded name */
  RpsTournament tournament; /* its tag is 0 for none */
  GPtrArray *matches;       /* of the tournament */
  RpsEntry *unfinished;     /* it may have ended since */
  RpsEntry *current;

  guint n_changes; /* tells whether what was read is still the latest */
  gboolean is_reloading;
  gboolean is_invalid;
  gboolean is_ahead; /* of the file, when that was last read */

  /* When the tournament last went on here, in microseconds since 1970, or 0. A file that lacks
   * that, and has not been cleared since, has been replaced. */
  gint64 played;
};

/* Has @field hold a reference to @entry, which may be NULL. */
void rps_history_set_entry (RpsEntry **field, RpsEntry *entry);

/* Has the faces at hand follow the choices that wait to be written, and tells of any change. */
void rps_history_update_faces (RpsHistory *self);

/* Has @entry wait to be written, or with NULL the tournament alone. */
void rps_history_add_to_saver (RpsHistory *self, RpsEntry *entry);
