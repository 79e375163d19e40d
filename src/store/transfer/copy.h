/* A private copy of a history of any version, brought up to date. The file is only read. It is
 * trusted in nothing: its values are copied into tables of our own, and no view, trigger or
 * expression of its schema is run. Of a damaged file, the copy has what can be read. */
#pragma once

#include <stdio.h>

#include "store/store.h"

/* The most that a file from elsewhere can be, with its -wal. That is some 8,000,000 rounds. */
#define RPS_COPY_MAX_MB 128

typedef struct
{
  RpsStore *store;     /* it is in no file, and goes when it is closed */
  gboolean is_damaged; /* some of the file could not be read */
  gboolean lacks_wal; /* its version keeps the latest rounds in a -wal, which may be out of sight */
} RpsCopy;

RpsCopy *rps_copy_nothing (GError **error);

/* Of this computer's history, at any size. If there is none, the copy is empty. A write that was
 * killed is rolled back first. */
RpsCopy *rps_copy_history (const char *path, GError **error);

/* Of a file from elsewhere. */
RpsCopy *rps_copy_file (const char *path, GError **error);
RpsCopy *rps_copy_stream (FILE *stream, GError **error);

guint rps_copy_count_matches (RpsCopy *self);
void rps_copy_free (RpsCopy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsCopy, rps_copy_free)
