#include "fixture-room.h"

void
room_start (Fixture *fixture, const char *names, RpsGame game, RpsRequest rules)
{
  if (rps_party_get_address (fixture->party) == NULL)
    rps_party_set_address (fixture->party, "http://192.0.2.1/");
  fixture_settle (fixture);
  rps_lobby_plan (fixture->lobby, game, &rules);
  if (*names != '\0')
    fixture_join (fixture, names);
  g_assert_true (rps_lobby_start (fixture->lobby));
  fixture_settle (fixture);
}

RpsGuest *
room_find (Fixture *fixture, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);

  return rps_party_find_named (fixture->party, &person);
}

const char *
room_get_name (Fixture *fixture, guint index, RpsSide side)
{
  return rps_table_get_players (rps_session_get_table (fixture->session, index))[side].name;
}

guint
room_count_tables (Fixture *fixture)
{
  return g_list_model_get_n_items (G_LIST_MODEL (fixture->session));
}

static gboolean
is_anyone_asked (Fixture *fixture)
{
  for (guint i = 0; i < room_count_tables (fixture); i++)
    if (rps_table_count (rps_session_get_table (fixture->session, i)).n_guests_awaited > 0)
      return TRUE;

  return FALSE;
}

void
room_await_round (Fixture *fixture)
{
  for (guint step = 0; !is_anyone_asked (fixture) && rps_session_is_under_way (fixture->session);
       step++)
    {
      g_assert_cmpuint (step, <, 200);
      fixture_pass_time (fixture, 100);
    }
}

void
room_throw (Fixture *fixture, const char *idle)
{
  RpsTable *table;

  room_await_round (fixture);
  for (guint i = 0; (table = rps_session_get_table (fixture->session, i)) != NULL; i++)
    for (guint seat = 0; seat < rps_table_get_n_seats (table); seat++)
      if (rps_table_get_seat (table, seat)->turn != 0 &&
          g_strcmp0 (rps_table_get_players (table)[seat].name, idle) != 0)
        rps_table_pick (table, seat, seat == RPS_SIDE_FIRST ? RPS_THROW_PAPER : RPS_THROW_ROCK);
  fixture_settle (fixture);
}

guint
room_play_out (Fixture *fixture)
{
  guint n_rounds = 0;

  for (room_await_round (fixture); rps_session_is_under_way (fixture->session);
       room_await_round (fixture))
    {
      g_assert_cmpuint (n_rounds++, <, 200);
      room_throw (fixture, NULL);
    }

  return n_rounds;
}
