#include "model/editor.h"

#include "store/tournament-edit.h"

/* Progress is in thousandths, and starts here once the file has been read. */
#define READ_PERMILLE 200

/* One edit, from when it is asked for until it is undone. Its job holds a reference. */
typedef struct
{
  RpsEdit edit;
  RpsSavedNames saved_names;

  /* For an import. */
  RpsImportReport report;
  RpsCopy *copy;
  int permille; /* atomic */
  gboolean is_retried;
} Step;

struct _RpsEditor
{
  GObject parent_instance;

  RpsHistory *history;
  GSettings *settings;
  GQueue steps; /* those that can be undone, the last one first */
  Step *import; /* under way */
  guint n_running;
  guint n_to_undo; /* an Undo waits for the running jobs, and is dropped if one fails */
};

enum
{
  PROP_CAN_UNDO = 1,
  PROP_IMPORTING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint editing_signal;
static guint edited_signal;
static guint imported_signal;

G_DEFINE_FINAL_TYPE (RpsEditor, rps_editor, G_TYPE_OBJECT)

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->edit.record, g_bytes_unref);
  g_clear_pointer (&step->copy, rps_copy_free);
  g_clear_error (&step->report.error);
  g_free (step->report.path);
  rps_saved_names_clear (&step->saved_names);
}

static void
step_unref (gpointer step)
{
  g_rc_box_release_full (step, step_clear);
}

static void
run (RpsEditor *self, const RpsJob *job, Step *step)
{
  self->n_running++;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
  rps_history_run (self->history, job, self, g_rc_box_acquire (step));
  if (job->access == RPS_ACCESS_EDIT)
    rps_history_invalidate (self->history);
}

static void
announce_reversal (RpsEditor *self, const RpsEdit *edit)
{
  g_signal_emit (self, editing_signal, 0,
                 &(RpsEdit){ edit->kind, edit->other, edit->person, edit->tournament });
}

static void on_undone (gpointer owner, gpointer data, gboolean succeeded);

static void
undo (RpsStore *store, gpointer step)
{
  RpsEdit *edit = &((Step *) step)->edit;

  if (edit->tournament != 0)
    rps_tournament_edit_undo (edit, store);
  else
    rps_edit_undo (edit, store);
}

static void
undo_next (RpsEditor *self)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, undo, on_undone, step_unref };
  Step *step = g_queue_peek_head (&self->steps);

  if (self->n_running > 0 || self->n_to_undo == 0)
    return;

  self->n_to_undo = step != NULL ? self->n_to_undo - 1 : 0;
  if (step == NULL)
    return;

  if (step->edit.kind == RPS_EDIT_RENAME || step->edit.kind == RPS_EDIT_MERGE ||
      step->edit.tournament != 0)
    announce_reversal (self, &step->edit);
  run (self, &job, step);
}

static void
end_run (RpsEditor *self, gboolean has_changed)
{
  self->n_running--;
  if (!has_changed)
    self->n_to_undo = 0;

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
  undo_next (self);
}

static void
on_undone (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  Step *step = data;

  if (succeeded)
    {
      g_queue_remove (&self->steps, step);
      rps_saved_names_restore (&step->saved_names, self->settings, &step->edit);
      g_signal_emit (self, edited_signal, 0, &step->edit, TRUE);
      step_unref (step);
    }

  end_run (self, succeeded);
}

static void
apply (RpsStore *store, gpointer step)
{
  RpsEdit *edit = &((Step *) step)->edit;

  if (edit->tournament != 0)
    rps_tournament_edit_apply (edit, store);
  else
    rps_edit_apply (edit, store);
}

static void
on_applied (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  Step *step = data;

  if (succeeded)
    {
      g_queue_push_head (&self->steps, g_rc_box_acquire (step));
      g_signal_emit (self, edited_signal, 0, &step->edit, FALSE);
    }
  else
    {
      rps_saved_names_restore (&step->saved_names, self->settings, &step->edit);
      if (rps_edit_renames (&step->edit))
        announce_reversal (self, &step->edit);
    }

  end_run (self, succeeded);
}

static void
on_progress (double fraction, gpointer step)
{
  g_atomic_int_set (&((Step *) step)->permille,
                    READ_PERMILLE + (int) (fraction * (1000 - READ_PERMILLE)));
}

static void
import (RpsStore *store, gpointer data)
{
  Step *step = data;

  step->report.import = rps_import_run (store, step->copy, &step->edit, on_progress, step);
}

static void on_imported (gpointer owner, gpointer data, gboolean succeeded);

static void
run_import (RpsEditor *self, Step *step)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, import, on_imported, step_unref };

  self->n_running--;
  run (self, &job, step);
}

static void
on_imported (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  Step *step = data;
  const RpsNotice *notice = rps_history_file_get_notice (rps_history_get_file (self->history));

  /* The history was damaged and has been replaced, so a second try can work. */
  if (!succeeded && step->copy != NULL && notice->kind == RPS_NOTICE_SET_ASIDE && !step->is_retried)
    {
      step->is_retried = TRUE;
      run_import (self, step);
      return;
    }

  g_clear_pointer (&step->copy, rps_copy_free);

  self->import = NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_IMPORTING]);

  if (succeeded || step->report.error != NULL)
    g_signal_emit (self, imported_signal, 0, &step->report);
  on_applied (self, step, succeeded && rps_import_has_changes (&step->report.import));
}

static void
read_file (RpsStore *store, gpointer data)
{
  Step *step = data;

  step->copy = rps_copy_file (step->report.path, &step->report.error);
  on_progress (0, step);
}

static void
on_file_read (gpointer owner, gpointer step, gboolean succeeded)
{
  if (((Step *) step)->copy != NULL)
    run_import (owner, step);
  else
    on_imported (owner, step, FALSE);
}

/* Drops the edits of earlier tournaments, or Undo would change one that is not on screen. */
static void
on_tournament_changed (RpsEditor *self)
{
  gint64 last = rps_tournament_series_get_tag (rps_history_get_tournament (self->history));

  if (last == 0 || self->n_running > 0)
    return;

  for (GList *link = self->steps.head, *next; link != NULL; link = next)
    {
      gint64 tag = ((Step *) link->data)->edit.tournament;

      next = link->next;
      if (tag != 0 && tag != last)
        {
          step_unref (link->data);
          g_queue_delete_link (&self->steps, link);
          g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
        }
    }
}

static void
rps_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsEditor *self = RPS_EDITOR (object);

  g_value_set_boolean (value, id == PROP_CAN_UNDO ? rps_editor_can_undo (self)
                                                  : rps_editor_is_importing (self));
}

static void
rps_editor_finalize (GObject *object)
{
  RpsEditor *self = RPS_EDITOR (object);

  g_queue_clear_full (&self->steps, step_unref);
  g_object_unref (self->settings);
  g_object_unref (self->history);

  G_OBJECT_CLASS (rps_editor_parent_class)->finalize (object);
}

static void
rps_editor_class_init (RpsEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_editor_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_editor_finalize;

  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_IMPORTING] = g_param_spec_boolean ("importing", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  editing_signal = g_signal_new ("editing", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  edited_signal = g_signal_new ("edited", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  imported_signal = g_signal_new ("imported", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rps_editor_init (RpsEditor *self)
{
}

RpsEditor *
rps_editor_new (RpsHistory *history, GSettings *settings)
{
  RpsEditor *self = g_object_new (RPS_TYPE_EDITOR, NULL);

  self->history = g_object_ref (history);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (history, "notify::tournament", G_CALLBACK (on_tournament_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rps_editor_apply (RpsEditor *self,
                  RpsEditKind kind,
                  const RpsPlayer *person,
                  const RpsPlayer *other)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, apply, on_applied, step_unref };
  Step *step = g_rc_box_new0 (Step);

  step->edit.kind = kind;
  if (person != NULL)
    step->edit.person = *person;
  if (other != NULL)
    step->edit.other = *other;
  if (rps_edit_kind_is_for_tournament (kind))
    step->edit.tournament =
        rps_tournament_series_get_tag (rps_history_get_tournament (self->history));

  g_signal_emit (self, editing_signal, 0, &step->edit);

  /* The settings change first. A kill in between would otherwise leave a name in them that is no
   * longer under Players, and so cannot be forgotten. */
  if (step->edit.tournament == 0)
    rps_saved_names_change (&step->saved_names, self->settings, &step->edit);
  run (self, &job, step);
  step_unref (step);
}

void
rps_editor_import (RpsEditor *self, const char *path)
{
  static const RpsJob job = { RPS_ACCESS_NONE, read_file, on_file_read, step_unref };

  g_return_if_fail (self->import == NULL);

  self->import = g_rc_box_new0 (Step);
  self->import->edit.kind = RPS_EDIT_IMPORT;
  self->import->report.path = g_strdup (path);
  run (self, &job, self->import);
  step_unref (self->import);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_IMPORTING]);
}

gboolean
rps_editor_is_importing (RpsEditor *self)
{
  return self->import != NULL;
}

double
rps_editor_get_progress (RpsEditor *self)
{
  return self->import != NULL ? g_atomic_int_get (&self->import->permille) / 1000.0 : 1;
}

gboolean
rps_editor_can_undo (RpsEditor *self)
{
  return self->steps.length + self->n_running > 0;
}

void
rps_editor_undo (RpsEditor *self)
{
  self->n_to_undo++;
  undo_next (self);
}
