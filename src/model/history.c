#include "model/history.h"

#include "store/people.h"
#include "store/queries.h"

struct _RpsHistory
{
  GObject parent_instance;

  RpsHistoryFile *file;
  RpsSaver *saver;

  GListModel *people;
  RpsTournamentSeries *tournament;
  RpsEntry *unfinished; /* this and the next may have ended since */
  RpsEntry *unfinished_in_tournament;
  RpsEntry *current;

  guint n_changes; /* tells whether what was read is still the latest */
  gboolean is_reloading;
};

typedef struct
{
  guint n_changes;
  GArray *people;
  RpsDraw draw; /* its tag is 0 for none */
  RpsEntry *unfinished;
  RpsEntry *unfinished_in_tournament;
} Summary;

typedef struct
{
  gint64 id;
  RpsFoundFunc found;
  RpsEntry *entry;
} Search;

enum
{
  PROP_TOURNAMENT = 1,
  PROP_UNFINISHED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint reloaded_signal;

G_DEFINE_FINAL_TYPE (RpsHistory, rps_history, G_TYPE_OBJECT)

static void
set_entry (RpsEntry **field, RpsEntry *entry)
{
  if (entry != NULL)
    rps_entry_ref (entry);
  g_clear_pointer (field, rps_entry_unref);
  *field = entry;
}

/* A tournament is saved again with each of its matches, in case the file has been replaced. */
static void
save (RpsHistory *self, RpsEntry *entry)
{
  RpsDraw draw = { rps_tournament_series_get_tag (self->tournament) };
  gboolean has_draw = draw.tag != 0 && (entry == NULL || entry->tournament == draw.tag);

  if (has_draw)
    draw.tournament = *rps_tournament_series_get_bracket (self->tournament);

  self->n_changes++;
  rps_saver_add (self->saver, entry, has_draw ? &draw : NULL);
}

static void
summary_free (gpointer data)
{
  Summary *summary = data;

  g_clear_pointer (&summary->people, g_array_unref);
  set_entry (&summary->unfinished, NULL);
  set_entry (&summary->unfinished_in_tournament, NULL);
  g_free (summary);
}

static void
read_summary (RpsStore *store, gpointer data)
{
  Summary *summary = data;

  summary->people = rps_people_list (store);
  summary->unfinished = rps_query_first (store, (RpsQuery){ RPS_ORDER_UNFINISHED });

  if (rps_tournaments_load (store, 0, &summary->draw))
    summary->unfinished_in_tournament = rps_query_first (
        store, (RpsQuery){ RPS_ORDER_UNFINISHED, .tournament = summary->draw.tag });
  else
    summary->draw.tag = 0;
}

static void
take_summary (RpsHistory *self, const Summary *summary)
{
  set_entry (&self->unfinished, summary->unfinished);
  set_entry (&self->unfinished_in_tournament, summary->unfinished_in_tournament);

  if (summary->draw.tag != rps_tournament_series_get_tag (self->tournament))
    g_clear_object (&self->tournament);

  if (self->tournament != NULL)
    rps_tournament_series_set_bracket (self->tournament, &summary->draw.tournament);
  else if (summary->draw.tag != 0)
    self->tournament = rps_tournament_series_new (&summary->draw.tournament, summary->draw.tag);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);
}

/* While saving fails, memory is ahead of the file and is kept. */
static void
on_summary_read (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsHistory *self = owner;
  Summary *summary = data;

  self->is_reloading = FALSE;
  if (summary->n_changes != self->n_changes)
    {
      rps_history_reload (self);
      return;
    }

  if (succeeded)
    rps_list_set_values (self->people, g_steal_pointer (&summary->people));
  if (succeeded &&
      (rps_saver_is_done (self->saver) || (self->tournament == NULL && self->unfinished == NULL)))
    take_summary (self, summary);

  g_signal_emit (self, reloaded_signal, 0);
}

static void
search_free (gpointer search)
{
  set_entry (&((Search *) search)->entry, NULL);
  g_free (search);
}

static void
find (RpsStore *store, gpointer data)
{
  Search *search = data;

  search->entry = search->id > 0 ? rps_query_first (store, (RpsQuery){ .id = search->id }) : NULL;
}

static void
on_found (gpointer owner, gpointer search, gboolean succeeded)
{
  ((Search *) search)->found (owner, ((Search *) search)->entry);
}

/* What is in memory goes into the new file, in case it was among what could not be read. */
static void
on_file_replaced (RpsHistory *self)
{
  if (self->tournament != NULL)
    save (self, NULL);

  if (self->current != NULL)
    {
      self->current->n_saved = 0;
      save (self, self->current);
    }

  rps_history_reload (self);
}

static void
rps_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TOURNAMENT)
    g_value_set_object (value, RPS_HISTORY (object)->tournament);
  else
    g_value_set_pointer (value, rps_history_get_unfinished (RPS_HISTORY (object), 0));
}

static void
rps_history_finalize (GObject *object)
{
  RpsHistory *self = RPS_HISTORY (object);

  set_entry (&self->unfinished, NULL);
  set_entry (&self->unfinished_in_tournament, NULL);
  set_entry (&self->current, NULL);
  g_clear_object (&self->tournament);
  g_object_unref (self->people);
  g_object_unref (self->saver);
  g_object_unref (self->file);

  G_OBJECT_CLASS (rps_history_parent_class)->finalize (object);
}

static void
rps_history_class_init (RpsHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_history_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_history_finalize;

  props[PROP_TOURNAMENT] =
      g_param_spec_object ("tournament", NULL, NULL, RPS_TYPE_TOURNAMENT_SERIES, G_PARAM_READABLE);
  props[PROP_UNFINISHED] = g_param_spec_pointer ("unfinished", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  reloaded_signal = g_signal_new ("reloaded", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rps_history_init (RpsHistory *self)
{
  self->people = rps_list_new (NULL);
}

RpsHistory *
rps_history_new (const char *path, const RpsClock *clock)
{
  RpsHistory *self = g_object_new (RPS_TYPE_HISTORY, NULL);

  self->file = rps_history_file_new (path);
  self->saver = rps_saver_new (self->file, clock);
  g_signal_connect_object (self->file, "replaced", G_CALLBACK (on_file_replaced), self,
                           G_CONNECT_SWAPPED);

  return self;
}

RpsHistoryFile *
rps_history_get_file (RpsHistory *self)
{
  return self->file;
}

RpsSaver *
rps_history_get_saver (RpsHistory *self)
{
  return self->saver;
}

void
rps_history_run (RpsHistory *self, const RpsJob *job, gpointer owner, gpointer data)
{
  rps_saver_flush (self->saver);
  rps_history_file_run (self->file, job, owner, data);
}

void
rps_history_reload (RpsHistory *self)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_summary, on_summary_read, summary_free };

  if (self->is_reloading)
    return;

  self->is_reloading = TRUE;
  rps_history_run (self, &job, self, g_memdup2 (&(Summary){ self->n_changes }, sizeof (Summary)));
}

void
rps_history_invalidate (RpsHistory *self)
{
  set_entry (&self->unfinished, NULL);
  set_entry (&self->unfinished_in_tournament, NULL);
  set_entry (&self->current, NULL);
  self->n_changes++;
  rps_history_reload (self);
}

GListModel *
rps_history_get_people (RpsHistory *self)
{
  return self->people;
}

RpsTournamentSeries *
rps_history_get_tournament (RpsHistory *self)
{
  return self->tournament;
}

void
rps_history_set_tournament (RpsHistory *self, RpsTournamentSeries *tournament)
{
  g_set_object (&self->tournament, tournament);
  save (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
}

void
rps_history_save (RpsHistory *self, RpsEntry *entry)
{
  if (rps_match_get_n_rounds (entry->match) == 0)
    return;

  set_entry (&self->current, entry);
  if (!rps_match_is_over (entry->match) ||
      (self->unfinished != NULL && self->unfinished->uid == entry->uid))
    set_entry (&self->unfinished, entry);
  if (entry->tournament != 0 &&
      entry->tournament == rps_tournament_series_get_tag (self->tournament))
    set_entry (&self->unfinished_in_tournament, entry);

  save (self, entry);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);

  /* An earlier match may be the one to continue now. */
  if (rps_match_is_over (entry->match))
    rps_history_reload (self);
}

static gboolean
is_unfinished (const RpsEntry *entry, gint64 tag)
{
  return entry != NULL && !rps_match_is_over (entry->match) &&
         (tag == 0 || tag == entry->tournament);
}

RpsEntry *
rps_history_get_unfinished (RpsHistory *self, gint64 tag)
{
  const GPtrArray *waiting = rps_saver_get_entries (self->saver);
  RpsEntry *last = tag != 0 ? self->unfinished_in_tournament : self->unfinished;

  if (is_unfinished (last, tag))
    return last;

  for (guint i = waiting->len; i-- > 0;)
    if (is_unfinished (waiting->pdata[i], tag))
      return waiting->pdata[i];

  return NULL;
}

void
rps_history_find (RpsHistory *self, gint64 id, gpointer owner, RpsFoundFunc found)
{
  static const RpsJob job = { RPS_ACCESS_READ, find, on_found, search_free };

  rps_history_run (self, &job, owner, g_memdup2 (&(Search){ id, found }, sizeof (Search)));
}

static void
restore (RpsStore *store, gpointer entry)
{
  rps_batch_restore (entry, store);
}

/* The file may have been replaced since the last round of the match under way. */
void
rps_history_close (RpsHistory *self)
{
  static const RpsJob job = { RPS_ACCESS_WRITE, restore, NULL, (GDestroyNotify) rps_entry_unref };

  rps_history_file_finish (self->file);
  if (rps_saver_is_done (self->saver) && is_unfinished (self->current, 0))
    rps_history_file_run (self->file, &job, NULL, rps_entry_copy (self->current));

  rps_saver_flush (self->saver);
  rps_history_file_finish (self->file);
}
