/* Nothing that the second player could notice depends on the first one's pick. */

#include "driver.h"

#define FRIENDS "--player Ann --player Bob --mode free-play"
#define GROUP "--player Ann --player Bob --player Cy --decide winner"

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
assert_pick_is_hidden (const char *args, const char *const picks[3], gboolean by_pointer)
{
  g_autoptr (Driver) game = driver_launch (args);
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

      if (g_str_equal (args, GROUP))
        driver_launch_again (args);
      else
        driver_press ("x ctrl+r");
      driver_wait_for (game, "^Ann’s turn");
    }

  g_assert_false (driver_looks_like (game, before_pass.look));
}

static void
test_a_pick_by_key_is_hidden (gconstpointer args)
{
  assert_pick_is_hidden (args, (const char *[]){ "r", "p a", "3 a" }, FALSE);
}

static void
test_a_pick_by_tab_is_hidden (gconstpointer args)
{
  assert_pick_is_hidden (
      args, (const char *[]){ "Tab space", "Tab Tab space", "Tab Tab Tab space" }, FALSE);
}

static void
test_a_pick_by_pointer_is_hidden (gconstpointer args)
{
  assert_pick_is_hidden (args, (const char *[]){ "Rock", "Paper", "Scissors" }, TRUE);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/hidden-picks/match/a-pick-by-key-is-hidden", FRIENDS,
                        test_a_pick_by_key_is_hidden);
  g_test_add_data_func ("/hidden-picks/group/a-pick-by-key-is-hidden", GROUP,
                        test_a_pick_by_key_is_hidden);
  g_test_add_data_func ("/hidden-picks/match/a-pick-by-tab-is-hidden", FRIENDS,
                        test_a_pick_by_tab_is_hidden);
  g_test_add_data_func ("/hidden-picks/group/a-pick-by-tab-is-hidden", GROUP,
                        test_a_pick_by_tab_is_hidden);
  g_test_add_data_func ("/hidden-picks/match/a-pick-by-pointer-is-hidden", FRIENDS,
                        test_a_pick_by_pointer_is_hidden);
  g_test_add_data_func ("/hidden-picks/group/a-pick-by-pointer-is-hidden", GROUP,
                        test_a_pick_by_pointer_is_hidden);

  return g_test_run ();
}
