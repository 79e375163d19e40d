#include "script.h"
#include "widgets/match/gauge.h"

static int
get_range (RpsMode mode, guint length, const char *rounds)
{
  g_autoptr (RpsMatch) match = play (mode, length, rounds);

  return rps_gauge_scale_get_range (match, rps_match_get_n_rounds (match));
}

static void
test_range_is_the_winning_lead (void)
{
  g_assert_cmpint (get_range (RPS_MODE_TUG_OF_WAR, 7, ""), ==, 7);
  g_assert_cmpint (get_range (RPS_MODE_BEST_OF, 5, ""), ==, 3);
  g_assert_cmpint (get_range (RPS_MODE_DECIDER, 0, ""), ==, 1);
}

static void
test_range_otherwise_grows_by_fives (void)
{
  g_assert_cmpint (get_range (RPS_MODE_ROUNDS, 10, ""), ==, 5);
  g_assert_cmpint (get_range (RPS_MODE_FREE_PLAY, 0, "RP RP RP RP RP"), ==, 5);
  g_assert_cmpint (get_range (RPS_MODE_FREE_PLAY, 0, "RP RP RP RP RP RP PR PR"), ==, 10);
}

static void
test_every_point_is_numbered_where_there_is_room (void)
{
  g_autoptr (GArray) labels = rps_gauge_scale_get_labels (5, 2, 300, 24);

  g_assert_cmpuint (labels->len, ==, 11);
}

static void
test_labels_never_touch (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n = 0; n < 2000; n++)
    {
      int range = g_rand_int_range (rand, 1, n % 2 ? 30 : RPS_MATCH_MAX_ROUNDS);
      int lead = g_rand_int_range (rand, -range, range + 1);
      double width = g_rand_double_range (rand, 200, 720);
      double gap = g_rand_double_range (rand, 20, 120);
      g_autoptr (GArray) labels = rps_gauge_scale_get_labels (range, lead, width, gap);
      const int *values = (const int *) labels->data;

      g_assert_cmpint (values[0], ==, lead);
      for (guint i = 0; i < labels->len; i++)
        {
          g_assert_cmpint (ABS (values[i]), <=, range);
          for (guint j = 0; j < i; j++)
            g_assert_cmpfloat (ABS (values[i] - values[j]) * width / (2 * range), >=, gap - 1e-6);
        }
    }
}

static void
assert_knot (const char *opponent, int value, const char *label)
{
  RpsSetup setup = setup_for (RPS_MODE_TUG_OF_WAR, 5, opponent);
  g_autoptr (RpsMatch) match = rps_match_new (&setup);
  g_autofree char *text = rps_gauge_scale_dup_label (&setup, value);

  play_more (match, "PR PR");
  g_assert_cmpint (rps_gauge_scale_get_value (&(RpsMoment){ match, 2 }), ==, value);
  g_assert_cmpstr (text, ==, label);
}

static void
test_the_knot_moves_towards_the_leader (void)
{
  assert_knot ("rock", 2, "+2");
  assert_knot (NULL, -2, "2");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/gauge-scale/range-is-the-winning-lead", test_range_is_the_winning_lead);
  g_test_add_func ("/gauge-scale/range-otherwise-grows-by-fives",
                   test_range_otherwise_grows_by_fives);
  g_test_add_func ("/gauge-scale/every-point-is-numbered-where-there-is-room",
                   test_every_point_is_numbered_where_there_is_room);
  g_test_add_func ("/gauge-scale/labels-never-touch", test_labels_never_touch);
  g_test_add_func ("/gauge-scale/the-knot-moves-towards-the-leader",
                   test_the_knot_moves_towards_the_leader);

  return g_test_run ();
}
