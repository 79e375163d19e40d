#include "store/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "store/csv.h"
#include "store/header.h"
#include "store/queries.h"

gboolean
rps_output_write (RpsStore *store, RpsOutput output, FILE *stream, GError **error)
{
  g_autoptr (GBytes) backup = output == RPS_OUTPUT_BACKUP ? rps_store_serialize (store) : NULL;

  if (output == RPS_OUTPUT_CSV)
    rps_csv_write (store, stream);
  else if (backup != NULL)
    fwrite (g_bytes_get_data (backup, NULL), 1, g_bytes_get_size (backup), stream);

  if (fflush (stream) != 0 || ferror (stream))
    return rps_store_fail_with_errno (errno, error);

  return rps_store_check (store, error);
}

/* Closes @stream, which is NULL if it could not be opened. */
static gboolean
write_and_close (RpsStore *store, RpsOutput output, FILE *stream, GError **error)
{
  gboolean written;

  if (stream == NULL)
    return rps_store_fail_with_errno (errno, error);

  written = rps_output_write (store, output, stream, error);
  fclose (stream);

  return written;
}

/* g_file_replace() could stream, but it truncates the old file if that has a hard link or if no
 * temporary file can be made, and it writes a new file in place. */
static gboolean
replace_file (const char *path, const char *contents, gsize length, int mode, GError **error)
{
  static const int common_causes[] = { ENOENT, ENOTDIR, EACCES, EPERM,
                                       EROFS,  ENOSPC,  EIO,    ENAMETOOLONG };
  g_autoptr (GError) failure = NULL;
  sigset_t all, usual;

  /* Ctrl+C waits for the moment in which there is a temporary file. */
  sigfillset (&all);
  pthread_sigmask (SIG_BLOCK, &all, &usual);
  g_file_set_contents_full (path, contents, length,
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                            &failure);
  pthread_sigmask (SIG_SETMASK, &usual, NULL);

  if (failure == NULL)
    return TRUE;

  /* GLib's message names a system call and the temporary file. People need only the cause. */
  for (guint i = 0; i < G_N_ELEMENTS (common_causes); i++)
    if (g_error_matches (failure, G_FILE_ERROR, g_file_error_from_errno (common_causes[i])))
      return rps_store_fail_with_errno (common_causes[i], error);

  g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static gboolean
is_later (struct timespec one, struct timespec other)
{
  return one.tv_sec != other.tv_sec ? one.tv_sec > other.tv_sec : one.tv_nsec > other.tv_nsec;
}

static gboolean
is_between (struct timespec first, struct timespec time, struct timespec last)
{
  return !is_later (first, time) && !is_later (time, last);
}

/* Flatpak's document portal shows a file under another path, device and inode, but with its own
 * times. Copying cannot keep both of them. The history is looked at twice, as a round may be saved
 * in between. */
static gboolean
is_same_file (const char *history, const char *target)
{
  GStatBuf before, info, after;

  if (g_stat (history, &before) != 0 || g_stat (target, &info) != 0 ||
      g_stat (history, &after) != 0)
    return FALSE;

  if (info.st_dev == after.st_dev)
    return info.st_ino == after.st_ino;

  return is_between (before.st_mtim, info.st_mtim, after.st_mtim) &&
         is_between (before.st_ctim, info.st_ctim, after.st_ctim);
}

/* The files that SQLite keeps beside it go by their names alone, since the portal hides the folder.
 */
static gboolean
is_part_of_history (const char *history, const char *target)
{
  static const char *const suffixes[] = { "-journal", "-wal", "-shm", NULL };
  g_autofree char *real = rps_header_dup_real_path (history);
  g_autofree char *own_name = g_path_get_basename (real);
  g_autofree char *name = g_path_get_basename (target);

  return g_str_equal (real, target) || is_same_file (real, target) ||
         (g_str_has_prefix (name, own_name) &&
          g_strv_contains (suffixes, name + strlen (own_name)));
}

static gboolean
has_matches (RpsStore *store)
{
  g_autoptr (RpsEntry) entry = rps_query_first (store, (RpsQuery){ RPS_ORDER_STORED });

  return entry != NULL;
}

gboolean
rps_output_save (RpsStore *store,
                 RpsOutput output,
                 const char *path,
                 const char *history,
                 GError **error)
{
  g_autofree char *target = rps_header_dup_real_path (path);
  g_autofree char *contents = NULL;
  gsize length = 0;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (is_part_of_history (history, target))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("That file is the history itself."));
      return FALSE;
    }

  if (output == RPS_OUTPUT_BACKUP && exists && S_ISREG (old.st_mode) && old.st_size > 0 &&
      !has_matches (store))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                           _ ("The history has no matches, so that file is not replaced."));
      return FALSE;
    }

  if (exists && (!S_ISREG (old.st_mode) ||
                 g_regex_match_simple ("^/(dev/std|dev/fd/|proc/)", path, G_REGEX_RAW, 0)))
    return write_and_close (store, output, fopen (path, "ae"), error);

  /* Replacing needs write access to the folder only, so it would succeed on a read-only file. */
  if (exists && g_access (target, W_OK) != 0)
    return rps_store_fail_with_errno (errno, error);

  return write_and_close (store, output, open_memstream (&contents, &length), error) &&
         replace_file (target, contents, length, exists ? old.st_mode & 0777 : 0666, error);
}
