#include <gio/gio.h>

#include "core/opponents/opponent.h"
#include "widgets/match/act.h"

static RpsActFrame
get_frame (RpsThrow first, RpsThrow second, float milliseconds)
{
  return rps_act_get_frame ((RpsRound){ { first, second } }, milliseconds);
}

static void
assert_has_picture (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/roshambo/art/%s.svg", name);

  g_assert_true (g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL));
}

static void
test_every_picture_is_there (void)
{
  for (RpsThrow first = 0; first < RPS_MAX_THROWS; first++)
    for (RpsThrow second = 0; second < RPS_MAX_THROWS; second++)
      for (int time = 0; time <= RPS_ACT_MS; time += 10)
        {
          RpsActFrame frame = get_frame (first, second, time);

          assert_has_picture (frame.effect);
          assert_has_picture (frame.hands[RPS_SIDE_FIRST]);
          assert_has_picture (frame.hands[RPS_SIDE_SECOND]);
        }

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      g_autofree char *name =
          g_strconcat ("faces/", rps_opponent_kind_get_id (rps_opponent_kind_at (i)), NULL);

      assert_has_picture (name);
    }
}

/* This is all that someone who wants no motion gets to see. */
static void
test_it_comes_to_rest_with_the_winner_larger (void)
{
  for (RpsThrow first = 0; first < RPS_MAX_THROWS; first++)
    for (RpsThrow second = 0; second < RPS_MAX_THROWS; second++)
      {
        RpsActFrame frame = get_frame (first, second, RPS_ACT_MS);

        g_assert_cmpstr (frame.hands[RPS_SIDE_FIRST], ==, rps_throw_get_id (first));
        g_assert_cmpstr (frame.hands[RPS_SIDE_SECOND], ==, rps_throw_get_id (second));
        g_assert_cmpint (frame.poses[RPS_SIDE_FIRST].growth > frame.poses[RPS_SIDE_SECOND].growth,
                         ==, rps_throw_beats (first, second));
      }
}

static void
test_each_throw_acts_in_its_own_way (void)
{
  for (RpsThrow one = 0; one < RPS_MAX_THROWS; one++)
    for (RpsThrow other = 0; other < one; other++)
      {
        RpsActFrame a = get_frame (one, rps_throw_step (one, -1, RPS_MAX_THROWS), 300);
        RpsActFrame b = get_frame (other, rps_throw_step (other, -1, RPS_MAX_THROWS), 300);

        g_assert_cmpstr (a.effect, !=, b.effect);
        g_assert_cmpfloat (a.poses[RPS_SIDE_FIRST].forward, !=, b.poses[RPS_SIDE_FIRST].forward);
      }
}

static void
test_a_tie_bounces (void)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      g_assert_cmpfloat (get_frame (RPS_THROW_PAPER, RPS_THROW_PAPER, 0).poses[side].forward, <, 0);
      g_assert_cmpfloat (get_frame (RPS_THROW_PAPER, RPS_THROW_PAPER, 120).poses[side].forward, >=,
                         0);
      g_assert_cmpfloat (get_frame (RPS_THROW_PAPER, RPS_THROW_PAPER, 270).poses[side].forward, <,
                         -0.2);
    }
}

static void
test_only_paper_leaves_scraps (void)
{
  for (RpsThrow winner = 0; winner < RPS_MAX_THROWS; winner++)
    for (RpsThrow loser = 0; loser < RPS_MAX_THROWS; loser++)
      if (rps_throw_beats (winner, loser))
        g_assert_cmpint (g_str_equal (get_frame (winner, loser, 300).effect, "scraps"), ==,
                         loser == RPS_THROW_PAPER);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/act/every-picture-is-there", test_every_picture_is_there);
  g_test_add_func ("/act/it-comes-to-rest-with-the-winner-larger",
                   test_it_comes_to_rest_with_the_winner_larger);
  g_test_add_func ("/act/each-throw-acts-in-its-own-way", test_each_throw_acts_in_its_own_way);
  g_test_add_func ("/act/a-tie-bounces", test_a_tie_bounces);
  g_test_add_func ("/act/only-paper-leaves-scraps", test_only_paper_leaves_scraps);

  return g_test_run ();
}
