/* Many tables at once on one pacer, as the guests' pages see them through the real server. */

#include "client.h"
#include "fixture-room.h"
#include "net/invitation.h"
#include "system/paths.h"

typedef struct
{
  Fixture model;
  RpsInvitation *invitation;
  GPtrArray *phones;
} Hall;

static char *
name_of (guint guest)
{
  return g_strdup_printf ("Guest %c%c", 'A' + guest / RPS_N_SIDES, '1' + guest % RPS_N_SIDES);
}

static Hall
hall_open (guint n_guests)
{
  Hall hall = { fixture_open () };
  Fixture *f = &hall.model;

  hall.invitation = rps_invitation_new (f->party, f->lobby, f->session, f->history);
  hall.phones = g_ptr_array_new_with_free_func ((GDestroyNotify) client_free);
  rps_pacer_set_animated (f->all->pacer, TRUE);
  g_assert_true (rps_invitation_open (hall.invitation, "127.0.0.1", 0));
  fixture_settle (f);
  for (guint i = 0; i < n_guests; i++)
    {
      g_autofree char *name = name_of (i);

      g_ptr_array_add (hall.phones, client_new (rps_party_get_address (f->party)));
      g_assert_cmpuint (client_join (hall.phones->pdata[i], name), ==, 204);
    }
  rps_party_vouch (f->party);
  g_rand_set_seed (f->all->rand, 1);
  g_random_set_seed (1);

  return hall;
}

static void
hall_close (Hall *hall)
{
  g_ptr_array_unref (hall->phones);
  g_assert_finalize_object (hall->invitation);
  fixture_close (&hall->model);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hall, hall_close)

static JsonObject *
look (Hall *hall, guint guest)
{
  g_assert_cmpuint (client_get (hall->phones->pdata[guest], "state"), ==, 200);

  return client_get_json (hall->phones->pdata[guest]);
}

static const char *
read_text (Hall *hall, guint guest, const char *member)
{
  return json_object_get_string_member_with_default (look (hall, guest), member, NULL);
}

static void
send_throw (Hall *hall, guint guest, RpsThrow throw)
{
  g_autofree char *body = g_strdup_printf (
      "{\"turn\": %d, \"throw\": \"%s\"}",
      (int) json_object_get_int_member (look (hall, guest), "turn"), rps_throw_get_id (throw));

  g_assert_cmpuint (client_post (hall->phones->pdata[guest], "throw", body), ==, 204);
}

static void
open_hands (Hall *hall)
{
  fixture_settle (&hall->model);
  fake_clock_advance (RPS_PACER_SHAKE_MS);
}

static guint
find_phone (Hall *hall, const char *name)
{
  return rps_guest_get_id (room_find (&hall->model, name)) - 1;
}

static guint
find_seat (Hall *hall, guint table, RpsSide side)
{
  return find_phone (hall, room_get_name (&hall->model, table, side));
}

static void
start (Hall *hall, RpsGame game, RpsRequest rules)
{
  room_start (&hall->model, "", game, rules);
  room_await_round (&hall->model);
}

static void
play_round (Hall *hall, const char *idle)
{
  room_throw (&hall->model, idle);
  open_hands (hall);
}

static guint
press (Hall *hall, guint guest, const char *button)
{
  g_autofree char *body = g_strdup_printf ("{\"press\": \"%s\"}", button);

  return client_post (hall->phones->pdata[guest], "remote", body);
}

/* Adds the whole reply, head and body, that each guest gets now. */
static void
record (Hall *hall, GString *replies)
{
  for (guint i = 0; i < hall->phones->len; i++)
    {
      look (hall, i);
      g_string_append (replies, client_get_reply (hall->phones->pdata[i]));
    }
}

/* All that seven guests are sent in a @game's round with this @number, until its hands open. Before
 * it all but the first table tie, so that in a knockout some are idle. In it, each table's first
 * picks @first, and its second rock. The first guest has the remote. */
static char *
record_round (RpsGame game, guint number, RpsThrow first)
{
  g_auto (Hall) hall = hall_open (7);
  GString *replies = g_string_new (NULL);
  Fixture *f = &hall.model;

  rps_party_give_remote (f->party, rps_party_get (f->party, 0));
  start (&hall, game, (RpsRequest){ .n_bouts = 1 });
  for (guint round = 1; round <= number; round++)
    {
      room_await_round (f);
      for (guint i = 0; i < room_count_tables (f); i++)
        for (RpsSide side = 0; side < RPS_N_SIDES; side++)
          if (rps_table_get_seat (rps_session_get_table (f->session, i), side)->turn != 0)
            {
              RpsThrow throw = round == number       ? first
                               : i == 0 || round > 1 ? RPS_THROW_PAPER
                                                     : RPS_THROW_ROCK;

              send_throw (&hall, find_seat (&hall, i, side),
                          side == RPS_SIDE_FIRST ? throw : RPS_THROW_ROCK);
              record (&hall, replies);
            }
      fixture_settle (f);
      fake_clock_advance (RPS_PACER_SHAKE_MS - 1);
      record (&hall, replies);
      g_assert_nonnull (strstr (replies->str, "\"shake\""));
      fake_clock_advance (1);
    }

  return g_string_free (replies, FALSE);
}

/* The rounds run from the first to the one that can end the game. */
static void
test_no_byte_at_any_table_depends_on_a_hidden_pick (void)
{
  for (RpsGame game = RPS_GAME_TOURNAMENT; game <= RPS_GAME_RUMBLE; game++)
    for (guint number = 1; number <= (game == RPS_GAME_RUMBLE ? 5 : 4); number++)
      {
        g_autofree char *rock = record_round (game, number, RPS_THROW_ROCK);
        g_autofree char *paper = record_round (game, number, RPS_THROW_PAPER);
        g_autofree char *scissors = record_round (game, number, RPS_THROW_SCISSORS);

        g_assert_cmpstr (rock, ==, paper);
        g_assert_cmpstr (rock, ==, scissors);
      }
}

static void
test_a_rumbler_hears_of_their_own_table_and_reads_their_rival (void)
{
  g_auto (Hall) hall = hall_open (32);
  JsonArray *throws;
  guint guest;

  start (&hall, RPS_GAME_RUMBLE, (RpsRequest){ .n_bouts = 3 });
  guest = find_seat (&hall, 9, RPS_SIDE_FIRST);
  play_round (&hall, NULL);
  g_assert_cmpstr (read_text (&hall, guest, "headline"), ==, "You win the round!");
  for (guint other = 0; other < hall.phones->len; other++)
    {
      g_autofree char *name = name_of (other);

      g_assert_cmpint (strstr (client_get_body (hall.phones->pdata[guest]), name) != NULL, ==,
                       other == guest || other == find_seat (&hall, 9, RPS_SIDE_SECOND));
    }

  play_round (&hall, NULL);
  play_round (&hall, NULL);
  g_assert_cmpstr (read_text (&hall, guest, "phase"), ==, "wait");
  g_assert_cmpstr (read_text (&hall, guest, "headline"), ==, "You win the bout!");
  g_assert_cmpstr (read_text (&hall, guest, "note"), ==, "+5 points");
  g_assert_true (g_str_has_suffix (read_text (&hall, guest, "standing"), " · 5 points"));

  room_await_round (&hall.model);
  g_assert_cmpstr (read_text (&hall, guest, "title"), ==, "Bout 2 of 3 · Round 1 of 3");
  g_assert_cmpint (json_object_get_int_member (look (&hall, guest), "seconds"), ==, 10);
  throws = json_object_get_array_member (
      json_object_get_object_member (look (&hall, guest), "rival"), "throws");
  g_assert_cmpuint (json_array_get_length (throws), ==, 3);
  g_assert_cmpstr (json_array_get_string_element (throws, 2), ==, "paper");
}

static void
test_a_client_of_release_2_rests_returns_and_sees_the_verdict (void)
{
  g_auto (Hall) hall = hall_open (4);
  g_autofree char *verdict = NULL;

  start (&hall, RPS_GAME_RUMBLE, (RpsRequest){ .n_bouts = 2 });
  for (guint round = 0; round < RPS_BOUT_ROUNDS; round++)
    {
      room_throw (&hall.model, "Guest A1");
      fixture_pass_time (&hall.model, 3000 + RPS_PACER_SHAKE_MS);
      if (round == 0)
        g_assert_cmpstr (json_object_get_string_member (
                             json_object_get_object_member (look (&hall, 0), "hands"), "drawn"),
                         ==, "A throw was drawn for Guest A1");
    }
  g_assert_cmpstr (read_text (&hall, 0, "headline"), ==, "You’re resting");
  send_throw (&hall, 0, RPS_THROW_ROCK);
  room_await_round (&hall.model);
  g_assert_cmpuint (room_count_tables (&hall.model), ==, 2);

  room_play_out (&hall.model);
  verdict = g_strconcat (room_get_name (&hall.model, 0, RPS_SIDE_FIRST), " wins the Rumble", NULL);
  g_assert_true (
      json_object_get_boolean_member (look (&hall, find_seat (&hall, 0, RPS_SIDE_FIRST)), "won"));
  fixture_pass_time (&hall.model, 5000);
  for (guint guest = 0; guest < 4; guest++)
    {
      g_assert_cmpstr (read_text (&hall, guest, "phase"), ==, "over");
      g_assert_cmpstr (read_text (&hall, guest, "headline"), ==, verdict);
    }
}

static void
test_only_the_remote_runs_the_party (void)
{
  static const char *const buttons[] = { "rumble", "start", "pause", "resume" };
  g_auto (Hall) hall = hall_open (3);
  g_autoptr (Client) stranger = client_new (rps_party_get_address (hall.model.party));
  Fixture *f = &hall.model;

  rps_party_give_remote (f->party, rps_party_get (f->party, 0));
  g_assert_false (json_object_has_member (look (&hall, 1), "remote"));
  g_assert_cmpuint (client_post (stranger, "remote", "{\"press\": \"start\"}"), ==, 403);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_assert_cmpuint (press (&hall, 1, buttons[i]), ==, 403);
      g_assert_cmpint (rps_lobby_get_game (f->lobby) == RPS_GAME_RUMBLE, ==, i > 0);
      g_assert_cmpint (rps_session_has_game (f->session), ==, i > 1);
      g_assert_cmpint (rps_session_is_paused (f->session), ==, i > 2);
      g_assert_cmpuint (press (&hall, 0, buttons[i]), ==, 204);
    }
  g_assert_false (rps_session_is_paused (f->session));
  g_assert_cmpuint (press (&hall, 0, "agree"), ==, 400);

  room_play_out (f);
  g_assert_true (
      json_object_has_member (json_object_get_object_member (look (&hall, 0), "remote"), "games"));
  rps_party_give_remote (f->party, NULL);
  g_assert_cmpuint (press (&hall, 0, "start"), ==, 403);
}

static void
test_in_a_league_a_phone_names_the_rival_who_comes_next (void)
{
  g_auto (Hall) hall = hall_open (5);
  g_auto (GStrv) told = g_new0 (char *, 6);
  Fixture *f = &hall.model;

  g_settings_set_boolean (f->settings, "league", TRUE);
  start (&hall, RPS_GAME_TOURNAMENT, (RpsRequest){ 0 });
  for (guint turn = 0; turn < 5; turn++)
    {
      room_await_round (f);
      g_assert_cmpuint (room_count_tables (f), ==, 2);
      for (guint seat = 0; seat < 4 && turn > 0; seat++)
        g_assert_true (g_str_has_suffix (told[find_seat (&hall, seat / 2, seat % 2)],
                                         room_get_name (f, seat / 2, 1 - seat % 2)));

      play_round (&hall, NULL);
      for (guint guest = 0; guest < 5 && turn < 4; guest++)
        {
          g_free (told[guest]);
          told[guest] = g_strdup (read_text (&hall, guest, "next"));
          g_assert_cmpstr (told[guest], !=, "You have no more matches");
          g_assert_true (g_str_has_prefix (read_text (&hall, guest, "standing"), "Your place: #"));
        }
    }
}

static void
test_a_phone_tells_of_a_draw_a_withdrawal_and_its_backing (void)
{
  g_auto (Hall) hall = hall_open (4);
  g_autofree char *idle = NULL;
  Fixture *f = &hall.model;
  guint beaten, rival;

  start (&hall, RPS_GAME_TOURNAMENT, (RpsRequest){ .has_mode = TRUE, RPS_MODE_ROUNDS, 1 });
  beaten = find_seat (&hall, 0, RPS_SIDE_SECOND);
  idle = g_strdup (room_get_name (f, 1, RPS_SIDE_FIRST));
  send_throw (&hall, find_seat (&hall, 0, RPS_SIDE_FIRST), RPS_THROW_ROCK);
  room_throw (f, idle);
  fixture_pass_time (f, 10000);
  g_assert_cmpstr (read_text (&hall, beaten, "note"), ==, "A Decider will settle it");
  g_assert_cmpstr (read_text (&hall, find_phone (&hall, idle), "headline"), ==,
                   "Last call! Throw now, or you are out");
  g_assert_true (g_str_has_prefix (read_text (&hall, beaten, "notice"), "Last call for "));
  rival = find_seat (&hall, 1, RPS_SIDE_SECOND);
  fixture_pass_time (f, 20000);
  g_assert_cmpstr (read_text (&hall, find_phone (&hall, idle), "headline"), ==,
                   "You were withdrawn from the tournament");
  g_assert_true (g_str_has_suffix (read_text (&hall, rival, "headline"), " has withdrawn"));

  room_play_out (f);
  g_assert_true (g_str_has_prefix (read_text (&hall, beaten, "note"), "You guessed right!\n"));
  fixture_pass_time (f, 5000);
  g_assert_true (
      g_str_has_prefix (read_text (&hall, beaten, "note"), "You guessed right!\nBest guesser"));
}

/* Scissors beat more hands than they lose to, but are out all the same. */
static void
test_only_the_best_throw_of_a_crowd_is_marked (void)
{
  g_auto (Hall) hall = hall_open (1);
  RpsRequest request = { .roster = {
                             1, { *rps_guest_get_player (rps_party_get (hall.model.party, 0)) } } };
  g_autoptr (GString) marked = g_string_new (NULL);
  JsonArray *hands;

  while (request.roster.len < 100)
    rps_roster_add (&request.roster, "");
  rps_session_decide (hall.model.session, &request);
  for (guint seat = 0; seat < 100; seat++)
    rps_table_pick (RPS_TABLE (fixture_get_group (&hall.model)), seat,
                    seat < 40   ? RPS_THROW_SCISSORS
                    : seat < 72 ? RPS_THROW_PAPER
                                : RPS_THROW_ROCK);
  open_hands (&hall);

  g_assert_cmpstr (read_text (&hall, 0, "note"), ==, "You’re out");
  hands = json_object_get_array_member (json_object_get_object_member (look (&hall, 0), "hands"),
                                        "list");
  for (guint i = 0; i < json_array_get_length (hands); i++)
    if (json_object_has_member (json_array_get_object_element (hands, i), "won"))
      g_string_append (marked, json_object_get_string_member (
                                   json_array_get_object_element (hands, i), "throw"));
  g_assert_cmpstr (marked->str, ==, "rock");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rps_paths_set_up_translations ();

  g_test_add_func ("/tables/no-byte-at-any-table-depends-on-a-hidden-pick",
                   test_no_byte_at_any_table_depends_on_a_hidden_pick);
  g_test_add_func ("/tables/a-rumbler-hears-of-their-own-table-and-reads-their-rival",
                   test_a_rumbler_hears_of_their_own_table_and_reads_their_rival);
  g_test_add_func ("/tables/a-client-of-release-2-rests-returns-and-sees-the-verdict",
                   test_a_client_of_release_2_rests_returns_and_sees_the_verdict);
  g_test_add_func ("/tables/only-the-remote-runs-the-party", test_only_the_remote_runs_the_party);
  g_test_add_func ("/tables/in-a-league-a-phone-names-the-rival-who-comes-next",
                   test_in_a_league_a_phone_names_the_rival_who_comes_next);
  g_test_add_func ("/tables/a-phone-tells-of-a-draw-a-withdrawal-and-its-backing",
                   test_a_phone_tells_of_a_draw_a_withdrawal_and_its_backing);
  g_test_add_func ("/tables/only-the-best-throw-of-a-crowd-is-marked",
                   test_only_the_best_throw_of_a_crowd_is_marked);

  return g_test_run ();
}
