#include "model/guests/guest.h"

/* The facts are the properties before it. */
#define PROP_NAME (RPS_GUEST_WISH + 1)

struct _RpsGuest
{
  GObject parent_instance;

  guint id;
  RpsPerson *person;
  guint facts[PROP_NAME];
  char *ticket;
  GHashTable *choices;
  const RpsClock *clock;
  guint silence;          /* a timer, or 0 once they have gone */
  gboolean is_challenged; /* since they were last heard */
};

static GParamSpec *props[PROP_NAME + 1];

G_DEFINE_FINAL_TYPE (RpsGuest, rps_guest, G_TYPE_OBJECT)

static void
notify_name (RpsGuest *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
}

static void
on_silence (gpointer data)
{
  RpsGuest *self = data;

  self->silence = 0;
  rps_guest_set_presence (self, self->facts[RPS_GUEST_PRESENCE] + 1);
}

static void
wait_for (RpsGuest *self, guint seconds)
{
  rps_clock_clear (self->clock, &self->silence);
  if (seconds > 0)
    self->silence = self->clock->add (seconds * 1000, on_silence, self);
}

static void
rps_guest_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_NAME)
    g_value_set_string (value, rps_guest_get_player (RPS_GUEST (object))->name);
  else
    g_value_set_uint (value, RPS_GUEST (object)->facts[id]);
}

static void
rps_guest_finalize (GObject *object)
{
  RpsGuest *self = RPS_GUEST (object);

  wait_for (self, 0);
  g_free (self->ticket);
  g_hash_table_unref (self->choices);
  g_object_unref (self->person);

  G_OBJECT_CLASS (rps_guest_parent_class)->finalize (object);
}

static void
rps_guest_class_init (RpsGuestClass *klass)
{
  static const char *const names[PROP_NAME] = {
    [RPS_GUEST_TRUST] = "trust",           [RPS_GUEST_PRESENCE] = "presence",
    [RPS_GUEST_CLAIM] = "claim",           [RPS_GUEST_OUTSIDE] = "outside",
    [RPS_GUEST_PLAYING] = "playing",       [RPS_GUEST_WATCHING] = "watching",
    [RPS_GUEST_REMOTE] = "remote",         [RPS_GUEST_CHOICES] = "choices",
    [RPS_GUEST_CHALLENGES] = "challenges", [RPS_GUEST_WISH] = "wish",
  };

  G_OBJECT_CLASS (klass)->get_property = rps_guest_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_guest_finalize;

  for (guint fact = 1; fact < PROP_NAME; fact++)
    props[fact] = g_param_spec_uint (names[fact], NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), G_N_ELEMENTS (props), props);
}

static void
rps_guest_init (RpsGuest *self)
{
  self->choices = g_hash_table_new (NULL, NULL);
}

RpsGuest *
rps_guest_new (guint id, RpsPerson *person, RpsTrust trust, const RpsClock *clock)
{
  RpsGuest *self = g_object_new (RPS_TYPE_GUEST, NULL);

  self->id = id;
  self->clock = clock;
  rps_guest_set_person (self, person, trust);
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
  return self->facts[RPS_GUEST_TRUST] != RPS_TRUST_CLAIM;
}

void
rps_guest_vouch (RpsGuest *self)
{
  if (rps_guest_is_agreed (self))
    rps_guest_set_fact (self, RPS_GUEST_TRUST, RPS_TRUST_VOUCHED);
}

gboolean
rps_guest_is_vouched (RpsGuest *self)
{
  return self->facts[RPS_GUEST_TRUST] == RPS_TRUST_VOUCHED;
}

RpsClaim
rps_guest_get_claim (RpsGuest *self)
{
  return self->facts[RPS_GUEST_CLAIM];
}

gboolean
rps_guest_wants_seat (RpsGuest *self)
{
  return rps_guest_get_claim (self) >= RPS_CLAIM_SEAT;
}

gboolean
rps_guest_is_away (RpsGuest *self)
{
  return self->facts[RPS_GUEST_PRESENCE] != RPS_PRESENCE_HERE;
}

gboolean
rps_guest_is_gone (RpsGuest *self)
{
  return self->facts[RPS_GUEST_PRESENCE] >= RPS_PRESENCE_GONE;
}

gboolean
rps_guest_has_left (RpsGuest *self)
{
  return self->facts[RPS_GUEST_PRESENCE] == RPS_PRESENCE_LEFT;
}

gboolean
rps_guest_has_remote (RpsGuest *self)
{
  return (gboolean) self->facts[RPS_GUEST_REMOTE];
}

gboolean
rps_guest_is_outside (RpsGuest *self)
{
  return (gboolean) self->facts[RPS_GUEST_OUTSIDE];
}

gboolean
rps_guest_is_playing (RpsGuest *self)
{
  return (gboolean) self->facts[RPS_GUEST_PLAYING];
}

gboolean
rps_guest_is_watching (RpsGuest *self)
{
  return (gboolean) self->facts[RPS_GUEST_WATCHING];
}

void
rps_guest_set_watching (RpsGuest *self, gboolean watching)
{
  rps_guest_set_fact (self, RPS_GUEST_WATCHING, watching != FALSE);
}

gboolean
rps_guest_is_ready (RpsGuest *self)
{
  return !rps_guest_is_away (self) && !rps_guest_is_watching (self) &&
         !rps_guest_is_outside (self) && !rps_guest_wants_seat (self);
}

void
rps_guest_hear (RpsGuest *self)
{
  rps_guest_set_presence (self, RPS_PRESENCE_HERE);
}

guint
rps_guest_count_challenges (RpsGuest *self)
{
  return self->facts[RPS_GUEST_CHALLENGES];
}

const char *
rps_guest_get_ticket (RpsGuest *self)
{
  return self->ticket;
}

void
rps_guest_set_ticket (RpsGuest *self, char *ticket)
{
  g_free (self->ticket);
  self->ticket = ticket;
}

guint
rps_guest_get_fact (RpsGuest *self, RpsGuestFact fact)
{
  return self->facts[fact];
}

void
rps_guest_set_fact (RpsGuest *self, RpsGuestFact fact, guint value)
{
  if (self->facts[fact] == value)
    return;

  self->facts[fact] = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[fact]);
}

void
rps_guest_set_person (RpsGuest *self, RpsPerson *person, RpsTrust trust)
{
  g_object_freeze_notify (G_OBJECT (self));
  rps_guest_set_fact (self, RPS_GUEST_TRUST, trust);

  if (person != self->person)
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

void
rps_guest_set_presence (RpsGuest *self, RpsPresence presence)
{
  static const guint seconds[] = {
    [RPS_PRESENCE_HERE] = RPS_GUEST_AWAY_SECONDS,
    [RPS_PRESENCE_AWAY] = RPS_GUEST_GONE_SECONDS - RPS_GUEST_AWAY_SECONDS,
    [RPS_PRESENCE_GONE] = 0,
    [RPS_PRESENCE_LEFT] = 0,
  };

  self->is_challenged = FALSE;
  wait_for (self, seconds[presence]);
  rps_guest_set_fact (self, RPS_GUEST_PRESENCE, presence);
}

void
rps_guest_challenge (RpsGuest *self)
{
  if (!rps_guest_is_away (self) && !self->is_challenged)
    wait_for (self, RPS_GUEST_CHALLENGE_SECONDS);
  self->is_challenged = TRUE;
  rps_guest_set_fact (self, RPS_GUEST_CHALLENGES, self->facts[RPS_GUEST_CHALLENGES] + 1);
}

gboolean
rps_guest_is_merged (RpsGuest *self)
{
  return rps_guest_get_person (self) != self->person;
}

GHashTable *
rps_guest_get_choices (RpsGuest *self)
{
  return self->choices;
}

void
rps_guest_note_choice (RpsGuest *self)
{
  rps_guest_set_fact (self, RPS_GUEST_CHOICES, self->facts[RPS_GUEST_CHOICES] + 1);
}

void
rps_guest_succeed (RpsGuest *self, RpsGuest *other)
{
  GHashTableIter choices;
  gpointer match, side;

  g_hash_table_iter_init (&choices, other->choices);
  while (g_hash_table_iter_next (&choices, &match, &side))
    if (!g_hash_table_contains (self->choices, match))
      g_hash_table_insert (self->choices, match, side);
  rps_guest_set_watching (self, rps_guest_is_watching (self) || rps_guest_is_watching (other));
}
