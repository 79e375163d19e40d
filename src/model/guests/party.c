#include "model/guests/party-private.h"

#include "core/faces.h"

enum
{
  PROP_ADDRESS = 1,
  PROP_CUT_OFF,
  PROP_DOOR_CLOSED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint guests_changed_signal;
static guint parted_signal;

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
  self->has_changed = self->n_freezes > 0;
  if (self->n_freezes == 0)
    g_signal_emit (self, guests_changed_signal, 0);
}

static void
on_renamed (RpsParty *self, GParamSpec *spec, RpsGuest *guest)
{
  guint index;

  rps_party_freeze (self);
  rps_party_follow_name (self, guest);

  /* The item counts as new, for the lists that show it. */
  if (g_ptr_array_find (self->guests, guest, &index))
    g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 1);
  emit_guests_changed (self);
  rps_party_thaw (self);
}

static void
set_flag (RpsParty *self, gboolean *flag, gboolean value, guint property)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static void
rps_party_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsParty *self = RPS_PARTY (object);

  if (id == PROP_ADDRESS)
    g_value_set_string (value, self->address);
  else
    g_value_set_boolean (value, id == PROP_CUT_OFF ? self->is_cut_off : self->is_door_closed);
}

static void
rps_party_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_PARTY (object)->guests);
  g_ptr_array_unref (RPS_PARTY (object)->former);
  g_free (RPS_PARTY (object)->address);

  G_OBJECT_CLASS (rps_party_parent_class)->finalize (object);
}

static void
rps_party_class_init (RpsPartyClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_party_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_party_finalize;

  props[PROP_ADDRESS] = g_param_spec_string ("address", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_CUT_OFF] = g_param_spec_boolean ("cut-off", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_DOOR_CLOSED] =
      g_param_spec_boolean ("door-closed", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  guests_changed_signal = g_signal_new ("guests-changed", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  parted_signal = g_signal_new ("parted", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
rps_party_init (RpsParty *self)
{
  self->guests = g_ptr_array_new_with_free_func (g_object_unref);
  self->former = g_ptr_array_new_with_free_func (g_object_unref);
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
  rps_party_freeze (self);
  for (guint i = self->guests->len; i-- > 0;)
    {
      RpsGuest *guest = rps_party_get (self, i);

      if (address == NULL || guest != rps_party_find_holder (self, rps_guest_get_key (guest)))
        rps_party_drop (self, guest, RPS_PARTING_PLAIN);
      else if (!rps_guest_is_away (guest))
        rps_guest_set_presence (guest, RPS_PRESENCE_AWAY);
    }
  rps_party_thaw (self);

  if (address == NULL)
    g_ptr_array_set_size (self->former, 0);
  g_free (self->address);
  self->address = g_strdup (address);
  rps_party_set_cut_off (self, FALSE);
  rps_party_set_door_closed (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADDRESS]);
}

gboolean
rps_party_is_cut_off (RpsParty *self)
{
  return self->is_cut_off;
}

void
rps_party_set_cut_off (RpsParty *self, gboolean cut_off)
{
  set_flag (self, &self->is_cut_off, cut_off, PROP_CUT_OFF);
}

gboolean
rps_party_is_door_closed (RpsParty *self)
{
  return self->is_door_closed;
}

void
rps_party_set_door_closed (RpsParty *self, gboolean closed)
{
  set_flag (self, &self->is_door_closed, closed, PROP_DOOR_CLOSED);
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

guint
rps_party_count_inside (RpsParty *self, RpsPresence presence)
{
  guint count = 0;

  for (guint i = 0; i < self->guests->len; i++)
    count += !rps_guest_is_outside (rps_party_get (self, i)) &&
             rps_guest_get_fact (rps_party_get (self, i), RPS_GUEST_PRESENCE) <= presence;

  return count;
}

gboolean
rps_party_has_guests (RpsParty *self)
{
  return rps_party_count_inside (self, RPS_PRESENCE_AWAY) > 0;
}

GPtrArray *
rps_party_list_backers (RpsParty *self)
{
  GPtrArray *backers = g_ptr_array_new ();

  g_ptr_array_extend (backers, self->guests, NULL, NULL);
  g_ptr_array_extend (backers, self->former, NULL, NULL);

  return backers;
}

RpsGuest *
rps_party_get_remote (RpsParty *self)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (rps_guest_has_remote (rps_party_get (self, i)))
      return rps_party_get (self, i);

  return NULL;
}

void
rps_party_give_remote (RpsParty *self, RpsGuest *guest)
{
  rps_party_freeze (self);
  for (guint i = 0; i < self->guests->len; i++)
    rps_guest_set_fact (rps_party_get (self, i), RPS_GUEST_REMOTE,
                        rps_party_get (self, i) == guest);
  rps_party_thaw (self);
}

gboolean
rps_party_is_open (RpsParty *self)
{
  return self->address != NULL && !self->is_cut_off && !self->is_door_closed;
}

RpsDenial
rps_party_check_door (RpsParty *self)
{
  if (self->is_door_closed)
    return RPS_DENIAL_DOOR;

  return rps_party_count_inside (self, RPS_PRESENCE_HERE) >= RPS_PARTY_MOST ? RPS_DENIAL_FULL
                                                                            : RPS_DENIAL_NONE;
}

void
rps_party_freeze (RpsParty *self)
{
  self->n_freezes++;
}

void
rps_party_thaw (RpsParty *self)
{
  if (--self->n_freezes == 0 && self->has_changed)
    emit_guests_changed (self);
}

static void
append (RpsParty *self, RpsGuest *guest)
{
  g_ptr_array_add (self->guests, guest);
  g_list_model_items_changed (G_LIST_MODEL (self), self->guests->len - 1, 0, 1);
  rps_party_challenge_namesakes (self, guest);
  emit_guests_changed (self);
}

/* The caller gets the reference. */
static RpsGuest *
take_out (RpsParty *self, RpsGuest *guest)
{
  guint index;

  if (!g_ptr_array_find (self->guests, guest, &index))
    g_return_val_if_reached (NULL);

  g_ptr_array_steal_index (self->guests, index);
  g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 0);

  return guest;
}

RpsGuest *
rps_party_add (RpsParty *self, const RpsPlayer *name)
{
  RpsPlayer player = *name;
  g_autoptr (RpsPerson) stranger = NULL;
  RpsGuest *guest;

  /* It owes nothing to the name, so it cannot tell a guest who is known here. */
  player.face = rps_faces_deal (37 * rps_clock_get_today (self->clock) + ++self->last_id);
  stranger = rps_person_new_stranger (&player);
  guest = rps_guest_new (self->last_id, stranger, RPS_TRUST_CLAIM, self->clock);
  rps_guest_set_fact (guest, RPS_GUEST_OUTSIDE, self->is_door_closed);
  g_signal_connect_object (guest, "notify::name", G_CALLBACK (on_renamed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (guest, "notify", G_CALLBACK (emit_guests_changed), self,
                           G_CONNECT_SWAPPED);
  append (self, guest);

  return guest;
}

void
rps_party_rename (RpsParty *self, RpsGuest *guest, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) stranger = rps_person_new_stranger (name);

  rps_party_freeze (self);
  rps_guest_set_person (take_out (self, guest), stranger, RPS_TRUST_CLAIM);
  append (self, guest);
  rps_party_thaw (self);
}

void
rps_party_let_in (RpsParty *self, RpsGuest *guest)
{
  rps_party_freeze (self);
  rps_guest_set_fact (take_out (self, guest), RPS_GUEST_OUTSIDE, FALSE);
  append (self, guest);
  rps_party_thaw (self);
}

void
rps_party_see_off (RpsParty *self, RpsGuest *guest)
{
  g_signal_emit (self, parted_signal, 0, rps_guest_get_id (guest), RPS_PARTING_LEFT);
  rps_party_freeze (self);
  rps_guest_set_fact (guest, RPS_GUEST_REMOTE, FALSE);
  rps_guest_set_presence (guest, RPS_PRESENCE_LEFT);
  rps_party_thaw (self);
}

void
rps_party_drop (RpsParty *self, RpsGuest *guest, RpsParting parting)
{
  g_autoptr (RpsGuest) dropped = take_out (self, guest);

  g_signal_handlers_disconnect_by_data (guest, self);
  rps_guest_set_presence (guest, RPS_PRESENCE_LEFT);
  if (parting != RPS_PARTING_REPLACED)
    g_ptr_array_add (self->former, g_steal_pointer (&dropped));
  if (self->former->len > RPS_PARTY_MOST)
    g_ptr_array_remove_index (self->former, 0);
  g_signal_emit (self, parted_signal, 0, rps_guest_get_id (guest), parting);
  emit_guests_changed (self);
}
