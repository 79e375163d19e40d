#include "model/people/editor-private.h"

#include <glib/gi18n.h>

#include "model/people/name-change.h"

enum
{
  PROP_UNDOABLE = 1,
  PROP_IMPORTING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint edited_signal;

G_DEFINE_FINAL_TYPE (RpsEditor, rps_editor, G_TYPE_OBJECT)

static void
step_clear (gpointer data)
{
  RpsStep *step = data;

  rps_edit_clear (&step->edit);
  g_ptr_array_unref (step->changes);
  g_clear_pointer (&step->copy, rps_copy_free);
  g_clear_error (&step->report.error);
  g_free (step->report.path);
}

void
rps_step_unref (gpointer step)
{
  g_rc_box_release_full (step, step_clear);
}

static RpsStep *
step_new (RpsScope scope)
{
  RpsStep *step = g_rc_box_new0 (RpsStep);

  step->scope = scope;
  step->changes = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_name_change_free);

  return step;
}

/* The step that an Undo of this @scope is for, or NULL. */
static RpsStep *
find_step (RpsEditor *self, RpsScope scope)
{
  for (GList *link = self->steps.head; link != NULL; link = link->next)
    {
      RpsStep *step = link->data;

      if (step->scope & scope)
        return step;
      if (step->scope == RPS_SCOPE_PEOPLE)
        break;
    }

  return NULL;
}

/* An edit counts from when it is asked for, so that an Undo which follows at once is not lost. */
static void
update_undoable (RpsEditor *self)
{
  RpsScope undoable = self->running != NULL ? self->running->scope : RPS_SCOPE_NONE;

  for (GList *link = self->waiting.head; link != NULL; link = link->next)
    undoable |= ((RpsStep *) link->data)->scope;
  for (RpsScope scope = RPS_SCOPE_PEOPLE; scope <= RPS_SCOPE_TOURNAMENT; scope++)
    undoable |= find_step (self, scope) != NULL ? scope : RPS_SCOPE_NONE;

  if (self->undoable == undoable)
    return;

  self->undoable = undoable;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNDOABLE]);
}

void
rps_editor_run (RpsEditor *self, const RpsJob *job, RpsStep *step)
{
  self->running = step;
  rps_history_run (self->history, job, self, g_rc_box_acquire (step));
  if (job->access == RPS_ACCESS_EDIT)
    rps_history_invalidate (self->history);
}

void
rps_editor_change_names (RpsEditor *self, RpsStep *step, const RpsEdit *edit)
{
  g_ptr_array_add (step->changes,
                   rps_name_change_new (self->people, self->history, self->settings, edit));
}

static void
restore_names (RpsStep *step)
{
  for (guint i = step->changes->len; i-- > 0;)
    rps_name_change_reverse (step->changes->pdata[i]);
}

static void
finish_undo (RpsEditor *self, RpsStep *step)
{
  g_queue_remove (&self->steps, step);
  g_signal_emit (self, edited_signal, 0, &step->edit, TRUE);
  rps_step_unref (step);
}

static void
edit_tournament (RpsEditor *self, RpsStep *step)
{
  if (rps_history_edit_tournament (self->history, &step->edit, FALSE))
    {
      g_queue_push_head (&self->steps, g_rc_box_acquire (step));
      g_signal_emit (self, edited_signal, 0, &step->edit, FALSE);
    }
  else
    rps_history_file_report_refusal (rps_history_get_file (self->history),
                                     _ ("The tournament has changed in the meantime."));
}

static void on_undone (gpointer owner, gpointer data, gboolean succeeded);

static void
undo (RpsStore *store, gpointer step)
{
  rps_edit_undo (&((RpsStep *) step)->edit, store);
}

static void
undo_step (RpsEditor *self, RpsStep *step)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, undo, on_undone, rps_step_unref };

  if (step != NULL && step->edit.tournament == 0)
    {
      if (step->edit.kind == RPS_EDIT_RENAME)
        rps_name_change_turn (step->changes->pdata[0], TRUE);
      rps_editor_run (self, &job, step);
    }
  else if (step != NULL)
    {
      step->edit.is_too_late =
          rps_history_get_tournament_if (self->history, step->edit.tournament) == NULL;
      if (!step->edit.is_too_late)
        rps_history_edit_tournament (self->history, &step->edit, TRUE);
      finish_undo (self, step);
    }
}

static void go_on (RpsEditor *self);

/* An Undo that was meant for a step which has failed must not take back an earlier one. */
static void
end_run (RpsEditor *self, gboolean has_changed)
{
  self->running = NULL;
  for (GList *link = self->waiting.head; link != NULL && !has_changed; link = link->next)
    if (((RpsStep *) link->data)->is_undo)
      ((RpsStep *) link->data)->scope = RPS_SCOPE_NONE;

  go_on (self);
  if (rps_editor_is_idle (self))
    g_signal_emit_by_name (self, "caught-up");
}

static void
on_undone (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  RpsStep *step = data;

  if (succeeded)
    {
      restore_names (step);
      finish_undo (self, step);
    }
  else if (step->edit.kind == RPS_EDIT_RENAME)
    rps_name_change_turn (step->changes->pdata[0], FALSE);
  end_run (self, succeeded);
}

static void
apply (RpsStore *store, gpointer step)
{
  rps_edit_apply (&((RpsStep *) step)->edit, store);
}

void
rps_editor_end_step (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsEditor *self = owner;
  RpsStep *step = data;

  if (succeeded)
    {
      g_queue_push_head (&self->steps, g_rc_box_acquire (step));
      g_signal_emit (self, edited_signal, 0, &step->edit, FALSE);
    }
  else
    restore_names (step);

  end_run (self, succeeded);
}

static void
take_step (RpsEditor *self, RpsStep *step)
{
  static const RpsJob edit_job = { RPS_ACCESS_EDIT, apply, rps_editor_end_step, rps_step_unref };

  if (step->is_undo)
    undo_step (self, find_step (self, step->scope));
  else if (step->edit.tournament != 0)
    edit_tournament (self, step);
  else if (step->edit.kind == RPS_EDIT_IMPORT)
    rps_editor_begin_import (self, step);
  else
    {
      /* Memory changes before the file does. Otherwise the next round could save the old name
       * again, and a kill could leave one in the settings that can no longer be forgotten. */
      rps_editor_change_names (self, step, &step->edit);
      rps_editor_run (self, &edit_job, step);
    }
  rps_step_unref (step);
}

gboolean
rps_editor_is_idle (RpsEditor *self)
{
  return self->running == NULL && rps_history_is_valid (self->history);
}

/* Each is begun once the one before has reached what the history has at hand. */
static void
go_on (RpsEditor *self)
{
  while (rps_editor_is_idle (self) && self->waiting.length > 0)
    take_step (self, g_queue_pop_head (&self->waiting));

  update_undoable (self);
}

static void
ask_for (RpsEditor *self, RpsStep *step)
{
  g_queue_push_tail (&self->waiting, step);
  go_on (self);
}

/* Drops the edits of earlier tournaments, or Undo would change one that is not on screen. */
static void
on_tournament_changed (RpsEditor *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  if (last == NULL || self->running != NULL)
    return;

  for (GList *link = self->steps.head, *next; link != NULL; link = next)
    {
      gint64 tag = ((RpsStep *) link->data)->edit.tournament;

      next = link->next;
      if (tag != 0 && tag != last->tag)
        {
          rps_step_unref (link->data);
          g_queue_delete_link (&self->steps, link);
          update_undoable (self);
        }
    }
}

static void
rps_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsEditor *self = RPS_EDITOR (object);

  if (id == PROP_UNDOABLE)
    g_value_set_uint (value, self->undoable);
  else
    g_value_set_boolean (value, rps_editor_is_importing (self));
}

static void
rps_editor_finalize (GObject *object)
{
  RpsEditor *self = RPS_EDITOR (object);

  g_queue_clear_full (&self->steps, rps_step_unref);
  g_queue_clear_full (&self->waiting, rps_step_unref);
  g_object_unref (self->settings);
  g_object_unref (self->history);

  G_OBJECT_CLASS (rps_editor_parent_class)->finalize (object);
}

static void
rps_editor_class_init (RpsEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_editor_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_editor_finalize;

  props[PROP_UNDOABLE] =
      g_param_spec_uint ("undoable", NULL, NULL, 0, RPS_SCOPE_ANY, 0, G_PARAM_READABLE);
  props[PROP_IMPORTING] = g_param_spec_boolean ("importing", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  edited_signal = g_signal_new ("edited", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  g_signal_new ("caught-up", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("imported", RPS_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
rps_editor_init (RpsEditor *self)
{
}

RpsEditor *
rps_editor_new (RpsHistory *history, RpsPeople *people, GSettings *settings)
{
  RpsEditor *self = g_object_new (RPS_TYPE_EDITOR, NULL);

  self->history = g_object_ref (history);
  self->people = people;
  self->settings = g_object_ref (settings);
  g_signal_connect_object (history, "reloaded", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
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
  RpsStep *step =
      step_new (rps_edit_kind_is_for_tournament (kind) ? RPS_SCOPE_TOURNAMENT : RPS_SCOPE_PEOPLE);

  step->edit.kind = kind;
  if (person != NULL)
    step->edit.person = *person;
  if (other != NULL)
    step->edit.other = *other;

  /* A person has one spelling, wherever they play. */
  if (kind == RPS_EDIT_RENAME_ENTRANT && rps_player_equal (person, other))
    step->edit.kind = RPS_EDIT_RENAME;

  if (rps_edit_kind_is_for_tournament (step->edit.kind))
    step->edit.tournament = rps_history_get_tournament (self->history)->tag;
  ask_for (self, step);
}

void
rps_editor_import (RpsEditor *self, const char *path)
{
  g_return_if_fail (self->import == NULL);

  self->import = step_new (RPS_SCOPE_PEOPLE);
  self->import->edit.kind = RPS_EDIT_IMPORT;
  self->import->report.path = g_strdup (path);
  ask_for (self, self->import);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_IMPORTING]);
}

gboolean
rps_editor_is_importing (RpsEditor *self)
{
  return self->import != NULL;
}

gboolean
rps_editor_can_undo (RpsEditor *self, RpsScope scope)
{
  return (self->undoable & scope) != 0;
}

void
rps_editor_undo (RpsEditor *self, RpsScope scope)
{
  RpsStep *step = step_new (scope);

  step->is_undo = TRUE;
  ask_for (self, step);
}
