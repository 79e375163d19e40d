#include "model/lobby.h"

#include "model/shown.h"

struct _RpsLobby
{
  GObject parent_instance;

  RpsGameManager *manager;
  RpsParty *party; /* the manager's */

  RpsShow game;
  RpsRequest request;
  RpsPlayer chosen[RPS_N_SIDES]; /* for a match; they may have left since */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsLobby, rps_lobby, G_TYPE_OBJECT)

static void
emit_changed (RpsLobby *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_listed (RpsLobby *self, const RpsPlayer *person)
{
  return rps_roster_has (&self->request.roster, person);
}

static RpsGuest *
find_guest (RpsLobby *self, const RpsPlayer *person)
{
  g_autofree char *key = rps_name_fold (person->name);

  return rps_party_find (self->party, key);
}

static void
on_removing (RpsLobby *self, const RpsGuest *guest)
{
  if (guest->is_agreed)
    rps_lobby_remove_local (self, &guest->person);
}

static void
rps_lobby_class_init (RpsLobbyClass *klass)
{
  changed_signal = g_signal_new ("changed", RPS_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rps_lobby_init (RpsLobby *self)
{
  self->game = RPS_SHOW_MATCH;
}

RpsLobby *
rps_lobby_new (RpsGameManager *manager)
{
  RpsLobby *self = g_object_new (RPS_TYPE_LOBBY, NULL);

  self->manager = manager;
  self->party = rps_game_manager_get_parts (manager)->party;
  g_signal_connect_object (self->party, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "is-listed", G_CALLBACK (is_listed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "removing", G_CALLBACK (on_removing), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rps_lobby_plan (RpsLobby *self, RpsShow game, const RpsRequest *request)
{
  self->game = game;
  self->request = *request;
  rps_party_review (self->party);
}

RpsShow
rps_lobby_get_game (RpsLobby *self)
{
  return self->game;
}

RpsRequest
rps_lobby_get_rules (RpsLobby *self)
{
  RpsRequest rules = self->request;

  rules.company = self->game == RPS_SHOW_MATCH ? RPS_COMPANY_FRIEND : RPS_COMPANY_TOURNAMENT;
  rps_request_fill_in (&rules, rps_game_manager_get_parts (self->manager)->settings);

  return rules;
}

RpsRoster
rps_lobby_get_locals (RpsLobby *self)
{
  const RpsRoster *list = &self->request.roster;
  RpsRoster locals = { 0 };

  for (guint i = 0; i < list->len; i++)
    if (find_guest (self, &list->people[i]) == NULL)
      locals.people[locals.len++] = list->people[i];

  return locals;
}

guint
rps_lobby_get_people (RpsLobby *self, RpsRoster *people)
{
  const GPtrArray *guests = rps_party_get_guests (self->party);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  guint n_people = self->request.roster.len;

  *people = self->request.roster;
  for (guint i = 0; i < people->len; i++)
    g_hash_table_add (listed, find_guest (self, &people->people[i]));

  for (guint i = 0; i < guests->len; i++)
    {
      const RpsGuest *guest = guests->pdata[i];

      if (guest->is_agreed && !g_hash_table_contains (listed, guest) &&
          n_people++ < RPS_ROSTER_MOST)
        people->people[people->len++] = guest->person;
    }

  return n_people;
}

void
rps_lobby_get_rivals (RpsLobby *self, guint *rivals)
{
  RpsRoster people;

  rps_lobby_get_people (self, &people);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    rivals[side] = rps_roster_find (&people, &self->chosen[side]);

  /* Where nobody is chosen, it is the first who is free. */
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (rivals[side] == people.len)
      rivals[side] = rivals[rps_side_other (side)] == 0;
}

void
rps_lobby_choose (RpsLobby *self, RpsSide side, guint person)
{
  RpsSide other = rps_side_other (side);
  guint rivals[RPS_N_SIDES];
  RpsRoster people;

  rps_lobby_get_people (self, &people);
  rps_lobby_get_rivals (self, rivals);
  self->chosen[other] = people.people[rivals[rivals[other] == person ? side : other]];
  self->chosen[side] = people.people[person];
  emit_changed (self);
}

void
rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *person)
{
  RpsRoster *list = &self->request.roster;

  if (rps_roster_has (list, person))
    rps_roster_remove (list, rps_roster_find (list, person));
  emit_changed (self);
}

void
rps_lobby_move_here (RpsLobby *self, RpsGuest *guest)
{
  rps_roster_add (&self->request.roster, guest->person.name);
  rps_party_hand_back (self->party, guest);
}

/* The tournament that the guests are shown, or a match of, unless it is over. */
static const RpsTournament *
get_open_tournament (RpsLobby *self)
{
  RpsTournamentSeries *series = rps_shown_get_tournament (self->manager);

  return rps_tournament_series_is_open (series) ? rps_tournament_series_get_bracket (series) : NULL;
}

gboolean
rps_lobby_is_under_way (RpsLobby *self)
{
  RpsGame *game = rps_shown_get_match (self->manager);
  RpsGroupGame *group = rps_shown_get_decision (self->manager);

  if (group != NULL)
    return !rps_decision_is_over (rps_group_game_get_decision (group));

  return get_open_tournament (self) != NULL ||
         (game != NULL && rps_game_get_phase (game) == RPS_PHASE_PICKING);
}

gboolean
rps_lobby_is_playing (RpsLobby *self, const RpsGuest *guest)
{
  const RpsTournament *tournament = get_open_tournament (self);

  if (tournament != NULL)
    return guest->is_agreed && rps_roster_has (&tournament->roster, &guest->person);

  return rps_lobby_is_under_way (self) &&
         rps_seating_find (rps_shown_get_seating (self->manager), guest->id, NULL) != NULL;
}

gboolean
rps_lobby_start (RpsLobby *self)
{
  RpsRequest request = rps_lobby_get_rules (self);
  RpsRoster people;
  guint n_people = rps_lobby_get_people (self, &people);
  guint rivals[RPS_N_SIDES];

  if (n_people < RPS_N_SIDES || (n_people > people.len && self->game != RPS_SHOW_MATCH))
    return FALSE;

  rps_party_vouch (self->party);
  request.roster = people;
  if (self->game == RPS_SHOW_TOURNAMENT)
    return rps_game_manager_draw_tournament (self->manager, &request);

  if (self->game == RPS_SHOW_DECISION)
    {
      rps_group_manager_decide (rps_game_manager_get_parts (self->manager)->group, &request);
      return TRUE;
    }

  rps_lobby_get_rivals (self, rivals);
  request.roster = (RpsRoster){
    RPS_N_SIDES, { people.people[rivals[RPS_SIDE_FIRST]], people.people[rivals[RPS_SIDE_SECOND]] }
  };
  rps_game_manager_start_match (self->manager, &request);

  return TRUE;
}
