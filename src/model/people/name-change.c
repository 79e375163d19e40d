#include "model/people/name-change.h"

void
rps_name_change_clear (RpsNameChange *self)
{
  g_clear_pointer (&self->people, g_ptr_array_unref);
  g_clear_pointer (&self->names, g_array_unref);
  g_clear_object (&self->displaced);
}

void
rps_name_change_rename (RpsNameChange *self,
                        RpsPeople *people,
                        RpsHistory *history,
                        const RpsEdit *edit,
                        gboolean back)
{
  const RpsPlayer *from = back ? &edit->other : &edit->person;
  const RpsPlayer *to = back ? &edit->person : &edit->other;
  g_autoptr (RpsPerson) person = rps_people_get (people, from);
  g_autoptr (RpsPerson) holder = rps_people_get (people, to);

  if (holder != person)
    rps_people_rename (people, holder, from);
  rps_history_rename (history, from, to);
  rps_people_rename (people, person, to);
  if (self->displaced != NULL)
    rps_people_rename (people, self->displaced, from);
  g_clear_object (&self->displaced);
  if (holder != person)
    self->displaced = g_steal_pointer (&holder);
}

void
rps_name_change_remove (RpsNameChange *self, RpsPeople *people, const RpsEdit *edit)
{
  G_GNUC_UNUSED g_autoptr (RpsPerson) heir =
      edit->kind == RPS_EDIT_MERGE ? rps_people_get (people, &edit->other) : NULL;

  if (edit->kind == RPS_EDIT_CLEAR)
    self->people = rps_people_get_all (people);
  else
    g_ptr_array_add (self->people = g_ptr_array_new_with_free_func (g_object_unref),
                     rps_people_get (people, &edit->person));

  self->names = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
  for (guint i = 0; i < self->people->len; i++)
    {
      g_array_append_vals (self->names, rps_person_get_player (self->people->pdata[i]), 1);
      rps_people_rename (people, self->people->pdata[i], &edit->other);
    }
}

void
rps_name_change_restore (RpsNameChange *self, RpsPeople *people)
{
  for (guint i = 0; self->people != NULL && i < self->people->len; i++)
    rps_people_rename (people, self->people->pdata[i], &g_array_index (self->names, RpsPlayer, i));
}
