#include "text/side-game-words.h"

#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/words.h"

RpsSideResult
rps_words_eggs (const RpsEggs *eggs)
{
  guint n_hard = rps_eggs_count_hard (eggs, RPS_N_EGGS);
  gboolean won = rps_eggs_is_won (eggs);
  RpsSideResult result = { .winner = won ? RPS_SIDE_FIRST : RPS_SIDE_NEITHER };

  /* Translators: the true number of hard-boiled eggs, then the guess. */
  result.verdict = g_strdup_printf (ngettext ("%u hard-boiled, and the guess was %u",
                                              "%u hard-boiled, and the guess was %u", n_hard),
                                    n_hard, eggs->guess);
  if (won)
    result.detail = g_strdup (_ ("Exactly right: a win!"));
  else
    result.detail = g_strdup (ABS ((int) n_hard - (int) eggs->guess) == 1 ? _ ("So close!")
                                                                          : _ ("Not this time"));
  /* Translators: how many games were won, and how many were played. */
  result.tally =
      g_strdup_printf (ngettext ("Won %u of %u basket", "Won %u of %u baskets", eggs->n_played),
                       eggs->n_won, eggs->n_played);
  result.speech = rps_words_join (2, result.detail, result.tally);

  return result;
}

static char *
word_position (const RpsRace *race, const RpsPlayer *ships, RpsSide side)
{
  g_autofree char *name = rps_words_mention (&ships[side]);
  g_autofree char *position =
      g_strdup_printf ("%u", rps_race_get_position (race, side, rps_race_get_n_turns (race)));

  return rps_words_value (name, position);
}

RpsSideResult
rps_words_race (const RpsRace *race, const RpsPlayer *ships, guint distance)
{
  RpsSideResult result = { .winner = race->winner };
  g_autofree char *first = word_position (race, ships, RPS_SIDE_FIRST);
  g_autofree char *second = word_position (race, ships, RPS_SIDE_SECOND);

  if (result.winner == RPS_SIDE_NEITHER)
    {
      result.verdict = g_strdup (_ ("The race is a tie"));
      /* Translators: %u is the distance to the star. */
      result.detail =
          g_strdup_printf (_ ("Both reached the star, at %u, on the same turn."), distance);
    }
  else
    {
      g_autofree char *name = rps_words_mention (&ships[result.winner]);

      /* Translators: %s is a ship’s name. */
      result.verdict = g_strdup_printf (_ ("%s wins the race"), name);
    }
  result.tally = rps_narrate_tally (ships, race->tally);
  result.speech = rps_words_join (4, result.detail, first, second, result.tally);

  return result;
}
