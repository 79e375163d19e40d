#include "model/history.h"

#include "store/people.h"
#include "store/queries.h"
#include "store/tournaments.h"

#define RETRY_MS 3000

/* What is still to be done with the people who are marked as forgotten. */
typedef gboolean (*PendingEdit) (RpsStore *store, GError **error);

struct _RpsHistory
{
  GObject parent_instance;

  const RpsClock *clock;
  RpsHistoryFile *file;
  GListModel *people;

  RpsTournamentSeries *tournament;
  gboolean tournament_is_unsaved;
  GPtrArray *entries; /* those that wait to be saved, the oldest first, or else the last one */
  guint retry;

  PendingEdit pending;
  gboolean can_undo;
};

enum
{
  PROP_TOURNAMENT = 1,
  PROP_CAN_UNDO,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint reloaded_signal;

G_DEFINE_FINAL_TYPE (RpsHistory, rps_history, G_TYPE_OBJECT)

static void
set_can_undo (RpsHistory *self, gboolean can_undo)
{
  if (self->can_undo == can_undo)
    return;

  self->can_undo = can_undo;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
}

static RpsStore *
begin_reading (RpsHistory *self, GError **error)
{
  RpsStore *store = rps_history_file_begin (self->file, RPS_ACCESS_READ, error);

  /* An Undo that failed is tried again first, or those people would be missing. */
  if (store != NULL && self->pending == rps_people_bring_back && self->pending (store, NULL))
    self->pending = NULL;

  return store;
}

static void
end_reading (RpsHistory *self, const GError *error, guint n_invalid)
{
  if (rps_history_file_end (self->file, RPS_ACCESS_READ, error))
    rps_history_file_report_invalid (self->file, n_invalid);
}

/* The store takes no write while people are marked as forgotten, so the last edit is completed. */
static RpsStore *
begin_writing (RpsHistory *self, GError **error)
{
  RpsStore *store = rps_history_file_begin (self->file, RPS_ACCESS_WRITE, error);

  if (store == NULL)
    return NULL;

  set_can_undo (self, FALSE);
  if (self->pending != NULL && !self->pending (store, error))
    return NULL;

  self->pending = NULL;

  return store;
}

static gboolean
has_unsaved (RpsHistory *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (!rps_entry_is_saved (self->entries->pdata[i]))
      return TRUE;

  return self->tournament_is_unsaved;
}

static gboolean
write_unsaved (RpsHistory *self, GError **error)
{
  RpsStore *store = begin_writing (self, error);

  if (store == NULL ||
      (self->tournament_is_unsaved &&
       !rps_tournaments_save (store, rps_tournament_series_get_bracket (self->tournament),
                              rps_series_get_tag (RPS_SERIES (self->tournament)), error)))
    return FALSE;

  self->tournament_is_unsaved = FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    if (!rps_entry_save (self->entries->pdata[i], store, error))
      return FALSE;

  return TRUE;
}

static void on_retry (gpointer data);

static void
retry_later (RpsHistory *self)
{
  if (self->retry == 0)
    self->retry = self->clock->add (RETRY_MS, on_retry, self);
}

static void
flush (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;

  if (has_unsaved (self))
    {
      write_unsaved (self, &error);
      if (!rps_history_file_end (self->file, RPS_ACCESS_WRITE, error))
        {
          retry_later (self);
          return;
        }
    }

  rps_clock_clear (self->clock, &self->retry);
  if (self->entries->len > 1)
    g_ptr_array_remove_range (self->entries, 0, self->entries->len - 1);
}

static void
on_retry (gpointer data)
{
  RPS_HISTORY (data)->retry = 0;
  flush (data);
}

/* All that is in memory goes into the new file. */
static void
on_file_replaced (RpsHistory *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      RpsEntry *entry = self->entries->pdata[i];

      entry->id = 0;
      entry->n_saved = 0;
    }

  self->tournament_is_unsaved = self->tournament != NULL;
  if (has_unsaved (self))
    retry_later (self);
}

static void
reload_after_edit (RpsHistory *self)
{
  /* An edit of the file cannot have touched a tournament that is not in it. */
  if (!self->tournament_is_unsaved)
    g_clear_object (&self->tournament);

  rps_history_reload (self);
}

static void
rps_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TOURNAMENT)
    g_value_set_object (value, RPS_HISTORY (object)->tournament);
  else
    g_value_set_boolean (value, RPS_HISTORY (object)->can_undo);
}

static void
rps_history_finalize (GObject *object)
{
  RpsHistory *self = RPS_HISTORY (object);

  rps_clock_clear (self->clock, &self->retry);
  g_ptr_array_unref (self->entries);
  g_clear_object (&self->tournament);
  g_object_unref (self->people);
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
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  reloaded_signal = g_signal_new ("reloaded", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
rps_history_init (RpsHistory *self)
{
  self->people = rps_list_new (NULL);
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
  self->pending = rps_people_erase_forgotten; /* a run that was killed may have left some */
}

RpsHistory *
rps_history_new (const char *path, const RpsClock *clock)
{
  RpsHistory *self = g_object_new (RPS_TYPE_HISTORY, NULL);

  self->clock = clock;
  self->file = rps_history_file_new (path);
  g_signal_connect_object (self->file, "replaced", G_CALLBACK (on_file_replaced), self,
                           G_CONNECT_SWAPPED);

  return self;
}

RpsHistoryFile *
rps_history_get_file (RpsHistory *self)
{
  return self->file;
}

void
rps_history_reload (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;
  RpsStore *store = begin_reading (self, &error);
  GArray *people = store != NULL ? rps_people_list (store, &error) : NULL;
  RpsTournament tournament;
  gint64 tag = people != NULL && self->tournament == NULL
                   ? rps_tournaments_load (store, &tournament, &error)
                   : 0;

  end_reading (self, error, 0);

  if (tag != 0)
    self->tournament = rps_tournament_series_new (&tournament, tag);

  rps_list_set_values (self->people, people);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
  g_signal_emit (self, reloaded_signal, 0);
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
  self->tournament_is_unsaved = TRUE;
  flush (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
}

void
rps_history_save (RpsHistory *self, RpsEntry *entry)
{
  rps_entry_ref (entry);
  g_ptr_array_remove (self->entries, entry);
  g_ptr_array_add (self->entries, entry);
  flush (self);
}

gboolean
rps_history_holds (RpsHistory *self, const RpsEntry *entry)
{
  return g_ptr_array_find (self->entries, entry, NULL);
}

RpsEntry *
rps_history_find_unfinished (RpsHistory *self, gint64 id, gint64 tag)
{
  g_autoptr (RpsEntry) stored = NULL;

  /* What is in memory is later than what is stored. */
  for (guint i = self->entries->len; i-- > 0;)
    {
      RpsEntry *entry = self->entries->pdata[i];

      if ((id == 0 || id == entry->id) && (tag == 0 || tag == entry->tournament) &&
          rps_match_get_n_rounds (entry->match) > 0 && !rps_match_is_over (entry->match))
        return rps_entry_ref (entry);
    }

  stored = rps_history_find (self, (RpsQuery){ RPS_ORDER_UNFINISHED, .id = id, .tournament = tag });

  /* It may have ended since it was last saved. */
  for (guint i = 0; i < self->entries->len && stored != NULL; i++)
    if (((RpsEntry *) self->entries->pdata[i])->id == stored->id)
      return NULL;

  return g_steal_pointer (&stored);
}

RpsEntry *
rps_history_find (RpsHistory *self, RpsQuery query)
{
  g_autoptr (GError) error = NULL;
  guint n_invalid = 0;
  RpsStore *store = begin_reading (self, &error);
  RpsEntry *entry = store != NULL ? rps_query_first (store, query, &n_invalid, &error) : NULL;

  end_reading (self, error, n_invalid);

  return entry;
}

GPtrArray *
rps_history_dup_past (RpsHistory *self, const RpsEntry *entry)
{
  g_autoptr (GError) error = NULL;
  guint n_invalid = 0;
  RpsStore *store = begin_reading (self, &error);
  GPtrArray *past = store != NULL ? rps_query_past (store, entry, &n_invalid, &error) : NULL;

  end_reading (self, error, n_invalid);

  return past;
}

RpsTally
rps_history_get_standing (RpsHistory *self, const RpsSetup *setup)
{
  g_autoptr (GError) error = NULL;
  RpsStore *store = rps_history_file_is_failing (self->file) ? NULL : begin_reading (self, &error);
  RpsTally standing = { 0 };

  if (store != NULL)
    rps_people_get_standing (store, setup, &standing, &error);
  if (error != NULL)
    end_reading (self, error, 0);

  return standing;
}

static gboolean
includes (const RpsPlayer *players, guint n_players, const RpsPlayer *person)
{
  for (guint i = 0; i < n_players; i++)
    if (person == NULL || rps_player_equal (person, &players[i]))
      return TRUE;

  return FALSE;
}

gboolean
rps_history_forget (RpsHistory *self, const RpsPlayer *person)
{
  const RpsTournament *bracket = rps_tournament_series_get_bracket (self->tournament);
  g_autoptr (GError) error = NULL;
  RpsStore *store;

  flush (self); /* so that Undo brings back all of it */
  store = begin_writing (self, &error);
  if (store != NULL)
    rps_people_forget (store, person, &error);
  if (!rps_history_file_end (self->file, RPS_ACCESS_EDIT, error))
    return FALSE;

  if (bracket != NULL && includes (bracket->roster.people, bracket->roster.len, person))
    self->tournament_is_unsaved = FALSE;

  for (guint i = self->entries->len; i-- > 0;)
    if (includes (rps_match_get_setup (((RpsEntry *) self->entries->pdata[i])->match)->players,
                  RPS_N_SIDES, person))
      g_ptr_array_remove_index (self->entries, i);

  self->pending = rps_people_erase_forgotten;
  set_can_undo (self, TRUE);
  reload_after_edit (self);

  return TRUE;
}

gboolean
rps_history_can_undo (RpsHistory *self)
{
  return self->can_undo;
}

void
rps_history_undo (RpsHistory *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->can_undo)
    return;

  self->pending = rps_people_bring_back;
  set_can_undo (self, FALSE);
  begin_writing (self, &error);
  rps_history_file_end (self->file, RPS_ACCESS_EDIT, error);
  reload_after_edit (self);
}

void
rps_history_commit (RpsHistory *self)
{
  /* After a failure the people stay hidden, and the next write tries again. */
  if (self->can_undo)
    begin_writing (self, NULL);
}

void
rps_history_close (RpsHistory *self)
{
  rps_history_file_prepare_to_close (self->file);
  flush (self);

  /* The first try may only have found the file damaged, and set it aside. */
  if (!rps_history_file_is_failing (self->file))
    flush (self);

  /* The last edit is completed, but no file is made for that. */
  if (self->pending != NULL && begin_reading (self, NULL) != NULL)
    begin_writing (self, NULL);
}
