/* What can be told of a file without SQLite, which would change it or the files beside it. */
#pragma once

#include <glib.h>

#define RPS_HEADER_SIZE 100

/* Where the header says how commits are made, and its value for a rollback journal. */
#define RPS_HEADER_JOURNAL_OFFSET 18
#define RPS_HEADER_ROLLBACK 1

typedef enum
{
  RPS_FILE_EMPTY,
  RPS_FILE_DATABASE,
  RPS_FILE_WAL_DATABASE, /* as in versions 1 and 2, which keep their latest rounds in a -wal */
  RPS_FILE_CSV,          /* one of our exports */
  RPS_FILE_OTHER,
} RpsFileKind;

RpsFileKind rps_header_get_kind (const guint8 *start, gsize length);

/* A file that cannot be read counts as empty. Closing a file drops the process's locks on it, so no
 * other thread may be using the database. */
RpsFileKind rps_header_read_kind (const char *path);

/* The size of the file at @path with @suffix added to that, or 0. */
goffset rps_header_get_file_size (const char *path, const char *suffix);

/* Follows links, also for a file that does not exist yet. SQLite keeps its other files beside the
 * real one. The caller frees it. */
char *rps_header_dup_real_path (const char *path);
