#include "store/csv.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/reader.h"

/* Without it, spreadsheets take UTF-8 for a legacy encoding. */
#define BYTE_ORDER_MARK "\uFEFF"
#define HEADER                                                                                     \
  "match,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner\r\n"

/* Spreadsheets in East Asia accept the full-width forms too. */
#define FORMULA_SIGNS "=+-@＝＋－＠"

static gboolean
fail_with_errno (GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s.", g_strerror (errno));

  return FALSE;
}

static char *
dup_field (const RpsPlayer *player)
{
  GString *field = g_string_new (
      player->opponent != NULL ? rps_opponent_kind_get_id (player->opponent) : player->name);

  if (g_utf8_strchr (FORMULA_SIGNS, -1, g_utf8_get_char (field->str)) != NULL)
    g_string_prepend_c (field, '\'');

  /* A semicolon parts the fields for spreadsheets in much of Europe. */
  if (strpbrk (field->str, "\",;") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_prepend_c (field, '"');
      g_string_append_c (field, '"');
    }

  return g_string_free (field, FALSE);
}

static void
write_match (FILE *stream, const RpsEntry *entry)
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

      fprintf (stream, "%" G_GINT64_FORMAT ",%s,%s,%u,%u,%s,%s,%s,%s,%s\r\n", entry->id, started,
               rps_mode_get_id (setup->mode), setup->n_throws, i + 1, first, second,
               rps_throw_get_id (round.throws[RPS_SIDE_FIRST]),
               rps_throw_get_id (round.throws[RPS_SIDE_SECOND]),
               winners[rps_round_get_winner (round)]);
    }
}

gboolean
rps_csv_write (const char *history, FILE *stream, guint *n_invalid, GError **error)
{
  g_autoptr (RpsStore) store = NULL;

  if (rps_store_exists (history) &&
      (store = rps_store_open (history, RPS_STORE_LONG_TIMEOUT_MS, error)) == NULL)
    return FALSE;

  fputs (BYTE_ORDER_MARK HEADER, stream);
  if (store != NULL)
    {
      RpsReader *reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST });

      for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_free (entry))
        write_match (stream, entry);
      if (!rps_reader_close (reader, n_invalid, error))
        return FALSE;
    }

  return (fflush (stream) == 0 && !ferror (stream)) || fail_with_errno (error);
}

/* Takes over @fd, which may be −1 with errno set. */
static gboolean
write_to (const char *history, int fd, guint *n_invalid, GError **error)
{
  FILE *stream = fd >= 0 ? fdopen (fd, "w") : NULL;
  gboolean written;

  if (stream == NULL)
    return fail_with_errno (error);

  /* A pipe cannot be synced. */
  written = rps_csv_write (history, stream, n_invalid, error) &&
            (fsync (fd) == 0 || errno == EINVAL || fail_with_errno (error));
  fclose (stream);

  return written;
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
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".roshambo-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (is_part_of_history (history, target))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("That file is the history itself."));
      return FALSE;
    }

  if (exists && !S_ISREG (old.st_mode))
    return write_to (history, g_open (path, O_WRONLY, 0), n_invalid, error);
  if (exists && g_access (target, W_OK) != 0)
    return fail_with_errno (error);

  if (write_to (history, g_mkstemp_full (draft, O_WRONLY, exists ? old.st_mode & 0777 : 0666),
                n_invalid, error) &&
      (g_rename (draft, target) == 0 || fail_with_errno (error)))
    return TRUE;

  g_unlink (draft);

  return FALSE;
}
