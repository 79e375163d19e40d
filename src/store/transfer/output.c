#include "store/transfer/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "store/header.h"
#include "store/queries.h"
#include "store/sql.h"

/* Without it, spreadsheets take UTF-8 for a legacy encoding. */
#define BYTE_ORDER_MARK "\uFEFF"
#define CSV_HEADER                                                                                 \
  "match,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner,"    \
  "second_kind\r\n"

/* A spreadsheet runs a cell that starts with one of these as a formula. In East Asia the
 * full-width forms count too. */
#define FORMULA_SIGNS "=+-@＝＋－＠"

static gboolean
starts_formula (const char *text)
{
  text += strspn (text, " \"");

  return *text != '\0' && g_utf8_strchr (FORMULA_SIGNS, -1, g_utf8_get_char (text)) != NULL;
}

/* Spreadsheets in much of Europe start a cell after each semicolon, even inside these quotes. */
static char *
dup_field (const RpsPlayer *player)
{
  const char *name =
      player->opponent != NULL ? rps_opponent_kind_get_id (player->opponent) : player->name;
  GString *field = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p++)
    {
      if ((p == name || p[-1] == ';') && starts_formula (p))
        g_string_append_c (field, '\'');
      g_string_append_c (field, *p);
    }

  if (strpbrk (field->str, "\",;") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_prepend_c (field, '"');
      g_string_append_c (field, '"');
    }

  return g_string_free (field, FALSE);
}

static void
write_match (const RpsEntry *entry, FILE *stream)
{
  static const char *const winners[] = { "first", "second", "tie" };
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (entry->started);
  g_autofree char *started = g_date_time_format_iso8601 (time);
  g_autofree char *first = dup_field (&setup->players[RPS_SIDE_FIRST]);
  g_autofree char *second = dup_field (&setup->players[RPS_SIDE_SECOND]);
  const char *kind = setup->players[RPS_SIDE_SECOND].opponent != NULL ? "computer" : "person";

  for (guint i = 0; i < rps_match_get_n_rounds (entry->match); i++)
    {
      RpsRound round = rps_match_get_round (entry->match, i);

      fprintf (stream, "%" G_GINT64_FORMAT ",%s,%s,%u,%u,%s,%s,%s,%s,%s,%s\r\n", entry->id, started,
               rps_mode_get_id (setup->mode), setup->n_throws, i + 1, first, second,
               rps_throw_get_id (round.throws[RPS_SIDE_FIRST]),
               rps_throw_get_id (round.throws[RPS_SIDE_SECOND]),
               winners[rps_round_get_winner (round)], kind);
    }
}

/* A row for each round. It holds one match in memory at a time. */
static void
write_csv (RpsStore *store, FILE *stream)
{
  g_autoptr (RpsReader) reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST });

  fputs (BYTE_ORDER_MARK CSV_HEADER, stream);
  for (const RpsEntry *entry; !ferror (stream) && (entry = rps_reader_peek (reader)) != NULL;)
    write_match (entry, stream);
}

gboolean
rps_output_write (RpsStore *store, RpsOutput output, FILE *stream, GError **error)
{
  g_autoptr (GBytes) backup =
      output == RPS_OUTPUT_BACKUP ? rps_sql_serialize (store, "main") : NULL;

  if (output == RPS_OUTPUT_CSV)
    write_csv (store, stream);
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
