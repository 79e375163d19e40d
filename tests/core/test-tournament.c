#include "core/tournament/admission.h"
#include "core/tournament/merge.h"
#include "core/tournament/scores.h"
#include "script.h"

static RpsTournament
cast_lots (RpsSystem system, guint n_people, RpsMode mode, guint32 seed)
{
  RpsTournament tournament = { mode, rps_mode_get_lengths (mode).usual, RPS_N_THROWS,
                               .system = system };

  while (tournament.roster.len < n_people)
    g_assert_cmpint (rps_roster_add (&tournament.roster, ""), ==, RPS_REFUSAL_NONE);
  rps_tournament_cast_lots (&tournament, seed);

  return tournament;
}

static void
play_at_random (RpsTournament *tournament, GRand *rand)
{
  tournament_play (tournament, g_rand_boolean (rand) ? "PR" : "RP");
}

static void
test_all_but_the_winner_lose_exactly_one_pairing (void)
{
  for (guint n = RPS_TOURNAMENT_LEAST; n <= RPS_TOURNAMENT_MOST; n++)
    {
      RpsTournament tournament = cast_lots (RPS_SYSTEM_KNOCKOUT, n, RPS_MODE_DECIDER, n);
      g_autoptr (GRand) rand = g_rand_new_with_seed (n);
      RpsStanding standings[RPS_TOURNAMENT_MOST];

      for (guint i = 0; i < n - 1; i++)
        {
          g_assert_null (rps_tournament_get_champion (&tournament));
          play_at_random (&tournament, rand);
        }

      rps_tournament_rank (&tournament, standings);
      g_assert_true (rps_tournament_get_champion (&tournament) ==
                     &tournament.roster.people[standings[0].entrant]);
      for (guint i = 0; i < n; i++)
        g_assert_cmpuint (standings[i].n_lost, ==, i > 0);
    }
}

/* A player's chance follows from the lot alone: it halves with each match to be played. */
static void
test_everyone_has_an_equal_chance (void)
{
  static const guint sizes[] = { 3, 5, 6, 7, 12, 17 };
  const guint n_seeds = 3000;

  for (guint size = 0; size < G_N_ELEMENTS (sizes); size++)
    {
      guint n = sizes[size];
      const RpsTournament first = cast_lots (RPS_SYSTEM_KNOCKOUT, n, RPS_MODE_DECIDER, 0);
      double chance = 0;

      for (guint32 seed = 0; seed < n_seeds; seed++)
        {
          RpsTournament tournament = first;
          int entrant;

          rps_tournament_cast_lots (&tournament, seed);
          entrant = rps_tournament_find (&tournament, &first.roster.people[size % n]);
          chance += tournament.schedule.pairings[tournament.entrants[entrant].place / 2].state ==
                            RPS_PAIRING_BYE
                        ? 2.0 / tournament.size
                        : 1.0 / tournament.size;
        }

      g_assert_cmpfloat_with_epsilon (chance / n_seeds, 1.0 / n, 0.03 / n);
    }
}

/* The places are those that Roshambo 1.0 gives. */
static void
test_a_seed_gives_the_lot_that_it_always_did (void)
{
  RpsTournament tournament = cast_lots (RPS_SYSTEM_KNOCKOUT, 11, RPS_MODE_DECIDER, 2026);
  GString *places = g_string_new (NULL);

  for (guint i = 0; i < tournament.roster.len; i++)
    {
      RpsPlayer person = rps_player_person ("", i);

      g_string_append_printf (
          places, " %u", tournament.entrants[rps_tournament_find (&tournament, &person)].place);
    }

  assert_takes (g_string_free (places, FALSE), " 6 7 12 5 0 14 10 8 9 2 4");
}

static void
test_a_level_match_goes_to_a_decider (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di");

  tournament.mode = RPS_MODE_ROUNDS;
  tournament.length = 2;
  tournament_play (&tournament, "PR");
  g_assert_cmpint (rps_tournament_get_setup (&tournament).mode, ==, RPS_MODE_ROUNDS);
  tournament_play (&tournament, "PR RP");
  assert_tournament (&tournament, "Ann-Bob");
  g_assert_cmpint (rps_tournament_get_setup (&tournament).mode, ==, RPS_MODE_DECIDER);

  tournament_win (&tournament, "Bob");
  assert_tally (rps_tournament_get_last (&tournament)->rounds, 1, 2, 0);
  g_assert_cmpint (rps_tournament_get_setup (&tournament).mode, ==, RPS_MODE_ROUNDS);
}

static void
test_those_who_go_out_together_are_level (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy - Di - Ed -");

  tournament_win (&tournament, "Ann Ann Ed Ed");
  assert_tournament (&tournament, "1 Ed, 2 Ann, 3 Cy, 3 Di, 5 Bob");
}

static void
test_third_place_is_played_before_the_final (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_THIRD_PLACE, "Ann Bob Cy Di");
  RpsTournament of_three = tournament_for (RPS_SYSTEM_THIRD_PLACE, "Ann Bob Cy");

  tournament_win (&tournament, "Ann Di");
  assert_tournament (&tournament, "Bob-Cy");
  tournament_win (&tournament, "Cy Di");
  assert_tournament (&tournament, "1 Di, 2 Ann, 3 Cy, 4 Bob");

  tournament_win (&of_three, "Ann Cy");
  assert_tournament (&of_three, "1 Cy, 2 Ann, 3 Bob");
}

static void
test_the_following_pairing_is_foreseen_as_far_as_it_is_certain (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di");
  RpsPairing following;

  g_assert_true (rps_scores_foresee (&tournament, &following));
  g_assert_cmpmem (following.entrants, sizeof following.entrants, ((int[]){ 2, 3 }),
                   2 * sizeof (int));

  tournament_win (&tournament, "Bob");
  g_assert_true (rps_scores_foresee (&tournament, &following));
  g_assert_cmpint (following.entrants[RPS_SIDE_FIRST], ==, 1);
  g_assert_cmpint (following.entrants[RPS_SIDE_SECOND], ==, RPS_NOBODY);

  tournament_win (&tournament, "Cy");
  g_assert_false (rps_scores_foresee (&tournament, &following));
}

static void
test_in_a_league_all_meet_once_and_from_five_nobody_twice_in_a_row (void)
{
  for (guint n = RPS_TOURNAMENT_LEAST; n <= RPS_LEAGUE_MOST; n++)
    {
      RpsTournament league = cast_lots (RPS_SYSTEM_LEAGUE, n, RPS_MODE_DECIDER, n);
      g_autoptr (GRand) rand = g_rand_new_with_seed (n);
      guint met[RPS_LEAGUE_MOST] = { 0 };

      for (guint i = 0; i < n * (n - 1) / 2; i++)
        {
          const RpsPairing *last = rps_tournament_get_last (&league);
          const int *entrants = rps_tournament_get_next (&league)->entrants;

          for (RpsSide side = 0; side < RPS_N_SIDES; side++)
            {
              g_assert_false (n >= 5 && last != NULL && rps_pairing_has (last, entrants[side]));
              met[entrants[side]] |= 1U << entrants[rps_side_other (side)];
            }
          play_at_random (&league, rand);
        }

      for (guint i = 0; i < n; i++)
        g_assert_cmphex (met[i] | 1U << i, ==, (1U << n) - 1);
    }
}

/* Each of @results is the winner's initial, the loser's, and the rounds that the loser won. */
static RpsTournament
play_league (const char *names, const char *results)
{
  RpsTournament league = tournament_for (RPS_SYSTEM_LEAGUE, names);
  g_auto (GStrv) each = g_strsplit (results, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      RpsSetup setup = { RPS_MODE_BEST_OF,
                         3,
                         RPS_N_THROWS,
                         { league.roster.people[each[i][0] - 'A'],
                           league.roster.people[each[i][1] - 'A'] } };
      g_autoptr (RpsMatch) match = rps_match_new (&setup);

      play_more (match, each[i][2] == '1' ? "RP PR PR" : "PR PR");
      rps_scores_record (&league, match, i + 1);
    }

  return league;
}

static void
test_a_tie_goes_by_the_matches_between_them_and_then_by_rounds (void)
{
  RpsTournament direct = play_league ("Ann Bob Cy Di", "AC0 AD0 BA1 BC1 DB0 CD1");
  RpsTournament by_rounds = play_league ("Ann Bob Cy", "AB1 BC0 CA1");

  assert_tournament (&direct, "1 Bob, 2 Ann, 3 Cy, 4 Di");
  assert_tournament (&by_rounds, "1 Bob, 2 Ann, 3 Cy");
}

static void
test_a_tie_for_first_place_is_played_off (void)
{
  RpsTournament league = play_league ("Ann Bob Cy", "AB0 BC0 CA0");

  g_assert_cmpint (rps_tournament_get_next (&league)->stage, ==, RPS_STAGE_PLAY_OFF);
  g_assert_cmpint (rps_admission_find (&league).kind, ==, RPS_ADMISSION_LEAGUE);
  tournament_win (&league, "Bob");
  g_assert_cmpint (rps_admission_find (&league).kind, ==, RPS_ADMISSION_TOO_LATE);
  tournament_win (&league, "Cy");
  assert_tournament (&league, "1 Cy, 2 Bob, 3 Ann");
}

static void
test_a_latecomer_is_refused_for_a_reason (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di");
  RpsTournament largest = cast_lots (RPS_SYSTEM_KNOCKOUT, 100, RPS_MODE_DECIDER, 0);
  RpsTournament league = cast_lots (RPS_SYSTEM_LEAGUE, 8, RPS_MODE_DECIDER, 0);

  g_assert_cmpint (rps_admission_find (&largest).kind, ==, RPS_ADMISSION_FULL);
  g_assert_cmpint (rps_admission_find (&league).kind, ==, RPS_ADMISSION_FULL);

  tournament_win (&tournament, "Ann");
  g_assert_cmpint (rps_admission_find (&tournament).kind, ==, RPS_ADMISSION_QUALIFIER);
  tournament_play (&tournament, "RR");
  g_assert_cmpint (rps_admission_find (&tournament).kind, ==, RPS_ADMISSION_TOO_LATE);
  tournament_win (&tournament, "Cy Ann");
  g_assert_cmpint (rps_admission_find (&tournament).kind, ==, RPS_ADMISSION_OVER);
}

static void
withdraw (RpsTournament *tournament, const char *name)
{
  RpsPlayer person = rps_player_person (name, 0);

  rps_admission_withdraw (tournament, rps_tournament_find (tournament, &person));
}

static gboolean
has_left (const RpsTournament *tournament, guint position)
{
  RpsStanding standings[RPS_TOURNAMENT_MOST];

  rps_tournament_rank (tournament, standings);
  return standings[position].has_left;
}

static void
test_two_leavers_send_nobody_on (void)
{
  for (RpsSystem system = RPS_SYSTEM_KNOCKOUT; system <= RPS_SYSTEM_THIRD_PLACE; system++)
    {
      RpsTournament tournament = tournament_for (system, "Ann Bob Cy Di");

      withdraw (&tournament, "Bob");
      withdraw (&tournament, "Ann");
      tournament_win (&tournament, "Cy");
      assert_tournament (&tournament, "1 Cy, 2 Di, 3 Ann, 3 Bob");
      g_assert_true (has_left (&tournament, 2) && has_left (&tournament, 3));
    }
}

static void
test_both_who_would_play_for_third_place_can_leave (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_THIRD_PLACE, "Ann Bob Cy Di");
  RpsPlayer cy = rps_player_person ("Cy", 0);
  int entrant = rps_tournament_find (&tournament, &cy);

  tournament_win (&tournament, "Ann Di");
  withdraw (&tournament, "Bob");
  g_assert_true (rps_admission_can_withdraw (&tournament, entrant));
  withdraw (&tournament, "Cy");
  g_assert_false (rps_admission_can_withdraw (&tournament, entrant));

  tournament_win (&tournament, "Ann");
  g_assert_true (has_left (&tournament, 2) && has_left (&tournament, 3));
}

static void
test_a_leaver_ranks_below_all_who_got_as_far (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di Ed Flo Gus -");

  withdraw (&tournament, "Gus");
  withdraw (&tournament, "Bob");
  tournament_win (&tournament, "Cy Ed Ann");
  withdraw (&tournament, "Ann");

  /* Ann took a walkover and played on. Gus had a bye, and never threw. */
  assert_tournament (&tournament, "1 Ed, 2 Ann, 3 Cy, 4 Di, 4 Flo, 6 Bob, 6 Gus");
}

static void
test_a_league_leaves_out_the_matches_of_a_leaver (void)
{
  RpsTournament league = play_league ("Ann Bob Cy Di", "AB0 BC0 CA0 CD0");

  withdraw (&league, "Di");
  g_assert_cmpint (rps_tournament_get_next (&league)->stage, ==, RPS_STAGE_PLAY_OFF);
  tournament_win (&league, "Bob Bob");
  assert_tournament (&league, "1 Bob, 2 Cy, 3 Ann, 4 Di");
}

static void
test_a_leaver_of_a_play_off_is_the_last_in_it (void)
{
  RpsTournament league = play_league ("Ann Bob Cy Di", "AB0 BC0 CA0 AD0 BD0 CD0");

  withdraw (&league, "Ann");
  withdraw (&league, "Bob");
  assert_tournament (&league, "1 Cy, 2 Ann, 2 Bob, 4 Di");
  g_assert_true (has_left (&league, 1));
}

static void
test_only_the_walkover_that_ended_it_can_be_taken_back (void)
{
  RpsTournament tournament = tournament_for (RPS_SYSTEM_KNOCKOUT, "Ann Bob Cy Di");
  RpsTournament league = tournament_for (RPS_SYSTEM_LEAGUE, "Ann Bob Cy");

  tournament_win (&tournament, "Ann Cy");
  withdraw (&tournament, "Cy");
  g_assert_cmpint (rps_admission_find_last_leaver (&tournament), ==, 2);

  withdraw (&league, "Cy");
  tournament_win (&league, "Ann");
  g_assert_cmpint (rps_admission_find_last_leaver (&league), ==, RPS_NOBODY);
  g_assert_false (rps_admission_can_return (&league, 2));
}

static void
test_a_whole_stage_can_be_under_way (void)
{
  RpsTournament tournament =
      cast_lots (RPS_SYSTEM_KNOCKOUT, RPS_TOURNAMENT_MOST, RPS_MODE_DECIDER, 1);
  guint most = 0;

  for (gint64 uid = 1; rps_tournament_is_open (&tournament);)
    {
      g_autoptr (GPtrArray) matches =
          g_ptr_array_new_with_free_func ((GDestroyNotify) rps_match_unref);
      const RpsTournament before = tournament;

      for (guint i = 0; i < before.schedule.n_pairings; i++)
        if (rps_pairing_is_ready (&before.schedule.pairings[i]))
          {
            const int *entrants = before.schedule.pairings[i].entrants;
            RpsMatch *match = rps_match_new (&(RpsSetup){
                RPS_MODE_DECIDER,
                0,
                RPS_N_THROWS,
                { before.roster.people[entrants[0]], before.roster.people[entrants[1]] } });

            play_more (match, "RR");
            g_assert_true (rps_scores_record (&tournament, match, uid + matches->len));
            g_ptr_array_add (matches, match);
          }

      for (guint i = matches->len; i-- > 0;)
        {
          play_more (matches->pdata[i], "PR");
          g_assert_true (rps_scores_record (&tournament, matches->pdata[i], uid + i));
        }

      uid += matches->len;
      most = MAX (most, matches->len);
    }

  g_assert_cmpuint (most, >=, 36);
  g_assert_cmpuint (tournament.n_scores, ==, RPS_TOURNAMENT_MOST - 1);
}

static void
change_entrants (RpsTournament *tournament, GRand *rand)
{
  RpsAdmission admission = rps_admission_find (tournament);
  int entrant = g_rand_int_range (rand, 0, tournament->roster.len);
  guint id = g_rand_int (rand);
  g_autofree char *name = g_strdup_printf ("Late %u", id);
  RpsPlayer latecomer = rps_player_person (name, 0);

  if (g_rand_boolean (rand) && rps_admission_is_granted (admission))
    rps_admission_add (tournament, admission, &latecomer, id);
  else if (rps_tournament_is_in (tournament, entrant))
    rps_admission_withdraw (tournament, entrant);
  else if (rps_admission_can_return (tournament, entrant))
    rps_admission_return (tournament, entrant);

  g_assert_true (rps_tournament_seat (tournament));
}

static guint
count_played (const RpsTournament *tournament)
{
  guint count = 0;

  for (guint i = 0; i < tournament->schedule.n_pairings; i++)
    count += tournament->schedule.pairings[i].state == RPS_PAIRING_PLAYED;

  return count;
}

static void
test_whoever_comes_or_goes_every_result_stands_and_it_ends (void)
{
  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      RpsTournament tournament =
          cast_lots (seed % RPS_N_SYSTEMS, g_rand_int_range (rand, 3, 9), RPS_MODE_DECIDER, seed);

      for (guint n_matches = 1; rps_tournament_is_open (&tournament); n_matches++)
        {
          const RpsTournament before = tournament;

          for (RpsSide side = 0; side < RPS_N_SIDES; side++)
            g_assert_false (rps_tournament_has_withdrawn (
                &tournament, rps_tournament_get_next (&tournament)->entrants[side]));

          play_at_random (&tournament, rand);
          while (g_rand_boolean (rand))
            change_entrants (&tournament, rand);

          g_assert_cmpuint (count_played (&tournament), ==, n_matches);
          g_assert_true (rps_merge_covers (&tournament, &before));
        }

      g_assert_false (rps_tournament_has_withdrawn (
          &tournament, rps_tournament_get_champion (&tournament) - tournament.roster.people));
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament/all-but-the-winner-lose-exactly-one-pairing",
                   test_all_but_the_winner_lose_exactly_one_pairing);
  g_test_add_func ("/tournament/everyone-has-an-equal-chance", test_everyone_has_an_equal_chance);
  g_test_add_func ("/tournament/a-seed-gives-the-lot-that-it-always-did",
                   test_a_seed_gives_the_lot_that_it_always_did);
  g_test_add_func ("/tournament/a-level-match-goes-to-a-decider",
                   test_a_level_match_goes_to_a_decider);
  g_test_add_func ("/tournament/those-who-go-out-together-are-level",
                   test_those_who_go_out_together_are_level);
  g_test_add_func ("/tournament/third-place-is-played-before-the-final",
                   test_third_place_is_played_before_the_final);
  g_test_add_func ("/tournament/the-following-pairing-is-foreseen-as-far-as-it-is-certain",
                   test_the_following_pairing_is_foreseen_as_far_as_it_is_certain);
  g_test_add_func ("/tournament/in-a-league-all-meet-once-and-from-five-nobody-twice-in-a-row",
                   test_in_a_league_all_meet_once_and_from_five_nobody_twice_in_a_row);
  g_test_add_func ("/tournament/a-tie-goes-by-the-matches-between-them-and-then-by-rounds",
                   test_a_tie_goes_by_the_matches_between_them_and_then_by_rounds);
  g_test_add_func ("/tournament/a-tie-for-first-place-is-played-off",
                   test_a_tie_for_first_place_is_played_off);
  g_test_add_func ("/tournament/a-latecomer-is-refused-for-a-reason",
                   test_a_latecomer_is_refused_for_a_reason);
  g_test_add_func ("/tournament/whoever-comes-or-goes-every-result-stands-and-it-ends",
                   test_whoever_comes_or_goes_every_result_stands_and_it_ends);
  g_test_add_func ("/tournament/two-leavers-send-nobody-on", test_two_leavers_send_nobody_on);
  g_test_add_func ("/tournament/a-leaver-ranks-below-all-who-got-as-far",
                   test_a_leaver_ranks_below_all_who_got_as_far);
  g_test_add_func ("/tournament/a-league-leaves-out-the-matches-of-a-leaver",
                   test_a_league_leaves_out_the_matches_of_a_leaver);
  g_test_add_func ("/tournament/a-leaver-of-a-play-off-is-the-last-in-it",
                   test_a_leaver_of_a_play_off_is_the_last_in_it);
  g_test_add_func ("/tournament/only-the-walkover-that-ended-it-can-be-taken-back",
                   test_only_the_walkover_that_ended_it_can_be_taken_back);
  g_test_add_func ("/tournament/a-whole-stage-can-be-under-way",
                   test_a_whole_stage_can_be_under_way);
  g_test_add_func ("/tournament/both-who-would-play-for-third-place-can-leave",
                   test_both_who_would_play_for_third_place_can_leave);

  return g_test_run ();
}
