#include "model/guests/party.h"

#include "core/faces.h"

struct _RpsParty
{
  GObject parent_instance;

  RpsPeople *people;
  const RpsClock *clock;
  char *address;
  gboolean is_door_closed;
  GPtrArray *guests;
  guint last_id;
};

enum
{
  PROP_ADDRESS = 1,
  PROP_DOOR_CLOSED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint guests_changed_signal;
static guint dropped_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RpsParty,
                               rps_party,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return RPS_TYPE_GUEST;
}

static guint
get_n_items (GListModel *model)
{
  return RPS_PARTY (model)->guests->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_ref (rps_party_get (RPS_PARTY (model), position))
                                        : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
emit_guests_changed (RpsParty *self)
{
  g_signal_emit (self, guests_changed_signal, 0);
}

static gboolean
are_namesakes (RpsGuest *guest, RpsGuest *other)
{
  return guest != other && g_str_equal (rps_guest_get_key (guest), rps_guest_get_key (other));
}

/* The item counts as new, for the lists that show it or are filtered by it. */
static void
renew (RpsParty *self, GParamSpec *spec, RpsGuest *guest)
{
  guint index;

  if (g_ptr_array_find (self->guests, guest, &index))
    g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 1);
  emit_guests_changed (self);
}

/* A guest who is forgotten is still here, and starts afresh. One who is merged into another guest
 * has only a claim to that name. */
static void
on_renamed (RpsParty *self, GParamSpec *spec, RpsGuest *guest)
{
  if (rps_guest_get_person (guest) == NULL)
    {
      g_autoptr (RpsPerson) fresh = rps_people_get (self->people, rps_guest_get_player (guest));

      rps_guest_set (guest, fresh, rps_guest_get_trust (guest));
    }

  for (guint i = 0; i < self->guests->len && rps_guest_is_agreed (guest); i++)
    {
      RpsGuest *other = rps_party_get (self, i);

      if (rps_guest_is_agreed (other) && are_namesakes (guest, other))
        rps_guest_set (rps_guest_is_merged (other) && !rps_guest_is_merged (guest) ? other : guest,
                       NULL, RPS_TRUST_CLAIM);
    }
  renew (self, spec, guest);
}

static void
rps_party_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_ADDRESS)
    g_value_set_string (value, RPS_PARTY (object)->address);
  else
    g_value_set_boolean (value, RPS_PARTY (object)->is_door_closed);
}

static void
rps_party_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_PARTY (object)->guests);
  g_free (RPS_PARTY (object)->address);

  G_OBJECT_CLASS (rps_party_parent_class)->finalize (object);
}

static void
rps_party_class_init (RpsPartyClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_party_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_party_finalize;

  props[PROP_ADDRESS] = g_param_spec_string ("address", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_DOOR_CLOSED] =
      g_param_spec_boolean ("door-closed", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  guests_changed_signal = g_signal_new ("guests-changed", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  dropped_signal = g_signal_new ("dropped", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_party_init (RpsParty *self)
{
  self->guests = g_ptr_array_new_with_free_func (g_object_unref);
}

RpsParty *
rps_party_new (RpsPeople *people, const RpsClock *clock)
{
  RpsParty *self = g_object_new (RPS_TYPE_PARTY, NULL);

  self->people = people;
  self->clock = clock;

  return self;
}

const char *
rps_party_get_address (RpsParty *self)
{
  return self->address;
}

void
rps_party_set_address (RpsParty *self, const char *address)
{
  while (self->guests->len > 0)
    rps_party_drop (self, rps_party_get (self, self->guests->len - 1));
  g_free (self->address);
  self->address = g_strdup (address);
  rps_party_set_door_closed (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADDRESS]);
}

gboolean
rps_party_is_door_closed (RpsParty *self)
{
  return self->is_door_closed;
}

void
rps_party_set_door_closed (RpsParty *self, gboolean closed)
{
  if (self->is_door_closed == closed)
    return;

  self->is_door_closed = closed;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DOOR_CLOSED]);
}

guint
rps_party_count (RpsParty *self)
{
  return self->guests->len;
}

RpsGuest *
rps_party_get (RpsParty *self, guint index)
{
  return self->guests->pdata[index];
}

RpsGuest *
rps_party_get_guest (RpsParty *self, guint id)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (rps_guest_get_id (rps_party_get (self, i)) == id)
      return rps_party_get (self, i);

  return NULL;
}

RpsGuest *
rps_party_find (RpsParty *self, const char *key)
{
  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = rps_party_get (self, i);

      if (rps_guest_is_agreed (guest) && g_str_equal (rps_guest_get_key (guest), key))
        return guest;
    }

  return NULL;
}

RpsDenial
rps_party_check_door (RpsParty *self)
{
  if (self->is_door_closed)
    return RPS_DENIAL_DOOR;

  return self->guests->len == RPS_PARTY_MOST ? RPS_DENIAL_FULL : RPS_DENIAL_NONE;
}

RpsDenial
rps_party_check_name (RpsParty *self, const char *name, RpsGuest *own)
{
  g_autofree char *clean = rps_name_clean (name);
  g_autofree char *key = rps_name_fold (clean);

  if (*clean == '\0')
    return RPS_DENIAL_BLANK;
  if (g_utf8_strlen (clean, -1) > RPS_NAME_MAX_CHARS)
    return RPS_DENIAL_TOO_LONG;

  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = rps_party_get (self, i);

      if (guest != own && !rps_guest_is_away (guest) &&
          g_str_equal (rps_guest_get_key (guest), key))
        return RPS_DENIAL_TAKEN;
    }

  return RPS_DENIAL_NONE;
}

RpsGuest *
rps_party_add (RpsParty *self, const RpsPlayer *name, gboolean is_claim)
{
  RpsPlayer player = *name;
  g_autoptr (RpsPerson) person = NULL;
  RpsGuest *guest;

  /* It owes nothing to the name, so it cannot tell a guest who is known here. */
  player.face = rps_faces_deal (37 * rps_clock_get_today (self->clock) + ++self->last_id);
  person = is_claim ? rps_person_new_stranger (&player) : rps_people_get (self->people, &player);
  guest = rps_guest_new (self->last_id, person, is_claim ? RPS_TRUST_CLAIM : RPS_TRUST_AGREED,
                         self->clock);
  g_signal_connect_object (guest, "notify::name", G_CALLBACK (on_renamed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (guest, "notify::agreed", G_CALLBACK (renew), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (guest, "notify::away", G_CALLBACK (emit_guests_changed), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->guests, guest);
  g_list_model_items_changed (G_LIST_MODEL (self), self->guests->len - 1, 0, 1);
  emit_guests_changed (self);

  return guest;
}

/* Whoever has claimed the seat while they were away is somebody else. */
void
rps_party_hear (RpsParty *self, RpsGuest *guest)
{
  for (guint i = self->guests->len;
       rps_guest_is_away (guest) && rps_party_get (self, --i) != guest;)
    if (are_namesakes (guest, rps_party_get (self, i)) &&
        !rps_guest_is_agreed (rps_party_get (self, i)))
      rps_party_drop (self, rps_party_get (self, i));
  rps_guest_hear (guest);
}

/* Of several who claim one name, the last to come has it. */
void
rps_party_agree (RpsParty *self)
{
  for (guint i = self->guests->len; i-- > 0;)
    if (!rps_guest_is_agreed (rps_party_get (self, i)))
      {
        rps_party_agree_to (self, rps_party_get (self, i), NULL);
        i = self->guests->len;
      }
}

/* They go on with the guesses of the guest whom they replace. */
void
rps_party_agree_to (RpsParty *self, RpsGuest *guest, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person =
      rps_people_get (self->people, name != NULL ? name : rps_guest_get_player (guest));

  for (guint i = self->guests->len; i-- > 0;)
    {
      RpsGuest *other = rps_party_get (self, i);

      if (other == guest || !g_str_equal (rps_guest_get_key (other), rps_person_get_key (person)))
        continue;
      if (rps_guest_is_agreed (other))
        rps_guest_take_guesses (guest, other);
      rps_party_drop (self, other);
    }
  if (name != NULL)
    rps_people_rename (self->people, person, name);
  rps_guest_set (guest, person, RPS_TRUST_VOUCHED);
  emit_guests_changed (self);
}

void
rps_party_vouch (RpsParty *self)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (rps_guest_is_agreed (rps_party_get (self, i)))
      rps_guest_set (rps_party_get (self, i), NULL, RPS_TRUST_VOUCHED);
}

void
rps_party_drop (RpsParty *self, RpsGuest *guest)
{
  guint id = rps_guest_get_id (guest);
  guint index;

  if (!g_ptr_array_find (self->guests, guest, &index))
    return;

  g_signal_handlers_disconnect_by_data (guest, self);
  g_ptr_array_remove_index (self->guests, index);
  g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);
  g_signal_emit (self, dropped_signal, 0, id);
  emit_guests_changed (self);
}
