/* The step that imports: it reads the other file, merges it, and has people take their new names.
 */

#include "model/people/editor-private.h"

/* Progress is in thousandths, and starts here once the file has been read. */
#define READ_PERMILLE 200

static void
on_progress (double fraction, gpointer step)
{
  g_atomic_int_set (&((RpsStep *) step)->permille,
                    READ_PERMILLE + (int) (fraction * (1000 - READ_PERMILLE)));
}

static void
import (RpsStore *store, gpointer data)
{
  RpsStep *step = data;

  step->report.import = rps_import_run (store, step->copy, &step->edit, on_progress, step);
}

static void on_imported (gpointer owner, gpointer data, gboolean succeeded);

static void
run_import (RpsEditor *self, RpsStep *step)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, import, on_imported, rps_step_unref };

  /* A round that is played meanwhile waits until its people have any new names. */
  rps_saver_hold (rps_history_get_saver (self->history), FALSE);
  rps_editor_run (self, &job, step);
  rps_saver_hold (rps_history_get_saver (self->history), TRUE);
}

static void
on_imported (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  RpsStep *step = data;
  const RpsNotice *notice = rps_history_file_get_notice (rps_history_get_file (self->history));

  /* The history was damaged and has been replaced, so a second try can work. */
  if (!succeeded && step->copy != NULL && notice->kind == RPS_NOTICE_SET_ASIDE && !step->is_retried)
    {
      step->is_retried = TRUE;
      run_import (self, step);
      return;
    }

  for (guint i = 0; succeeded && i < step->edit.renamings->len; i++)
    rps_editor_change_names (self, step, &g_array_index (step->edit.renamings, RpsEdit, i));
  rps_saver_hold (rps_history_get_saver (self->history), FALSE);
  if (succeeded)
    rps_saved_names_suggest (self->settings, self->history);

  g_clear_pointer (&step->copy, rps_copy_free);
  self->import = NULL;
  g_object_notify (G_OBJECT (self), "importing");

  if (succeeded || step->report.error != NULL)
    g_signal_emit_by_name (self, "imported", &step->report);
  rps_editor_end_step (self, step, succeeded && rps_import_has_changes (&step->report.import));
}

static void
read_file (RpsStore *store, gpointer data)
{
  RpsStep *step = data;

  step->copy = rps_copy_file (step->report.path, &step->report.error);
  on_progress (0, step);
}

static void
on_file_read (gpointer owner, gpointer step, gboolean succeeded)
{
  if (((RpsStep *) step)->copy != NULL)
    run_import (owner, step);
  else
    on_imported (owner, step, FALSE);
}

void
rps_editor_begin_import (RpsEditor *self, RpsStep *step)
{
  static const RpsJob job = { RPS_ACCESS_NONE, read_file, on_file_read, rps_step_unref };

  rps_editor_run (self, &job, step);
}

double
rps_editor_get_progress (RpsEditor *self)
{
  return self->import != NULL ? g_atomic_int_get (&self->import->permille) / 1000.0 : 1;
}
