#include "store/header.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "SQLite format 3"

RpsFileKind
rps_header_get_kind (const guint8 *start, gsize length)
{
  if (length == 0)
    return RPS_FILE_EMPTY;

  if (length >= RPS_HEADER_SIZE && memcmp (start, MAGIC, sizeof MAGIC) == 0)
    return start[RPS_HEADER_JOURNAL_OFFSET] == RPS_HEADER_ROLLBACK ? RPS_FILE_DATABASE
                                                                   : RPS_FILE_WAL_DATABASE;

  return g_strstr_len ((const char *) start, MIN (length, RPS_HEADER_SIZE), "first_player") != NULL
             ? RPS_FILE_CSV
             : RPS_FILE_OTHER;
}

RpsFileKind
rps_header_read_kind (const char *path)
{
  FILE *file = fopen (path, "re");
  guint8 start[RPS_HEADER_SIZE];
  gsize length;

  if (file == NULL)
    return RPS_FILE_EMPTY;

  length = fread (start, 1, sizeof start, file);
  fclose (file);

  return rps_header_get_kind (start, length);
}

goffset
rps_header_get_file_size (const char *path, const char *suffix)
{
  g_autofree char *full = g_strconcat (path, suffix, NULL);
  GStatBuf info;

  return g_stat (full, &info) == 0 ? info.st_size : 0;
}

char *
rps_header_dup_real_path (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  char *real = realpath (path, NULL);

  if (real != NULL)
    return real;

  return real_folder != NULL ? g_build_filename (real_folder, name, NULL) : g_strdup (path);
}
