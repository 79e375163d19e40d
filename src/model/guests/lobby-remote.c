/* What the guest who has the remote can do in the lobby. */

#include "model/guests/lobby-private.h"

static gboolean
needs_host (RpsLobby *self, const RpsPlayer *person)
{
  RpsGuest *guest = person->is_stranger ? rps_party_find_named (self->party, person) : NULL;

  return person->is_stranger &&
         (rps_game_is_recorded (self->game) || guest == NULL || !rps_guest_is_ready (guest));
}

/* Only the host can give up a game that could go on. */
static gboolean
would_end_game (RpsLobby *self)
{
  return rps_session_can_resume_rumble (self->session) ||
         (self->game == RPS_GAME_TOURNAMENT &&
          rps_lobby_get_unfinished (self, NULL) == RPS_GAME_TOURNAMENT);
}

static gboolean
cast (RpsLobby *self, RpsRoster *people)
{
  if (would_end_game (self) || !rps_lobby_cast (self, people))
    return FALSE;

  for (guint i = people->len; i-- > 0;)
    if (needs_host (self, &people->people[i]))
      rps_roster_remove (people, i);

  return people->len >= rps_game_get_least (self->game);
}

guint
rps_lobby_count_for_remote (RpsLobby *self)
{
  RpsRoster people;

  return cast (self, &people) ? people.len : 0;
}

gboolean
rps_lobby_needs_host (RpsLobby *self)
{
  RpsRoster people;

  rps_lobby_get_people (self, &people);
  for (guint i = 0; i < people.len; i++)
    if (needs_host (self, &people.people[i]))
      return TRUE;

  return FALSE;
}

/* Another game has its usual rules, and no question. */
void
rps_lobby_choose_remotely (RpsLobby *self, RpsGame game, RpsGoal goal)
{
  if (!rps_session_is_under_way (self->session) &&
      (game != self->game || (game == RPS_GAME_DECISION && goal != self->rules.goal)))
    rps_lobby_set_game (self, game,
                        &(RpsRequest){ .n_throws = self->rules.n_throws,
                                       .goal = goal,
                                       .n_bouts = self->rules.n_bouts });
}

void
rps_lobby_start_remotely (RpsLobby *self)
{
  RpsRoster people;

  if (rps_session_is_under_way (self->session) || !cast (self, &people))
    return;

  rps_party_vouch (self->party);
  rps_lobby_begin (self, &people);
}
