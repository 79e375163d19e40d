#include "model/history-file.h"

#define TIMEOUT_MS 50
#define CLOSING_TIMEOUT_MS 1000

struct _RpsHistoryFile
{
  GObject parent_instance;

  char *path;
  RpsStore *store;   /* closed after any failure, so that the next use starts afresh */
  RpsAccess failing; /* the failure lasts until such an access goes well */
  RpsNotice notice;
  guint generation;
  gboolean is_closing;
};

static GParamSpec *notice_property;
static guint replaced_signal;

G_DEFINE_FINAL_TYPE (RpsHistoryFile, rps_history_file, G_TYPE_OBJECT)

static void
give_notice (RpsHistoryFile *self, RpsNoticeKind kind, const char *detail)
{
  g_free (self->notice.detail);
  self->notice.kind = kind;
  self->notice.detail = g_strdup (detail);
  g_object_notify_by_pspec (G_OBJECT (self), notice_property);
}

/* There is one notice for as long as the trouble lasts. */
static void
report_failure (RpsHistoryFile *self, RpsAccess access, const GError *error)
{
  if (access == RPS_ACCESS_EDIT)
    {
      give_notice (self, RPS_NOTICE_NOT_CHANGED, error->message);
      return;
    }

  if (self->failing == RPS_ACCESS_NONE)
    give_notice (self, RPS_NOTICE_NOT_SAVING, error->message);

  self->failing = MAX (self->failing, access);
}

static void
set_aside (RpsHistoryFile *self, RpsAccess access)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = rps_store_set_aside (self->path, &error);

  /* Only now, because closing writes SQLite's log into a file that is still in its place. */
  g_clear_pointer (&self->store, rps_store_close);

  if (aside == NULL)
    {
      report_failure (self, access, error);
      return;
    }

  self->generation++;
  self->failing = RPS_ACCESS_NONE;
  give_notice (self, RPS_NOTICE_SET_ASIDE, aside);
  g_signal_emit (self, replaced_signal, 0);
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

  g_clear_pointer (&self->store, rps_store_close);
  g_free (self->notice.detail);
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

guint
rps_history_file_get_generation (RpsHistoryFile *self)
{
  return self->generation;
}

gboolean
rps_history_file_is_failing (RpsHistoryFile *self)
{
  return self->failing != RPS_ACCESS_NONE;
}

RpsStore *
rps_history_file_begin (RpsHistoryFile *self, RpsAccess access, GError **error)
{
  /* Any reader may hold a lock for a moment. A lasting lock is waited for once, and on closing. */
  guint timeout = rps_history_file_is_failing (self) ? 0 : TIMEOUT_MS;

  if (self->is_closing)
    timeout = CLOSING_TIMEOUT_MS;

  if (self->store != NULL)
    rps_store_set_timeout (self->store, timeout);
  else if (access != RPS_ACCESS_READ || rps_store_exists (self->path))
    self->store = rps_store_open (self->path, timeout, error);

  return self->store;
}

gboolean
rps_history_file_end (RpsHistoryFile *self, RpsAccess access, const GError *error)
{
  if (g_error_matches (error, RPS_STORE_ERROR, RPS_STORE_ERROR_DAMAGED))
    set_aside (self, access);
  else if (error != NULL)
    {
      g_clear_pointer (&self->store, rps_store_close);
      report_failure (self, access, error);
    }
  else if (self->failing <= access)
    {
      self->failing = RPS_ACCESS_NONE;
      if (self->notice.kind == RPS_NOTICE_NOT_SAVING)
        give_notice (self, RPS_NOTICE_NONE, NULL);
    }

  return error == NULL;
}

void
rps_history_file_report_invalid (RpsHistoryFile *self, guint n_invalid)
{
  if (n_invalid <= self->notice.n_invalid)
    return;

  self->notice.n_invalid = n_invalid;
  give_notice (self, RPS_NOTICE_INVALID, NULL);
}

void
rps_history_file_prepare_to_close (RpsHistoryFile *self)
{
  self->is_closing = TRUE;
}
