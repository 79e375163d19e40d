#include "model/request.h"

#include "core/rumble.h"

gboolean
rps_game_is_recorded (RpsGame game)
{
  return game == RPS_GAME_MATCH || game == RPS_GAME_TOURNAMENT;
}

guint
rps_game_get_least (RpsGame game)
{
  if (game == RPS_GAME_RUMBLE)
    return RPS_RUMBLE_LEAST;

  return game == RPS_GAME_TOURNAMENT ? RPS_TOURNAMENT_LEAST : RPS_N_SIDES;
}

static void
fill_in_people (RpsRequest *self, GSettings *settings, guint n_people)
{
  RpsPlayer *people = self->roster.people;

  for (; self->roster.len < n_people; self->roster.len++)
    {
      g_autofree char *saved = rps_settings_dup_name (settings, self->roster.len);

      people[self->roster.len] = rps_player_person (saved, self->roster.len);
    }

  /* A remembered name that is taken gives way to "Player 2", or if that is taken, "Player 1". */
  for (guint index = 1; n_people > 1 && rps_player_equal (&people[0], &people[1]); index--)
    people[1] = rps_player_person ("", index);
}

void
rps_request_fill_in (RpsRequest *self, GSettings *settings)
{
  if (self->company == RPS_COMPANY_ANY)
    self->company = self->roster.len > 1 || g_settings_get_boolean (settings, "play-friend")
                        ? RPS_COMPANY_FRIEND
                        : RPS_COMPANY_COMPUTER;

  if (self->company == RPS_COMPANY_COMPUTER && self->opponent == NULL)
    self->opponent = rps_settings_get_opponent (settings);

  if (self->company != RPS_COMPANY_GROUP)
    fill_in_people (self, settings, self->company == RPS_COMPANY_FRIEND ? 2 : 1);

  if (!self->has_mode)
    self->mode = rps_settings_get_mode (settings, self->company);
  self->has_mode = TRUE;

  if (self->length == 0)
    self->length = rps_settings_get_length (settings, self->mode);

  if (self->n_throws == 0)
    self->n_throws = rps_settings_get_n_throws (settings);

  if (self->n_bouts == 0)
    self->n_bouts = g_settings_get_uint (settings, "rumble-length");
}

RpsSetup
rps_request_to_setup (const RpsRequest *self, GSettings *settings)
{
  RpsRequest whole = *self;
  RpsPlayer *players = whole.roster.people;

  rps_request_fill_in (&whole, settings);
  if (whole.company == RPS_COMPANY_COMPUTER)
    players[RPS_SIDE_SECOND] = rps_player_opponent (whole.opponent);

  return (RpsSetup){ whole.mode, whole.length, whole.n_throws, { players[0], players[1] } };
}

RpsTournament
rps_request_to_tournament (const RpsRequest *self, GSettings *settings)
{
  RpsRequest whole = *self;

  rps_request_fill_in (&whole, settings);

  return (RpsTournament){ whole.mode, whole.length, whole.n_throws, whole.roster,
                          rps_settings_get_system (settings, whole.roster.len) };
}
