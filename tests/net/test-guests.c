/* Whole games, as the guests' pages see them through the real server. */

#include <libintl.h>

#include "client.h"
#include "fixture.h"
#include "model/guests/lobby.h"
#include "net/invitation.h"
#include "system/paths.h"

typedef struct
{
  Fixture model;
  RpsInvitation *invitation;
} Room;

static Room
room_open (void)
{
  Room room = { fixture_open () };

  room.invitation = rps_invitation_new (room.model.party, room.model.lobby, room.model.session,
                                        room.model.history);
  rps_pacer_set_animated (room.model.all->pacer, TRUE);
  g_assert_true (rps_invitation_open (room.invitation, "127.0.0.1", 0));
  fixture_settle (&room.model);

  return room;
}

static void
room_close (Room *room)
{
  g_assert_finalize_object (room->invitation);
  fixture_close (&room->model);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, room_close)

static Client *
visit (Room *room)
{
  return client_new (rps_party_get_address (room->model.party));
}

static Client *
join (Room *room, const char *name)
{
  Client *guest = visit (room);

  g_assert_cmpuint (client_join (guest, name), ==, 204);

  return guest;
}

/* A match is a Decider, and a decision picks a loser. */
static void
start (Room *room, RpsGame game, const char *list)
{
  rps_lobby_plan (
      room->model.lobby, game,
      &(RpsRequest){
          .roster = roster_of (list), .has_mode = TRUE, RPS_MODE_DECIDER, .goal = RPS_GOAL_LOSER });
  g_assert_true (rps_lobby_start (room->model.lobby));
  fixture_settle (&room->model);
}

static void
await_next_match (Room *room)
{
  while (rps_table_get_phase (rps_session_get_table (room->model.session, 0)) != RPS_PHASE_PICKING)
    fixture_pass_time (&room->model, 100);
}

static void
open_hands (Room *room)
{
  fixture_settle (&room->model);
  fake_clock_advance (RPS_PACER_SHAKE_MS);
}

static JsonObject *
look (Client *guest)
{
  g_assert_cmpuint (client_get (guest, "state"), ==, 200);

  return client_get_json (guest);
}

/* NULL if the state has no such @member. */
static const char *
read_text (Client *guest, const char *member)
{
  return json_object_get_string_member_with_default (look (guest), member, NULL);
}

static const char *
read_label (Client *guest, const char *member)
{
  return json_object_get_string_member (json_object_get_object_member (look (guest), member),
                                        "label");
}

static gint64
read_turn (Client *guest)
{
  return json_object_get_int_member (look (guest), "turn");
}

static guint
send_throw (Client *guest, gint64 turn, const char *throw)
{
  g_autofree char *body = g_strdup_printf ("{\"turn\": %d, \"throw\": \"%s\"}", (int) turn, throw);

  return client_post (guest, "throw", body);
}

static void throw (Client * guest, const char *id)
{
  g_assert_cmpuint (send_throw (guest, read_turn (guest), id), ==, 204);
}

/* Waits, as a page does, until the @member is this. */
static void
wait_for (Client *guest, const char *member, const char *text)
{
  for (guint status = 304; status == 304 || g_strcmp0 (json_object_get_string_member_with_default (
                                                           client_get_json (guest), member, NULL),
                                                       text) != 0;)
    {
      client_begin_poll (guest);
      status = client_wait (guest);
      g_assert_cmpuint (status, ==, 200);
    }
}

static void
test_two_guests_play_a_match_to_its_verdict (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = join (&room, "Ann");
  g_autoptr (Client) bob = join (&room, "Bob");

  g_assert_cmpstr (read_text (ann, "headline"), ==, "You’re in!");
  start (&room, RPS_GAME_MATCH, "");
  wait_for (ann, "phase", "pick");
  g_assert_cmpint (json_object_get_int_member (look (ann), "side"), ==, RPS_SIDE_FIRST);
  g_assert_cmpint (json_object_get_int_member (look (bob), "side"), ==, RPS_SIDE_SECOND);
  throw (ann, "paper");
  g_assert_cmpstr (read_text (ann, "note"), ==, "Waiting for Bob");
  g_assert_null (strstr (client_get_body (ann), "paper"));

  client_begin_poll (ann);
  throw (bob, "rock");
  g_assert_cmpuint (client_wait (ann), ==, 200);
  g_assert_cmpstr (json_object_get_string_member (client_get_json (ann), "phase"), ==, "shake");

  open_hands (&room);
  wait_for (ann, "headline", "Ann wins the match");
  g_assert_true (json_object_get_boolean_member (look (ann), "won"));
  g_assert_false (json_object_get_boolean_member (look (bob), "won"));
  g_assert_cmpstr (read_label (bob, "hands"), ==, "Ann threw Paper, Bob threw Rock");
  g_assert_cmpstr (read_label (bob, "score"), ==, "Ann 1, Bob 0, ties 0");
}

static void
test_guests_and_people_here_decide_together (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) cy = join (&room, "Cy");

  start (&room, RPS_GAME_DECISION, "Ann");
  throw (bob, "rock");
  throw (cy, "paper");
  g_assert_cmpstr (read_text (bob, "note"), ==, "Waiting for Ann");
  fixture_throw_in_group (&room.model, "R");
  open_hands (&room);
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Ann and Bob throw again");
  g_assert_cmpstr (read_text (cy, "note"), ==, "You’re safe");

  fixture_throw_in_group (&room.model, " S");
  g_assert_cmpstr (read_text (bob, "headline"), ==, "Throw again!");
  throw (bob, "paper");
  open_hands (&room);
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Bob loses");
  g_assert_false (json_object_get_boolean_member (look (bob), "won"));
}

/* Adds the whole reply, head and body, that each guest gets now. */
static void
record (GString *replies, Client **guests, guint n_guests)
{
  for (guint i = 0; i < n_guests; i++)
    {
      look (guests[i]);
      g_string_append (replies, client_get_reply (guests[i]));
    }
}

/* All that three guests and a latecomer are sent until the hands open. The first who is asked picks
 * @first, and the others rock. */
static char *
record_round (RpsGame game, const char *first)
{
  g_auto (Room) room = room_open ();
  Client *guests[] = { join (&room, "Ann"), join (&room, "Bob"), join (&room, "Cy"), NULL };
  GString *replies = g_string_new (NULL);
  const char *pick = first;

  g_random_set_seed (1);
  g_rand_set_seed (room.model.all->rand, 1);
  start (&room, game, "");
  if (game == RPS_GAME_TOURNAMENT)
    await_next_match (&room);
  guests[3] = join (&room, "Dee");

  for (guint i = 0; i < 3; i++)
    if (g_str_equal (read_text (guests[i], "phase"), "pick"))
      {
        throw (guests[i], pick);
        g_string_append (replies, client_get_reply (guests[i]));
        record (replies, guests, G_N_ELEMENTS (guests));
        pick = "rock";
      }

  fixture_settle (&room.model);
  fake_clock_advance (RPS_PACER_SHAKE_MS - 1);
  record (replies, guests, G_N_ELEMENTS (guests));
  g_assert_cmpstr (read_text (guests[3], "phase"), ==, "shake");
  fake_clock_advance (1);
  g_assert_true (json_object_has_member (look (guests[3]), "hands"));

  for (guint i = 0; i < G_N_ELEMENTS (guests); i++)
    client_free (guests[i]);

  return g_string_free (replies, FALSE);
}

/* The three picks tie, win and lose, and so end the game or do not. */
static void
test_no_byte_depends_on_a_pick_before_the_hands_open (void)
{
  for (RpsGame game = RPS_GAME_MATCH; game <= RPS_GAME_TOURNAMENT; game++)
    {
      g_autofree char *rock = record_round (game, "rock");
      g_autofree char *paper = record_round (game, "paper");
      g_autofree char *scissors = record_round (game, "scissors");

      g_assert_cmpstr (rock, ==, paper);
      g_assert_cmpstr (rock, ==, scissors);
    }
}

static void
test_a_pick_counts_once_and_never_for_a_later_round (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bob");
  gint64 turn;

  start (&room, RPS_GAME_MATCH, "Ann");
  turn = read_turn (bob);
  send_throw (bob, turn, "rock");
  send_throw (bob, turn, "paper");
  fixture_throw (&room.model, "R");

  /* Nor can the next turn be taken before it is offered. */
  send_throw (bob, turn + 1, "paper");
  open_hands (&room);
  g_assert_cmpuint (send_throw (bob, turn, "paper"), ==, 204);
  g_assert_cmpstr (read_label (bob, "hands"), ==, "Ann threw Rock, Bob threw Rock");
  g_assert_cmpstr (read_text (bob, "phase"), ==, "pick");

  start (&room, RPS_GAME_DECISION, "Ann");
  for (gint64 earlier = 0; earlier <= turn + 1; earlier++)
    send_throw (bob, earlier, "paper");
  g_assert_cmpstr (read_text (bob, "phase"), ==, "pick");
}

static void
test_a_guest_makes_only_their_own_moves (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = join (&room, "Ann");
  g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) cy = join (&room, "Cy");
  g_autoptr (Client) stranger = visit (&room);

  start (&room, RPS_GAME_MATCH, "");
  send_throw (bob, read_turn (ann), "rock");
  send_throw (cy, read_turn (ann), "rock");
  send_throw (ann, read_turn (ann), "spock");
  g_assert_cmpuint (send_throw (stranger, read_turn (ann), "rock"), ==, 403);
  g_assert_cmpuint (send_throw (ann, read_turn (ann), "well"), ==, 400);
  g_assert_cmpuint (client_post (ann, "throw", "{\"turn\": [], \"throw\": 1}"), ==, 400);
  g_assert_cmpuint (client_post (ann, "call", "{\"match\": 1, \"side\": 2}"), ==, 400);

  g_assert_cmpstr (read_text (cy, "note"), ==, "Waiting for Ann and Bob");
  look (stranger);
  g_assert_null (strstr (client_get_body (stranger), "Ann"));
}

static void
test_a_phone_that_slept_has_its_seat_and_the_present (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) woken = NULL;

  start (&room, RPS_GAME_MATCH, "Ann");
  throw (bob, "rock");
  fixture_throw (&room.model, "R ");
  fake_clock_advance (60 * 1000);
  g_assert_true (rps_guest_is_away (rps_party_find (room.model.party, "bob")));

  woken = client_new_tab (bob);
  wait_for (woken, "phase", "pick");
  g_assert_cmpstr (read_label (woken, "score"), ==, "Ann 0, Bob 0, ties 1");
  g_assert_false (rps_guest_is_away (rps_party_find (room.model.party, "bob")));
}

static void
test_two_tabs_have_one_seat (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) tab = client_new_tab (bob);

  g_assert_cmpuint (client_join (tab, "Robert"), ==, 204);
  g_assert_cmpuint (rps_party_count (room.model.party), ==, 1);

  start (&room, RPS_GAME_MATCH, "Ann");
  throw (tab, "rock");
  wait_for (bob, "phase", "picked");
}

static void
test_a_new_browser_gets_the_seat_back_from_the_host (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) old = join (&room, "Bob");
  g_autoptr (Client) new = NULL;

  start (&room, RPS_GAME_MATCH, "Ann");
  fake_clock_advance (RPS_GUEST_AWAY_SECONDS * 1000);
  new = join (&room, "bob");
  g_assert_cmpstr (read_text (new, "phase"), ==, "wait");

  /* The old tab wakes, and sleeps again. */
  g_assert_true (g_str_has_prefix (read_text (old, "notice"), "Another browser is asking"));
  fake_clock_advance (RPS_GUEST_AWAY_SECONDS * 1000);
  g_assert_cmpstr (read_text (new, "headline"), ==, "Waiting for the host’s OK");

  rps_party_agree (room.model.party);
  wait_for (new, "phase", "pick");
  g_assert_cmpstr (read_text (old, "phase"), ==, "join");
  g_assert_true (g_str_has_prefix (read_text (old, "parting"), "Your seat has moved"));
}

static void
test_someone_who_is_removed_is_told_and_is_a_stranger (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bob");

  look (bob);
  client_begin_poll (bob);
  rps_lobby_remove (room.model.lobby, rps_party_find (room.model.party, "bob"));
  g_assert_cmpuint (client_wait (bob), ==, 200);
  g_assert_cmpstr (json_object_get_string_member (client_get_json (bob), "phase"), ==, "join");
  g_assert_cmpstr (read_text (bob, "parting"), ==, "The host has removed you.");
  g_assert_cmpuint (send_throw (bob, 1, "rock"), ==, 403);
}

static void
test_a_latecomer_watches_and_plays_next_time (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) cy = NULL;

  start (&room, RPS_GAME_DECISION, "Ann Bob");
  cy = join (&room, "Cy");
  g_assert_cmpstr (read_text (cy, "headline"), ==, "You’re watching for now");
  fixture_throw_in_group (&room.model, "RP ");
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Ann loses");

  rps_session_decide_again (room.model.session);
  wait_for (cy, "phase", "pick");
}

static void
test_spectators_call_winners_and_see_their_next_match (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) cy = join (&room, "Cy");
  g_autofree char *call = NULL;

  /* Cy has the bye. */
  rps_party_vouch (room.model.party);
  shelf_add_tournament (room.model.path, 1, "Ann Bob Cy");
  fixture_reload (&room.model);
  rps_session_resume_tournament (room.model.session);
  g_assert_cmpstr (read_text (cy, "headline"), ==, "You’re watching for now");
  g_assert_cmpstr (read_text (cy, "next"), ==, "Your next rival is not known yet");
  call = g_strdup_printf ("{\"match\": %d, \"side\": 1}",
                          (int) json_object_get_int_member (
                              json_object_get_object_member (look (cy), "call"), "match"));
  g_assert_cmpuint (client_post (cy, "call", call), ==, 204);
  g_assert_cmpint (
      json_object_get_int_member (json_object_get_object_member (look (cy), "call"), "called"), ==,
      1);

  fixture_throw (&room.model, "R>P ");
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Bob wins the match");
  g_assert_cmpstr (read_text (cy, "note"), ==, "You guessed right!");
  g_assert_cmpstr (read_text (cy, "next"), ==, "Your next match is against Bob");
  g_assert_false (json_object_has_member (look (cy), "call"));

  await_next_match (&room);
  throw (cy, "rock");
  fixture_throw (&room.model, "S ");
  fixture_pass_time (&room.model, 3000);
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Cy wins the tournament");
  g_assert_cmpstr (read_text (cy, "note"), ==, "Best guesser: Cy, with 1 right");
  g_assert_cmpstr (read_text (cy, "next"), ==, "Your place: #1");
}

/* What Ann is sent in the lobby, while the host looks at standings and plays the computer, and in a
 * match against Bob. */
static char *
record_evening (gboolean has_history)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = NULL;
  GString *replies = g_string_new (NULL);

  if (has_history)
    {
      shelf_add_tournament (room.model.path, 1, "Ann Bob Cy");
      shelf_add_to_tournament (room.model.path, 1, "Ann", "Bob");
      shelf_add_to_tournament (room.model.path, 1, "Ann", "Cy");
      fixture_reload (&room.model);
    }

  ann = join (&room, "Ann");
  g_assert_cmpint (rps_party_find (room.model.party, "ann") == NULL, ==, has_history);
  record (replies, &ann, 1);
  rps_session_resume_tournament (room.model.session);
  record (replies, &ann, 1);
  fixture_play (&room.model, "mind-reader", "R ");
  record (replies, &ann, 1);

  rps_party_agree (room.model.party);
  start (&room, RPS_GAME_MATCH, "Bob");
  throw (ann, "paper");
  fixture_throw (&room.model, "R ");
  record (replies, &ann, 1);

  return g_string_free (replies, FALSE);
}

static void
test_no_byte_depends_on_the_history (void)
{
  g_autofree char *without = record_evening (FALSE);
  g_autofree char *with = record_evening (TRUE);

  g_assert_nonnull (strstr (with, "Ann wins the match"));
  g_assert_cmpstr (with, ==, without);
}

static void
test_each_guest_has_their_own_language (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = join (&room, "Ann");
  g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) cy = join (&room, "Cy");

  client_add_header (ann, "Accept-Language: xx, DE-at;q=0.9, en;q=0.8");
  client_add_header (bob, "Accept-Language: en-GB,fr");
  client_add_header (cy, "Accept-Language: ../de,*");
  start (&room, RPS_GAME_MATCH, "");
  throw (ann, "scissors");
  throw (bob, "paper");
  open_hands (&room);

  g_assert_nonnull (strstr (read_label (ann, "hands"), "Schere"));
  g_assert_cmpstr (read_text (bob, "headline"), ==, "Ann wins the match");
  g_assert_cmpstr (read_text (cy, "headline"), ==, "Ann wins the match");

  client_get (ann, "words");
  g_assert_cmpstr (json_object_get_string_member (client_get_json (ann), "language"), ==, "de");
  g_assert_cmpstr (gettext ("Scissors"), ==, "Scissors");
}

static void
test_it_is_lonely_until_another_device_comes (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) visitor =
      client_new_from (rps_party_get_address (room.model.party), "127.0.0.2");
  G_GNUC_UNUSED g_autoptr (Client) host = join (&room, "Test");

  fake_clock_advance (RPS_INVITATION_LONELY_SECONDS * 1000 - 1);
  g_assert_false (rps_invitation_is_lonely (room.invitation));
  fake_clock_advance (1);
  look (host);
  g_assert_true (rps_invitation_is_lonely (room.invitation));

  look (visitor);
  g_assert_false (rps_invitation_is_lonely (room.invitation));
}

static void
test_an_ended_invitation_gives_no_seat_and_play_goes_on_here (void)
{
  g_auto (Room) room = room_open ();
  g_autofree char *address = g_strdup (rps_party_get_address (room.model.party));
  G_GNUC_UNUSED g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) late = NULL;
  g_autofree char *path = g_strconcat (strchr (address + strlen ("http://"), '/'), "join", NULL);

  start (&room, RPS_GAME_MATCH, "Ann");
  rps_invitation_close (room.invitation);
  fixture_throw (&room.model, "R>P");
  g_assert_true (rps_match_is_over (fixture_get_match (&room.model)));

  g_assert_true (rps_invitation_open (room.invitation, "127.0.0.1", 0));
  late = visit (&room);
  g_assert_cmpuint (client_post (late, path, "{\"name\": \"Cy\"}"), ==, 404);
  g_assert_cmpuint (rps_party_count (room.model.party), ==, 0);
}

static void
choose_face (Room *room, const char *name, guint face)
{
  RpsPlayer person = rps_player_person (name, 0);

  rps_history_set_face (room->model.history, &person, face);
  fixture_settle (&room->model);
}

static char *
dup_first_state (gboolean is_known)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = NULL;

  if (is_known)
    choose_face (&room, "Ann", 7);
  ann = join (&room, "Ann");
  g_assert_true (g_str_has_prefix (read_text (ann, "face"), "face-"));

  return g_strdup (client_get_body (ann));
}

static void
test_a_face_does_not_tell_who_is_known (void)
{
  g_autofree char *of_the_known = dup_first_state (TRUE);
  g_autofree char *of_the_new = dup_first_state (FALSE);

  g_assert_cmpstr (of_the_known, ==, of_the_new);
}

static void
test_once_agreed_a_phone_has_its_persons_face (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = NULL;
  g_autofree char *tint = NULL;

  choose_face (&room, "Ann", 7);
  ann = join (&room, "Ann");
  g_assert_cmpstr (read_text (ann, "face"), !=, "face-7-waiting.svg");
  rps_party_agree (room.model.party);
  wait_for (ann, "face", "face-7-waiting.svg");

  client_begin_poll (ann);
  choose_face (&room, "Ann", 288);
  g_assert_cmpuint (client_wait (ann), ==, 200);
  g_assert_cmpstr (read_text (ann, "face"), ==, "face-288-waiting.svg");
  g_assert_cmpint (json_object_get_int_member (look (ann), "color"), <=, 13);

  tint = g_strdup (read_text (ann, "tint"));
  g_assert_cmpuint (client_get (ann, "face-288-waiting.svg"), ==, 200);
  g_assert_nonnull (strstr (client_get_body (ann), tint));
}

static void
test_a_face_that_does_not_exist_is_not_found (void)
{
  static const char *const names[] = { "face-0-waiting.svg",  "face-289-waiting.svg",
                                       "face--1-waiting.svg", "face-1-cloth.svg",
                                       "face-1.svg",          "face-1-losing.svg.svg" };
  g_auto (Room) room = room_open ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (Client) guest = visit (&room);

      g_assert_cmpuint (client_get (guest, names[i]), ==, 404);
    }
}

static const char *
read_error (Client *guest)
{
  return json_object_get_string_member (client_get_json (guest), "error");
}

static void
test_a_join_whose_reply_is_lost_makes_one_guest (void)
{
  const char *body = "{\"name\": \"Ann\", \"ticket\": \"0123456789abcdef0123456789abcdef\"}";
  g_auto (Room) room = room_open ();
  g_autoptr (Client) lost = visit (&room);
  g_autoptr (Client) ann = visit (&room);

  g_assert_cmpuint (client_post (ann, "join", "{\"name\": null}"), ==, 409);
  g_assert_cmpstr (read_error (ann), ==, "Type a name.");
  g_assert_cmpuint (client_post (lost, "join", body), ==, 204);
  g_assert_cmpuint (client_post (ann, "join", body), ==, 204);
  g_assert_cmpuint (rps_party_count (room.model.party), ==, 1);
  g_assert_cmpstr (read_text (ann, "headline"), ==, "You’re in!");
}

/* Its wait for the state ends, so it is heard from again before it could count as away. */
static void
test_a_browser_that_is_there_shows_it_each_time_its_seat_is_asked_for (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) ann = join (&room, "Ann");

  for (guint i = 0; i < 2; i++)
    {
      look (ann);
      client_begin_poll (ann);
      client_free (join (&room, "Ann"));
      g_assert_cmpuint (client_wait (ann), ==, 200);
    }
}

/* What someone is sent who gives this @name at a closed door, with its own letters taken out. */
static char *
record_knock (const char *name)
{
  g_auto (Room) room = room_open ();
  G_GNUC_UNUSED g_autoptr (Client) bob = join (&room, "Bob");
  g_autoptr (Client) asker = visit (&room);
  g_auto (GStrv) parts = NULL;

  choose_face (&room, "Kim", 7);
  start (&room, RPS_GAME_MATCH, "Ann");
  rps_party_set_door_closed (room.model.party, TRUE);
  g_assert_true (g_str_has_prefix (read_text (asker, "note"), "The host has closed the door."));
  g_assert_cmpuint (client_join (asker, name), ==, 204);
  g_assert_false (json_object_has_member (look (asker), "score"));
  parts = g_strsplit (client_get_body (asker), name, -1);

  rps_party_set_door_closed (room.model.party, FALSE);
  g_assert_true (json_object_has_member (look (asker), "score"));

  return g_strjoinv ("", parts);
}

static void
test_a_closed_door_gives_every_name_one_reply (void)
{
  static const char *const names[] = { "Ann", "Bob", "Kim" };
  g_autofree char *of_a_newcomer = record_knock ("Zed");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_takes (record_knock (names[i]), of_a_newcomer);
}

static void
test_the_host_can_let_in_forty_from_one_address (void)
{
  g_auto (Room) room = room_open ();

  for (guint i = 0; i < 40; i++)
    {
      g_autoptr (Client) guest =
          client_new_from (rps_party_get_address (room.model.party), "127.0.0.2");
      g_autofree char *name = g_strdup_printf ("Guest %u", i);

      g_assert_false (rps_invitation_is_crowded (room.invitation));
      if (i == 16)
        {
          g_assert_cmpuint (client_join (guest, name), ==, 409);
          g_assert_true (json_object_get_boolean_member (client_get_json (guest), "passing"));
          g_assert_true (rps_invitation_is_crowded (room.invitation));
          rps_invitation_let_crowd_in (room.invitation);
        }
      g_assert_cmpuint (client_join (guest, name), ==, 204);
    }
}

static void
test_a_guest_looks_after_themselves (void)
{
  g_auto (Room) room = room_open ();
  g_autoptr (Client) bob = join (&room, "Bbo");
  g_autoptr (Client) stranger = visit (&room);

  g_assert_cmpuint (client_post (stranger, "me", "{}"), ==, 403);
  g_assert_cmpuint (client_post (bob, "me", "{\"face\": 289}"), ==, 400);
  g_assert_cmpuint (client_post (bob, "me", "{\"watching\": 1}"), ==, 400);
  g_assert_cmpuint (client_post (bob, "me", "{\"name\": \"Bob\", \"face\": 14}"), ==, 204);
  g_assert_cmpstr (read_text (bob, "name"), ==, "Bob");
  g_assert_cmpstr (read_text (bob, "face"), ==, "face-14-waiting.svg");

  start (&room, RPS_GAME_DECISION, "Ann");
  g_assert_cmpstr (read_text (bob, "face"), ==, "face-14-waiting.svg");
  g_assert_cmpuint (client_post (bob, "leave", "{}"), ==, 409);
  g_assert_cmpstr (read_error (bob), ==, "You can leave once this is decided.");
  g_assert_cmpuint (client_post (bob, "me", "{\"watching\": true}"), ==, 204);
  throw (bob, "rock");
  fixture_throw_in_group (&room.model, "P ");

  g_assert_cmpuint (client_post (bob, "leave", "{}"), ==, 204);
  g_assert_cmpstr (read_text (bob, "parting"), ==, "You have left. You can join again.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rps_paths_set_up_translations ();

  g_test_add_func ("/guests/two-guests-play-a-match-to-its-verdict",
                   test_two_guests_play_a_match_to_its_verdict);
  g_test_add_func ("/guests/guests-and-people-here-decide-together",
                   test_guests_and_people_here_decide_together);
  g_test_add_func ("/guests/no-byte-depends-on-a-pick-before-the-hands-open",
                   test_no_byte_depends_on_a_pick_before_the_hands_open);
  g_test_add_func ("/guests/a-pick-counts-once-and-never-for-a-later-round",
                   test_a_pick_counts_once_and_never_for_a_later_round);
  g_test_add_func ("/guests/a-guest-makes-only-their-own-moves",
                   test_a_guest_makes_only_their_own_moves);
  g_test_add_func ("/guests/a-phone-that-slept-has-its-seat-and-the-present",
                   test_a_phone_that_slept_has_its_seat_and_the_present);
  g_test_add_func ("/guests/two-tabs-have-one-seat", test_two_tabs_have_one_seat);
  g_test_add_func ("/guests/a-new-browser-gets-the-seat-back-from-the-host",
                   test_a_new_browser_gets_the_seat_back_from_the_host);
  g_test_add_func ("/guests/someone-who-is-removed-is-told-and-is-a-stranger",
                   test_someone_who_is_removed_is_told_and_is_a_stranger);
  g_test_add_func ("/guests/a-latecomer-watches-and-plays-next-time",
                   test_a_latecomer_watches_and_plays_next_time);
  g_test_add_func ("/guests/spectators-call-winners-and-see-their-next-match",
                   test_spectators_call_winners_and_see_their_next_match);
  g_test_add_func ("/guests/no-byte-depends-on-the-history", test_no_byte_depends_on_the_history);
  g_test_add_func ("/guests/each-guest-has-their-own-language",
                   test_each_guest_has_their_own_language);
  g_test_add_func ("/guests/it-is-lonely-until-another-device-comes",
                   test_it_is_lonely_until_another_device_comes);
  g_test_add_func ("/guests/an-ended-invitation-gives-no-seat-and-play-goes-on-here",
                   test_an_ended_invitation_gives_no_seat_and_play_goes_on_here);
  g_test_add_func ("/guests/a-face-does-not-tell-who-is-known",
                   test_a_face_does_not_tell_who_is_known);
  g_test_add_func ("/guests/once-agreed-a-phone-has-its-persons-face",
                   test_once_agreed_a_phone_has_its_persons_face);
  g_test_add_func ("/guests/a-face-that-does-not-exist-is-not-found",
                   test_a_face_that_does_not_exist_is_not_found);
  g_test_add_func ("/guests/a-join-whose-reply-is-lost-makes-one-guest",
                   test_a_join_whose_reply_is_lost_makes_one_guest);
  g_test_add_func ("/guests/a-browser-that-is-there-shows-it-each-time-its-seat-is-asked-for",
                   test_a_browser_that_is_there_shows_it_each_time_its_seat_is_asked_for);
  g_test_add_func ("/guests/a-closed-door-gives-every-name-one-reply",
                   test_a_closed_door_gives_every_name_one_reply);
  g_test_add_func ("/guests/the-host-can-let-in-forty-from-one-address",
                   test_the_host_can_let_in_forty_from_one_address);
  g_test_add_func ("/guests/a-guest-looks-after-themselves", test_a_guest_looks_after_themselves);

  return g_test_run ();
}
