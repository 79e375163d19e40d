#include "text/match/rebus.h"

/* In these, hands go by their steps from rock, which is B. */
static const char *const habits[RPS_N_HABITS] = {
  [RPS_HABIT_CLIMBER] = "B>C>D>E",     [RPS_HABIT_SLIDER] = "D>C>B>A",
  [RPS_HABIT_ECHO] = "BB>CC>DD",       [RPS_HABIT_SEESAW] = "B>C>B>C",
  [RPS_HABIT_COPYCAT] = "b>B c>C d>D", [RPS_HABIT_AVENGER] = "b>C c>D d>E",
  [RPS_HABIT_DOORMAT] = "b>A c>B d>C", [RPS_HABIT_LUCKY] = "+B>B -B>C",
  [RPS_HABIT_STUBBORN] = "-B>B +B>A",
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
rps_rebus_for_habit (RpsHabit habit, guint n_throws, gboolean is_whole)
{
  return fill_in (habits[habit], n_throws, is_whole);
}

char *
rps_rebus_for_trick (gboolean is_spoken, guint n_throws, gboolean is_whole)
{
  return fill_in (is_spoken ? "\"B>B \"B>A" : "B>c>*A", n_throws, is_whole);
}

char *
rps_rebus_for_sign (RpsSign sign)
{
  RpsHabit habit;

  if (sign.disguise != NULL && rps_habit_from_id (rps_opponent_kind_get_id (sign.disguise), &habit))
    return g_strdup_printf ("%u", habit + 1);

  return sign.has_claim ? g_strdup_printf ("\"%c", rps_throw_get_letter (sign.claim)) : NULL;
}

char *
rps_rebus_for_help (RpsThrow coming, RpsThrow answer)
{
  return g_strdup_printf ("%c>*%c", rps_throw_get_letter (coming),
                          g_ascii_tolower (rps_throw_get_letter (answer)));
}
