#include "driver.h"

#define FRIENDS "--player Ann --player Bob "

/* Everything that the second player could notice. */
typedef struct
{
  GBytes *look;
  char *texts;
} Impression;

static void
impression_clear (Impression *self)
{
  g_clear_pointer (&self->look, g_bytes_unref);
  g_clear_pointer (&self->texts, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Impression, impression_clear)

/* The first call takes the impression that later ones must match. */
static void
assert_same_impression (Driver *game, Impression *first)
{
  g_autofree char *texts = NULL;

  if (first->look == NULL)
    {
      first->look = driver_look (game);
      first->texts = driver_read (game);
      return;
    }

  g_assert_true (driver_looks_like (game, first->look));
  texts = driver_read (game);
  g_assert_cmpstr (texts, ==, first->texts);
}

static void
assert_pick_is_hidden (const char *const picks[3], gboolean by_pointer)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode free-play");
  g_auto (Impression) before_pass = { 0 };
  g_auto (Impression) after_pass = { 0 };

  for (guint i = 0; i < 3; i++)
    {
      if (by_pointer)
        driver_click (game, picks[i]);
      else
        driver_press (picks[i]);
      driver_wait_for (game, "^Pass to Bob$");
      assert_same_impression (game, &before_pass);

      if (by_pointer)
        driver_click (game, "Pass to Bob");
      else
        driver_press ("Return");
      driver_wait_for (game, "^Bob’s turn");
      assert_same_impression (game, &after_pass);

      driver_press ("x ctrl+r");
      driver_wait_for (game, "^Ready, Ann");
    }

  g_assert_false (driver_looks_like (game, before_pass.look));
}

static void
test_a_pick_by_key_is_hidden (void)
{
  assert_pick_is_hidden ((const char *[]){ "r", "p a", "3 a" }, FALSE);
}

static void
test_a_pick_by_tab_is_hidden (void)
{
  assert_pick_is_hidden ((const char *[]){ "Tab space", "Tab Tab space", "Tab Tab Tab space" },
                         FALSE);
}

static void
test_a_pick_by_pointer_is_hidden (void)
{
  assert_pick_is_hidden ((const char *[]){ "Rock", "Paper", "Scissors" }, TRUE);
}

static void
test_only_a_click_passes_after_a_click (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_click (game, "Rock");
  driver_press ("Return");
  driver_wait_for (game, "^Click to pass");

  driver_click (game, "Change");
  driver_click (game, "Scissors");
  driver_click (game, "Pass to Bob");
  driver_click (game, "Paper");
  driver_wait_for (game, "^> Ann wins the match$");
}

static void
test_a_key_held_through_the_pass_throws_once (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_run ("xdotool keydown r");
  driver_click (game, "Pass to Bob");
  driver_run ("xdotool sleep 1 keyup r key p");
  driver_wait_for (game, "^Ann threw Rock, Bob threw Paper");
}

static void
test_a_decider_by_keys (void)
{
  g_autoptr (Driver) game = driver_launch (FRIENDS "--mode decider");

  driver_press ("V R o c k Return r");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 1$");
  driver_press ("p BackSpace s Return s s");
  driver_wait_for (game, "^Ann 0, Bob 0, ties 2$");
  driver_press ("r Return p");
  driver_wait_for (game, "^> Bob wins the match$");
  g_assert_true (driver_has (game, "^Decided after 2 ties$"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hot-seat/a-pick-by-key-is-hidden", test_a_pick_by_key_is_hidden);
  g_test_add_func ("/hot-seat/a-pick-by-tab-is-hidden", test_a_pick_by_tab_is_hidden);
  g_test_add_func ("/hot-seat/a-pick-by-pointer-is-hidden", test_a_pick_by_pointer_is_hidden);
  g_test_add_func ("/hot-seat/only-a-click-passes-after-a-click",
                   test_only_a_click_passes_after_a_click);
  g_test_add_func ("/hot-seat/a-key-held-through-the-pass-throws-once",
                   test_a_key_held_through_the_pass_throws_once);
  g_test_add_func ("/hot-seat/a-decider-by-keys", test_a_decider_by_keys);

  return g_test_run ();
}
