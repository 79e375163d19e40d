/* Many tables at once on one pacer, as the guests' pages see them through the real server. */

#include "client.h"
#include "fixture.h"
#include "net/invitation.h"
#include "system/paths.h"

#define N_TABLES 16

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

static void
pair_everyone (Hall *hall)
{
  (void) hall;
}

static JsonObject *
look (Hall *hall, guint guest)
{
  g_assert_cmpuint (client_get (hall->phones->pdata[guest], "state"), ==, 200);

  return client_get_json (hall->phones->pdata[guest]);
}

static const char *
read_text (Hall *hall, guint guest, const char *member)
{
  return json_object_get_string_member (look (hall, guest), member);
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

/* The first wins at the even tables, and the second at the odd. */
static void
play_side (Hall *hall, RpsSide side)
{
  for (guint table = 0; table < N_TABLES; table++)
    send_throw (hall, RPS_N_SIDES * table + side,
                table % RPS_N_SIDES == side ? RPS_THROW_PAPER : RPS_THROW_ROCK);
}

static void
assert_each_sees_only_their_table (Hall *hall)
{
  for (guint guest = 0; guest < hall->phones->len; guest++)
    {
      look (hall, guest);
      for (guint other = 0; other < hall->phones->len; other++)
        {
          const char *name = rps_guest_get_player (rps_party_get (hall->model.party, other))->name;

          g_assert_cmpint (strstr (client_get_body (hall->phones->pdata[guest]), name) != NULL, ==,
                           guest / RPS_N_SIDES == other / RPS_N_SIDES);
        }
    }
}

static void
test_sixteen_matches_run_on_one_pacer (void)
{
  g_auto (Hall) hall = hall_open (N_TABLES * RPS_N_SIDES);
  g_autoptr (GString) shelf = g_string_new (NULL);

  pair_everyone (&hall);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (hall.model.session)), ==, N_TABLES);
  play_side (&hall, RPS_SIDE_FIRST);
  g_string_truncate (hall.model.sounds, 0);
  play_side (&hall, RPS_SIDE_SECOND);
  open_hands (&hall);
  assert_sounds (&hall.model, "beat beat beat paper");
  assert_each_sees_only_their_table (&hall);

  /* In mid-round, with one pick in at each table. */
  play_side (&hall, RPS_SIDE_FIRST);
  for (guint guest = 0; guest < hall.phones->len; guest++)
    {
      g_autofree char *name = name_of (guest);
      g_autofree char *other = g_strdup_printf ("Renamed %02u", guest);

      fixture_edit (&hall.model, RPS_EDIT_RENAME, name, other);
      g_assert_cmpstr (read_text (&hall, guest, "name"), ==, other);
      g_assert_cmpstr (read_text (&hall, guest, "phase"), ==,
                       guest % RPS_N_SIDES == RPS_SIDE_FIRST ? "picked" : "pick");
    }
  g_assert_cmpstr (read_text (&hall, 30, "note"), ==, "Waiting for Renamed 31");
  assert_each_sees_only_their_table (&hall);

  play_side (&hall, RPS_SIDE_SECOND);
  open_hands (&hall);
  for (guint table = 0; table < N_TABLES; table++)
    {
      guint first = RPS_N_SIDES * table;
      g_autofree char *verdict =
          g_strdup_printf ("Renamed %02u wins the match", first + table % RPS_N_SIDES);

      g_assert_cmpstr (read_text (&hall, first, "headline"), ==, verdict);
      g_assert_cmpstr (read_text (&hall, first + 1, "headline"), ==, verdict);
      g_string_append_printf (shelf, "%sRenamed %02u-Renamed %02u %s", table > 0 ? "; " : "", first,
                              first + 1, table % RPS_N_SIDES == 0 ? "first PR PR" : "second RP RP");
    }
  assert_each_sees_only_their_table (&hall);
  assert_shelf (hall.model.path, shelf->str);
  g_assert_false (rps_session_is_under_way (hall.model.session));
}

static void
test_a_table_that_is_late_for_a_shake_has_the_next (void)
{
  g_auto (Hall) hall = hall_open (2 * RPS_N_SIDES);

  pair_everyone (&hall);
  for (guint guest = 0; guest < 3; guest++)
    send_throw (&hall, guest, RPS_THROW_ROCK);
  fake_clock_advance (200);
  send_throw (&hall, 3, RPS_THROW_ROCK);
  fixture_settle (&hall.model);

  fake_clock_advance (RPS_PACER_SHAKE_MS - 200);
  g_assert_cmpstr (read_text (&hall, 0, "phase"), ==, "pick");
  g_assert_cmpstr (read_text (&hall, 2, "phase"), ==, "shake");
  fake_clock_advance (RPS_PACER_SHAKE_MS);
  g_assert_cmpstr (read_text (&hall, 2, "phase"), ==, "pick");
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

  g_test_add_func ("/tables/sixteen-matches-run-on-one-pacer",
                   test_sixteen_matches_run_on_one_pacer);
  g_test_add_func ("/tables/a-table-that-is-late-for-a-shake-has-the-next",
                   test_a_table_that_is_late_for_a_shake_has_the_next);
  g_test_add_func ("/tables/only-the-best-throw-of-a-crowd-is-marked",
                   test_only_the_best_throw_of_a_crowd_is_marked);

  return g_test_run ();
}
