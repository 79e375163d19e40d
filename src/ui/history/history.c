#include "ui/history/history.h"

#include <glib/gi18n.h>

#include "store/people.h"
#include "ui/history/record-words.h"

#define PATIENCE_MS 50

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
  Fate fate;
  gboolean can_undo;
  guint n_replaced;
  guint n_reported;
};

typedef struct
{
  RpsPlayer person;
  guint n_throws;
  guint n_replaced;
  guint n_senseless;
} Request;

static guint notice_signal;
static guint replaced_signal;
static guint settled_signal;

G_DEFINE_FINAL_TYPE (RpsHistory, rps_history, G_TYPE_OBJECT)

static void
give_notice (RpsHistory *self, const char *text)
{
  self->is_failure_on_show = FALSE;
  g_signal_emit (self, notice_signal, 0, text);
}

/* One notice for as long as the trouble lasts. */
static void
report_failure (RpsHistory *self, Job job, const GError *error)
{
  /* Translators: %s is a sentence that gives the cause, such as “The disk is full.” */
  g_autofree char *text = g_strdup_printf (_ ("Matches are not being saved. %s"), error->message);

  if (self->failing == JOB_NONE)
    {
      give_notice (self, text);
      self->is_failure_on_show = TRUE;
    }
  self->failing = MAX (self->failing, job);
}

static void
set_aside (RpsHistory *self, Job job)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = rps_store_set_aside (self->path, &error);
  g_autofree char *shown = NULL;
  g_autofree char *text = NULL;

  /* Not sooner: SQLite folds the log into a file that is still in its place. */
  g_clear_pointer (&self->store, rps_store_close);
  if (aside == NULL)
    {
      report_failure (self, job, error);
      return;
    }

  shown = g_filename_display_name (aside);
  /* Translators: %s is a file’s path. */
  text = g_strdup_printf (
      _ ("The history was damaged, so a new one begins. The old file is kept as %s"), shown);
  self->n_replaced++;
  self->failing = JOB_NONE;
  give_notice (self, text);
  g_signal_emit (self, replaced_signal, 0);
}

/* Every job ends here. Returns whether it went well. */
static gboolean
conclude (RpsHistory *self, Job job, const GError *error)
{
  if (g_error_matches (error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED))
    set_aside (self, job);
  else if (error != NULL)
    {
      g_clear_pointer (&self->store, rps_store_close);
      report_failure (self, job, error);
    }
  else if (self->failing <= job)
    {
      self->failing = JOB_NONE;
      if (self->is_failure_on_show)
        give_notice (self, NULL);
    }

  return error == NULL;
}

/* Any reader may hold a lock for a moment as it comes and goes. A lasting one is waited for once.
 */
static guint
get_patience (RpsHistory *self)
{
  return self->failing == JOB_NONE ? PATIENCE_MS : 0;
}

/* FALSE with no error when there is nothing to read yet. */
static gboolean
open_for (RpsHistory *self, Job job, GError **error)
{
  if (self->store == NULL && (job == JOB_WRITE || rps_store_exists (self->path)))
    self->store = rps_store_open (self->path, get_patience (self), error);

  /* An Undo that failed is owed before anything is read. */
  if (self->store != NULL && job == JOB_READ && self->fate == FATE_BRING_BACK &&
      rps_people_bring_back (self->store, NULL))
    self->fate = FATE_NONE;

  return self->store != NULL;
}

static gboolean
settle (RpsHistory *self, GError **error)
{
  if (self->can_undo)
    {
      self->can_undo = FALSE;
      g_signal_emit (self, settled_signal, 0);
    }

  if ((self->fate == FATE_ERASE && rps_people_erase_forgotten (self->store, error)) ||
      (self->fate == FATE_BRING_BACK && rps_people_bring_back (self->store, error)))
    self->fate = FATE_NONE;

  return self->fate == FATE_NONE;
}

static void
rps_history_finalize (GObject *object)
{
  RpsHistory *self = RPS_HISTORY (object);

  self->can_undo = FALSE;
  if (self->store != NULL || (self->fate == FATE_BRING_BACK && open_for (self, JOB_WRITE, NULL)))
    settle (self, NULL);
  g_clear_pointer (&self->store, rps_store_close);
  g_free (self->path);

  G_OBJECT_CLASS (rps_history_parent_class)->finalize (object);
}

static void
rps_history_class_init (RpsHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_history_finalize;

  notice_signal = g_signal_new ("notice", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  settled_signal = g_signal_new ("settled", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  replaced_signal = g_signal_new ("replaced", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rps_history_init (RpsHistory *self)
{
  self->fate = FATE_ERASE; /* a run that was killed may have left some */
}

RpsHistory *
rps_history_new (const char *path)
{
  RpsHistory *self = g_object_new (RPS_TYPE_HISTORY, NULL);

  self->path = g_strdup (path);

  return self;
}

const char *
rps_history_get_path (RpsHistory *self)
{
  g_return_val_if_fail (RPS_IS_HISTORY (self), NULL);

  return self->path;
}

gboolean
rps_history_save (RpsHistory *self, RpsEntry *entry, guint patience)
{
  g_autoptr (GError) error = NULL;

  if (open_for (self, JOB_WRITE, &error))
    {
      rps_store_set_patience (self->store, MAX (patience, get_patience (self)));
      if (settle (self, &error))
        rps_entry_save (entry, self->store, &error);
    }

  return conclude (self, JOB_WRITE, error);
}

gboolean
rps_history_save_tournament (RpsHistory *self, const RpsTournament *tournament, gint64 tag)
{
  g_autoptr (GError) error = NULL;

  if (open_for (self, JOB_WRITE, &error) && settle (self, &error))
    rps_tournaments_save (self->store, tournament, tag, &error);

  return conclude (self, JOB_WRITE, error);
}

gint64
rps_history_load_tournament (RpsHistory *self, RpsTournament *tournament)
{
  g_autoptr (GError) error = NULL;
  gint64 tag = open_for (self, JOB_READ, &error)
                   ? rps_tournaments_load (self->store, tournament, &error)
                   : 0;

  conclude (self, JOB_READ, error);

  return tag;
}

RpsEntry *
rps_history_find (RpsHistory *self, RpsQuery query)
{
  g_autoptr (GError) error = NULL;
  guint n_senseless = 0;
  RpsEntry *entry = open_for (self, JOB_READ, &error)
                        ? rps_query_first (self->store, query, &n_senseless, &error)
                        : NULL;

  if (conclude (self, JOB_READ, error))
    rps_history_report_senseless (self, n_senseless);

  return entry;
}

GPtrArray *
rps_history_dup_past (RpsHistory *self, const RpsEntry *entry)
{
  g_autoptr (GError) error = NULL;
  guint n_senseless = 0;
  GPtrArray *past = open_for (self, JOB_READ, &error)
                        ? rps_query_past (self->store, entry, &n_senseless, &error)
                        : NULL;

  if (conclude (self, JOB_READ, error))
    rps_history_report_senseless (self, n_senseless);

  return past;
}

GArray *
rps_history_list_people (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;
  GArray *people = open_for (self, JOB_READ, &error) ? rps_people_list (self->store, &error) : NULL;

  conclude (self, JOB_READ, error);

  return people != NULL ? people : g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
}

gboolean
rps_history_is_failing (RpsHistory *self)
{
  g_return_val_if_fail (RPS_IS_HISTORY (self), FALSE);

  return self->failing != JOB_NONE;
}

RpsTally
rps_history_get_standing (RpsHistory *self, const RpsSetup *setup)
{
  g_autoptr (GError) error = NULL;
  RpsTally standing = { 0 };

  if (self->failing == JOB_NONE && open_for (self, JOB_READ, &error))
    rps_people_get_standing (self->store, setup, &standing, &error);
  if (error != NULL)
    conclude (self, JOB_READ, error);

  return standing;
}

/* With a store of its own, and nothing of @history's but its path, which never changes. */
static void
read_record (GTask *task, gpointer history, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  RpsStore *store = rps_store_open (RPS_HISTORY (history)->path, RPS_STORE_LONG_PATIENCE, &error);
  RpsRecord *record = store != NULL ? rps_query_record (store, &request->person, request->n_throws,
                                                        (GSourceFunc) g_cancellable_is_cancelled,
                                                        cancellable, &request->n_senseless, &error)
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
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_set_task_data (
      task, g_memdup2 (&(Request){ *person, n_throws, self->n_replaced }, sizeof (Request)),
      g_free);
  g_task_run_in_thread (task, read_record);
}

RpsRecord *
rps_history_load_record_finish (RpsHistory *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const Request *request = g_task_get_task_data (G_TASK (result));
  RpsRecord *record = g_task_propagate_pointer (G_TASK (result), &error);

  /* Damage to a file that has been set aside since is not the new file's. */
  if (request->n_replaced == self->n_replaced &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      conclude (self, JOB_READ, error))
    rps_history_report_senseless (self, request->n_senseless);

  return record;
}

/* The player asked for this, so a failure is told even if one has been already. */
static gboolean
conclude_request (RpsHistory *self, const GError *error)
{
  g_autofree char *text = NULL;

  if (error == NULL || error->code == RPS_STORE_ERROR_DAMAGED)
    return conclude (self, JOB_WRITE, error);

  /* Translators: %s is a sentence that gives the cause, such as “The disk is full.” */
  text = g_strdup_printf (_ ("The history could not be changed. %s"), error->message);
  g_clear_pointer (&self->store, rps_store_close);
  give_notice (self, text);

  return FALSE;
}

gboolean
rps_history_forget (RpsHistory *self, const RpsPlayer *person)
{
  g_autoptr (GError) error = NULL;

  if (open_for (self, JOB_WRITE, &error) && settle (self, &error) &&
      rps_people_forget (self->store, person, &error))
    {
      self->fate = FATE_ERASE;
      self->can_undo = TRUE;
    }

  return conclude_request (self, error);
}

gboolean
rps_history_undo_forgetting (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->can_undo)
    return FALSE;

  self->fate = FATE_BRING_BACK;
  if (open_for (self, JOB_WRITE, &error))
    settle (self, &error);
  conclude_request (self, error);

  return TRUE;
}

void
rps_history_settle_forgetting (RpsHistory *self)
{
  /* After a failure they stay hidden, and the next save tries again. */
  if (self->can_undo && self->store != NULL)
    settle (self, NULL);
}

void
rps_history_report_senseless (RpsHistory *self, guint n_senseless)
{
  g_autofree char *text = rps_words_senseless (n_senseless);

  if (n_senseless > self->n_reported)
    {
      self->n_reported = n_senseless;
      give_notice (self, text);
    }
}
