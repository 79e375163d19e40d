/* The coach's claims, checked by simulation. With --verbose, it prints the figures. */

#include "core/opponents/opponent.h"
#include "script.h"

#define MATCH_LENGTH 20
#define N_MATCHES (RPS_LEAK_ROUNDS / MATCH_LENGTH)

#define OWN(round) ((round).throws[RPS_SIDE_FIRST])
#define RIVAL(round) ((round).throws[RPS_SIDE_SECOND])

/* One of each kind. A person makes the move two times in three, or if it is shunned, never. */
static const RpsLeak habits[] = {
  { RPS_CUE_ALWAYS, .move = (RpsMove) RPS_THROW_ROCK },
  { RPS_CUE_ALWAYS, .move = (RpsMove) RPS_THROW_SCISSORS, .is_shunned = TRUE },
  { RPS_CUE_ANY_OWN, .move = RPS_MOVE_BEAT_OWN },
  { RPS_CUE_ANY_OWN, .move = RPS_MOVE_REPEAT, .is_shunned = TRUE },
  { RPS_CUE_ANY_RIVAL, .move = RPS_MOVE_COPY },
  { RPS_CUE_WON, .move = RPS_MOVE_REPEAT },
  { RPS_CUE_LOST, .move = RPS_MOVE_BEAT_RIVAL },
  { RPS_CUE_TIED, .move = RPS_MOVE_LOSE_TO_OWN },
  { RPS_CUE_DOUBLE, .move = RPS_MOVE_REPEAT, .is_shunned = TRUE },
  { RPS_CUE_CHANGE, .move = RPS_MOVE_MOVE_ON },
  { RPS_CUE_THREW, RPS_THROW_PAPER, (RpsMove) RPS_THROW_ROCK },
  { RPS_CUE_FACED, RPS_THROW_SCISSORS, (RpsMove) RPS_THROW_PAPER },
  { RPS_CUE_LOOP, .move = RPS_MOVE_LOOP, .loop = 5 },
};

/* These two read a leak as a person would, for the round after the first @n of a @match. */
static gboolean
is_cued (const RpsLeak *leak, const RpsRound *match, guint n)
{
  RpsRound last = match[MAX (n, 1) - 1];
  const gboolean cued[RPS_N_CUES] = {
    [RPS_CUE_ALWAYS] = TRUE,
    [RPS_CUE_OPENING] = n == 0,
    [RPS_CUE_ANY_OWN] = n > 0,
    [RPS_CUE_ANY_RIVAL] = n > 0,
    [RPS_CUE_WON] = n > 0 && rps_throw_beats (OWN (last), RIVAL (last)),
    [RPS_CUE_LOST] = n > 0 && rps_throw_beats (RIVAL (last), OWN (last)),
    [RPS_CUE_TIED] = n > 0 && OWN (last) == RIVAL (last),
    [RPS_CUE_DOUBLE] = n > 1 && OWN (last) == OWN (match[n - 2]),
    [RPS_CUE_CHANGE] = n > 1 && OWN (last) != OWN (match[n - 2]),
    [RPS_CUE_THREW] = n > 0 && OWN (last) == leak->last,
    [RPS_CUE_FACED] = n > 0 && RIVAL (last) == leak->last,
    [RPS_CUE_LOOP] = n >= leak->loop,
  };

  return cued[leak->cue];
}

static RpsThrow
get_throw (const RpsLeak *leak, RpsMove move, const RpsRound *match, guint n)
{
  if (move == RPS_MOVE_LOOP)
    return OWN (match[n - leak->loop]);
  if (move < RPS_MOVE_REPEAT)
    return (RpsThrow) move;
  if (move < RPS_MOVE_COPY)
    return (OWN (match[n - 1]) + move - RPS_MOVE_REPEAT) % 3;
  if (move < RPS_MOVE_GO_BACK)
    return (RIVAL (match[n - 1]) + move - RPS_MOVE_COPY) % 3;

  return move == RPS_MOVE_GO_BACK ? OWN (match[n - 2])
                                  : 3 - OWN (match[n - 1]) - OWN (match[n - 2]);
}

static RpsThrow
throw_by_habit (const RpsLeak *habit, const RpsRound *match, guint n, GRand *rand)
{
  if (!is_cued (habit, match, n))
    return g_rand_int_range (rand, 0, 3);
  if (!habit->is_shunned && g_rand_int_range (rand, 0, 3) > 0)
    return get_throw (habit, habit->move, match, n);

  return (get_throw (habit, habit->move, match, n) + g_rand_int_range (rand, 1, 3)) % 3;
}

typedef struct
{
  const RpsLeak *habit;
  GRand *rand;
  RpsOpponent *rival;
  RpsLeak advice[RPS_MAX_LEAKS];
  guint n_advice;
} Person;

/* Where advice applies, they make its throw one time in three, and otherwise go by their habit. */
static RpsThrow
choose (const Person *person, const RpsRound *match, guint n)
{
  RpsThrow thrown = throw_by_habit (person->habit, match, n, person->rand);

  for (const RpsLeak *leak = person->advice; leak < person->advice + person->n_advice; leak++)
    if (is_cued (leak, match, n))
      {
        RpsThrow advised = get_throw (leak, leak->advice, match, n);

        if (g_rand_int_range (person->rand, 0, 3) == 0)
          return advised;
        while (thrown == advised)
          thrown = throw_by_habit (person->habit, match, n, person->rand);
        break;
      }

  return thrown;
}

/* Returns how many rounds the rival won. */
static guint
play_matches (const Person *person, guint n_matches)
{
  guint n_lost = 0;

  for (guint i = 0; i < n_matches; i++)
    {
      RpsRound match[MATCH_LENGTH] = { 0 };

      for (guint n = 0; n < MATCH_LENGTH; n++)
        {
          match[n] =
              (RpsRound){ { choose (person, match, n), rps_opponent_choose (person->rival) } };
          rps_opponent_observe (person->rival, RIVAL (match[n]), OWN (match[n]));
          n_lost += rps_throw_beats (RIVAL (match[n]), OWN (match[n]));
        }
      rps_mind_reader_new_match (person->rival);
    }

  return n_lost;
}

static RpsOpponent *
new_mind_reader (guint32 seed)
{
  return rps_opponent_new (rps_opponent_kind_from_id ("mind-reader"), RPS_N_THROWS, seed);
}

/* Plays a match of random throws, and returns whether a leak was cited in it. Asking after each
 * round is slow, so only a thorough run does. */
static gboolean
play_at_random (RpsLeakFinder *finder, RpsOpponent *rival, GRand *rand)
{
  gboolean was_cited = FALSE;

  for (guint i = 0; i < MATCH_LENGTH; i++)
    {
      RpsRound round = { { g_rand_int_range (rand, 0, finder->n_throws),
                           rps_opponent_choose (rival) } };

      rps_leak_finder_add (finder, round);
      rps_opponent_observe (rival, RIVAL (round), OWN (round));
      was_cited |= g_test_thorough () && rps_leak_finder_explain (finder).out_of > 0;
    }
  rps_leak_finder_new_match (finder);

  return was_cited;
}

static void
test_a_random_player_is_seldom_told_of_a_leak (void)
{
  const guint n_people = g_test_thorough () ? 5000 : 400;
  const RpsOpponentKind *kind =
      rps_opponent_kind_from_id (g_test_thorough () ? "mind-reader" : "random");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n_throws = 3; n_throws <= 5; n_throws += 2)
    {
      guint n_told[N_MATCHES] = { 0 };
      guint most_told = 0, n_ever_told = 0;

      for (guint person = 0; person < n_people; person++)
        {
          g_autoptr (RpsOpponent) rival = rps_opponent_new (kind, n_throws, g_rand_int (rand));
          RpsLeakFinder finder = { n_throws };
          gboolean was_told = FALSE;

          for (guint match = 0; match < N_MATCHES; match++)
            {
              gboolean was_cited = play_at_random (&finder, rival, rand);
              RpsLeak leaks[RPS_MAX_LEAKS];
              gboolean is_on_card = rps_leak_finder_find (&finder, leaks) > 0;

              n_told[match] += is_on_card;
              most_told = MAX (most_told, n_told[match]);
              was_told |= was_cited || is_on_card;
            }
          n_ever_told += was_told;
        }

      g_test_message ("%u throws, of %u people: at most %u told by one card, and %u at any time",
                      n_throws, n_people, most_told, n_ever_told);
      g_assert_cmpuint (n_ever_told * 20, <, n_people);
    }
}

static void
test_advice_makes_a_habit_less_readable (void)
{
  const guint n_people = g_test_thorough () ? 500 : 12;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const RpsLeak *habit = habits; habit < habits + G_N_ELEMENTS (habits); habit++)
    {
      guint n_foreseen[2] = { 0 };
      guint n_found = 0;

      for (guint i = 0; i < 2 * n_people; i++)
        {
          g_autoptr (RpsOpponent) rival = new_mind_reader (i);
          Person person = { habit, rand, rival };
          gboolean listens = i % 2;
          guint n_leaks;

          play_matches (&person, N_MATCHES);
          n_leaks = rps_mind_reader_find_leaks (rival, person.advice);
          n_found +=
              n_leaks > 0 && person.advice->cue == habit->cue && person.advice->move == habit->move;
          person.n_advice = listens ? n_leaks : 0;
          n_foreseen[listens] += play_matches (&person, N_MATCHES);
        }

      g_test_message (
          "Cue %u, move %u: named first to %.0f%%; foreseen %.1f%%, or with advice %.1f%%",
          habit->cue, habit->move, 50.0 * n_found / n_people,
          100.0 * n_foreseen[FALSE] / n_people / RPS_LEAK_ROUNDS,
          100.0 * n_foreseen[TRUE] / n_people / RPS_LEAK_ROUNDS);
      g_assert_cmpuint (n_found, >, n_people);
      g_assert_cmpuint (n_foreseen[TRUE], <, n_foreseen[FALSE]);
    }
}

static void
assert_can_be_recounted (const RpsLeak *leak, const RpsRound *match, guint n_rounds)
{
  RpsLeak counted = { 0 };

  for (guint n = 0; n < n_rounds; n++)
    if (is_cued (leak, match, n))
      {
        gboolean is_made = OWN (match[n]) == get_throw (leak, leak->move, match, n);

        counted.out_of++;
        counted.times += is_made;
        if (is_made != leak->is_shunned)
          rps_tally_add (&counted.cost, rps_round_get_winner (match[n]));
      }

  g_assert_cmpuint (leak->times, ==, counted.times);
  g_assert_cmpuint (leak->out_of, ==, counted.out_of);
  assert_tally (leak->cost, counted.cost.wins[0], counted.cost.wins[1], counted.cost.ties);
}

static void
test_its_reasons_can_be_recounted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const RpsLeak *habit = habits; habit < habits + G_N_ELEMENTS (habits); habit++)
    {
      g_autoptr (RpsOpponent) rival = new_mind_reader (1);
      RpsRound match[RPS_LEAK_ROUNDS] = { 0 };
      guint n_given = 0;

      for (guint n = 0; n < RPS_LEAK_ROUNDS; n++)
        {
          RpsLeak reason;

          match[n] =
              (RpsRound){ { throw_by_habit (habit, match, n, rand), rps_opponent_choose (rival) } };
          rps_opponent_observe (rival, RIVAL (match[n]), OWN (match[n]));
          reason = rps_mind_reader_explain (rival);
          if (reason.out_of == 0)
            continue;

          n_given++;
          g_assert_true (is_cued (&reason, match, n));
          g_assert_cmpint (rps_throw_beats (RIVAL (match[n]), OWN (match[n])), ==,
                           (OWN (match[n]) == get_throw (&reason, reason.move, match, n)) !=
                               reason.is_shunned);
          assert_can_be_recounted (&reason, match, n + 1);
        }

      g_assert_cmpuint (n_given, >, 0);
    }
}

static void
add_matches (RpsLeakFinder *finder, const char *rounds, guint n_matches)
{
  g_autoptr (RpsMatch) match = play (RPS_MODE_FREE_PLAY, 0, rounds);

  for (guint i = 0; i < n_matches; i++)
    {
      for (guint n = 0; n < rps_match_get_n_rounds (match); n++)
        rps_leak_finder_add (finder, rps_match_get_round (match, n));
      rps_leak_finder_new_match (finder);
    }
}

static void
test_a_count_must_be_striking (void)
{
  RpsLeakFinder all_rock = { 3 }, four_of_eleven = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&all_rock, "RP", 6);
  g_assert_cmpuint (rps_leak_finder_find (&all_rock, leaks), ==, 0);
  add_matches (&all_rock, "RP", 1);
  g_assert_cmpuint (rps_leak_finder_find (&all_rock, leaks), ==, 1);
  g_assert_cmpuint (rps_leak_finder_explain (&all_rock).out_of, ==, 0);
  add_matches (&all_rock, "RP", 1);
  g_assert_cmpuint (rps_leak_finder_explain (&all_rock).out_of, ==, 8);

  add_matches (&four_of_eleven, "RP SP PP RP SP RP PP SP SP PP RP", 1);
  g_assert_cmpuint (rps_leak_finder_find (&four_of_eleven, leaks), ==, 0);
}

static void
test_a_favourite_throw_is_told_once (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&finder, "RP RP RS", 20);

  g_assert_cmpuint (rps_leak_finder_find (&finder, leaks), ==, 1);
  g_assert_cmpint (leaks->cue, ==, RPS_CUE_ALWAYS);
  g_assert_cmpuint (leaks->times, ==, 60);
  assert_tally (leaks->cost, 20, 40, 0);
  g_assert_cmpint (leaks->advice, ==, RPS_THROW_SCISSORS);
}

/* They favour rock, and also seldom throw scissors. */
static void
test_no_advice_is_given_twice (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];
  guint n_leaks;

  add_matches (&finder, "RR RR RR PR RR RR PR RR PR PR RR RR RR PR RR RR PR PR RR RR", 15);
  n_leaks = rps_leak_finder_find (&finder, leaks);

  g_assert_cmpint (leaks->cue, ==, RPS_CUE_ALWAYS);
  for (guint i = 1; i < n_leaks; i++)
    g_assert_cmpint (leaks[i].cue, !=, RPS_CUE_ALWAYS);
}

static void
test_a_loop_is_named_by_its_length (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&finder, "RP SR SR SR PS RP SR SR SR PS RP SR SR SR PS RP SR SR SR PS", 1);

  g_assert_cmpuint (rps_leak_finder_find (&finder, leaks), ==, 1);
  g_assert_cmpuint (leaks->loop, ==, 5);
  g_assert_cmpuint (leaks->times, ==, 15);
  g_assert_cmpuint (leaks->out_of, ==, 15);
}

static void
test_advice_stays_until_it_is_followed (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&finder, "RP", 100);
  add_matches (&finder, "SP", 20);
  rps_leak_finder_find (&finder, leaks);
  g_assert_cmpint (leaks->advice, ==, RPS_THROW_SCISSORS);

  add_matches (&finder, "SP", 30);
  rps_leak_finder_find (&finder, leaks);
  g_assert_cmpint (leaks->advice, ==, RPS_THROW_PAPER);
}

static void
test_a_leak_that_is_mending_is_not_cited (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&finder, "RP", 100);
  rps_leak_finder_find (&finder, leaks);
  g_assert_false (leaks->is_mending);

  add_matches (&finder, "PP", 10);
  add_matches (&finder, "SP", 10);
  add_matches (&finder, "RP", 10);
  rps_leak_finder_find (&finder, leaks);
  g_assert_true (leaks->is_mending);
  g_assert_cmpuint (leaks->times_lately, ==, 10);
  g_assert_cmpuint (rps_leak_finder_explain (&finder).out_of, ==, 0);
}

static void
test_a_mended_leak_fades (void)
{
  RpsLeakFinder finder = { 3 };
  RpsLeak leaks[RPS_MAX_LEAKS];

  add_matches (&finder, "RP", 1000);
  for (guint i = 0; i < RPS_LEAK_ROUNDS / 3; i++)
    {
      add_matches (&finder, "RP", 1);
      add_matches (&finder, "PP", 1);
      add_matches (&finder, "SP", 1);
    }

  g_assert_cmpuint (rps_leak_finder_find (&finder, leaks), ==, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/leaks/a-random-player-is-seldom-told-of-a-leak",
                   test_a_random_player_is_seldom_told_of_a_leak);
  g_test_add_func ("/leaks/advice-makes-a-habit-less-readable",
                   test_advice_makes_a_habit_less_readable);
  g_test_add_func ("/leaks/its-reasons-can-be-recounted", test_its_reasons_can_be_recounted);
  g_test_add_func ("/leaks/a-count-must-be-striking", test_a_count_must_be_striking);
  g_test_add_func ("/leaks/a-favourite-throw-is-told-once", test_a_favourite_throw_is_told_once);
  g_test_add_func ("/leaks/no-advice-is-given-twice", test_no_advice_is_given_twice);
  g_test_add_func ("/leaks/a-loop-is-named-by-its-length", test_a_loop_is_named_by_its_length);
  g_test_add_func ("/leaks/advice-stays-until-it-is-followed",
                   test_advice_stays_until_it_is_followed);
  g_test_add_func ("/leaks/a-leak-that-is-mending-is-not-cited",
                   test_a_leak_that_is_mending_is_not_cited);
  g_test_add_func ("/leaks/a-mended-leak-fades", test_a_mended_leak_fades);

  return g_test_run ();
}
