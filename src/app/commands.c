#include "app/commands.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "store/reader.h"
#include "store/transfer/salvage.h"
#include "text/history/history-words.h"

static const char *const commands[] = { "export", "backup", "import" };

/* Frees @text, and prints it unless it is empty. */
static void
warn (char *text)
{
  if (*text != '\0')
    g_printerr ("%s\n", text);
  g_free (text);
}

/* Whether @path is to be used. For "-" it is not, and in the Flatpak it cannot be. */
static gboolean
is_file (const char *path, const char *command, GError **error)
{
  gboolean is_input = g_str_equal (command, "import");

  if (g_str_equal (path, "-") && !g_str_equal (command, "export") &&
      isatty (is_input ? STDIN_FILENO : STDOUT_FILENO))
    /* Translators: an option such as “backup”, then “<” or “>”. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("A backup is not for a terminal. Use: --%s - %s FILE"), command,
                 is_input ? "<" : ">");
  else if (!g_str_equal (path, "-") && g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    /* Translators: an option such as “backup”, then “<” or “>”. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The Flatpak cannot see your folders. Use: --%s - %s FILE"), command,
                 is_input ? "<" : ">");
  else
    return !g_str_equal (path, "-");

  return FALSE;
}

static gboolean
write_out (const char *history, const char *command, const char *path)
{
  RpsOutput output = g_str_equal (command, "export") ? RPS_OUTPUT_CSV : RPS_OUTPUT_BACKUP;
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  gboolean to_file = is_file (path, command, &error);
  g_autoptr (RpsCopy) copy = error == NULL ? rps_copy_history (history, &error) : NULL;

  if (copy != NULL && (to_file ? rps_output_save (copy->store, output, path, history, &error)
                               : rps_output_write (copy->store, output, stdout, &error)))
    warn (rps_words_omissions (
        (RpsOmissions){ rps_reader_count_invalid (copy->store), copy->is_damaged }));
  /* As for "| head": the reader has had enough. */
  else if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
    warn (rps_words_output_failed (output, shown, error));

  return copy != NULL && error == NULL && !copy->is_damaged &&
         rps_reader_count_invalid (copy->store) == 0;
}

static void
show_progress (double fraction, gpointer data)
{
  g_printerr ("%3.0f%%\r", 100 * fraction);
}

/* Or the next match would bring an old name back. */
static void
follow_in_settings (const RpsEdit *edit)
{
  g_autoptr (GSettings) settings = edit->renamings->len > 0 ? rps_settings_new (NULL) : NULL;

  if (settings == NULL)
    return;

  rps_saved_names_follow_import (settings, edit);
  g_settings_sync ();
}

static gboolean
import_into (const char *history, RpsCopy *copy, RpsImport *import, GError **error)
{
  g_autoptr (RpsStore) store = rps_store_open (history, RPS_STORE_LONG_TIMEOUT_MS, error);
  g_auto (RpsEdit) edit = { RPS_EDIT_IMPORT };

  if (store == NULL)
    return FALSE;

  *import =
      rps_import_run (store, copy, &edit, isatty (STDERR_FILENO) ? show_progress : NULL, NULL);
  if (!rps_store_check (store, error))
    return FALSE;

  follow_in_settings (&edit);
  return TRUE;
}

/* Someone whose history is damaged may well be importing to mend that. */
static gboolean
import_or_salvage (const char *history, RpsCopy *copy, RpsImport *import, GError **error)
{
  RpsNotice notice = { RPS_NOTICE_SET_ASIDE };

  if (import_into (history, copy, import, error))
    return TRUE;
  if (!g_error_matches (*error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED))
    return FALSE;

  g_clear_error (error);
  notice.detail = rps_salvage_run (history, &notice.n_matches, error);
  if (notice.detail == NULL)
    return FALSE;

  warn (rps_words_notice (&notice));
  g_free (notice.detail);

  return import_into (history, copy, import, error);
}

static gboolean
read_in (const char *history, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RpsCopy) copy = NULL;
  g_autofree char *summary = NULL;
  RpsImportReport report = { (char *) path };

  if (is_file (path, "import", &error))
    copy = rps_copy_file (path, &error);
  else if (error == NULL)
    copy = rps_copy_stream (stdin, &error);

  if (copy == NULL)
    {
      report.error = error;
      warn (rps_words_import (&report));
      return FALSE;
    }

  if (!import_or_salvage (history, copy, &report.import, &error))
    {
      warn (rps_words_notice (&(RpsNotice){ RPS_NOTICE_NOT_CHANGED, error->message }));
      return FALSE;
    }

  summary = rps_words_import (&report);
  g_print ("%s\n", summary);
  warn (rps_words_import_warnings (&report.import));

  return TRUE;
}

static const char *
find_command (GVariantDict *options)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_variant_dict_contains (options, commands[i]))
      return commands[i];

  return NULL;
}

gboolean
rps_commands_are_given (GVariantDict *options)
{
  return find_command (options) != NULL;
}

int
rps_commands_run (GVariantDict *options)
{
  const char *command = find_command (options);
  g_autofree char *history = rps_store_dup_usual_path ();
  g_autoptr (GVariant) all = g_variant_ref_sink (g_variant_dict_end (options));
  const char *path = NULL;

  g_variant_lookup (all, command, "^&ay", &path);
  if (g_variant_n_children (all) > 1)
    {
      /* Translators: %s is an option such as “backup”. */
      g_printerr (_ ("--%s is for the whole history. It takes one file, and no other option.\n"),
                  command);
      return EXIT_FAILURE;
    }

  if (g_str_equal (command, "import") ? read_in (history, path)
                                      : write_out (history, command, path))
    return EXIT_SUCCESS;

  return EXIT_FAILURE;
}
