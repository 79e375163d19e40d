#include "fixture.h"
#include "text/match/coach-words.h"

static void
test_a_leak (void)
{
  RpsLeak leak = { RPS_CUE_LOST, .move = RPS_MOVE_BEAT_RIVAL, .times = 14,
                   .out_of = 20, .cost = { { 2, 9 }, 3 },     .advice = RPS_MOVE_COPY };

  assert_takes (rps_words_leak (&leak), "After a loss, you often switch to what would have won.");
  assert_takes (
      rps_words_leak_evidence (&leak, 3),
      "14 times out of 20. Luck would give about 7.\nIt lost you 7 more rounds than it won.");
  assert_takes (
      rps_words_advice (&leak, 3),
      "Instead, copy your rival’s last throw. Do so about 1 time in 3, and mix the rest.");
  assert_takes (rps_rebus_for_leak (&leak), "*Pr>s");
  assert_takes (rps_rebus_for_advice (&leak), "*Pr>p");

  leak.cost = (RpsTally){ { 7, 7 } };
  leak.is_mending = TRUE;
  leak.times_lately = 9;
  assert_takes (rps_words_leak_evidence (&leak, 5),
                "14 times out of 20. Luck would give about 8.\n"
                "On balance you have not lost by it, but a sharp rival would use it.\n"
                "It is mending: lately 9 times out of 30.");
}

static void
test_a_leak_of_one_throw (void)
{
  RpsLeak faced = { RPS_CUE_FACED, RPS_THROW_SPOCK, (RpsMove) RPS_THROW_LIZARD,
                    .advice = (RpsMove) RPS_THROW_PAPER };
  RpsLeak shunned = { RPS_CUE_ALWAYS, .move = (RpsMove) RPS_THROW_SCISSORS, .is_shunned = TRUE,
                      .advice = (RpsMove) RPS_THROW_SCISSORS };

  assert_takes (rps_words_leak (&faced), "After facing Spock, you often throw lizard.");
  assert_takes (rps_words_advice (&faced, 5),
                "Throw paper more often. Do so about 1 time in 5, and mix the rest.");
  assert_takes (rps_rebus_for_leak (&faced), "K>l");
  assert_takes (rps_words_leak (&(RpsLeak){ RPS_CUE_LOOP, .move = RPS_MOVE_LOOP, .loop = 5 }),
                "You often go round a loop of 5 throws.");
  assert_takes (rps_words_leak (&shunned), "You seldom throw scissors.");
  assert_takes (rps_rebus_for_leak (&shunned), "!s");
  assert_takes (rps_rebus_for_advice (&shunned), "s");
}

/* Each player has a fixed chance of each step after each kind of round, so any leak may turn up. */
static void
test_every_leak_has_words_and_pictures (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) sentences = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint person = 0; person < 1500; person++)
    {
      RpsLeakFinder finder = { 3 };
      RpsThrow answers[27];
      RpsLeak leaks[RPS_MAX_LEAKS];

      for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
        answers[i] = g_rand_int_range (rand, 0, 3);
      for (guint i = 0; i < 100; i++)
        {
          const RpsRound *before = finder.coming.before;
          guint key = before[0].throws[0] * 9 + before[0].throws[1] * 3 + before[1].throws[0];

          rps_leak_finder_add (&finder,
                               (RpsRound){ { answers[key], g_rand_int_range (rand, 0, 3) } });
        }

      for (guint i = rps_leak_finder_find (&finder, leaks); i-- > 0;)
        {
          g_autofree char *habit = rps_rebus_for_leak (&leaks[i]);
          g_autofree char *advice = rps_rebus_for_advice (&leaks[i]);

          g_assert_cmpstr (habit, !=, advice);
          g_assert_true (g_regex_match_simple ("^[rpsRPS*>]*[rps]$", advice, 0, 0));
          if (leaks[i].cue != RPS_CUE_LOOP)
            g_hash_table_add (sentences, rps_words_leak (&leaks[i]));
        }
    }

  /* Three favourites, three that are shunned, 18 after a throw, and 21 moves with six shunned. */
  g_assert_cmpuint (g_hash_table_size (sentences), ==, 51);
}

static void
test_foresight (void)
{
  RpsReading reading = { 3, .earlier = { 60, 100 }, .later = { 35, 100 } };

  assert_takes (rps_words_foresight ((RpsForesight){ 12, 20 }, 3),
                "I foresaw 12 of your last 20 throws.");
  assert_takes (rps_words_foresight ((RpsForesight){ 12, 20, .is_played_back = TRUE }, 3),
                "I would have foreseen 12 of your last 20 throws.");
  assert_takes (rps_words_finding ((RpsForesight){ 12, 20 }, 3),
                "Luck would give about 7. I could read you.");
  assert_takes (rps_words_foresight ((RpsForesight){ 5, 5 }, 3),
                "I have seen too few of your throws to read you.");
  g_assert_cmpstr (rps_words_trend (&reading), ==, "You have become harder to read.");
  assert_takes (rps_words_trend_figures (&reading),
                "60% foreseen in the first half, and 35% in the second.");

  reading.lately.out_of = 40;
  assert_takes (rps_words_leaks_found (&reading), "Too few throws to be sure of a leak.");
  reading.lately.out_of = 300;
  assert_takes (rps_words_leaks_found (&reading), "No leak in your last 300 throws.");
}

static void
test_it_greets_only_those_it_has_met (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "@rock", "PR PR PR PR");
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "@mind-reader", "PR");
  fixture_play (&f, "mind-reader", "");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "Throw as you like. I am learning you.");

  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Bob", "Ann", "RS PS SS");
  shelf_add (f.path, RPS_MODE_FREE_PLAY, "Ann", "@random", "RS PS");
  fixture_play (&f, "mind-reader", "");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==,
                   "We have not met, but I have watched you play.");

  fixture_throw (&f, "R ");
  fixture_play (&f, "mind-reader", "");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==, "You again. I remember 6 rounds of yours.");
}

static void
test_it_cites_a_leak (void)
{
  g_auto (Fixture) f = fixture_open ();
  const RpsCaption *caption = fixture_listen (&f, NULL);

  fixture_play (&f, "mind-reader", "R R R R R R R R R R R R ");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==,
                   "I knew it! You favour rock. 12 times out of 12.");
  fixture_throw (&f, "S ");
  g_assert_cmpstr (caption->lines[RPS_LINE_BUBBLE], ==,
                   "That is not like you. You favour rock. 12 times out of 13.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/coach-words/a-leak", test_a_leak);
  g_test_add_func ("/coach-words/a-leak-of-one-throw", test_a_leak_of_one_throw);
  g_test_add_func ("/coach-words/every-leak-has-words-and-pictures",
                   test_every_leak_has_words_and_pictures);
  g_test_add_func ("/coach-words/foresight", test_foresight);
  g_test_add_func ("/coach-words/it-greets-only-those-it-has-met",
                   test_it_greets_only_those_it_has_met);
  g_test_add_func ("/coach-words/it-cites-a-leak", test_it_cites_a_leak);

  return g_test_run ();
}
