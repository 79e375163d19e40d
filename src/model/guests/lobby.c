#include "model/guests/lobby.h"

struct _RpsLobby
{
  GObject parent_instance;

  GSettings *settings;
  RpsPeople *people;
  RpsHistory *history;
  RpsParty *party;
  RpsSession *session;

  RpsGame game;
  RpsRequest rules;
  gboolean is_new;
  GPtrArray *list;                /* of RpsPerson, who may have been merged or forgotten since */
  RpsPerson *chosen[RPS_N_SIDES]; /* for a match; they may have left since */
};

static GParamSpec *plan_property;

G_DEFINE_FINAL_TYPE (RpsLobby, rps_lobby, G_TYPE_OBJECT)

static gboolean
has_seat (RpsLobby *self, const char *key)
{
  for (guint i = 0; i < self->list->len; i++)
    if (rps_person_resolve (self->list->pdata[i]) != NULL &&
        g_str_equal (rps_person_get_key (self->list->pdata[i]), key))
      return TRUE;

  return rps_session_has_seat (self->session, key);
}

static gboolean
is_known (RpsLobby *self, const RpsPlayer *name)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->history);

  return rps_history_find_person (self->history, name) != NULL ||
         (tournament != NULL && rps_roster_has (&tournament->roster, name));
}

/* A guest whom nobody has vouched for yet is left with a claim, if their name has come to be
 * somebody's. */
static void
review_names (RpsLobby *self, gboolean by_records)
{
  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (rps_guest_get_trust (guest) == RPS_TRUST_AGREED &&
          (by_records ? is_known (self, rps_guest_get_player (guest))
                      : has_seat (self, rps_guest_get_key (guest))))
        {
          g_autoptr (RpsPerson) stranger = rps_person_new_stranger (rps_guest_get_player (guest));

          rps_guest_set (guest, stranger, RPS_TRUST_CLAIM);
        }
    }
}

static gboolean
is_taken (RpsLobby *self, const RpsPlayer *name)
{
  g_autofree char *key = rps_name_fold (name->name);

  return has_seat (self, key) || rps_party_find (self->party, key) != NULL || is_known (self, name);
}

/* A claim to a name that is nobody's any more needs no agreement. */
static void
on_reloaded (RpsLobby *self)
{
  review_names (self, TRUE);
  for (guint i = rps_party_count (self->party); i-- > 0;)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (!rps_guest_is_agreed (guest) && !is_taken (self, rps_guest_get_player (guest)))
        {
          g_autoptr (RpsPerson) person =
              rps_people_get (self->people, rps_guest_get_player (guest));

          rps_guest_set (guest, person, RPS_TRUST_AGREED);
        }
    }
}

static void
on_plan_changed (RpsLobby *self)
{
  review_names (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), plan_property);
}

static void
on_started (RpsLobby *self)
{
  self->is_new = FALSE;
  on_plan_changed (self);
}

static void
add_to_list (RpsLobby *self, guint index, RpsPerson *person)
{
  g_ptr_array_insert (self->list, index, g_object_ref (person));
  g_signal_handlers_disconnect_by_data (person, self);
  g_signal_connect_object (person, "notify::name", G_CALLBACK (on_plan_changed), self,
                           G_CONNECT_SWAPPED);
}

/* @other, unless that is NULL, takes each place of @person. */
static void
replace_on_list (RpsLobby *self, RpsPerson *person, RpsPerson *other)
{
  for (guint i = self->list->len; i-- > 0;)
    if (rps_person_resolve (self->list->pdata[i]) == person)
      {
        g_ptr_array_remove_index (self->list, i);
        if (other != NULL)
          add_to_list (self, i, other);
      }
}

/* Everyone once, borrowed. The first @n_listed are from the list. */
static GPtrArray *
list_everyone (RpsLobby *self, guint *n_listed)
{
  GPtrArray *everyone = g_ptr_array_new ();

  for (guint i = 0; i < self->list->len; i++)
    {
      RpsPerson *person = rps_person_resolve (self->list->pdata[i]);

      if (person != NULL && !g_ptr_array_find (everyone, person, NULL))
        g_ptr_array_add (everyone, person);
    }
  if (n_listed != NULL)
    *n_listed = everyone->len;

  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);
      RpsPerson *person = rps_guest_get_person (guest);

      if (rps_guest_is_agreed (guest) && person != NULL &&
          !g_ptr_array_find (everyone, person, NULL))
        g_ptr_array_add (everyone, person);
    }

  return everyone;
}

static RpsGuest *
find_guest (RpsLobby *self, const RpsPlayer *name)
{
  g_autofree char *key = rps_name_fold (name->name);

  return rps_party_find (self->party, key);
}

static void
rename_guest (RpsLobby *self, RpsGuest *guest, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person = rps_people_get (self->people, name);

  if (rps_guest_is_agreed (guest))
    replace_on_list (self, rps_guest_get_person (guest), person);
  rps_party_agree_to (self->party, guest, name);
  on_plan_changed (self);
}

/* A guest whom the host names for a place in the tournament has it, and one whose place gets a free
 * name takes that name. */
static void
on_edited (RpsLobby *self, const RpsEdit *edit, gboolean undone)
{
  gboolean renames = edit->kind == RPS_EDIT_RENAME_ENTRANT && !edit->is_too_late;
  const RpsPlayer *name = renames && !undone ? &edit->other : &edit->person;
  RpsGuest *named =
      !undone && (renames || edit->kind == RPS_EDIT_ADMIT) ? find_guest (self, name) : NULL;
  RpsGuest *former = renames ? find_guest (self, undone ? &edit->other : &edit->person) : NULL;

  if (named != NULL)
    rps_party_agree_to (self->party, named, NULL);
  else if (former != NULL && rps_guest_is_vouched (former) &&
           rps_party_check_name (self->party, name->name, former) == RPS_DENIAL_NONE)
    rename_guest (self, former, name);
}

static void
rps_lobby_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_pointer (value, &RPS_LOBBY (object)->rules);
}

static void
rps_lobby_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_LOBBY (object)->list);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_clear_object (&RPS_LOBBY (object)->chosen[side]);

  G_OBJECT_CLASS (rps_lobby_parent_class)->finalize (object);
}

static void
rps_lobby_class_init (RpsLobbyClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_lobby_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_lobby_finalize;

  plan_property = g_param_spec_pointer ("plan", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, plan_property);
}

static void
rps_lobby_init (RpsLobby *self)
{
  self->list = g_ptr_array_new_with_free_func (g_object_unref);
}

RpsLobby *
rps_lobby_new (GSettings *settings,
               RpsPeople *people,
               RpsHistory *history,
               RpsEditor *editor,
               RpsParty *party,
               RpsSession *session)
{
  RpsLobby *self = g_object_new (RPS_TYPE_LOBBY, NULL);

  self->settings = settings;
  self->people = people;
  self->history = history;
  self->party = party;
  self->session = session;
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::address", G_CALLBACK (rps_history_reload), history,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "reloaded", G_CALLBACK (on_reloaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::under-way", G_CALLBACK (on_plan_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rps_lobby_plan (RpsLobby *self, RpsGame game, const RpsRequest *request)
{
  if (rps_party_get_address (self->party) == NULL || !rps_session_is_under_way (self->session))
    rps_session_leave (self->session);

  self->game = game;
  self->rules = *request;
  self->rules.roster.len = 0;
  self->is_new = TRUE;
  g_ptr_array_set_size (self->list, 0);
  for (guint i = 0; i < request->roster.len; i++)
    {
      g_autoptr (RpsPerson) person = rps_people_meet (self->people, &request->roster.people[i]);

      add_to_list (self, i, person);
    }
  on_plan_changed (self);
}

RpsGame
rps_lobby_get_game (RpsLobby *self)
{
  return self->game;
}

gboolean
rps_lobby_is_ready (RpsLobby *self)
{
  return self->is_new || !rps_session_is_under_way (self->session);
}

RpsRequest
rps_lobby_get_rules (RpsLobby *self)
{
  RpsRequest rules = self->rules;

  rules.company = self->game == RPS_GAME_MATCH ? RPS_COMPANY_FRIEND : RPS_COMPANY_GROUP;
  rps_request_fill_in (&rules, self->settings);
  rules.roster.len = 0;

  return rules;
}

RpsRoster
rps_lobby_get_locals (RpsLobby *self)
{
  guint n_listed;
  g_autoptr (GPtrArray) everyone = list_everyone (self, &n_listed);
  RpsRoster locals = { 0 };

  for (guint i = 0; i < MIN (n_listed, RPS_ROSTER_MOST); i++)
    if (rps_party_find (self->party, rps_person_get_key (everyone->pdata[i])) == NULL)
      locals.people[locals.len++] = *rps_person_get_player (everyone->pdata[i]);

  return locals;
}

guint
rps_lobby_get_people (RpsLobby *self, RpsRoster *people)
{
  g_autoptr (GPtrArray) everyone = list_everyone (self, NULL);

  for (people->len = 0; people->len < MIN (everyone->len, RPS_ROSTER_MOST); people->len++)
    people->people[people->len] = *rps_person_get_player (everyone->pdata[people->len]);

  return everyone->len;
}

void
rps_lobby_get_rivals (RpsLobby *self, guint *rivals)
{
  g_autoptr (GPtrArray) everyone = list_everyone (self, NULL);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (self->chosen[side] == NULL ||
        !g_ptr_array_find (everyone, self->chosen[side], &rivals[side]) ||
        rivals[side] >= RPS_ROSTER_MOST)
      rivals[side] = G_MAXUINT;

  /* Where nobody is chosen, it is the first who is free. */
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rivals[side] == G_MAXUINT)
      rivals[side] = rivals[rps_side_other (side)] == 0;
}

void
rps_lobby_choose (RpsLobby *self, RpsSide side, guint person)
{
  g_autoptr (GPtrArray) everyone = list_everyone (self, NULL);
  RpsSide other = rps_side_other (side);
  guint rivals[RPS_N_SIDES];

  rps_lobby_get_rivals (self, rivals);
  g_set_object (&self->chosen[other],
                everyone->pdata[rivals[rivals[other] == person ? side : other]]);
  g_set_object (&self->chosen[side], everyone->pdata[person]);
  on_plan_changed (self);
}

void
rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person = rps_people_get (self->people, name);

  replace_on_list (self, person, NULL);
  on_plan_changed (self);
}

gboolean
rps_lobby_start (RpsLobby *self)
{
  RpsRequest request = rps_lobby_get_rules (self);
  RpsRoster people;
  guint n_people = rps_lobby_get_people (self, &people);
  guint rivals[RPS_N_SIDES];

  if (n_people < RPS_N_SIDES || (n_people > people.len && self->game != RPS_GAME_MATCH))
    return FALSE;

  rps_party_vouch (self->party);
  request.roster = people;
  if (self->game == RPS_GAME_TOURNAMENT)
    return rps_session_start_tournament (self->session, &request);
  if (self->game == RPS_GAME_DECISION)
    return rps_session_decide (self->session, &request);

  rps_lobby_get_rivals (self, rivals);
  request.roster = (RpsRoster){
    RPS_N_SIDES, { people.people[rivals[RPS_SIDE_FIRST]], people.people[rivals[RPS_SIDE_SECOND]] }
  };
  rps_session_start_match (self->session, &request);

  return TRUE;
}

RpsDenial
rps_lobby_join (RpsLobby *self, const char *name, guint *id)
{
  RpsDenial denial = rps_party_check_door (self->party);
  RpsPlayer player = rps_player_person (name, 0);

  if (denial == RPS_DENIAL_NONE)
    denial = rps_party_check_name (self->party, name, NULL);
  if (denial == RPS_DENIAL_NONE)
    *id = rps_guest_get_id (rps_party_add (self->party, &player, is_taken (self, &player)));

  return denial;
}

RpsClaim
rps_lobby_get_claim (RpsLobby *self, RpsGuest *guest)
{
  if (rps_guest_is_agreed (guest))
    return RPS_CLAIM_NONE;
  if (rps_party_find (self->party, rps_guest_get_key (guest)) != NULL)
    return RPS_CLAIM_GUEST;

  return has_seat (self, rps_guest_get_key (guest)) ? RPS_CLAIM_SEAT : RPS_CLAIM_RECORD;
}

RpsDenial
rps_lobby_rename (RpsLobby *self, RpsGuest *guest, const char *name)
{
  RpsDenial denial = rps_party_check_name (self->party, name, guest);
  RpsPlayer player = rps_player_person (name, 0);

  if (!is_taken (self, &player))
    player.face = rps_guest_get_player (guest)->face;
  if (denial == RPS_DENIAL_NONE)
    rename_guest (self, guest, &player);

  return denial;
}

/* If they have played, their name is a known person's now. */
static void
drop (RpsLobby *self, RpsGuest *guest)
{
  rps_party_drop (self->party, guest);
  on_plan_changed (self);
  rps_history_reload (self->history);
}

void
rps_lobby_move_here (RpsLobby *self, RpsGuest *guest)
{
  g_return_if_fail (rps_guest_is_agreed (guest));

  add_to_list (self, self->list->len, rps_guest_get_person (guest));
  drop (self, guest);
}

void
rps_lobby_remove (RpsLobby *self, RpsGuest *guest)
{
  rps_session_take_out (self->session, guest);
  if (rps_guest_is_agreed (guest))
    replace_on_list (self, rps_guest_get_person (guest), NULL);
  drop (self, guest);
}
