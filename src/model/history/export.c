#include "model/history/export.h"

#include "store/reader.h"
#include "store/transfer/copy.h"

typedef struct
{
  RpsOutput output;
  char *path;
  char *history;
  RpsBatch *unsaved;
  RpsCopy *copy;
  GError *error;
  RpsOmissions omissions;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  g_clear_pointer (&self->copy, rps_copy_free);
  g_clear_error (&self->error);
  rps_batch_free (self->unsaved);
  g_free (self->history);
  g_free (self->path);
  g_free (self);
}

static void
copy_history (RpsStore *store, gpointer task)
{
  Export *self = g_task_get_task_data (task);

  self->copy = rps_copy_history (self->history, &self->error);

  /* Unsaved rounds can be rescued even so, but they do not replace a whole backup. */
  if (self->copy == NULL && self->output == RPS_OUTPUT_BACKUP && self->unsaved->entries->len > 0 &&
      !g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      g_clear_error (&self->error);
      self->copy = rps_copy_nothing (&self->error);
      self->omissions.lacks_history = TRUE;
    }
}

/* In yet another thread, so that saving does not wait for it. */
static void
write_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *self = data;

  if (self->copy != NULL)
    {
      rps_batch_write (self->unsaved, self->copy->store);
      rps_output_save (self->copy->store, self->output, self->path, self->history, &self->error);
      self->omissions.n_invalid = rps_reader_count_invalid (self->copy->store);
      self->omissions.is_damaged = self->copy->is_damaged;
    }

  if (self->error != NULL)
    g_task_return_error (task, g_steal_pointer (&self->error));
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_copied (gpointer owner, gpointer task, gboolean succeeded)
{
  g_task_run_in_thread (task, write_file);
}

void
rps_export_save (RpsHistory *history,
                 RpsOutput output,
                 const char *path,
                 GAsyncReadyCallback callback,
                 gpointer data)
{
  static const RpsJob job = { RPS_ACCESS_NONE, copy_history, on_copied, g_object_unref };
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Export *self = g_new (Export, 1);

  *self = (Export){ output, g_strdup (path),
                    g_strdup (rps_history_file_get_path (rps_history_get_file (history))),
                    rps_saver_dup_batch (rps_history_get_saver (history)) };
  g_task_set_task_data (task, self, export_free);
  rps_history_run (history, &job, task, task);
}

gboolean
rps_export_save_finish (GAsyncResult *result, RpsOmissions *omissions, GError **error)
{
  *omissions = ((Export *) g_task_get_task_data (G_TASK (result)))->omissions;

  return g_task_propagate_boolean (G_TASK (result), error);
}
