/* How a throw gets from the guests' page to the game: once, unseen, and whatever goes wrong. */

#include "phone.h"

#define MATCH "--player Ann --mode free-play"

/* WebDriver has no other keyboard layouts, and no keys that repeat. */
#define KEY_DOWN(members) "document.dispatchEvent(new KeyboardEvent('keydown', {" members "}))"

#define GO_OFFLINE                                                                                 \
  "(window.realFetch = fetch, window.fetch = () => Promise.reject(new TypeError()),"               \
  " Object.defineProperty(navigator, 'onLine', {value: false, configurable: true}),"               \
  " dispatchEvent(new Event('pageshow')))"
#define GO_ONLINE                                                                                  \
  "(window.fetch = realFetch, delete navigator.onLine, dispatchEvent(new Event('online')))"

/* Clicks Rock at the very moment when it is next offered. */
#define HAMMER                                                                                     \
  "new MutationObserver((changes, observer) => {"                                                  \
  "  const rock = document.querySelector('[value=rock]');"                                         \
  "  if (rock.getClientRects().length) { observer.disconnect(); rock.click(); }"                   \
  "}).observe(document.body, {attributes: true})"

static Phone *
start_against_bob (Driver *game)
{
  Phone *bob = phone_join (game, "Bob");

  driver_activate (game, "Start");
  phone_wait_for_button (bob, "Rock");

  return bob;
}

/* Ann always throws Rock, so @score tells what Bob has thrown. */
static void
finish_round (Driver *game, Phone *bob, const char *score)
{
  driver_press_until (game, "r", score);
  phone_wait_for (bob, score);
  phone_wait_for_button (bob, "Rock");
}

static void
test_the_keys_are_those_of_the_game (void)
{
  g_autoptr (Driver) game = phone_invite (MATCH);
  g_autoptr (Phone) bob = start_against_bob (game);

  phone_press (bob, "Pape");
  finish_round (game, bob, "^Ann 0, Bob 1, ties 0$");

  /* That R ends the word, and there is no fourth throw. */
  phone_press (bob, "r4l");
  phone_evaluate (bob, KEY_DOWN ("key: 'r', code: 'KeyR', repeat: true"));
  phone_evaluate (bob, KEY_DOWN ("key: 'r', code: 'KeyR', ctrlKey: true"));
  phone_press (bob, "3");
  finish_round (game, bob, "^Ann 1, Bob 1, ties 0$");

  /* Russian goes by position, and Dvorak by symbol. */
  phone_evaluate (bob, KEY_DOWN ("key: 'к', code: 'KeyR'"));
  finish_round (game, bob, "^Ann 1, Bob 1, ties 1$");
  phone_evaluate (bob, KEY_DOWN ("key: 'p', code: 'KeyR'"));
  finish_round (game, bob, "^Ann 1, Bob 2, ties 1$");
}

static void
test_every_pick_looks_the_same (void)
{
  const char *const throws[] = { "Rock", "Paper", "Scissors" };
  g_autofree char *first_look = NULL;
  g_autofree char *first_markup = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (throws); i++)
    {
      g_autoptr (Driver) game = phone_invite (MATCH);
      g_autoptr (Phone) bob = start_against_bob (game);
      g_autofree char *look = NULL;
      const char *markup;

      phone_tap (bob, throws[i]);
      phone_wait_for (bob, "^Waiting for Ann");
      g_assert_cmpstr (phone_evaluate (bob, "document.activeElement.tagName"), ==, "MAIN");

      look = phone_look (bob);
      markup = phone_evaluate (bob, "document.body.outerHTML");
      if (i == 0)
        {
          first_look = g_strdup (look);
          first_markup = g_strdup (markup);
        }
      g_assert_cmpstr (markup, ==, first_markup);
      g_assert_true (g_str_equal (look, first_look));
    }
}

static void
test_extra_taps_do_not_throw_for_the_next_round (void)
{
  g_autoptr (Driver) game = phone_invite (MATCH);
  g_autoptr (Phone) bob = start_against_bob (game);

  phone_tap_twice (bob, "Paper");
  phone_evaluate (bob, HAMMER);
  finish_round (game, bob, "^Ann 0, Bob 1, ties 0$");

  phone_tap (bob, "Scissors");
  finish_round (game, bob, "^Ann 1, Bob 1, ties 0$");
}

static void
test_a_reload_keeps_the_seat_and_the_pick (void)
{
  g_autoptr (Driver) game = phone_invite (MATCH);
  g_autoptr (Phone) bob = start_against_bob (game);

  phone_reload (bob);
  phone_tap (bob, "Paper");
  phone_wait_for (bob, "^Waiting for Ann");
  phone_reload (bob);
  phone_wait_for (bob, "^Your throw is in$");
  finish_round (game, bob, "^Ann 0, Bob 1, ties 0$");
  g_assert_cmpstr (phone_evaluate (bob, "document.cookie"), ==, "");
}

static void
test_two_tabs_are_one_seat (void)
{
  g_autoptr (Driver) game = phone_invite (MATCH);
  g_autoptr (Phone) bob = start_against_bob (game);

  phone_open_tab (bob);
  phone_tap (bob, "Scissors");
  phone_wait_for (bob, "^Waiting for Ann");
  phone_close_tab (bob);
  phone_wait_for (bob, "^Your throw is in$");
  finish_round (game, bob, "^Ann 1, Bob 0, ties 0$");
}

static void
test_a_throw_arrives_when_the_network_is_back (void)
{
  g_autoptr (Driver) game = phone_invite (MATCH);
  g_autoptr (Phone) bob = start_against_bob (game);

  phone_evaluate (bob, GO_OFFLINE);
  phone_tap (bob, "Paper");
  phone_wait_for (bob, "^This device has no network");
  phone_wait_for (bob, "^Sending…$");
  phone_evaluate (bob, GO_ONLINE);

  phone_wait_for (bob, "^Waiting for Ann");
  finish_round (game, bob, "^Ann 0, Bob 1, ties 0$");
  g_assert_cmpstr (phone_evaluate (bob, "document.querySelector('[role=status]').textContent"), ==,
                   "");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/page-throws/the-keys-are-those-of-the-game",
                   test_the_keys_are_those_of_the_game);
  g_test_add_func ("/page-throws/every-pick-looks-the-same", test_every_pick_looks_the_same);
  g_test_add_func ("/page-throws/extra-taps-do-not-throw-for-the-next-round",
                   test_extra_taps_do_not_throw_for_the_next_round);
  g_test_add_func ("/page-throws/a-reload-keeps-the-seat-and-the-pick",
                   test_a_reload_keeps_the_seat_and_the_pick);
  g_test_add_func ("/page-throws/two-tabs-are-one-seat", test_two_tabs_are_one_seat);
  g_test_add_func ("/page-throws/a-throw-arrives-when-the-network-is-back",
                   test_a_throw_arrives_when_the_network_is_back);

  return phone_run_tests ();
}
