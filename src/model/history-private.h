/* Shared by history.c, which writes and deals with trouble, and history-reading.c. */
#pragma once

#include "model/history.h"

typedef enum
{
  JOB_NONE,
  JOB_READ,
  JOB_WRITE
} Job;

/* What is still to be done with the people who are marked as forgotten. */
typedef enum
{
  FATE_NONE,
  FATE_ERASE,
  FATE_BRING_BACK
} Fate;

struct _RpsHistory
{
  GObject parent_instance;

  char *path;
  RpsStore *store; /* closed after any failure, so that the next job starts afresh */
  Job failing;
  gboolean is_failure_on_show;
  gboolean is_last_chance;
  Fate fate;
  gboolean can_undo;
  guint n_replaced;
  guint n_reported;
};

/* Every job begins here. FALSE with no error when there is nothing to read yet. */
gboolean rps_history_open_for (RpsHistory *self, Job job, GError **error);

/* And ends here. Returns whether it went well. */
gboolean rps_history_conclude (RpsHistory *self, Job job, const GError *error);
