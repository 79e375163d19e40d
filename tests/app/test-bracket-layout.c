#include <math.h>

#include "script.h"
#include "widgets/charts/bracket.h"

static RpsTournament
draw (guint n_people)
{
  RpsTournament tournament = { RPS_MODE_DECIDER, 0, RPS_N_THROWS,
                               .system = RPS_SYSTEM_THIRD_PLACE };

  while (tournament.roster.len < n_people)
    rps_roster_add (&tournament.roster, "");
  rps_tournament_cast_lots (&tournament, n_people);

  return tournament;
}

static void
test_every_pairing_but_a_bye_has_room_of_its_own (void)
{
  for (guint n = RPS_TOURNAMENT_LEAST; n <= RPS_TOURNAMENT_MOST; n++)
    {
      RpsTournament tournament = draw (n);
      const RpsPairing *pairings = tournament.schedule.pairings;
      RpsBracketLayout layout = rps_bracket_layout_make (&tournament, TRUE);

      for (guint i = 0; i < tournament.schedule.n_pairings; i++)
        {
          g_assert_cmpint (layout.rows[i] < 0, ==, pairings[i].state == RPS_PAIRING_BYE);
          g_assert_cmpfloat (layout.rows[i] + 1, <=, layout.n_rows);

          for (guint j = 0; j < i && layout.rows[i] >= 0; j++)
            if (layout.rows[j] >= 0 && rps_bracket_layout_get_column (&layout, &pairings[i]) ==
                                           rps_bracket_layout_get_column (&layout, &pairings[j]))
              g_assert_cmpfloat (fabsf (layout.rows[i] - layout.rows[j]), >=, 1);
        }
    }
}

static void
test_a_large_bracket_shrinks_as_its_stages_are_played (void)
{
  RpsTournament tournament = draw (64);

  for (guint n_played = 0; n_played < 64; n_played++)
    {
      g_assert_cmpfloat (rps_bracket_layout_make (&tournament, FALSE).n_rows, ==,
                         n_played < 32   ? 32
                         : n_played < 48 ? 16
                                         : 8);
      g_assert_cmpfloat (rps_bracket_layout_make (&tournament, TRUE).n_rows, ==, 32);
      tournament_play (&tournament, "PR");
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bracket-layout/every-pairing-but-a-bye-has-room-of-its-own",
                   test_every_pairing_but_a_bye_has_room_of_its_own);
  g_test_add_func ("/bracket-layout/a-large-bracket-shrinks-as-its-stages-are-played",
                   test_a_large_bracket_shrinks_as_its_stages_are_played);

  return g_test_run ();
}
