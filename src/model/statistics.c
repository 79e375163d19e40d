#include "model/statistics.h"

#include "store/queries.h"

typedef struct
{
  RpsPlayer person;
  guint n_throws;
  guint generation;
  guint n_invalid;
} Load;

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  return (int) rps_tally_get_total (((const RpsRival *) b)->rounds) -
         (int) rps_tally_get_total (((const RpsRival *) a)->rounds);
}

static GListModel *
list_newest_first (const GArray *briefs)
{
  GArray *reversed = g_array_sized_new (FALSE, FALSE, sizeof (RpsBrief), briefs->len);

  for (guint i = briefs->len; i-- > 0;)
    g_array_append_val (reversed, g_array_index (briefs, RpsBrief, i));

  return rps_list_new (reversed);
}

static RpsStatistics *
statistics_new (RpsRecord *record)
{
  RpsStatistics *self = g_new (RpsStatistics, 1);
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (RpsRival));

  for (guint i = 0; i < record->rivals->len; i++)
    g_array_append_vals (rivals, record->rivals->pdata[i], 1);
  g_array_sort (rivals, compare_rivals);

  *self = (RpsStatistics){ record, rps_list_new (rivals), list_newest_first (record->unfinished),
                           list_newest_first (record->finished) };

  return self;
}

/* A store serves one thread, so this opens its own. */
static void
read_record (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Load *load = data;
  GError *error = NULL;
  RpsStore *store =
      rps_store_open (rps_history_file_get_path (source), RPS_STORE_LONG_TIMEOUT_MS, &error);
  RpsRecord *record = NULL;

  if (store != NULL)
    record = rps_query_record (store, &load->person, load->n_throws,
                               (GSourceFunc) g_cancellable_is_cancelled, cancellable,
                               &load->n_invalid, &error);
  g_clear_pointer (&store, rps_store_close);

  if (record != NULL)
    g_task_return_pointer (task, statistics_new (record), (GDestroyNotify) rps_statistics_free);
  else
    g_task_return_error (task, error);
}

void
rps_statistics_load (RpsHistoryFile *file,
                     const RpsPlayer *person,
                     guint n_throws,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);
  Load load = { *person, n_throws, rps_history_file_get_generation (file) };

  g_task_set_task_data (task, g_memdup2 (&load, sizeof load), g_free);
  g_task_run_in_thread (task, read_record);
}

RpsStatistics *
rps_statistics_load_finish (RpsHistoryFile *file, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const Load *load = g_task_get_task_data (G_TASK (result));
  RpsStatistics *self = g_task_propagate_pointer (G_TASK (result), &error);

  /* Damage to a file that has been set aside since is not the new file's. */
  if (load->generation == rps_history_file_get_generation (file) &&
      rps_history_file_end (file, RPS_ACCESS_READ, error))
    rps_history_file_report_invalid (file, load->n_invalid);

  return self;
}

void
rps_statistics_free (RpsStatistics *self)
{
  g_object_unref (self->rivals);
  g_object_unref (self->unfinished);
  g_object_unref (self->finished);
  rps_record_free (self->record);
  g_free (self);
}
