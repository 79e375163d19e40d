/* Keyboard layouts other than the US one. */

#include "driver.h"

/* The codes of keys, by what a US keyboard has printed on them. */
#define KEY_R "27"

static void
test_a_russian_layout_throws_by_position (void)
{
  g_autoptr (Driver) game = driver_launch ("--opponent rock --player Ann --mode free-play");

  driver_run ("setxkbmap ru");
  driver_press (KEY_R);
  driver_wait_for (game, "^Ann threw Rock");
  driver_run ("setxkbmap us");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layouts/a-russian-layout-throws-by-position",
                   test_a_russian_layout_throws_by_position);

  return g_test_run ();
}
