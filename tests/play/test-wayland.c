/* What differs on Wayland, where the program repeats keys and scales by itself, and under the GL
 * renderer. Most players have both. */

#include "compositor.h"
#include "driver.h"

#define AGAINST_ROCK "--opponent rock --player Ann --mode free-play"
#define FRIENDS "--player Ann --player Bob --mode decider"

/* As in data/art/paper.svg. */
#define SKIN 0xf9d949
#define OUTLINE 0x8a5a00

static void
test_a_held_key_moves_on_but_throws_once (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, "");

  driver_wait_for (game, "^> Play$");
  driver_run ("xdotool keydown Right");
  driver_wait_for (game, "^(Seesaw|Echo|Lucky|Stubborn|Mind Reader|Hustler)$");
  driver_run ("xdotool keyup Right key Return");
  driver_wait_for (game, " 0, ties 0$");

  driver_run ("xdotool keydown p sleep 1 keyup p key x");
  driver_wait_for (game, "^1 round\\b");
}

static void
test_a_key_held_through_the_pass_throws_once (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, FRIENDS);

  driver_run ("xdotool keydown r");
  driver_click (game, "Pass to Bob");
  driver_run ("xdotool sleep 1 keyup r key p");
  driver_wait_for (game, "^Ann threw Rock, Bob threw Paper");
}

static void
test_the_hand_over_by_pointer_hides_the_pick (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, FRIENDS);
  g_autoptr (GBytes) after_rock = NULL;

  driver_click (game, "Rock");
  driver_click (game, "Pass to Bob");
  driver_wait_for (game, "^Bob’s turn");
  after_rock = driver_look (game);

  driver_press ("x ctrl+r");
  driver_wait_for (game, "^Ann’s turn");
  driver_click (game, "Scissors");
  driver_click (game, "Pass to Bob");
  driver_wait_for (game, "^Bob’s turn");
  g_assert_true (driver_looks_like (game, after_rock));

  driver_click (game, "Paper");
  driver_wait_for (game, "^> Ann wins the match$");
}

static void
test_a_list_is_pasted_from_another_program (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, "");

  driver_click (game, "Group");
  driver_run ("env WAYLAND_DISPLAY=" COMPOSITOR_SOCKET " wl-copy 'Zoë\r\nBob Ray\r\n花子\r\n'");
  driver_wait_for_window (game);
  driver_press ("ctrl+v");
  driver_wait_for (game, "^Remove Zoë$(?s).*^Remove Bob Ray$.*^Remove 花子$");
}

static void
test_a_pasted_table_is_answered_by_keys (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, "");

  driver_click (game, "Group");
  driver_run ("env WAYLAND_DISPLAY=" COMPOSITOR_SOCKET " wl-copy 'Name;Pet\nAnn;Rex\nBob;Tom'");
  driver_wait_for_window (game);
  driver_press ("ctrl+v");
  driver_wait_for (game, "^2 names: Ann · Bob$");
  driver_press ("Return");
  driver_wait_for (game, "^Remove Ann$(?s).*^Remove Bob$");

  /* Back past Cancel and the two checks, to the last column. */
  driver_press ("ctrl+v");
  driver_wait_for (game, "^> Add Names$");
  for (guint i = 0; i < 4; i++)
    driver_press ("shift+Tab");
  driver_press ("space");
  driver_wait_for (game, "^2 names: Ann Rex · Bob Tom$");

  driver_press ("Escape");
  driver_press ("Return");
  driver_wait_for (game, "Ann’s turn");
}

static void
test_f11_fills_the_screen_and_gives_it_back (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (1, AGAINST_ROCK);
  int width, height;

  driver_get_size (game, &width, &height);
  g_assert_cmpint (width, <, COMPOSITOR_WIDTH);

  driver_press ("F11");
  driver_wait_for_size (game, COMPOSITOR_WIDTH, COMPOSITOR_HEIGHT);
  driver_click (game, "Rock");
  driver_wait_for (game, "^Ann 0, Always Rock 0, ties 1$");

  driver_press ("F11");
  driver_wait_for_size (game, width, height);
}

/* How often a hand's skin turns into its outline within one pixel, in these rows. A picture that
 * was stretched to twice its size takes two or more. */
static guint
count_sharp_edges (GBytes *look, int width, int first_row, int end_row)
{
  const guint32 *pixels = g_bytes_get_data (look, NULL);
  guint count = 0;

  for (int i = first_row * width; i < end_row * width - 2; i++)
    count += (pixels[i] & 0xffffff) == SKIN && (pixels[i + 2] & 0xffffff) == OUTLINE;

  return count;
}

static void
test_hands_are_sharp_at_a_scale_of_2 (void)
{
  g_autoptr (Driver) game = driver_launch_on_wayland (2, AGAINST_ROCK);
  g_autoptr (GBytes) look = NULL;
  int width, height;

  driver_click (game, "Paper");
  driver_wait_for (game, "^Ann threw Paper");
  look = driver_look (game);
  driver_get_size (game, &width, &height);

  g_assert_cmpint (width, >, COMPOSITOR_WIDTH);
  g_assert_cmpuint (count_sharp_edges (look, width, height / 3, height * 2 / 3), >, 100);

  /* Those on the buttons. */
  g_assert_cmpuint (count_sharp_edges (look, width, height * 7 / 8, height), >, 30);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/wayland/a-held-key-moves-on-but-throws-once",
                   test_a_held_key_moves_on_but_throws_once);
  g_test_add_func ("/wayland/a-key-held-through-the-pass-throws-once",
                   test_a_key_held_through_the_pass_throws_once);
  g_test_add_func ("/wayland/the-hand-over-by-pointer-hides-the-pick",
                   test_the_hand_over_by_pointer_hides_the_pick);
  g_test_add_func ("/wayland/a-pasted-table-is-answered-by-keys",
                   test_a_pasted_table_is_answered_by_keys);
  g_test_add_func ("/wayland/a-list-is-pasted-from-another-program",
                   test_a_list_is_pasted_from_another_program);
  g_test_add_func ("/wayland/f11-fills-the-screen-and-gives-it-back",
                   test_f11_fills_the_screen_and_gives_it_back);
  g_test_add_func ("/wayland/hands-are-sharp-at-a-scale-of-2",
                   test_hands_are_sharp_at_a_scale_of_2);

  return g_test_run ();
}
