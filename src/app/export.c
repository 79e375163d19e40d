#include "app/export.h"

#include <glib/gi18n.h>

#include "store/csv.h"
#include "text/record-words.h"
#include "widgets/toast.h"

typedef struct
{
  AdwToastOverlay *toasts; /* NULL once the window is gone */
  RpsHistoryFile *history;
  char *path;
  guint n_invalid;
} Export;

static void
export_free (Export *self)
{
  g_clear_weak_pointer (&self->toasts);
  g_object_unref (self->history);
  g_free (self->path);
  g_free (self);
}

static char *
word_failure (const char *shown, const GError *error)
{
  /* Translators: a file, then a sentence that gives the cause. */
  return g_strdup_printf (_ ("Could not export to “%s”. %s"), shown, error->message);
}

static void
write_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *self = data;
  GError *error = NULL;

  if (rps_csv_save (rps_history_file_get_path (self->history), self->path, &self->n_invalid,
                    &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  Export *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *text = g_task_propagate_boolean (G_TASK (result), &error)
                              /* Translators: %s is a file’s name. */
                              ? g_strdup_printf (_ ("Exported to “%s”"), name)
                              : word_failure (name, error);

  if (self->toasts != NULL)
    {
      AdwToast *toast = rps_toast_new (text);

      if (error != NULL)
        adw_toast_set_timeout (toast, 0);
      rps_toast_show (self->toasts, toast);
      rps_history_file_report_invalid (self->history, self->n_invalid);
    }

  g_application_release (G_APPLICATION (source));
  export_free (self);
}

static void
on_response (GtkFileChooser *chooser, int response, Export *self)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autoptr (GTask) task = NULL;

  g_object_unref (chooser);
  self->path = file != NULL ? g_file_get_path (file) : NULL;
  if (self->path == NULL)
    {
      if (file != NULL && self->toasts != NULL)
        rps_toast_show (self->toasts, rps_toast_new (_ ("Choose a folder on this computer")));
      export_free (self);
      return;
    }

  /* Quitting waits for the file to be whole. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (g_application_get_default (), NULL, on_written, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_file);
}

void
rps_export_ask (AdwToastOverlay *toasts, RpsHistoryFile *history)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (toasts)));
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Export History"), window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Export"), NULL);
  Export *self = g_new0 (Export, 1);

  g_set_weak_pointer (&self->toasts, toasts);
  self->history = g_object_ref (history);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), "roshambo.csv");
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

int
rps_export_run (const char *target)
{
  g_autofree char *history = rps_store_dup_usual_path ();
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = g_filename_display_name (target);
  g_autofree char *message = NULL;
  guint n_invalid = 0;

  if (g_str_equal (target, "-"))
    rps_csv_write (history, stdout, &n_invalid, &error);
  else if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The Flatpak cannot see your folders. Use: --export - > FILE"));
  else
    rps_csv_save (history, target, &n_invalid, &error);

  /* As for "| head": the reader has had enough. */
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
    return EXIT_FAILURE;

  if (error != NULL || n_invalid > 0)
    {
      message = error != NULL ? word_failure (shown, error) : rps_words_invalid (n_invalid);
      g_printerr ("%s\n", message);
    }

  return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}
