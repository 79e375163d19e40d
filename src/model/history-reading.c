/* What the window asks of the history. */

#include "model/history-private.h"
#include "store/people.h"

typedef struct
{
  char *path;
  RpsPlayer person;
  guint n_throws;
  guint n_replaced;
  guint n_invalid;
} Request;

gint64
rps_history_load_tournament (RpsHistory *self, RpsTournament *tournament)
{
  g_autoptr (GError) error = NULL;
  gint64 tag = rps_history_open_for (self, JOB_READ, &error)
                   ? rps_tournaments_load (self->store, tournament, &error)
                   : 0;

  rps_history_conclude (self, JOB_READ, error);

  return tag;
}

RpsEntry *
rps_history_find (RpsHistory *self, RpsQuery query)
{
  g_autoptr (GError) error = NULL;
  guint n_invalid = 0;
  RpsEntry *entry = rps_history_open_for (self, JOB_READ, &error)
                        ? rps_query_first (self->store, query, &n_invalid, &error)
                        : NULL;

  if (rps_history_conclude (self, JOB_READ, error))
    rps_history_report_invalid (self, n_invalid);

  return entry;
}

GPtrArray *
rps_history_dup_past (RpsHistory *self, const RpsEntry *entry)
{
  g_autoptr (GError) error = NULL;
  guint n_invalid = 0;
  GPtrArray *past = rps_history_open_for (self, JOB_READ, &error)
                        ? rps_query_past (self->store, entry, &n_invalid, &error)
                        : NULL;

  if (rps_history_conclude (self, JOB_READ, error))
    rps_history_report_invalid (self, n_invalid);

  return past;
}

GArray *
rps_history_list_people (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;
  GArray *people =
      rps_history_open_for (self, JOB_READ, &error) ? rps_people_list (self->store, &error) : NULL;

  rps_history_conclude (self, JOB_READ, error);

  return people != NULL ? people : g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
}

RpsTally
rps_history_get_standing (RpsHistory *self, const RpsSetup *setup)
{
  g_autoptr (GError) error = NULL;
  RpsTally standing = { 0 };

  if (self->failing == JOB_NONE && rps_history_open_for (self, JOB_READ, &error))
    rps_people_get_standing (self->store, setup, &standing, &error);
  if (error != NULL)
    rps_history_conclude (self, JOB_READ, error);

  return standing;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request);
}

/* With a store of its own. The task does not hold the history, which must end on the main thread.
 */
static void
read_record (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  RpsStore *store = rps_store_open (request->path, RPS_STORE_LONG_TIMEOUT_MS, &error);
  RpsRecord *record = store != NULL ? rps_query_record (store, &request->person, request->n_throws,
                                                        (GSourceFunc) g_cancellable_is_cancelled,
                                                        cancellable, &request->n_invalid, &error)
                                    : NULL;

  g_clear_pointer (&store, rps_store_close);
  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) rps_record_free);
  else
    g_task_return_error (task, error);
}

void
rps_history_load_record (RpsHistory *self,
                         const RpsPlayer *person,
                         guint n_throws,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (
      task,
      g_memdup2 (&(Request){ g_strdup (self->path), *person, n_throws, self->n_replaced },
                 sizeof (Request)),
      request_free);
  g_task_run_in_thread (task, read_record);
}

RpsRecord *
rps_history_load_record_finish (RpsHistory *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const Request *request = g_task_get_task_data (G_TASK (result));
  RpsRecord *record = g_task_propagate_pointer (G_TASK (result), &error);

  /* Damage to a file that has been set aside since is not the new file's. */
  if (request->n_replaced == self->n_replaced && rps_history_conclude (self, JOB_READ, error))
    rps_history_report_invalid (self, request->n_invalid);

  return record;
}
