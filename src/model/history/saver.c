#include "model/history/saver.h"

#include "core/tournament/merge.h"

#define RETRY_MS 3000
#define LATE_MS 1000

/* One try. It is made when something first waits for it, and gets its batch when it is sent off. */
typedef struct
{
  RpsHistoryFile *file;
  const RpsClock *clock;
  guint late; /* a timer */
  RpsBatch *batch;
  GPtrArray *originals; /* of the batch's entries */
  guint n_faces;        /* that had ever been chosen by then */
} Write;

struct _RpsSaver
{
  GObject parent_instance;

  RpsHistoryFile *file;
  const RpsClock *clock;
  GPtrArray *entries;
  GArray *tournaments;
  GArray *faces;
  guint n_faces_saved; /* all that have left that list */

  Write *next; /* or NULL, if all has been sent off */
  gboolean is_held;
  guint n_writing;
  guint retry;
};

static guint written_signal;
static guint differs_signal;

G_DEFINE_FINAL_TYPE (RpsSaver, rps_saver, G_TYPE_OBJECT)

static void
on_late (gpointer data)
{
  Write *write = data;

  write->late = 0;
  rps_history_file_report_slow (write->file);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  rps_clock_clear (write->clock, &write->late);
  g_clear_pointer (&write->batch, rps_batch_free);
  g_clear_pointer (&write->originals, g_ptr_array_unref);
  g_free (write);
}

static void
plan_write (RpsSaver *self)
{
  if (self->next != NULL)
    return;

  self->next = g_new (Write, 1);
  *self->next = (Write){ self->file, self->clock };
  self->next->late = self->clock->add (LATE_MS, on_late, self->next);
}

/* The copy of @tournament that waits, if there is one. If it @is_written, not a later one. */
static void
remove_tournament (RpsSaver *self, const RpsTournament *tournament, gboolean is_written)
{
  for (guint i = self->tournaments->len; i-- > 0;)
    {
      const RpsTournament *waiting = &g_array_index (self->tournaments, RpsTournament, i);

      if (waiting->id == tournament->id &&
          (!is_written || rps_merge_compare (waiting, tournament) == 0))
        g_array_remove_index (self->tournaments, i);
    }
}

static void
mark_saved (RpsSaver *self, const Write *write)
{
  for (guint i = 0; i < write->originals->len; i++)
    {
      const RpsEntry *copy = write->batch->entries->pdata[i];
      RpsEntry *entry = write->originals->pdata[i];

      entry->id = copy->id;
      entry->played = copy->played;
      entry->n_saved = rps_match_get_n_rounds (copy->match);
      entry->saved_outcome = rps_match_get_outcome (copy->match);

      /* After Finish and Keep Playing, an entry may have left the list because an earlier write
       * matched it. This write has changed the file since, so the entry goes back in. */
      if (rps_entry_is_saved (entry))
        g_ptr_array_remove (self->entries, entry);
      else if (!g_ptr_array_find (self->entries, entry, NULL))
        rps_saver_add (self, entry, NULL);
    }

  for (guint i = 0; i < write->batch->tournaments->len; i++)
    remove_tournament (self, &g_array_index (write->batch->tournaments, RpsTournament, i), TRUE);

  g_array_remove_range (self->faces, 0, write->n_faces - self->n_faces_saved);
  self->n_faces_saved = write->n_faces;
}

static void
on_retry (gpointer data)
{
  RPS_SAVER (data)->retry = 0;
  rps_saver_flush (data);
}

static void
write_batch (RpsStore *store, gpointer write)
{
  rps_batch_write (((Write *) write)->batch, store);
}

static void
on_written (gpointer owner, gpointer write, gboolean succeeded)
{
  RpsSaver *self = owner;

  if (succeeded)
    mark_saved (self, write);

  if (--self->n_writing == 0 && self->next != NULL)
    rps_saver_flush (self);
  else if (!succeeded && self->n_writing == 0)
    {
      plan_write (self);
      self->retry = self->clock->add (RETRY_MS, on_retry, self);
    }

  if (succeeded && ((Write *) write)->batch->differs)
    g_signal_emit (self, differs_signal, 0);
  g_signal_emit (self, written_signal, 0);
}

static void
rps_saver_finalize (GObject *object)
{
  RpsSaver *self = RPS_SAVER (object);

  rps_clock_clear (self->clock, &self->retry);
  g_clear_pointer (&self->next, write_free);
  g_array_unref (self->faces);
  g_array_unref (self->tournaments);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->file);

  G_OBJECT_CLASS (rps_saver_parent_class)->finalize (object);
}

static void
rps_saver_class_init (RpsSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_saver_finalize;

  differs_signal = g_signal_new ("differs", RPS_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  written_signal = g_signal_new ("written", RPS_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rps_saver_init (RpsSaver *self)
{
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->tournaments = g_array_new (FALSE, FALSE, sizeof (RpsTournament));
  self->faces = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
}

RpsSaver *
rps_saver_new (RpsHistoryFile *file, const RpsClock *clock)
{
  RpsSaver *self = g_object_new (RPS_TYPE_SAVER, NULL);

  self->file = g_object_ref (file);
  self->clock = clock;

  return self;
}

void
rps_saver_add (RpsSaver *self, RpsEntry *entry, const RpsTournament *tournament)
{
  if (entry != NULL && rps_entry_is_saved (entry) && !g_ptr_array_find (self->entries, entry, NULL))
    return;

  if (entry != NULL)
    {
      rps_entry_ref (entry);
      g_ptr_array_remove (self->entries, entry);
      g_ptr_array_add (self->entries, entry);
    }

  if (tournament != NULL)
    {
      remove_tournament (self, tournament, FALSE);
      g_array_append_val (self->tournaments, *tournament);
    }

  plan_write (self);
}

void
rps_saver_add_face (RpsSaver *self, const RpsPlayer *person)
{
  g_array_append_vals (self->faces, person, 1);
  plan_write (self);
}

void
rps_saver_send (RpsSaver *self)
{
  if (self->n_writing == 0)
    rps_saver_flush (self);
}

void
rps_saver_flush (RpsSaver *self)
{
  static const RpsJob job = { RPS_ACCESS_WRITE, write_batch, on_written, write_free };
  Write *write = self->is_held ? NULL : g_steal_pointer (&self->next);

  if (write == NULL)
    return;

  write->batch = rps_saver_dup_batch (self);
  write->n_faces = self->n_faces_saved + self->faces->len;
  write->originals = g_ptr_array_copy (self->entries, (GCopyFunc) (GCallback) rps_entry_ref, NULL);
  rps_clock_clear (self->clock, &self->retry);
  self->n_writing++;
  rps_history_file_run (self->file, &job, self, write);
}

void
rps_saver_hold (RpsSaver *self, gboolean is_held)
{
  self->is_held = is_held;
  rps_saver_send (self);
}

gboolean
rps_saver_is_done (RpsSaver *self)
{
  return self->next == NULL && self->n_writing == 0;
}

const GPtrArray *
rps_saver_get_entries (RpsSaver *self)
{
  return self->entries;
}

const GArray *
rps_saver_get_faces (RpsSaver *self)
{
  return self->faces;
}

RpsBatch *
rps_saver_dup_batch (RpsSaver *self)
{
  RpsBatch *batch = rps_batch_new ();

  for (guint i = 0; i < self->entries->len; i++)
    g_ptr_array_add (batch->entries, rps_entry_copy (self->entries->pdata[i]));
  g_array_append_vals (batch->tournaments, self->tournaments->data, self->tournaments->len);
  g_array_append_vals (batch->faces, self->faces->data, self->faces->len);

  return batch;
}
