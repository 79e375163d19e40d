#include "model/history/history-private.h"

#include "core/faces.h"
#include "core/tournament/scores.h"
#include "store/edits/tournament-edit.h"

enum
{
  PROP_TOURNAMENT = 1,
  PROP_UNFINISHED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RpsHistory, rps_history, G_TYPE_OBJECT)

void
rps_history_set_entry (RpsEntry **field, RpsEntry *entry)
{
  if (entry != NULL)
    rps_entry_ref (entry);
  g_clear_pointer (field, rps_entry_unref);
  *field = entry;
}

/* A tournament is saved again with each of its matches, in case the file has been replaced. */
void
rps_history_add_to_saver (RpsHistory *self, RpsEntry *entry)
{
  gint64 tag = self->tournament.tag;

  self->n_changes++;
  rps_saver_add (self->saver, entry,
                 tag != 0 && (entry == NULL || entry->tournament == tag) ? &self->tournament
                                                                         : NULL);
}

static void
notify_all (RpsHistory *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);
}

static void
on_written (RpsHistory *self)
{
  if (self->is_ahead && rps_saver_is_done (self->saver))
    rps_history_reload (self);
}

/* What is in memory goes into the new file, in case it was among what could not be read. */
static void
on_file_replaced (RpsHistory *self)
{
  if (self->tournament.tag != 0)
    rps_history_add_to_saver (self, NULL);

  if (self->current != NULL)
    {
      self->current->n_saved = 0;
      rps_history_add_to_saver (self, self->current);
    }
  rps_saver_send (self->saver);

  rps_history_reload (self);
}

static void
rps_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TOURNAMENT)
    g_value_set_pointer (value, (gpointer) rps_history_get_tournament (RPS_HISTORY (object)));
  else
    g_value_set_pointer (value, rps_history_get_unfinished (RPS_HISTORY (object)));
}

static void
rps_history_finalize (GObject *object)
{
  RpsHistory *self = RPS_HISTORY (object);

  rps_history_set_entry (&self->unfinished, NULL);
  rps_history_set_entry (&self->current, NULL);
  g_ptr_array_unref (self->matches);
  g_hash_table_unref (self->faces);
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

  props[PROP_TOURNAMENT] = g_param_spec_pointer ("tournament", NULL, NULL, G_PARAM_READABLE);
  props[PROP_UNFINISHED] = g_param_spec_pointer ("unfinished", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  g_signal_new ("reloaded", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("faces-changed", RPS_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rps_history_init (RpsHistory *self)
{
  self->people = rps_list_new (NULL);
  self->faces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->matches = g_ptr_array_new_with_free_func ((GDestroyNotify) rps_entry_unref);
}

RpsHistory *
rps_history_new (const char *path, const RpsClock *clock)
{
  RpsHistory *self = g_object_new (RPS_TYPE_HISTORY, NULL);

  self->clock = clock;
  self->file = rps_history_file_new (path);
  self->saver = rps_saver_new (self->file, clock);
  g_signal_connect_object (self->file, "replaced", G_CALLBACK (on_file_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->saver, "differs", G_CALLBACK (rps_history_reload), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->saver, "written", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const RpsClock *
rps_history_get_clock (RpsHistory *self)
{
  return self->clock;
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

static void
note_face (RpsHistory *self, const RpsPlayer *person, guint face)
{
  g_hash_table_insert (self->faces, rps_name_fold (person->name), GUINT_TO_POINTER (face));
}

void
rps_history_update_faces (RpsHistory *self)
{
  const GArray *chosen = rps_saver_get_faces (self->saver);

  for (guint i = 0; i < chosen->len; i++)
    note_face (self, &g_array_index (chosen, RpsPlayer, i),
               g_array_index (chosen, RpsPlayer, i).face);
  g_signal_emit_by_name (self, "faces-changed");
}

guint
rps_history_get_face (RpsHistory *self, const RpsPlayer *person)
{
  g_autofree char *key = rps_name_fold (person->name);
  guint face = person->is_stranger ? 0 : GPOINTER_TO_UINT (g_hash_table_lookup (self->faces, key));

  return face != 0 ? face : rps_faces_get_usual (person);
}

void
rps_history_set_face (RpsHistory *self, const RpsPlayer *person, guint face)
{
  RpsPlayer chooser = *person;

  g_return_if_fail (*person->name != '\0' && face >= 1 && face <= RPS_N_FACES);

  chooser.face = face;
  self->n_changes++;
  rps_saver_add_face (self->saver, &chooser);
  rps_history_update_faces (self);
  rps_history_reload (self);
}

void
rps_history_rename (RpsHistory *self, const RpsPlayer *person, const RpsPlayer *other)
{
  const GPtrArray *const lists[] = { self->matches, rps_saver_get_entries (self->saver) };
  const GArray *chosen = rps_saver_get_faces (self->saver);

  note_face (self, other, rps_history_get_face (self, person));
  for (guint i = 0; i < chosen->len; i++)
    if (rps_player_equal (&g_array_index (chosen, RpsPlayer, i), person))
      memcpy (g_array_index (chosen, RpsPlayer, i).name, other->name, sizeof other->name);

  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      rps_match_rename (((RpsEntry *) lists[list]->pdata[i])->match, person, other);
  for (guint i = 0; i < self->tournament.roster.len; i++)
    if (rps_player_equal (&self->tournament.roster.people[i], person))
      self->tournament.roster.people[i] = *other;
  if (!rps_saver_is_done (self->saver))
    rps_history_add_to_saver (self, NULL);
  notify_all (self);
}

GListModel *
rps_history_get_people (RpsHistory *self)
{
  return self->people;
}

const RpsPlayer *
rps_history_find_person (RpsHistory *self, const RpsPlayer *name)
{
  const GArray *chosen = rps_saver_get_faces (self->saver);
  const RpsPlayer *known;

  for (guint i = 0; (known = rps_list_get_value (self->people, i)) != NULL; i++)
    if (rps_player_equal (known, name))
      return known;

  /* Their face has yet to be saved. */
  for (guint i = 0; i < chosen->len; i++)
    if (rps_player_equal (&g_array_index (chosen, RpsPlayer, i), name))
      return &g_array_index (chosen, RpsPlayer, i);

  return NULL;
}

const RpsTournament *
rps_history_get_tournament (RpsHistory *self)
{
  return self->tournament.tag != 0 ? &self->tournament : NULL;
}

const RpsTournament *
rps_history_get_tournament_if (RpsHistory *self, gint64 tag)
{
  return self->tournament.tag == tag ? rps_history_get_tournament (self) : NULL;
}

void
rps_history_add_tournament (RpsHistory *self, const RpsTournament *tournament)
{
  self->tournament = *tournament;
  self->tournament.tag = (gint64) g_random_int_range (1, G_MAXINT32) << 32 | g_random_int ();
  self->tournament.id = self->tournament.tag;
  self->played = g_get_real_time ();
  g_ptr_array_set_size (self->matches, 0);
  rps_history_add_to_saver (self, NULL);
  rps_saver_send (self->saver);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
}

static void
resume (RpsStore *store, gpointer id)
{
  rps_tournaments_resume (store, *(gint64 *) id);
}

void
rps_history_resume_tournament (RpsHistory *self, gint64 id)
{
  static const RpsJob job = { RPS_ACCESS_EDIT, resume, NULL, g_free };

  rps_history_run (self, &job, NULL, g_memdup2 (&id, sizeof id));
  rps_history_invalidate (self);
}

/* Where @entry is among the tournament's matches, or else their number. */
static guint
find_match (RpsHistory *self, const RpsEntry *entry)
{
  guint i = 0;

  for (; i < self->matches->len; i++)
    {
      const RpsEntry *known = self->matches->pdata[i];

      if (known->uid == entry->uid && known->id == entry->id)
        break;
    }

  return i;
}

gboolean
rps_history_edit_tournament (RpsHistory *self, RpsEdit *edit, gboolean undo)
{
  RpsEntry **const copies[] = { &self->unfinished, &self->current };

  if (undo)
    rps_tournament_edit_undo (edit, &self->tournament, self->matches);
  else if (!rps_tournament_edit_apply (edit, &self->tournament, self->matches))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    if (*copies[i] != NULL && (*copies[i])->tournament == edit->tournament)
      {
        guint index = find_match (self, *copies[i]);

        rps_history_set_entry (copies[i],
                               index < self->matches->len ? self->matches->pdata[index] : NULL);
      }

  self->played = g_get_real_time ();
  rps_history_add_to_saver (self, NULL);
  if (undo && !edit->is_too_late && edit->match != NULL)
    rps_history_add_to_saver (self, edit->match);

  rps_saver_send (self->saver);
  rps_history_reload (self);
  notify_all (self);

  return TRUE;
}

/* @entry takes the place of the copy that was read from the file. */
static void
add_to_tournament (RpsHistory *self, RpsEntry *entry)
{
  guint i = find_match (self, entry);

  g_ptr_array_set_size (self->matches, MAX (self->matches->len, i + 1));
  rps_history_set_entry ((RpsEntry **) &self->matches->pdata[i], entry);
  rps_scores_record (&self->tournament, entry->match, entry->uid);
  self->played = g_get_real_time ();
}

void
rps_history_save (RpsHistory *self, RpsEntry *entry)
{
  if (rps_match_get_n_rounds (entry->match) == 0)
    return;

  rps_history_set_entry (&self->current, entry);
  if (!rps_match_is_over (entry->match) ||
      (self->unfinished != NULL && self->unfinished->uid == entry->uid))
    rps_history_set_entry (&self->unfinished, entry);
  if (rps_history_get_tournament_if (self, entry->tournament) != NULL)
    add_to_tournament (self, entry);
  rps_history_add_to_saver (self, entry);
  rps_saver_send (self->saver);
}

void
rps_history_announce (RpsHistory *self, RpsEntry *entry)
{
  if (rps_match_get_n_rounds (entry->match) == 0)
    return;

  if (rps_history_get_tournament_if (self, entry->tournament) != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TOURNAMENT]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNFINISHED]);

  /* An earlier match may be the one to continue now. */
  if (rps_match_is_over (entry->match))
    rps_history_reload (self);
}

gboolean
rps_history_can_continue (RpsHistory *self, const RpsEntry *entry)
{
  const RpsTournament *tournament =
      entry != NULL ? rps_history_get_tournament_if (self, entry->tournament) : NULL;

  return entry != NULL && !rps_match_is_over (entry->match) &&
         (tournament == NULL || rps_scores_agree (tournament, entry->match, entry->uid));
}

RpsEntry *
rps_history_get_unfinished (RpsHistory *self)
{
  const GPtrArray *waiting = rps_saver_get_entries (self->saver);

  if (rps_history_can_continue (self, self->unfinished))
    return self->unfinished;
  for (guint i = waiting->len; i-- > 0;)
    if (rps_history_can_continue (self, waiting->pdata[i]))
      return waiting->pdata[i];

  return NULL;
}

RpsEntry *
rps_history_find_in_tournament (RpsHistory *self, const RpsPlayer *players)
{
  for (guint i = self->matches->len; i-- > 0;)
    {
      RpsEntry *entry = self->matches->pdata[i];

      if (rps_history_can_continue (self, entry) &&
          rps_setup_is_between (rps_match_get_setup (entry->match), players))
        return entry;
    }

  return NULL;
}

static void
restore (RpsStore *store, gpointer entry)
{
  rps_batch_restore (entry, store);
}

/* The file may have been replaced since the last round of the match or the tournament under way. */
void
rps_history_close (RpsHistory *self)
{
  static const RpsJob job = { RPS_ACCESS_WRITE, restore, NULL, (GDestroyNotify) rps_entry_unref };

  if (self->played != 0)
    rps_history_reload (self);

  rps_history_file_finish (self->file);
  if (rps_saver_is_done (self->saver) && rps_history_can_continue (self, self->current))
    rps_history_file_run (self->file, &job, NULL, rps_entry_copy (self->current));

  rps_saver_flush (self->saver);
  rps_history_file_finish (self->file);
}
