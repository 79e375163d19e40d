/* What editor.c shares with editor-import.c. */

#pragma once

#include "model/people/editor.h"

/* One edit, from when it is asked for until it is undone, or a request to undo one. Its job holds a
 * reference. */
typedef struct
{
  RpsScope scope;
  gboolean is_undo;
  RpsEdit edit;
  GPtrArray *changes; /* of RpsNameChange, in the order in which they were made */

  /* For an import. */
  RpsImportReport report;
  RpsCopy *copy;
  int permille; /* atomic */
  gboolean is_retried;
} RpsStep;

struct _RpsEditor
{
  GObject parent_instance;

  RpsHistory *history;
  RpsPeople *people;
  GSettings *settings;
  GQueue steps;      /* those that can be undone, the last one first */
  GQueue waiting;    /* steps to take */
  RpsStep *import;   /* waiting or under way */
  RpsStep *running;  /* or NULL */
  RpsScope undoable; /* as it was last notified */
};

void rps_step_unref (gpointer step);

/* Runs a @job of @step, with a reference to it. No other step begins until this one has ended. */
void rps_editor_run (RpsEditor *self, const RpsJob *job, RpsStep *step);

/* Keeps the step @data for Undo if it @succeeded, and has its @owner, the editor, go on. */
void rps_editor_end_step (gpointer owner, gpointer data, gboolean succeeded);

/* Has the people and the settings follow @edit, until @step fails or is undone. */
void rps_editor_change_names (RpsEditor *self, RpsStep *step, const RpsEdit *edit);

void rps_editor_begin_import (RpsEditor *self, RpsStep *step);
