#include "model/people/name-change.h"

#include "model/people/saved-names.h"

struct _RpsNameChange
{
  RpsPeople *people;
  RpsHistory *history;
  GSettings *settings;
  RpsEdit edit; /* only its kind and its names */
  RpsSavedNames saved;

  gboolean is_made;     /* of a renaming */
  RpsPerson *displaced; /* who had the name that was given, or NULL */

  GPtrArray *removed; /* who were merged or forgotten */
  GArray *names;      /* that they had */
};

void
rps_name_change_turn (RpsNameChange *self, gboolean back)
{
  const RpsPlayer *from = back ? &self->edit.other : &self->edit.person;
  const RpsPlayer *to = back ? &self->edit.person : &self->edit.other;
  g_autoptr (RpsPerson) person = NULL;
  g_autoptr (RpsPerson) holder = NULL;

  if (self->edit.kind != RPS_EDIT_RENAME || self->is_made != back)
    return;

  self->is_made = !back;
  person = rps_people_get (self->people, from);
  holder = rps_people_get (self->people, to);
  if (holder != person)
    rps_people_rename (self->people, holder, from);

  rps_history_rename (self->history, from, to);
  rps_people_rename (self->people, person, to);
  if (self->displaced != NULL)
    rps_people_rename (self->people, self->displaced, from);

  g_clear_object (&self->displaced);
  if (holder != person)
    self->displaced = g_steal_pointer (&holder);
}

static void
remove_people (RpsNameChange *self)
{
  const RpsEdit *edit = &self->edit;
  G_GNUC_UNUSED g_autoptr (RpsPerson) heir =
      edit->kind == RPS_EDIT_MERGE ? rps_people_get (self->people, &edit->other) : NULL;

  if (edit->kind == RPS_EDIT_CLEAR)
    g_ptr_array_extend_and_steal (self->removed, rps_people_get_all (self->people));
  else if (edit->kind != RPS_EDIT_RENAME)
    g_ptr_array_add (self->removed, rps_people_get (self->people, &edit->person));

  for (guint i = 0; i < self->removed->len; i++)
    {
      g_array_append_vals (self->names, rps_person_get_player (self->removed->pdata[i]), 1);
      rps_people_rename (self->people, self->removed->pdata[i], &edit->other);
    }
}

RpsNameChange *
rps_name_change_new (RpsPeople *people,
                     RpsHistory *history,
                     GSettings *settings,
                     const RpsEdit *edit)
{
  RpsNameChange *self = g_new (RpsNameChange, 1);

  *self = (RpsNameChange){ people, history, settings, { edit->kind, edit->person, edit->other } };
  self->removed = g_ptr_array_new_with_free_func (g_object_unref);
  self->names = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));

  rps_name_change_turn (self, FALSE);
  remove_people (self);
  rps_saved_names_change (&self->saved, settings, edit);

  return self;
}

void
rps_name_change_free (RpsNameChange *self)
{
  rps_saved_names_clear (&self->saved);
  g_clear_object (&self->displaced);
  g_ptr_array_unref (self->removed);
  g_array_unref (self->names);
  g_free (self);
}

void
rps_name_change_reverse (RpsNameChange *self)
{
  rps_name_change_turn (self, TRUE);
  for (guint i = 0; i < self->removed->len; i++)
    rps_people_rename (self->people, self->removed->pdata[i],
                       &g_array_index (self->names, RpsPlayer, i));

  rps_saved_names_restore (&self->saved, self->settings, &self->edit);
}
