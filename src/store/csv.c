#include "store/csv.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/reader.h"

/* Without it, spreadsheets take UTF-8 for a legacy encoding. */
#define BYTE_ORDER_MARK "\uFEFF"
#define HEADER                                                                                     \
  "match,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner\r\n"

/* A spreadsheet runs a field that starts with one of these as a formula. In East Asia the
 * full-width forms count too. */
#define FORMULA_SIGNS "=+-@＝＋－＠"

static gboolean
fail_with_errno (int number, GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s.", g_strerror (number));

  return FALSE;
}

static char *
dup_field (const RpsPlayer *player)
{
  GString *field = g_string_new (
      player->opponent != NULL ? rps_opponent_kind_get_id (player->opponent) : player->name);

  if (g_utf8_strchr (FORMULA_SIGNS, -1, g_utf8_get_char (field->str)) != NULL)
    g_string_prepend_c (field, '\'');

  /* Spreadsheets in much of Europe also split fields at a semicolon. */
  if (strpbrk (field->str, "\",;") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_prepend_c (field, '"');
      g_string_append_c (field, '"');
    }

  return g_string_free (field, FALSE);
}

static void
append_match (GString *text, const RpsEntry *entry)
{
  static const char *const winners[] = { "first", "second", "tie" };
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (entry->started);
  g_autofree char *started = g_date_time_format_iso8601 (time);
  g_autofree char *first = dup_field (&setup->players[RPS_SIDE_FIRST]);
  g_autofree char *second = dup_field (&setup->players[RPS_SIDE_SECOND]);

  for (guint i = 0; i < rps_match_get_n_rounds (entry->match); i++)
    {
      RpsRound round = rps_match_get_round (entry->match, i);

      g_string_append_printf (text, "%" G_GINT64_FORMAT ",%s,%s,%u,%u,%s,%s,%s,%s,%s\r\n",
                              entry->id, started, rps_mode_get_id (setup->mode), setup->n_throws,
                              i + 1, first, second, rps_throw_get_id (round.throws[RPS_SIDE_FIRST]),
                              rps_throw_get_id (round.throws[RPS_SIDE_SECOND]),
                              winners[rps_round_get_winner (round)]);
    }
}

/* Writes out and empties @text. With no @stream, the text keeps growing. */
static void
drain (GString *text, FILE *stream)
{
  if (stream == NULL)
    return;

  fputs (text->str, stream);
  g_string_truncate (text, 0);
}

/* Appends the CSV to @text, and drains that into @stream after each match. */
static gboolean
format_history (const char *history, GString *text, FILE *stream, guint *n_invalid, GError **error)
{
  g_autoptr (RpsStore) store = NULL;
  RpsReader *reader;

  if (rps_store_exists (history) &&
      (store = rps_store_open (history, RPS_STORE_LONG_TIMEOUT_MS, error)) == NULL)
    return FALSE;

  g_string_append (text, BYTE_ORDER_MARK HEADER);
  drain (text, stream);
  if (store == NULL)
    return TRUE;

  reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST });
  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    {
      append_match (text, entry);
      drain (text, stream);
    }

  return rps_reader_close (reader, n_invalid, error);
}

gboolean
rps_csv_write (const char *history, FILE *stream, guint *n_invalid, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!format_history (history, text, stream, n_invalid, error))
    return FALSE;

  return (fflush (stream) == 0 && !ferror (stream)) || fail_with_errno (errno, error);
}

static gboolean
write_to_device (const char *history, const char *path, guint *n_invalid, GError **error)
{
  FILE *stream = fopen (path, "we");
  gboolean written;

  if (stream == NULL)
    return fail_with_errno (errno, error);

  written = rps_csv_write (history, stream, n_invalid, error);
  fclose (stream);

  return written;
}

/* g_file_replace() could stream, but it truncates the old file if that has a hard link or if no
 * temporary file can be made, and it writes a new file in place. */
static gboolean
replace_file (const char *path, const GString *text, int mode, GError **error)
{
  static const int common_causes[] = { ENOENT, ENOTDIR, EACCES, EPERM, EROFS, ENOSPC, EIO };
  g_autoptr (GError) failure = NULL;

  if (g_file_set_contents_full (path, text->str, text->len,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &failure))
    return TRUE;

  /* GLib's message names a system call and the temporary file. People need only the cause. */
  for (guint i = 0; i < G_N_ELEMENTS (common_causes); i++)
    if (g_error_matches (failure, G_FILE_ERROR, g_file_error_from_errno (common_causes[i])))
      return fail_with_errno (common_causes[i], error);

  g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static char *
dup_real_path (const char *path)
{
  char *real = realpath (path, NULL);

  return real != NULL ? real : g_strdup (path);
}

static gboolean
is_part_of_history (const char *history, const char *target)
{
  g_autofree char *real = dup_real_path (history);

  return g_str_has_prefix (target, real) &&
         (target[strlen (real)] == '\0' || target[strlen (real)] == '-');
}

gboolean
rps_csv_save (const char *history, const char *path, guint *n_invalid, GError **error)
{
  g_autofree char *target = dup_real_path (path);
  g_autoptr (GString) text = g_string_new (NULL);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (is_part_of_history (history, target))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("That file is the history itself."));
      return FALSE;
    }

  if (exists && !S_ISREG (old.st_mode))
    return write_to_device (history, path, n_invalid, error);

  /* Replacing needs write access to the folder only, so it would succeed on a read-only file. */
  if (exists && g_access (target, W_OK) != 0)
    return fail_with_errno (errno, error);

  return format_history (history, text, NULL, n_invalid, error) &&
         replace_file (target, text, exists ? old.st_mode & 0777 : 0666, error);
}
