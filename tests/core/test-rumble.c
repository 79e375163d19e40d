#include <math.h>

#include "core/rumble.h"
#include "script.h"

static const gboolean by_hand[RPS_N_SIDES] = { FALSE, FALSE };

static RpsRumble *
begin (guint n_people, guint n_bouts, GRand *rand)
{
  RpsRumble *rumble = g_new (RpsRumble, 1);

  rps_rumble_init (rumble, n_bouts);
  while (rumble->n_rumblers < n_people)
    rps_rumble_enter (rumble, rand);
  g_assert_true (rps_rumble_pair (rumble, rand));

  return rumble;
}

/* Plays @rounds such as "PR sR" at every table. A small letter is a throw that was drawn. */
static void
play_all (RpsRumble *rumble, const char *rounds)
{
  g_auto (GStrv) each = g_strsplit (rounds, " ", -1);

  for (char **letters = each; *letters != NULL; letters++)
    for (guint pair = 0; pair < rumble->n_pairs; pair++)
      rps_rumble_play (
          rumble, pair,
          (RpsRound){ { throw_from_letter (g_ascii_toupper ((*letters)[0])),
                        throw_from_letter (g_ascii_toupper ((*letters)[1])) } },
          (gboolean[]){ g_ascii_islower ((*letters)[0]), g_ascii_islower ((*letters)[1]) });
}

static RpsRumbler *
at_top_table (RpsRumble *rumble, RpsSide side)
{
  return &rumble->rumblers[rumble->pairs[0].rumblers[side]];
}

static void
play_at_random (RpsRumble *rumble, GRand *rand)
{
  for (guint pair = 0; pair < rumble->n_pairs; pair++)
    rps_rumble_play (rumble, pair,
                     (RpsRound){ { g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 3) } },
                     by_hand);
}

static void
play_out (RpsRumble *rumble, GRand *rand)
{
  while (rps_rumble_is_in_bout (rumble))
    play_at_random (rumble, rand);
}

/* Pairs them, and checks that against what they were before. */
static void
pair_and_check (RpsRumble *rumble, GRand *rand)
{
  g_autofree RpsRumble *before = g_memdup2 (rumble, sizeof *rumble);
  guint n_seats[RPS_RUMBLE_MOST] = { 0 };
  gboolean is_paired = rps_rumble_pair (rumble, rand);
  guint n_playing = 0;

  for (guint i = 0; i < rumble->n_rumblers; i++)
    n_playing += rumble->rumblers[i].state == RPS_RUMBLER_PLAYS;
  g_assert_cmpint (is_paired, ==, n_playing >= 2);
  if (!is_paired || rps_rumble_is_final (rumble))
    return;

  g_assert_cmpuint (rumble->n_pairs, ==, (n_playing + 1) / 2);
  for (const RpsPair *pair = rumble->pairs; pair < rumble->pairs + rumble->n_pairs; pair++)
    {
      n_seats[pair->rumblers[0]]++;
      if (pair->rumblers[1] != RPS_RUMBLE_RANDOM)
        n_seats[pair->rumblers[1]]++;
      if (n_playing > 2)
        g_assert_cmpint (before->rumblers[pair->rumblers[0]].rival, !=, pair->rumblers[1]);
    }
  for (guint i = 0; i < rumble->n_rumblers; i++)
    g_assert_cmpuint (n_seats[i], ==, rumble->rumblers[i].state == RPS_RUMBLER_PLAYS);
}

static void
test_a_round_is_a_point_and_a_bout_two_more (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RpsRumble *rumble = begin (4, 2, rand);
  RpsRumbler *leader;

  play_all (rumble, "PR RP");
  g_assert_cmpuint (at_top_table (rumble, RPS_SIDE_FIRST)->points, ==, 1);
  play_all (rumble, "SP");
  g_assert_cmpuint (at_top_table (rumble, RPS_SIDE_FIRST)->points, ==, 4);
  g_assert_cmpuint (at_top_table (rumble, RPS_SIDE_SECOND)->points, ==, 1);

  rps_rumble_pair (rumble, rand);
  leader = at_top_table (rumble, RPS_SIDE_FIRST);
  g_assert_true (rps_rumble_is_last_bout (rumble));
  g_assert_cmpuint (at_top_table (rumble, RPS_SIDE_SECOND)->points, ==, 4);
  play_all (rumble, "RR SP SS");
  g_assert_cmpuint (leader->points, ==, 4 + 2 * 3);
  g_assert_cmpuint (leader->streak, ==, 2);
  g_assert_cmpmem (leader->throws, leader->n_throws * sizeof (RpsThrow),
                   ((RpsThrow[]){ RPS_THROW_ROCK, RPS_THROW_SCISSORS, RPS_THROW_ROCK,
                                  RPS_THROW_SCISSORS, RPS_THROW_SCISSORS }),
                   5 * sizeof (RpsThrow));
}

static void
test_a_drawn_throw_earns_nothing_and_three_bring_a_rest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RpsRumble *rumble = begin (4, 5, rand);
  RpsRumbler *sleeper = at_top_table (rumble, RPS_SIDE_FIRST);

  play_all (rumble, "pR pR rP");
  g_assert_cmpuint (sleeper->points, ==, 0);
  g_assert_cmpuint (sleeper->n_throws, ==, 0);
  g_assert_cmpint (sleeper->state, ==, RPS_RUMBLER_RESTS);
  g_assert_cmpuint (at_top_table (rumble, RPS_SIDE_SECOND)->points, ==, 3);

  rps_rumble_pair (rumble, rand);
  g_assert_cmpuint (rumble->n_pairs, ==, 1);
  play_all (rumble, "rr Rr rr");
  g_assert_cmpint (at_top_table (rumble, RPS_SIDE_FIRST)->state, ==, RPS_RUMBLER_PLAYS);
  g_assert_false (rps_rumble_pair (rumble, rand));

  rps_rumble_set_state (rumble, (int) (sleeper - rumble->rumblers), RPS_RUMBLER_PLAYS);
  g_assert_true (rps_rumble_pair (rumble, rand));
  g_assert_cmpuint (rumble->bout, ==, 3);
}

static void
test_a_latecomer_is_level_with_the_last (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RpsRumble *rumble = begin (4, 2, rand);

  play_all (rumble, "PR RP PR");
  g_assert_cmpint (rps_rumble_enter (rumble, rand), ==, 4);
  g_assert_cmpuint (rumble->rumblers[4].points, ==, 1);
  g_assert_cmpuint (rumble->rumblers[4].place, ==, 5);

  rps_rumble_pair (rumble, rand);
  g_assert_cmpint (rps_rumble_enter (rumble, rand), ==, RPS_NO_RUMBLER);
}

static void
test_the_final_decides_whatever_the_points (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RpsRumble *rumble = begin (6, 1, rand);
  int first, second;

  play_out (rumble, rand);
  first = rumble->order[0];
  second = rumble->order[1];
  rps_rumble_pair (rumble, rand);
  play_all (rumble, "PR RR RP SS");
  g_assert_false (rps_rumble_is_over (rumble));
  play_all (rumble, "RP");

  g_assert_cmpint (rumble->winner, ==, second);
  g_assert_cmpuint (rumble->rumblers[second].place, ==, 1);
  g_assert_cmpuint (rumble->rumblers[first].place, ==, 2);
}

static void
test_a_final_of_ties_ends_too (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RpsRumble *rumble = begin (3, 1, rand);
  int first;

  play_out (rumble, rand);
  first = rumble->order[0];
  rps_rumble_pair (rumble, rand);
  play_all (rumble, "RR RR RR RR RR RR RR RR RR RR RR RR RR RR");
  g_assert_false (rps_rumble_is_over (rumble));
  play_all (rumble, "RR");
  g_assert_cmpint (rumble->winner, ==, first);
}

static void
test_neighbours_meet_and_random_is_shared_out (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint n_people = 3; n_people <= 41; n_people++)
    {
      g_autofree RpsRumble *rumble = begin (n_people, RPS_RUMBLE_MOST_BOUTS, rand);

      while (!rps_rumble_is_final (rumble))
        {
          guint least = G_MAXUINT, most = 0;

          for (const RpsRumbler *each = rumble->rumblers; each < rumble->rumblers + n_people;
               each++)
            {
              least = MIN (least, each->n_randoms);
              most = MAX (most, each->n_randoms);
              if (each->rival != RPS_RUMBLE_RANDOM)
                g_assert_cmpint (
                    ABS ((int) each->place - (int) rumble->rumblers[each->rival].place), <=, 4);
            }
          g_assert_cmpuint (most - least, <=, 1);
          play_out (rumble, rand);
          pair_and_check (rumble, rand);
        }
    }
}

/* People come, rest, go and return at any moment. */
static void
test_everyone_has_a_rival_it_ends_and_no_leaver_wins (void)
{
  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      guint n_people = g_rand_int_range (rand, RPS_RUMBLE_LEAST, seed % 4 == 0 ? 101 : 8);
      guint n_bouts = g_rand_int_range (rand, 1, 13);
      g_autofree RpsRumble *rumble = begin (n_people, n_bouts, rand);
      guint n_rounds = 0;

      for (guint step = 0; !rps_rumble_is_over (rumble); step++)
        {
          g_assert_cmpuint (step, <, 1000);
          rps_rumble_set_state (rumble, g_rand_int_range (rand, 0, (int) rumble->n_rumblers),
                                MAX (0, g_rand_int_range (rand, -2, RPS_RUMBLER_HAS_GONE + 1)));
          if (g_rand_int_range (rand, 0, 10) == 0)
            rps_rumble_enter (rumble, rand);

          if (!rps_rumble_is_in_bout (rumble))
            pair_and_check (rumble, rand);
          else if (rps_rumble_is_final (rumble) && g_rand_int_range (rand, 0, 5) == 0)
            rps_rumble_end_final (rumble);
          else
            {
              n_rounds += !rps_rumble_is_final (rumble);
              play_at_random (rumble, rand);
            }
        }

      g_assert_cmpuint (n_rounds, ==, RPS_BOUT_ROUNDS * n_bouts);
      g_assert_cmpint (rumble->rumblers[rumble->winner].state, ==, RPS_RUMBLER_PLAYS);
      g_assert_cmpint (rumble->order[0], ==, rumble->winner);
    }
}

/* When all tie, only the lots decide. Each count is to be within four standard deviations. */
static void
test_no_place_in_the_list_has_an_advantage (void)
{
  const guint n_people = 7, n_runs = 2100;
  const double mean = (double) n_runs / n_people;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint all_tie = FALSE; all_tie <= TRUE; all_tie++)
    {
      guint n_wins[7] = { 0 }, n_randoms[7] = { 0 };

      for (guint run = 0; run < n_runs; run++)
        {
          g_autofree RpsRumble *rumble = begin (n_people, 3, rand);

          n_randoms[rumble->pairs[rumble->n_pairs - 1].rumblers[RPS_SIDE_FIRST]]++;
          while (!rps_rumble_is_over (rumble))
            if (!rps_rumble_is_in_bout (rumble))
              rps_rumble_pair (rumble, rand);
            else if (all_tie)
              play_all (rumble, "RR");
            else
              play_at_random (rumble, rand);
          n_wins[rumble->winner]++;
        }

      for (guint i = 0; i < n_people; i++)
        {
          g_assert_cmpfloat_with_epsilon (n_wins[i], mean, 4 * sqrt (mean));
          g_assert_cmpfloat_with_epsilon (n_randoms[i], mean, 4 * sqrt (mean));
        }
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rumble/a-round-is-a-point-and-a-bout-two-more",
                   test_a_round_is_a_point_and_a_bout_two_more);
  g_test_add_func ("/rumble/a-drawn-throw-earns-nothing-and-three-bring-a-rest",
                   test_a_drawn_throw_earns_nothing_and_three_bring_a_rest);
  g_test_add_func ("/rumble/a-latecomer-is-level-with-the-last",
                   test_a_latecomer_is_level_with_the_last);
  g_test_add_func ("/rumble/the-final-decides-whatever-the-points",
                   test_the_final_decides_whatever_the_points);
  g_test_add_func ("/rumble/a-final-of-ties-ends-too", test_a_final_of_ties_ends_too);
  g_test_add_func ("/rumble/neighbours-meet-and-random-is-shared-out",
                   test_neighbours_meet_and_random_is_shared_out);
  g_test_add_func ("/rumble/everyone-has-a-rival-it-ends-and-no-leaver-wins",
                   test_everyone_has_a_rival_it_ends_and_no_leaver_wins);
  g_test_add_func ("/rumble/no-place-in-the-list-has-an-advantage",
                   test_no_place_in_the_list_has_an_advantage);

  return g_test_run ();
}
