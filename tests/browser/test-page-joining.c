/* Coming to the guests' page, and leaving it. */

#include "phone.h"

#define MARKUP "<img src=x onerror=alert(1)>"

#define REFUSAL "document.querySelector('[role=alert]').textContent"

#define LOADED                                                                                     \
  "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"

#define BACKGROUND_RED "getComputedStyle(document.body).backgroundColor.match(/\\d+/)"

static double
measure (Phone *phone, const char *expression)
{
  return g_ascii_strtod (phone_evaluate (phone, expression), NULL);
}

static void
test_the_page_is_small_and_legible (void)
{
  G_GNUC_UNUSED g_autoptr (Driver) game = phone_invite ("--decide loser");
  g_autoptr (Phone) phone = phone_open (BROWSER_PLAIN);
  double size;

  phone_wait_for_button (phone, "Join");
  phone_assert_fits (phone);

  size = measure (phone, LOADED ".reduce((sum, each) => sum + each.decodedBodySize, 0)");
  g_assert_cmpfloat (size, >, 20000);
  g_assert_cmpfloat (size, <, 70000);
  g_assert_cmpstr (phone_evaluate (phone, LOADED ".every(each => each.name.startsWith(location))"),
                   ==, "true");

  g_assert_cmpfloat (measure (phone, BACKGROUND_RED), <, 50);
}

static void
test_a_name_that_is_taken_can_be_corrected (void)
{
  g_autoptr (Driver) game = phone_invite ("--decide loser");
  g_autoptr (Phone) ann = phone_join (game, "Ann");
  g_autoptr (Phone) other = phone_open (BROWSER_PLAIN);

  phone_tap (other, "Join");
  phone_wait_until (other, REFUSAL " == 'Type a name.'");
  phone_type (other, "Name", "ANN");
  phone_tap (other, "Join");
  phone_wait_for (other, "^This name has a seat");
  phone_wait_for (ann, "^Another browser is asking for your seat");

  phone_tap (other, "ANN");
  phone_type (other, "Name", "A" WEB_DRIVER_ENTER);
  driver_wait_for (game, "Remove ANNA$");
  phone_wait_for (other, "^You’re in!$");
  phone_wait_until (ann, "document.querySelector('#face img')?.naturalWidth > 0");
}

static void
test_a_guest_chooses_a_face_watches_and_leaves (void)
{
  g_autoptr (Driver) game = phone_invite ("--decide loser");
  g_autoptr (Phone) ann = phone_join (game, "Ann");

  phone_tap (ann, "Ann");
  phone_tap (ann, "Horns");
  phone_tap (ann, "Turquoise");
  phone_wait_until (ann, "document.querySelector('#face img').src.includes('face-14-')");
  phone_tap (ann, "Only Watch");
  driver_wait_for (game, "^Ann: watching$");
  phone_tap (ann, "Leave");
  phone_wait_for (ann, "^You have left");
  g_assert_cmpstr (phone_evaluate (ann, "document.activeElement.value"), ==, "Ann");
}

static void
test_a_name_stays_text (void)
{
  g_autoptr (Driver) game = phone_invite ("--mode decider");
  g_autoptr (Phone) ann = phone_join (game, "Ann");
  g_autoptr (Phone) other = phone_join (game, MARKUP);

  driver_activate (game, "Start");
  phone_tap (ann, "Rock");
  phone_tap (other, "Paper");

  driver_wait_for (game, "\\Q" MARKUP "\\E wins the match$");
  phone_wait_for (ann, "^\\Q" MARKUP "\\E wins the match$");
  g_assert_cmpstr (phone_evaluate (ann, "document.querySelector('[onerror]')"), ==, "null");
  g_assert_cmpstr (phone_evaluate (other, "document.querySelector('[onerror]')"), ==, "null");
}

static void
test_the_language_and_style_are_the_browsers (void)
{
  g_autoptr (Driver) game = phone_invite ("--player Ann --mode decider --throws 5");
  g_autoptr (Phone) bob = phone_open (BROWSER_GERMAN_AND_DARK);

  phone_type (bob, "Name", "Bob" WEB_DRIVER_ENTER);
  driver_wait_for (game, "Remove Bob$");
  g_assert_cmpstr (phone_evaluate (bob, "document.documentElement.lang"), ==, "de");

  driver_activate (game, "Start");
  phone_wait_for_button (bob, "Schere");
  phone_assert_fits (bob);
  phone_tap (bob, "Papier");
  driver_press_until (game, "r", "Bob wins the match$");
  phone_wait_for (bob, "^Bob gewinnt die Partie$");
}

static void
test_a_guest_who_is_removed_is_told (void)
{
  g_autoptr (Driver) game = phone_invite ("--decide loser");
  g_autoptr (Phone) ann = phone_join (game, "Ann");

  phone_wait_for (ann, "^Ann$");
  driver_activate (game, "Remove Ann");
  phone_wait_for (ann, "^The host has removed you");
  phone_wait_for_button (ann, "Join");
}

static void
test_a_browser_without_cookies_is_told (void)
{
  g_autoptr (Driver) game = phone_invite ("--decide loser");
  g_autoptr (Phone) ann = phone_open (BROWSER_PLAIN);

  phone_evaluate (ann,
                  "(real => window.fetch = (path, options) =>"
                  "  real(path, {...options, credentials: 'omit'}))(window.realFetch = fetch)");
  phone_type (ann, "Name", "Ann" WEB_DRIVER_ENTER);
  phone_wait_for (ann, "^Allow cookies");

  phone_evaluate (ann, "window.fetch = realFetch");
  phone_tap (ann, "Join");
  phone_wait_for (ann, "^You’re in!$");
  driver_wait_for (game, "^1 Guest$");
}

static void
test_an_invitation_that_has_ended_is_a_plain_page (void)
{
  Driver *game = phone_invite ("--decide loser");
  g_autoptr (Phone) ann = phone_join (game, "Ann");

  phone_wait_for (ann, "^Ann$");
  driver_quit (game);
  phone_wait_for (ann, "^This invitation has ended$");
  g_assert_cmpstr (phone_evaluate (ann, "[...document.querySelectorAll('button, input')]"
                                        "  .some(each => each.getClientRects().length)"),
                   ==, "false");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/page-joining/the-page-is-small-and-legible",
                   test_the_page_is_small_and_legible);
  g_test_add_func ("/page-joining/a-name-that-is-taken-can-be-corrected",
                   test_a_name_that_is_taken_can_be_corrected);
  g_test_add_func ("/page-joining/a-guest-chooses-a-face-watches-and-leaves",
                   test_a_guest_chooses_a_face_watches_and_leaves);
  g_test_add_func ("/page-joining/a-name-stays-text", test_a_name_stays_text);
  g_test_add_func ("/page-joining/the-language-and-style-are-the-browsers",
                   test_the_language_and_style_are_the_browsers);
  g_test_add_func ("/page-joining/a-guest-who-is-removed-is-told",
                   test_a_guest_who_is_removed_is_told);
  g_test_add_func ("/page-joining/a-browser-without-cookies-is-told",
                   test_a_browser_without_cookies_is_told);
  g_test_add_func ("/page-joining/an-invitation-that-has-ended-is-a-plain-page",
                   test_an_invitation_that_has_ended_is_a_plain_page);

  return phone_run_tests ();
}
