#include "model/people/person.h"

struct _RpsPerson
{
  GObject parent_instance;

  RpsPlayer player;
  char *key;
  GHashTable *index; /* that has them under their key, or NULL */
  RpsPerson *heir;   /* whom they were merged into, or NULL */
  gboolean is_forgotten;
};

struct _RpsPeople
{
  GHashTable *index;
};

static GParamSpec *name_property;

G_DEFINE_FINAL_TYPE (RpsPerson, rps_person, G_TYPE_OBJECT)

static RpsPerson *
get_last_heir (RpsPerson *self)
{
  return self->heir != NULL ? get_last_heir (self->heir) : self;
}

static void
notify_name (RpsPerson *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), name_property);
}

static void
set_name (RpsPerson *self, const RpsPlayer *name, GHashTable *index)
{
  self->player = *name;
  self->player.is_stranger = index == NULL;
  g_free (self->key);
  self->key = rps_name_fold (self->player.name);
  self->index = index != NULL ? g_hash_table_ref (index) : NULL;
  if (index != NULL)
    g_hash_table_insert (index, self->key, self);
}

/* Afterwards they have no heir, and cannot be found by name. */
static void
detach (RpsPerson *self)
{
  if (self->index != NULL)
    g_hash_table_remove (self->index, self->key);
  g_clear_pointer (&self->index, g_hash_table_unref);
  if (self->heir != NULL)
    g_signal_handlers_disconnect_by_func (self->heir, notify_name, self);
  g_clear_object (&self->heir);
}

static void
rps_person_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsPerson *person = rps_person_resolve (RPS_PERSON (object));

  g_value_set_string (value, person != NULL ? person->player.name : NULL);
}

static void
rps_person_finalize (GObject *object)
{
  detach (RPS_PERSON (object));
  g_free (RPS_PERSON (object)->key);

  G_OBJECT_CLASS (rps_person_parent_class)->finalize (object);
}

static void
rps_person_class_init (RpsPersonClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_person_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_person_finalize;

  name_property = g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, name_property);
}

static void
rps_person_init (RpsPerson *self)
{
}

RpsPerson *
rps_person_new_stranger (const RpsPlayer *name)
{
  RpsPerson *self = g_object_new (RPS_TYPE_PERSON, NULL);

  set_name (self, name, NULL);

  return self;
}

RpsPerson *
rps_person_resolve (RpsPerson *self)
{
  return get_last_heir (self)->is_forgotten ? NULL : get_last_heir (self);
}

const RpsPlayer *
rps_person_get_player (RpsPerson *self)
{
  return &get_last_heir (self)->player;
}

const char *
rps_person_get_key (RpsPerson *self)
{
  return get_last_heir (self)->key;
}

void
rps_person_amend (RpsPerson *self, const RpsPlayer *same)
{
  g_return_if_fail (rps_player_equal (&self->player, same));

  self->player = *same;
  self->player.is_stranger = self->index == NULL;
  notify_name (self);
}

RpsPeople *
rps_people_new (void)
{
  RpsPeople *self = g_new (RpsPeople, 1);

  self->index = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

void
rps_people_free (RpsPeople *self)
{
  g_hash_table_unref (self->index);
  g_free (self);
}

static RpsPerson *
find (RpsPeople *self, const RpsPlayer *name)
{
  g_autofree char *key = rps_name_fold (name->name);

  return g_hash_table_lookup (self->index, key);
}

RpsPerson *
rps_people_get (RpsPeople *self, const RpsPlayer *name)
{
  RpsPerson *person = find (self, name);

  if (person != NULL)
    return g_object_ref (person);

  person = g_object_new (RPS_TYPE_PERSON, NULL);
  set_name (person, name, self->index);

  return person;
}

RpsPerson *
rps_people_meet (RpsPeople *self, const RpsPlayer *name)
{
  RpsPerson *person = rps_people_get (self, name);

  rps_people_rename (self, person, name);

  return person;
}

GPtrArray *
rps_people_get_all (RpsPeople *self)
{
  g_autoptr (GList) people = g_hash_table_get_values (self->index);
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *each = people; each != NULL; each = each->next)
    g_ptr_array_add (all, g_object_ref (each->data));

  return all;
}

void
rps_people_rename (RpsPeople *self, RpsPerson *person, const RpsPlayer *name)
{
  if (person->index != NULL && g_str_equal (person->player.name, name->name))
    return;

  detach (person);
  person->is_forgotten = rps_player_is_forgotten (name);
  if (g_set_object (&person->heir, find (self, name)))
    g_signal_connect_swapped (person->heir, "notify::name", G_CALLBACK (notify_name), person);
  else if (!person->is_forgotten)
    set_name (person, name, self->index);
  notify_name (person);
}
