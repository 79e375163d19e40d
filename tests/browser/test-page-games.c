/* Whole games, played on the guests' page. */

#include "net/client.h"
#include "phone.h"

#define OWN_LEFT "document.querySelector('#hands .own').getBoundingClientRect().left"

/* Each line that the live region is given goes in window.heard. */
#define LISTEN                                                                                     \
  "(window.heard = [], new MutationObserver(changes => changes.forEach(change =>"                  \
  "  change.addedNodes.forEach(line => heard.push(line.textContent))))"                            \
  "  .observe(document.querySelector('[aria-live]'), {childList: true}))"

static guint
count_heard (Phone *phone, const char *line)
{
  g_autofree char *expression = g_strdup_printf (
      "heard.filter(line => line.replace(/[\\u2068\\u2069]/g, '') === '%s').length", line);

  return g_ascii_strtoull (phone_evaluate (phone, expression), NULL, 10);
}

static void
test_a_guest_plays_someone_at_the_screen (void)
{
  g_autoptr (Driver) game = phone_invite ("--player Ann --mode decider");
  g_autoptr (Phone) bob = phone_join (game, "Bob");

  driver_activate (game, "Start");
  phone_wait_for (bob, "^Ann 0, Bob 0, ties 0$");
  phone_tap (bob, "Scissors");
  phone_wait_for (bob, "^Your throw is in$");
  driver_press_until (game, "r", "^Ann threw Rock, Bob threw Scissors");

  driver_wait_for (game, "Ann wins the match$");
  phone_wait_for (bob, "^Ann threw Rock, Bob threw Scissors");
  phone_wait_for (bob, "^Ann wins the match$");
  phone_assert_fits (bob);
}

static void
test_two_guests_play_and_hear_each_round_once (void)
{
  g_autoptr (Driver) game = phone_invite ("--mode decider");
  g_autoptr (Phone) ann = phone_join (game, "Ann");
  g_autoptr (Phone) bob = phone_join (game, "Bob");

  phone_evaluate (ann, LISTEN);
  driver_activate (game, "Start");
  for (guint ties = 1; ties <= 2; ties++)
    {
      g_autofree char *score = g_strdup_printf ("^Ann 0, Bob 0, ties %u$", ties);

      phone_tap (ann, "Rock");
      phone_tap (bob, "Rock");
      phone_wait_for (ann, score);
    }
  phone_tap (bob, "Paper");
  phone_tap (ann, "Rock");

  driver_wait_for (game, "Bob wins the match$");
  phone_wait_for (bob, "^Bob wins the match$");
  phone_wait_for (ann, "^Bob wins the match$");
  phone_wait_for (ann, "^Paper covers rock$");

  g_assert_cmpuint (count_heard (ann, "Ann threw Rock, Bob threw Rock"), ==, 2);
  g_assert_cmpuint (count_heard (ann, "Ann threw Rock, Bob threw Paper"), ==, 1);
  g_assert_cmpuint (count_heard (ann, "Bob wins the match"), ==, 1);

  /* Each has their own hand on the left. */
  phone_wait_until (ann, OWN_LEFT " < innerWidth / 3");
  phone_wait_until (bob, OWN_LEFT " < innerWidth / 3");
}

static void
test_a_group_decides (void)
{
  g_autoptr (Driver) game = phone_invite ("--decide loser --question 'Who cooks?' --player Cy");
  g_autoptr (Phone) ann = phone_join (game, "Ann");
  g_autoptr (Phone) bob = phone_join (game, "Bob");

  driver_activate (game, "Start");
  phone_wait_for (ann, "^Who cooks\\?$");
  phone_tap (ann, "Rock");
  phone_tap (bob, "Rock");
  driver_press_until (game, "p", "Ann and Bob throw again");

  phone_tap (ann, "Scissors");
  phone_wait_for_button (bob, "Paper");
  phone_assert_fits (bob);
  phone_tap (bob, "Paper");

  driver_wait_for (game, "Bob loses");
  phone_wait_for (ann, "^Bob loses");
  phone_wait_for (bob, "^Bob loses");
}

static void
test_five_throws_fit_beside_the_longest_names (void)
{
  g_autoptr (Driver) game = phone_invite ("--throws 5 --mode best-of");
  g_autoptr (Phone) first = phone_join (game, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
  g_autoptr (Phone) second = phone_join (game, "MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM");

  driver_activate (game, "Start");
  phone_tap (first, "Lizard");
  phone_tap (second, "Spock");
  phone_wait_for (first, "^Lizard poisons Spock$");
  phone_wait_for_button (first, "Spock");
  phone_assert_fits (first);

  phone_press (first, "k");
  phone_wait_for_button (second, "Rock");
  phone_press (second, "3");
  phone_wait_for (second, "^Spock smashes scissors$");
  phone_wait_for (second, "^W.* wins the match$");
  phone_assert_fits (second);
}

static void
test_a_guest_calls_a_winner (void)
{
  g_autoptr (Driver) game = phone_invite ("--tournament --player Ann --player Bob --player Cy");
  g_autoptr (Phone) di = NULL;
  g_autofree char *name = NULL;

  driver_activate (game, "Start");
  driver_wait_for (game, "Next Match$");
  di = phone_open (BROWSER_PLAIN);
  phone_type (di, "Name", "Di" WEB_DRIVER_ENTER);
  phone_wait_for (di, "^Who will win\\?$");
  phone_assert_fits (di);

  name =
      g_strdup (phone_evaluate (di, "document.querySelectorAll('[aria-pressed]')[1].textContent"));
  phone_tap (di, name);
  phone_wait_until (di, "document.querySelector('[aria-pressed=true]')");

  phone_reload (di);
  phone_wait_for_button (di, name);
  g_assert_cmpstr (phone_evaluate (di, "document.querySelector('[aria-pressed=true]').textContent"),
                   ==, name);
}

/* Plain clients play seven of the eight. */
static void
test_an_order_of_eight_has_whole_names_and_its_place_first (void)
{
  static const char *const names[] = { "Alexander",         "Maximiliane Schmidt",
                                       "Christopher Robin", "Bartholomew",
                                       "Wolfgang",          "Josephine",
                                       "Konstantin" };
  g_autoptr (Driver) game = phone_invite ("--decide order");
  g_autoptr (Phone) own = phone_join (game, "Alexandra");
  g_autofree char *address = g_strdup (phone_evaluate (own, "location.href"));
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func ((GDestroyNotify) client_free);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_ptr_array_add (others, client_new (address));
      g_assert_cmpuint (client_join (others->pdata[i], names[i]), ==, 204);
    }
  driver_activate (game, "Start");

  /* In each round, half of those who are level beat the other half. */
  for (guint half = 4; half > 0; half /= 2)
    {
      phone_wait_for_button (own, "Paper");
      phone_assert_fits (own);
      if (half == 2)
        phone_wait_for (own, "^Alexandra, Alexander, Maximiliane Schmidt and Christopher Robin$");

      for (guint i = 0; i < others->len; i++)
        {
          g_autofree char *body = NULL;

          client_get (others->pdata[i], "state");
          body = g_strdup_printf (
              "{\"turn\": %d, \"throw\": \"%s\"}",
              (int) json_object_get_int_member (client_get_json (others->pdata[i]), "turn"),
              (i + 1) & half ? "rock" : "paper");
          client_post (others->pdata[i], "throw", body);
        }
      phone_tap (own, "Paper");
    }

  phone_wait_for (own, "^Your place: #1\\n+Alexandra\\nAlexander\\n");
  g_assert_cmpstr (phone_evaluate (own, "document.querySelectorAll('ol > li').length"), ==, "8");
  phone_assert_fits (own);
}

static void
test_the_remote_runs_a_rumble (void)
{
  g_autoptr (Driver) game = phone_invite ("");
  g_autoptr (Phone) ann = phone_join (game, "Ann");
  g_autoptr (Phone) bob = phone_join (game, "Bob");
  g_autoptr (Phone) cy = phone_join (game, "Cy");

  driver_activate (game, "Give the Remote to Ann");
  phone_tap (ann, "Rumble");
  phone_wait_for (ann, "^3 Players$");
  /* On a slow machine the clock would play further rounds. */
  driver_activate (game, "No Limit");
  phone_assert_fits (ann);
  phone_tap (ann, "Start");
  phone_wait_for_button (bob, "Rock");
  phone_tap (ann, "Pause");
  driver_wait_for (game, "^The game is paused$");
  phone_wait_for (bob, "^The game is paused$");

  phone_evaluate (bob, LISTEN);
  phone_tap (ann, "Resume");
  phone_tap (ann, "Rock");
  phone_tap (bob, "Rock");
  phone_tap (cy, "Rock");
  /* The hands are on the page only briefly, but what was said stays. */
  phone_wait_until (bob, "heard.some(line => /Bob.? threw Rock/.test(line))");
  phone_wait_for_button (ann, "Rock");
  phone_assert_fits (ann);
  phone_assert_fits (bob);

  /* Of the two tables, he has heard of his own. */
  g_assert_cmpstr (phone_evaluate (bob, "heard.filter(line => / threw /.test(line)).length"), ==,
                   "1");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/page-games/a-guest-plays-someone-at-the-screen",
                   test_a_guest_plays_someone_at_the_screen);
  g_test_add_func ("/page-games/two-guests-play-and-hear-each-round-once",
                   test_two_guests_play_and_hear_each_round_once);
  g_test_add_func ("/page-games/a-group-decides", test_a_group_decides);
  g_test_add_func ("/page-games/five-throws-fit-beside-the-longest-names",
                   test_five_throws_fit_beside_the_longest_names);
  g_test_add_func ("/page-games/a-guest-calls-a-winner", test_a_guest_calls_a_winner);
  g_test_add_func ("/page-games/an-order-of-eight-has-whole-names-and-its-place-first",
                   test_an_order_of_eight_has_whole_names_and_its_place_first);
  g_test_add_func ("/page-games/the-remote-runs-a-rumble", test_the_remote_runs_a_rumble);

  return phone_run_tests ();
}
