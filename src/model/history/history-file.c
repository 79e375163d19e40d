#include "model/history/history-file.h"

#include "store/reader.h"
#include "store/transfer/copy.h"
#include "store/transfer/salvage.h"

/* How long a job waits for another program's lock. The first outlasts a passing reader, yet gives a
 * notice before a round is a second late. Once saving fails, reads wait only briefly. */
#define TIMEOUT_MS 700
#define FAILING_TIMEOUT_MS 100

struct _RpsHistoryFile
{
  GObject parent_instance;

  char *path;
  GThreadPool *thread;
  guint n_runs;
  GError *write_error; /* of the last write; only the thread uses it */

  RpsAccess failing; /* the failure lasts until such an access goes well */
  char *cause;       /* of the last failure */
  RpsNotice notice;
  guint n_invalid; /* the most that a notice has told of */
};

/* A job, on its way to the thread and back. */
typedef struct
{
  RpsHistoryFile *file;
  const RpsJob *job;
  gpointer owner;
  gpointer data;
  guint timeout;

  GError *error;
  guint n_invalid;
  char *aside;
  guint n_kept;
} Run;

static GParamSpec *notice_property;
static guint replaced_signal;

G_DEFINE_FINAL_TYPE (RpsHistoryFile, rps_history_file, G_TYPE_OBJECT)

static void
give_notice (RpsHistoryFile *self, RpsNoticeKind kind, const char *detail, guint n_matches)
{
  g_free (self->notice.detail);
  self->notice = (RpsNotice){ kind, g_strdup (detail), n_matches };
  g_object_notify_by_pspec (G_OBJECT (self), notice_property);
}

/* There is one notice for as long as the trouble lasts. */
static void
report_failure (RpsHistoryFile *self, RpsAccess access, const GError *error)
{
  if (access == RPS_ACCESS_EDIT)
    {
      give_notice (self, RPS_NOTICE_NOT_CHANGED, error->message, 0);
      return;
    }

  if (self->failing == RPS_ACCESS_NONE)
    give_notice (self, RPS_NOTICE_NOT_SAVING, error->message, 0);
  self->failing = MAX (self->failing, access);
  g_free (self->cause);
  self->cause = g_strdup (error->message);
}

static void
report_success (RpsHistoryFile *self, RpsAccess access, guint n_invalid)
{
  RpsNoticeKind kind = self->notice.kind;

  if (self->failing <= access)
    self->failing = RPS_ACCESS_NONE;

  if (n_invalid > self->n_invalid)
    {
      self->n_invalid = n_invalid;
      give_notice (self, RPS_NOTICE_INVALID, NULL, n_invalid);
    }
  else if ((kind == RPS_NOTICE_NOT_SAVING && self->failing == RPS_ACCESS_NONE) ||
           (kind == RPS_NOTICE_SLOW && access == RPS_ACCESS_WRITE) ||
           ((kind == RPS_NOTICE_NOT_CHANGED || kind == RPS_NOTICE_OVERTAKEN) &&
            access >= RPS_ACCESS_WRITE))
    give_notice (self, RPS_NOTICE_NONE, NULL, 0);
}

static gboolean
complete (gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (RpsHistoryFile) self = run->file;
  g_autoptr (GError) error = run->error;
  g_autofree char *aside = run->aside;

  if (aside != NULL)
    {
      self->failing = RPS_ACCESS_NONE;
      give_notice (self, RPS_NOTICE_SET_ASIDE, aside, run->n_kept);
    }
  else if (error != NULL)
    report_failure (self, run->job->access, error);
  else
    report_success (self, run->job->access, run->n_invalid);

  if (run->owner != NULL)
    run->job->done (run->owner, run->data, error == NULL);
  if (aside != NULL)
    g_signal_emit (self, replaced_signal, 0);

  g_clear_weak_pointer (&run->owner);
  run->job->free (run->data);
  self->n_runs--;

  return G_SOURCE_REMOVE;
}

/* A file that cannot be brought up to date, as in a read-only folder, can still be read as a copy.
 */
static RpsStore *
open_store (Run *run)
{
  RpsStore *store = rps_store_open (run->file->path, run->timeout, &run->error);
  g_autoptr (RpsCopy) copy = NULL;

  if (run->job->access == RPS_ACCESS_READ &&
      g_error_matches (run->error, RPS_STORE_ERROR, RPS_STORE_ERROR_FAILED))
    copy = rps_copy_history (run->file->path, NULL);
  if (copy == NULL)
    return store;

  g_clear_error (&run->error);

  return g_steal_pointer (&copy->store);
}

static void
work_on_store (Run *run)
{
  g_autoptr (RpsStore) store = open_store (run);

  if (store == NULL)
    return;

  run->job->work (store, run->data);
  run->n_invalid = rps_reader_count_invalid (store);
  rps_store_check (store, &run->error);
}

static void
set_aside (Run *run)
{
  GError *error = NULL;

  run->aside = rps_salvage_run (run->file->path, &run->n_kept, &error);
  if (error != NULL)
    {
      g_error_free (run->error);
      run->error = error;
    }
}

static void
work (gpointer data, gpointer file)
{
  RpsHistoryFile *self = file;
  Run *run = data;
  RpsAccess access = run->job->access;

  /* An edit must not overtake rounds that wait, or they would bring a forgotten name back. */
  if (access == RPS_ACCESS_EDIT && self->write_error != NULL)
    run->error = g_error_copy (self->write_error);
  else if (access == RPS_ACCESS_NONE)
    run->job->work (NULL, run->data);
  else if (access != RPS_ACCESS_READ || rps_store_exists (self->path))
    work_on_store (run);

  if (g_error_matches (run->error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED))
    set_aside (run);

  if (access == RPS_ACCESS_WRITE)
    {
      g_clear_error (&self->write_error);
      self->write_error =
          run->error != NULL && run->aside == NULL ? g_error_copy (run->error) : NULL;
    }

  g_idle_add_full (G_PRIORITY_DEFAULT, complete, run, NULL);
}

static void
rps_history_file_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_pointer (value, &RPS_HISTORY_FILE (object)->notice);
}

static void
rps_history_file_finalize (GObject *object)
{
  RpsHistoryFile *self = RPS_HISTORY_FILE (object);

  g_thread_pool_free (self->thread, FALSE, TRUE);
  g_clear_error (&self->write_error);
  g_free (self->notice.detail);
  g_free (self->cause);
  g_free (self->path);

  G_OBJECT_CLASS (rps_history_file_parent_class)->finalize (object);
}

static void
rps_history_file_class_init (RpsHistoryFileClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_history_file_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_history_file_finalize;

  notice_property = g_param_spec_pointer ("notice", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, notice_property);
  replaced_signal = g_signal_new ("replaced", RPS_TYPE_HISTORY_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
rps_history_file_init (RpsHistoryFile *self)
{
  self->thread = g_thread_pool_new (work, self, 1, FALSE, NULL);
}

RpsHistoryFile *
rps_history_file_new (const char *path)
{
  RpsHistoryFile *self = g_object_new (RPS_TYPE_HISTORY_FILE, NULL);

  self->path = g_strdup (path);

  return self;
}

const char *
rps_history_file_get_path (RpsHistoryFile *self)
{
  return self->path;
}

const RpsNotice *
rps_history_file_get_notice (RpsHistoryFile *self)
{
  return &self->notice;
}

gboolean
rps_history_file_is_failing (RpsHistoryFile *self)
{
  return self->failing != RPS_ACCESS_NONE;
}

const char *
rps_history_file_get_cause (RpsHistoryFile *self)
{
  return rps_history_file_is_failing (self) ? self->cause : NULL;
}

void
rps_history_file_run (RpsHistoryFile *self, const RpsJob *job, gpointer owner, gpointer data)
{
  Run *run = g_new (Run, 1);

  *run = (Run){ g_object_ref (self), job, NULL, data, TIMEOUT_MS };
  if (job->access == RPS_ACCESS_READ && rps_history_file_is_failing (self))
    run->timeout = FAILING_TIMEOUT_MS;
  else if (job->access == RPS_ACCESS_EDIT)
    run->timeout = RPS_STORE_LONG_TIMEOUT_MS;

  g_set_weak_pointer (&run->owner, owner);
  self->n_runs++;
  g_thread_pool_push (self->thread, run, NULL);
}

void
rps_history_file_finish (RpsHistoryFile *self)
{
  while (self->n_runs > 0)
    g_main_context_iteration (NULL, TRUE);
}

void
rps_history_file_report_refusal (RpsHistoryFile *self, const char *cause)
{
  give_notice (self, RPS_NOTICE_NOT_CHANGED, cause, 0);
}

void
rps_history_file_report_overtaken (RpsHistoryFile *self)
{
  give_notice (self, RPS_NOTICE_OVERTAKEN, NULL, 0);
}

void
rps_history_file_report_slow (RpsHistoryFile *self)
{
  if (!rps_history_file_is_failing (self) && self->notice.kind != RPS_NOTICE_SLOW)
    give_notice (self, RPS_NOTICE_SLOW, NULL, 0);
}
