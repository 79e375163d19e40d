#include "model/party.h"

typedef struct
{
  RpsGuest guest;
  RpsParty *party;
  guint silence; /* a timer, or 0 while they are away */
} Member;

struct _RpsParty
{
  GObject parent_instance;

  RpsHistory *history;
  const RpsClock *clock;

  char *address;
  gboolean is_door_closed;
  RpsShow show;
  gint64 tournament; /* the tag of the last one that was shown under way */
  GPtrArray *guests;
  guint last_id;
  guint last_turn;
};

static guint changed_signal;
static guint dropped_signal;
static guint removing_signal;
static guint is_listed_signal;

G_DEFINE_FINAL_TYPE (RpsParty, rps_party, G_TYPE_OBJECT)

static void
emit_changed (RpsParty *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
member_free (gpointer data)
{
  Member *member = data;

  rps_clock_clear (member->party->clock, &member->silence);
  g_hash_table_unref (member->guest.calls);
  g_free (member->guest.key);
  g_free (member);
}

static void
drop (RpsParty *self, RpsGuest *guest)
{
  guint id = guest->id;

  g_ptr_array_remove (self->guests, guest);
  g_signal_emit (self, dropped_signal, 0, id);
}

/* Makes @guest the only one of their name. They go on with the calls of the one they replace. */
static void
drop_namesakes (RpsParty *self, RpsGuest *guest)
{
  for (guint i = self->guests->len; i-- > 0;)
    {
      RpsGuest *other = self->guests->pdata[i];

      if (other == guest || !g_str_equal (other->key, guest->key))
        continue;

      if (other->is_agreed)
        {
          g_hash_table_unref (guest->calls);
          guest->calls = g_hash_table_ref (other->calls);
        }
      drop (self, other);
    }
}

static void
set_name (RpsGuest *guest, const RpsPlayer *person)
{
  g_free (guest->key);
  guest->person = *person;
  guest->key = rps_name_fold (person->name);
}

/* The name of @own, who may be NULL, is not taken. */
static RpsDenial
check_name (RpsParty *self, const char *text, const RpsGuest *own)
{
  g_autofree char *name = rps_name_clean (text);
  g_autofree char *key = rps_name_fold (name);

  if (*name == '\0')
    return RPS_DENIAL_BLANK;
  if (g_utf8_strlen (name, -1) > RPS_NAME_MAX_CHARS)
    return RPS_DENIAL_TOO_LONG;

  for (guint i = 0; i < self->guests->len; i++)
    {
      const RpsGuest *guest = self->guests->pdata[i];

      if (guest != own && !guest->is_away && g_str_equal (guest->key, key))
        return RPS_DENIAL_TAKEN;
    }

  return RPS_DENIAL_NONE;
}

gboolean
rps_party_is_listed (RpsParty *self, const RpsGuest *guest)
{
  gboolean found = FALSE;

  g_signal_emit (self, is_listed_signal, 0, &guest->person, &found);

  return found;
}

static gboolean
is_claim (RpsParty *self, const RpsGuest *guest)
{
  GListModel *people = rps_history_get_people (self->history);
  const RpsTournament *tournament =
      rps_tournament_series_get_bracket (rps_history_get_tournament (self->history));
  gboolean found = rps_party_is_listed (self, guest);

  for (guint i = 0; !found && i < g_list_model_get_n_items (people); i++)
    found = rps_player_equal (rps_list_get_value (people, i), &guest->person);

  return found || rps_party_find (self, guest->key) != NULL ||
         (tournament != NULL && rps_roster_has (&tournament->roster, &guest->person));
}

static void
on_silence (gpointer data)
{
  Member *member = data;

  member->silence = 0;
  member->guest.is_away = TRUE;
  emit_changed (member->party);
}

static void
on_editing (RpsParty *self, const RpsEdit *edit)
{
  g_autofree char *key = rps_name_fold (edit->person.name);
  RpsGuest *guest = rps_party_find (self, key);

  if (guest == NULL || !rps_edit_renames (edit) ||
      check_name (self, edit->other.name, guest) != RPS_DENIAL_NONE)
    return;

  set_name (guest, &edit->other);
  drop_namesakes (self, guest);
  emit_changed (self);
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
  G_OBJECT_CLASS (klass)->finalize = rps_party_finalize;

  changed_signal = g_signal_new ("changed", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  dropped_signal = g_signal_new ("dropped", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  removing_signal = g_signal_new ("removing", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  is_listed_signal = g_signal_new ("is-listed", RPS_TYPE_PARTY, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                   G_TYPE_POINTER);
}

static void
rps_party_init (RpsParty *self)
{
  self->guests = g_ptr_array_new_with_free_func (member_free);
}

RpsParty *
rps_party_new (RpsHistory *history, RpsEditor *editor, const RpsClock *clock)
{
  RpsParty *self = g_object_new (RPS_TYPE_PARTY, NULL);

  self->history = history;
  self->clock = clock;
  g_signal_connect_object (editor, "editing", G_CALLBACK (on_editing), self, G_CONNECT_SWAPPED);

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
    drop (self, self->guests->pdata[0]);

  g_free (self->address);
  self->address = g_strdup (address);
  self->is_door_closed = FALSE;
  self->tournament = 0;
  if (address != NULL)
    rps_history_reload (self->history);
  rps_party_set_show (self, self->show);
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
  emit_changed (self);
}

RpsShow
rps_party_get_show (RpsParty *self)
{
  return self->show;
}

void
rps_party_set_show (RpsParty *self, RpsShow show)
{
  RpsTournamentSeries *last = rps_history_get_tournament (self->history);

  self->show = show;
  if (show != RPS_SHOW_NOTHING && rps_tournament_series_is_open (last))
    self->tournament = rps_tournament_series_get_tag (last);
  rps_party_review (self);
}

RpsTournamentSeries *
rps_party_get_tournament (RpsParty *self)
{
  RpsTournamentSeries *last = rps_history_get_tournament (self->history);

  return rps_tournament_series_get_tag (last) == self->tournament ? last : NULL;
}

const GPtrArray *
rps_party_get_guests (RpsParty *self)
{
  return self->guests;
}

RpsGuest *
rps_party_get_guest (RpsParty *self, guint id)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (((RpsGuest *) self->guests->pdata[i])->id == id)
      return self->guests->pdata[i];

  return NULL;
}

RpsGuest *
rps_party_find (RpsParty *self, const char *key)
{
  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = self->guests->pdata[i];

      if (guest->is_agreed && g_str_equal (guest->key, key))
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
rps_party_join (RpsParty *self, const char *name, guint *id)
{
  RpsDenial denial = rps_party_check_door (self);
  RpsPlayer person = rps_player_person (name, 0);
  Member *member;

  if (denial == RPS_DENIAL_NONE)
    denial = check_name (self, name, NULL);
  if (denial != RPS_DENIAL_NONE)
    return denial;

  member = g_new0 (Member, 1);
  member->party = self;
  member->guest.id = *id = ++self->last_id;
  member->guest.calls = g_hash_table_new (NULL, NULL);
  set_name (&member->guest, &person);
  member->guest.is_agreed = !is_claim (self, &member->guest);
  rps_party_hear (self, &member->guest);

  g_ptr_array_add (self->guests, member);
  emit_changed (self);

  return RPS_DENIAL_NONE;
}

void
rps_party_review (RpsParty *self)
{
  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = self->guests->pdata[i];

      if (guest->is_agreed && !guest->is_vouched && rps_party_is_listed (self, guest))
        guest->is_agreed = FALSE;
    }

  emit_changed (self);
}

void
rps_party_hear (RpsParty *self, RpsGuest *guest)
{
  Member *member = (Member *) guest;

  rps_clock_clear (self->clock, &member->silence);
  member->silence = self->clock->add (RPS_PARTY_AWAY_SECONDS * 1000, on_silence, member);
  if (!guest->is_away)
    return;

  /* Whoever has claimed the seat meanwhile is somebody else. */
  guest->is_away = FALSE;
  for (guint i = self->guests->len; self->guests->pdata[--i] != guest;)
    if (g_str_equal (((RpsGuest *) self->guests->pdata[i])->key, guest->key))
      drop (self, self->guests->pdata[i]);
  emit_changed (self);
}

guint
rps_party_draw_turn (RpsParty *self)
{
  return ++self->last_turn;
}

static void
agree (RpsParty *self, RpsGuest *guest)
{
  drop_namesakes (self, guest);
  guest->is_agreed = guest->is_vouched = TRUE;
}

/* Of several who claim one name, the last to come has it. */
static RpsGuest *
find_last_claim (RpsParty *self)
{
  for (guint i = self->guests->len; i-- > 0;)
    if (!((RpsGuest *) self->guests->pdata[i])->is_agreed)
      return self->guests->pdata[i];

  return NULL;
}

void
rps_party_agree (RpsParty *self)
{
  for (RpsGuest *guest; (guest = find_last_claim (self)) != NULL;)
    agree (self, guest);

  emit_changed (self);
}

void
rps_party_agree_to (RpsParty *self, RpsGuest *guest)
{
  agree (self, guest);
  emit_changed (self);
}

void
rps_party_vouch (RpsParty *self)
{
  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = self->guests->pdata[i];

      guest->is_vouched = guest->is_agreed;
    }
}

RpsDenial
rps_party_rename (RpsParty *self, RpsGuest *guest, const char *name)
{
  RpsDenial denial = check_name (self, name, guest);
  RpsPlayer person = rps_player_person (name, 0);

  if (denial != RPS_DENIAL_NONE)
    return denial;

  set_name (guest, &person);
  rps_party_agree_to (self, guest);

  return RPS_DENIAL_NONE;
}

void
rps_party_hand_back (RpsParty *self, RpsGuest *guest)
{
  drop (self, guest);
  emit_changed (self);

  /* If they have played, their name is a known person's now. */
  rps_history_reload (self->history);
}

void
rps_party_remove (RpsParty *self, RpsGuest *guest)
{
  g_signal_emit (self, removing_signal, 0, guest);
  rps_party_hand_back (self, guest);
}
