#include "text/tournament-words.h"

#include <glib/gi18n.h>

#include "text/words.h"

const char *
rps_words_stage (guint place)
{
  static const char *const stages[] = { N_ ("Final"), N_ ("Semi-final"), N_ ("Quarter-final"),
                                        N_ ("Opening Stage") };

  return _ (stages[g_bit_storage (place) - 1]);
}

char *
rps_words_pairing (const RpsTournament *tournament, guint place)
{
  const RpsPlayer *upper = rps_tournament_get_person (tournament, 2 * place);
  const RpsPlayer *lower = rps_tournament_get_person (tournament, 2 * place + 1);
  const RpsPlayer *winner = rps_tournament_get_person (tournament, place);
  g_autofree char *first = upper != NULL ? rps_words_mention (upper) : NULL;
  g_autofree char *second = lower != NULL ? rps_words_mention (lower) : NULL;

  if (winner != NULL && lower == NULL)
    /* Translators: %s is a player who goes on without playing. */
    return g_strdup_printf (_ ("%s has a bye"), first);

  if (winner != NULL && tournament->walkovers[place])
    /* Translators: %s is a player whose rival has left the tournament. */
    return g_strdup_printf (_ ("%s goes through without a match"),
                            winner == upper ? first : second);
  if (winner != NULL)
    /* Translators: the winner, then the loser. */
    return g_strdup_printf (_ ("%s beat %s"), winner == upper ? first : second,
                            winner == upper ? second : first);

  /* Translators: two players’ names. */
  return upper != NULL && lower != NULL ? g_strdup_printf (_ ("%s against %s"), first, second)
                                        : NULL;
}

char *
rps_words_bracket (const RpsTournament *tournament)
{
  GString *text = g_string_new (_ ("Bracket"));

  for (guint first = tournament->size / 2; first > 0; first /= 2)
    for (guint place = first; place < 2 * first; place++)
      {
        g_autofree char *pairing = rps_words_pairing (tournament, place);

        if (pairing != NULL)
          g_string_append_printf (text, "\n%s: %s", rps_words_stage (place), pairing);
      }

  return g_string_free (text, FALSE);
}
