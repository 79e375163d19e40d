#include "app/transfer.h"

#include <glib/gi18n.h>

#include "text/history/history-words.h"
#include "text/words.h"

typedef struct
{
  RpsToastOverlay *toasts; /* NULL once the window is gone */
  RpsEditor *editor;
  RpsHistory *history;
  RpsOutput output;
  RpsSavedFunc then;
  char *path;
} Transfer;

static void
transfer_free (Transfer *self)
{
  g_clear_weak_pointer (&self->toasts);
  g_free (self->path);
  g_free (self);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  Transfer *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (self->path);
  RpsOmissions omissions;
  g_autofree char *outcome = rps_export_save_finish (result, &omissions, &error)
                                 ? rps_words_output_done (self->output, name)
                                 : rps_words_output_failed (self->output, name, error);
  g_autofree char *missing = error == NULL ? rps_words_omissions (omissions) : NULL;
  g_autofree char *text = rps_words_join (2, outcome, missing);

  gboolean is_whole = missing != NULL && *missing == '\0';

  if (self->toasts != NULL)
    rps_toast_show (self->toasts, text, is_whole ? 0 : RPS_TOAST_LASTING);
  if (self->toasts != NULL && is_whole && self->then != NULL)
    self->then (gtk_widget_get_root (GTK_WIDGET (self->toasts)));

  g_application_release (g_application_get_default ());
  transfer_free (self);
}

static void
on_response (GtkFileChooser *chooser, int response, Transfer *self)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT && self->toasts != NULL
                               ? gtk_file_chooser_get_file (chooser)
                               : NULL;
  gboolean is_import = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_OPEN;

  g_object_unref (chooser);
  self->path = file != NULL ? g_file_get_path (file) : NULL;

  if (self->path != NULL && !is_import)
    {
      /* Quitting waits for the file to be whole. */
      g_application_hold (g_application_get_default ());
      rps_export_save (self->history, self->output, self->path, on_saved, self);
      return;
    }

  if (self->path != NULL)
    rps_editor_import (self->editor, self->path);
  else if (file != NULL)
    rps_toast_show (self->toasts, _ ("Choose a folder on this computer"), 0);
  transfer_free (self);
}

/* It asks where to save if there is a @name to suggest, and else what to open. */
static void
ask (RpsToastOverlay *toasts,
     Transfer transfer,
     const char *title,
     const char *accept,
     const char *name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (toasts))),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, accept, NULL);
  Transfer *self = g_memdup2 (&transfer, sizeof transfer);

  g_set_weak_pointer (&self->toasts, toasts);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
rps_transfer_ask_to_save (RpsToastOverlay *toasts,
                          RpsHistory *history,
                          RpsOutput output,
                          RpsSavedFunc then)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *backup_name = g_date_time_format (now, "roshambo-%F.db");
  Transfer transfer = { .history = history, output, then };

  if (output == RPS_OUTPUT_CSV)
    ask (toasts, transfer, _ ("Export History"), _ ("_Export"), "roshambo.csv");
  else
    ask (toasts, transfer, _ ("Back Up History"), _ ("_Back Up"), backup_name);
}

void
rps_transfer_ask_to_import (RpsToastOverlay *toasts, RpsEditor *editor)
{
  ask (toasts, (Transfer){ .editor = editor }, _ ("Import History"), _ ("_Import"), NULL);
}
