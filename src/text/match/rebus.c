#include "text/match/rebus.h"

/* In these, hands go by their steps from rock, which is B. */
static const char *const habits[RPS_N_HABITS] = {
  [RPS_HABIT_CLIMBER] = "B>C>D>E",     [RPS_HABIT_SLIDER] = "D>C>B>A",
  [RPS_HABIT_ECHO] = "BB>CC>DD",       [RPS_HABIT_COPYCAT] = "b>B c>C d>D",
  [RPS_HABIT_AVENGER] = "b>C c>D d>E", [RPS_HABIT_DOORMAT] = "b>A c>B d>C",
  [RPS_HABIT_LUCKY] = "+B>B -B>C",     [RPS_HABIT_STUBBORN] = "-B>B +B>A",
};

static char *
fill_in (const char *pattern, guint n_throws, gboolean is_whole)
{
  char *rebus = g_strdup (pattern);

  for (char *p = rebus; *p != '\0'; p++)
    if (g_ascii_isalpha (*p))
      {
        char letter = rps_throw_get_letter (
            rps_throw_step (RPS_THROW_ROCK, g_ascii_toupper (*p) - 'B', n_throws));

        *p = g_ascii_isupper (*p) ? letter : g_ascii_tolower (letter);
      }

  if (!is_whole)
    rebus[strlen (rebus) - 1] = '?';

  return rebus;
}

char *
rps_rebus_for_habit (RpsHabit habit, const RpsMoment *moment, gboolean is_whole)
{
  guint n_throws = rps_match_get_setup (moment->match)->n_throws;
  RpsCreature seesaw = { habit };
  RpsThrow next;
  char one, other;

  if (habit != RPS_HABIT_SEESAW)
    return fill_in (habits[habit], n_throws, is_whole);

  /* Any other two than its own would mislead. */
  for (guint i = moment->n_rounds - MIN (moment->n_rounds, 2); i < moment->n_rounds; i++)
    rps_creature_observe (&seesaw, rps_match_get_round (moment->match, i).throws[RPS_SIDE_SECOND],
                          RPS_THROW_ROCK);
  next = rps_creature_prescribe (&seesaw, n_throws);
  one = 'B' + MIN (seesaw.own, next);
  other = 'B' + MAX (seesaw.own, next);

  return fill_in ((char[]){ one, '>', other, '>', one, '>', other, '\0' }, n_throws, is_whole);
}

char *
rps_rebus_for_trick (gboolean is_spoken, guint n_throws, gboolean is_whole)
{
  return fill_in (is_spoken ? "\"Bb>\"BB \"Bc>\"BA" : "^ Bc>A", n_throws, is_whole);
}

char *
rps_rebus_for_sign (RpsSign sign)
{
  if (sign.has_disguise)
    return g_strdup_printf ("%u", sign.disguise + 1);

  return sign.has_claim ? g_strdup_printf ("\"%c", rps_throw_get_letter (sign.claim)) : NULL;
}

char *
rps_rebus_for_help (RpsThrow coming, RpsThrow answer)
{
  return g_strdup_printf ("%c>*%c", rps_throw_get_letter (coming),
                          g_ascii_tolower (rps_throw_get_letter (answer)));
}
