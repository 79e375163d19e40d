#include "model/guests/guest.h"

struct _RpsGuest
{
  GObject parent_instance;

  guint id;
  RpsPerson *person;
  RpsTrust trust;
  GHashTable *guesses;
  const RpsClock *clock;
  guint silence; /* a timer, or 0 while they are away */
};

enum
{
  PROP_NAME = 1,
  PROP_AGREED,
  PROP_AWAY,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RpsGuest, rps_guest, G_TYPE_OBJECT)

static void
notify_name (RpsGuest *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
}

static void
on_silence (gpointer self)
{
  RPS_GUEST (self)->silence = 0;
  g_object_notify_by_pspec (self, props[PROP_AWAY]);
}

static void
rps_guest_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsGuest *self = RPS_GUEST (object);

  if (id == PROP_NAME)
    g_value_set_string (value, rps_guest_get_player (self)->name);
  else
    g_value_set_boolean (value,
                         id == PROP_AGREED ? rps_guest_is_agreed (self) : rps_guest_is_away (self));
}

static void
rps_guest_finalize (GObject *object)
{
  RpsGuest *self = RPS_GUEST (object);

  rps_clock_clear (self->clock, &self->silence);
  g_hash_table_unref (self->guesses);
  g_object_unref (self->person);

  G_OBJECT_CLASS (rps_guest_parent_class)->finalize (object);
}

static void
rps_guest_class_init (RpsGuestClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_guest_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_guest_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_AGREED] = g_param_spec_boolean ("agreed", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_AWAY] = g_param_spec_boolean ("away", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_guest_init (RpsGuest *self)
{
  self->guesses = g_hash_table_new (NULL, NULL);
}

RpsGuest *
rps_guest_new (guint id, RpsPerson *person, RpsTrust trust, const RpsClock *clock)
{
  RpsGuest *self = g_object_new (RPS_TYPE_GUEST, NULL);

  self->id = id;
  self->clock = clock;
  rps_guest_set (self, person, trust);
  rps_guest_hear (self);

  return self;
}

guint
rps_guest_get_id (RpsGuest *self)
{
  return self->id;
}

RpsPerson *
rps_guest_get_person (RpsGuest *self)
{
  return rps_person_resolve (self->person);
}

const RpsPlayer *
rps_guest_get_player (RpsGuest *self)
{
  return rps_person_get_player (self->person);
}

const char *
rps_guest_get_key (RpsGuest *self)
{
  return rps_person_get_key (self->person);
}

gboolean
rps_guest_is_agreed (RpsGuest *self)
{
  return self->trust != RPS_TRUST_CLAIM;
}

gboolean
rps_guest_is_vouched (RpsGuest *self)
{
  return self->trust == RPS_TRUST_VOUCHED;
}

gboolean
rps_guest_is_away (RpsGuest *self)
{
  return self->silence == 0;
}

void
rps_guest_set (RpsGuest *self, RpsPerson *person, RpsTrust trust)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (rps_guest_is_agreed (self) != (trust != RPS_TRUST_CLAIM))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_AGREED]);
  self->trust = trust;

  if (person != NULL && person != self->person)
    {
      if (self->person != NULL)
        g_signal_handlers_disconnect_by_data (self->person, self);
      g_set_object (&self->person, person);
      g_signal_connect_object (person, "notify::name", G_CALLBACK (notify_name), self,
                               G_CONNECT_SWAPPED);
      notify_name (self);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

RpsTrust
rps_guest_get_trust (RpsGuest *self)
{
  return self->trust;
}

gboolean
rps_guest_is_merged (RpsGuest *self)
{
  return rps_guest_get_person (self) != self->person;
}

void
rps_guest_hear (RpsGuest *self)
{
  gboolean was_away = rps_guest_is_away (self);

  rps_clock_clear (self->clock, &self->silence);
  self->silence = self->clock->add (RPS_GUEST_AWAY_SECONDS * 1000, on_silence, self);
  if (was_away)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_AWAY]);
}

GHashTable *
rps_guest_get_guesses (RpsGuest *self)
{
  return self->guesses;
}

void
rps_guest_take_guesses (RpsGuest *self, RpsGuest *other)
{
  g_hash_table_unref (self->guesses);
  self->guesses = g_hash_table_ref (other->guesses);
}
