#include <glib/gi18n.h>

#include "model/history-private.h"
#include "store/people.h"
#include "text/record-words.h"

#define TIMEOUT_MS 50
#define LAST_TIMEOUT_MS 1000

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

gboolean
rps_history_conclude (RpsHistory *self, Job job, const GError *error)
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

/* Any reader may hold a lock for a moment as it comes and goes. A lasting one is waited for once,
 * and again at the last chance. */
static guint
get_timeout (RpsHistory *self)
{
  if (self->is_last_chance)
    return LAST_TIMEOUT_MS;

  return self->failing == JOB_NONE ? TIMEOUT_MS : 0;
}

gboolean
rps_history_open_for (RpsHistory *self, Job job, GError **error)
{
  if (self->store != NULL)
    rps_store_set_timeout (self->store, get_timeout (self));
  else if (job == JOB_WRITE || rps_store_exists (self->path))
    self->store = rps_store_open (self->path, get_timeout (self), error);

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
  if (self->store != NULL ||
      (self->fate == FATE_BRING_BACK && rps_history_open_for (self, JOB_WRITE, NULL)))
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

void
rps_history_prepare_to_close (RpsHistory *self)
{
  g_return_if_fail (RPS_IS_HISTORY (self));

  self->is_last_chance = TRUE;
}

gboolean
rps_history_save (RpsHistory *self, RpsEntry *entry)
{
  g_autoptr (GError) error = NULL;

  if (rps_history_open_for (self, JOB_WRITE, &error) && settle (self, &error))
    rps_entry_save (entry, self->store, &error);

  return rps_history_conclude (self, JOB_WRITE, error);
}

gboolean
rps_history_save_tournament (RpsHistory *self, const RpsTournament *tournament, gint64 tag)
{
  g_autoptr (GError) error = NULL;

  if (rps_history_open_for (self, JOB_WRITE, &error) && settle (self, &error))
    rps_tournaments_save (self->store, tournament, tag, &error);

  return rps_history_conclude (self, JOB_WRITE, error);
}

gboolean
rps_history_is_failing (RpsHistory *self)
{
  g_return_val_if_fail (RPS_IS_HISTORY (self), FALSE);

  return self->failing != JOB_NONE;
}

/* The player asked for this, so a failure is told even if one has been already. */
static gboolean
conclude_request (RpsHistory *self, const GError *error)
{
  g_autofree char *text = NULL;

  if (error == NULL || error->code == RPS_STORE_ERROR_DAMAGED)
    return rps_history_conclude (self, JOB_WRITE, error);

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

  if (rps_history_open_for (self, JOB_WRITE, &error) && settle (self, &error) &&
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
  if (rps_history_open_for (self, JOB_WRITE, &error))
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
rps_history_report_invalid (RpsHistory *self, guint n_invalid)
{
  g_autofree char *text = rps_words_invalid (n_invalid);

  if (n_invalid > self->n_reported)
    {
      self->n_reported = n_invalid;
      give_notice (self, text);
    }
}
