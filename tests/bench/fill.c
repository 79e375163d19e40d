/* bench-fill FILE ROUNDS makes a history in which Ann has played so many rounds, ten to a match. */

#include "shelf.h"

int
main (int argc, char *argv[])
{
  static const char *const opponents[] = { NULL, "random", "habit", "mind-reader" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RpsStore) store = NULL;
  guint n_matches;

  g_assert_cmpint (argc, ==, 3);
  store = shelf_open (argv[1]);
  n_matches = g_ascii_strtoull (argv[2], NULL, 10) / 10;

  /* The last one is left unfinished. */
  for (guint i = 0; i < n_matches; i++)
    {
      RpsSetup setup = setup_for (RPS_MODE_ROUNDS, i + 1 < n_matches ? 10 : 11,
                                  opponents[i % G_N_ELEMENTS (opponents)]);
      g_autoptr (RpsMatch) match = rps_match_new (&setup);
      g_autoptr (RpsEntry) entry = rps_entry_new (match, STARTED + i * 60);

      for (guint j = 0; j < 2 * 10; j++)
        rps_match_throw (match, g_rand_int_range (rand, 0, setup.n_throws));
      g_assert_true (rps_entry_save (entry, store, NULL));
    }

  return 0;
}
