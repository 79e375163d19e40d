#include "model/guests/lobby-private.h"

/* A tournament that was opened so lately is this evening's. */
#define EVENING_SECONDS ((gint64) 12 * 60 * 60)

G_DEFINE_FINAL_TYPE (RpsLobby, rps_lobby, G_TYPE_OBJECT)

static void
on_started (RpsLobby *self)
{
  self->has_played = TRUE;
  rps_lobby_review (self);
}

static void
on_address_changed (RpsLobby *self)
{
  self->has_played = FALSE;
  if (rps_party_get_address (self->party) == NULL)
    rps_honours_clear (self->honours);
  rps_history_reload (self->history);
}

static void
add_to_list (RpsLobby *self, guint index, RpsPerson *person)
{
  g_ptr_array_insert (self->list, index, g_object_ref (person));
  g_signal_handlers_disconnect_by_data (person, self);
  g_signal_connect_object (person, "notify::name", G_CALLBACK (rps_lobby_review), self,
                           G_CONNECT_SWAPPED);
}

void
rps_lobby_append_to_list (RpsLobby *self, RpsPerson *person)
{
  add_to_list (self, self->list->len, person);
}

void
rps_lobby_replace_on_list (RpsLobby *self, RpsPerson *person, RpsPerson *other)
{
  for (guint i = self->list->len; i-- > 0;)
    if (rps_person_resolve (self->list->pdata[i]) == person)
      {
        g_ptr_array_remove_index (self->list, i);
        if (other != NULL)
          add_to_list (self, i, other);
      }
}

static gboolean
have_one_name (gconstpointer person, gconstpointer other)
{
  return g_str_equal (rps_person_get_key ((RpsPerson *) person),
                      rps_person_get_key ((RpsPerson *) other));
}

static void
add_once (GPtrArray *everyone, RpsPerson *person)
{
  if (person != NULL && !g_ptr_array_find_with_equal_func (everyone, person, have_one_name, NULL))
    g_ptr_array_add (everyone, person);
}

static gboolean
will_play (RpsLobby *self, RpsGuest *guest)
{
  return rps_guest_is_ready (guest) ||
         (!rps_guest_is_watching (guest) && rps_party_would_agree (self->party, guest));
}

/* Everyone once, borrowed. The first @n_listed are from the list. */
static GPtrArray *
list_everyone (RpsLobby *self, guint *n_listed)
{
  GPtrArray *everyone = g_ptr_array_new ();

  for (guint i = 0; i < self->list->len && self->game != RPS_GAME_RUMBLE; i++)
    {
      RpsPerson *person = rps_person_resolve (self->list->pdata[i]);
      RpsGuest *guest = rps_party_find (self->party, rps_person_get_key (self->list->pdata[i]));

      if (guest == NULL || will_play (self, guest))
        add_once (everyone, person);
    }
  if (n_listed != NULL)
    *n_listed = everyone->len;

  for (guint i = 0; i < rps_party_count (self->party); i++)
    if (will_play (self, rps_party_get (self->party, i)))
      add_once (everyone, rps_guest_get_person (rps_party_get (self->party, i)));

  return everyone;
}

/* Returns whether any of the @people is a guest. */
static gboolean
find_absent (RpsLobby *self, const RpsPlayer *people, guint n_people, RpsRoster *absent)
{
  absent->len = 0;
  for (guint i = 0; i < n_people; i++)
    if (rps_party_find_named (self->party, &people[i]) == NULL)
      absent->people[absent->len++] = people[i];

  return absent->len < n_people;
}

static void
rps_lobby_finalize (GObject *object)
{
  g_ptr_array_unref (RPS_LOBBY (object)->list);
  g_object_unref (RPS_LOBBY (object)->honours);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_clear_object (&RPS_LOBBY (object)->chosen[side]);

  G_OBJECT_CLASS (rps_lobby_parent_class)->finalize (object);
}

static void
rps_lobby_class_init (RpsLobbyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_lobby_finalize;

  g_signal_new ("changed", RPS_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("planned", RPS_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rps_lobby_init (RpsLobby *self)
{
  self->list = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
watch (RpsLobby *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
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
  self->honours = rps_honours_new (session, people, party);
  watch (self, editor, "edited", G_CALLBACK (rps_lobby_follow_edit));
  watch (self, party, "notify::address", G_CALLBACK (on_address_changed));
  watch (self, party, "notify::door-closed", G_CALLBACK (rps_lobby_review_records));
  watch (self, party, "guests-changed", G_CALLBACK (rps_lobby_review));
  watch (self, history, "reloaded", G_CALLBACK (rps_lobby_review_records));
  watch (self, history, "notify::tournament", G_CALLBACK (rps_lobby_review));
  watch (self, session, "started", G_CALLBACK (on_started));
  watch (self, session, "moved-on", G_CALLBACK (rps_lobby_review));
  watch (self, session, "notify::under-way", G_CALLBACK (rps_lobby_review));

  return self;
}

void
rps_lobby_plan (RpsLobby *self, RpsGame game, const RpsRequest *request)
{
  if (rps_party_get_address (self->party) == NULL || !rps_session_is_under_way (self->session))
    rps_session_leave (self->session);

  g_ptr_array_set_size (self->list, 0);
  for (guint i = 0; i < request->roster.len; i++)
    {
      g_autoptr (RpsPerson) person = rps_people_meet (self->people, &request->roster.people[i]);

      add_to_list (self, i, person);
    }
  rps_lobby_set_game (self, game, request);
}

void
rps_lobby_set_game (RpsLobby *self, RpsGame game, const RpsRequest *rules)
{
  self->game = game;
  self->rules = *rules;
  self->rules.roster.len = 0;
  g_signal_emit_by_name (self, "planned");
  rps_lobby_review (self);
}

RpsGame
rps_lobby_get_game (RpsLobby *self)
{
  return self->game;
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

void
rps_lobby_add_local (RpsLobby *self, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person = rps_people_meet (self->people, name);
  RpsGuest *guest = rps_party_find_holder (self->party, rps_person_get_key (person));

  if (guest != NULL && (rps_guest_is_away (guest) || rps_guest_is_watching (guest)))
    rps_lobby_move_here (self, guest);
  else
    rps_lobby_append_to_list (self, person);
  rps_lobby_review (self);
}

void
rps_lobby_remove_local (RpsLobby *self, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person = rps_people_get (self->people, name);

  rps_lobby_replace_on_list (self, person, NULL);
  rps_lobby_review_records (self);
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
        !g_ptr_array_find_with_equal_func (everyone, self->chosen[side], have_one_name,
                                           &rivals[side]) ||
        rivals[side] >= RPS_ROSTER_MOST || (side == RPS_SIDE_SECOND && rivals[0] == rivals[1]))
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
  rps_lobby_review (self);
}

/* Once the party has played something else, only a tournament is offered, in place of another. */
RpsGame
rps_lobby_get_unfinished (RpsLobby *self, RpsRoster *absent)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->history);
  const RpsMatch *match = rps_session_get_unfinished (self->session);
  const RpsPlayer *rivals = match != NULL ? rps_match_get_setup (match)->players : NULL;
  RpsTable *decision = RPS_TABLE (rps_session_get_decision (self->session));
  gint64 now = rps_clock_get_seconds (rps_history_get_clock (self->history));
  RpsRoster unwanted;

  if (absent == NULL)
    absent = &unwanted;
  absent->len = 0;
  if (rps_session_can_resume_rumble (self->session))
    return RPS_GAME_RUMBLE;
  if (rps_session_is_under_way (self->session) ||
      (self->has_played && self->game != RPS_GAME_TOURNAMENT))
    return RPS_GAME_NONE;

  if (rps_tournament_is_open (tournament) &&
      (find_absent (self, tournament->roster.people, tournament->roster.len, absent) ||
       self->game == RPS_GAME_TOURNAMENT || now - tournament->opened < EVENING_SECONDS))
    return RPS_GAME_TOURNAMENT;
  if (self->has_played)
    return RPS_GAME_NONE;

  if (decision != NULL && !rps_table_is_over (decision) &&
      find_absent (self, rps_table_get_players (decision), rps_table_get_n_seats (decision),
                   absent))
    return RPS_GAME_DECISION;

  return rivals != NULL && rivals[RPS_SIDE_SECOND].opponent == NULL &&
                 find_absent (self, rivals, RPS_N_SIDES, absent)
             ? RPS_GAME_MATCH
             : RPS_GAME_NONE;
}

static void
agree_and_vouch (RpsLobby *self)
{
  rps_party_freeze (self->party);
  rps_party_agree (self->party);
  rps_party_vouch (self->party);
  rps_party_thaw (self->party);
}

gboolean
rps_lobby_cast (RpsLobby *self, RpsRoster *people)
{
  guint n_people = rps_lobby_get_people (self, people);
  guint rivals[RPS_N_SIDES];

  if (n_people < rps_game_get_least (self->game))
    return FALSE;
  if (self->game != RPS_GAME_MATCH)
    return n_people == people->len || self->game == RPS_GAME_RUMBLE;

  rps_lobby_get_rivals (self, rivals);
  *people = (RpsRoster){ RPS_N_SIDES, { people->people[rivals[0]], people->people[rivals[1]] } };

  return TRUE;
}

gboolean
rps_lobby_begin (RpsLobby *self, const RpsRoster *people)
{
  RpsRequest request = rps_lobby_get_rules (self);

  /* Whoever has just been agreed to is a stranger no more, and has their person's spelling. */
  request.roster = *people;
  for (guint i = 0; i < people->len; i++)
    {
      RpsGuest *guest = rps_party_find_named (self->party, &people->people[i]);

      if (guest != NULL && rps_guest_is_agreed (guest))
        request.roster.people[i] = *rps_guest_get_player (guest);
    }

  if (self->game == RPS_GAME_RUMBLE)
    return rps_session_start_rumble (self->session, &request);
  if (self->game == RPS_GAME_TOURNAMENT)
    return rps_session_start_tournament (self->session, &request);
  if (self->game == RPS_GAME_DECISION)
    return rps_session_decide (self->session, &request);

  rps_session_start_match (self->session, &request);

  return TRUE;
}

gboolean
rps_lobby_start (RpsLobby *self)
{
  RpsRoster people;

  if (!rps_lobby_cast (self, &people))
    return FALSE;

  agree_and_vouch (self);

  return rps_lobby_begin (self, &people);
}

gboolean
rps_lobby_play_again (RpsLobby *self)
{
  const RpsRumbleGame *rumble = rps_session_get_rumble (self->session);
  const RpsTournament *last = rps_session_get_tournament (self->session);

  if (rumble != NULL)
    rps_lobby_set_game (
        self, RPS_GAME_RUMBLE,
        &(RpsRequest){ .n_throws = rumble->n_throws, .n_bouts = rumble->rules.n_bouts });
  else if (last != NULL)
    rps_lobby_set_game (
        self, RPS_GAME_TOURNAMENT,
        &(RpsRequest){ .has_mode = TRUE, last->mode, last->length, last->n_throws });

  return rps_lobby_start (self);
}

RpsSystem
rps_lobby_get_system (RpsLobby *self, guint n_people)
{
  return rps_settings_get_system (self->settings, n_people);
}

RpsHonours *
rps_lobby_get_honours (RpsLobby *self)
{
  return self->honours;
}

void
rps_lobby_continue (RpsLobby *self)
{
  RpsGame game = rps_lobby_get_unfinished (self, NULL);

  agree_and_vouch (self);
  if (game == RPS_GAME_RUMBLE)
    rps_session_resume_rumble (self->session);
  else if (game == RPS_GAME_TOURNAMENT)
    rps_session_resume_tournament (self->session);
  else if (game == RPS_GAME_DECISION)
    rps_session_resume_decision (self->session);
  else if (game == RPS_GAME_MATCH)
    rps_session_resume (self->session, NULL);
}
