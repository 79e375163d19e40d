#include "text/history/record-words.h"

#include <langinfo.h>

#include "text/i18n.h"
#include "text/words.h"

char *
rps_words_match_tally (RpsTally matches)
{
  /* Translators: %u is how many matches nobody won. */
  g_autofree char *draws =
      g_strdup_printf (ngettext ("%u draw", "%u draws", matches.ties), matches.ties);

  return rps_words_wins_and_losses (matches.wins[RPS_SIDE_FIRST], draws,
                                    matches.wins[RPS_SIDE_SECOND]);
}

char *
rps_words_round_tally (RpsTally rounds)
{
  g_autofree char *ties = rps_words_ties (rounds.ties);

  return rps_words_wins_and_losses (rounds.wins[RPS_SIDE_FIRST], ties,
                                    rounds.wins[RPS_SIDE_SECOND]);
}

char *
rps_words_streak (RpsStreak streak)
{
  /* Translators: wins in a row at present, then the most ever. */
  return g_strdup_printf (_ ("Now %u, at best %u"), streak.current, streak.longest);
}

char *
rps_words_brief (const RpsBrief *brief)
{
  static const char *const phrases[RPS_N_OUTCOMES] = {
    /* Translators: in each of these, a score such as “5–2”, then a name. */
    [RPS_OUTCOME_FIRST] = N_ ("Won %s against %s"),
    [RPS_OUTCOME_SECOND] = N_ ("Lost %s against %s"),
    [RPS_OUTCOME_DRAW] = N_ ("Drew %s against %s"),
    [RPS_OUTCOME_EARLY] = N_ ("Finished early at %s against %s"),
    [RPS_OUTCOME_OPEN] = N_ ("%s so far against %s"),
  };
  g_autofree char *score = g_strdup_printf ("%u–%u", brief->rounds.wins[0], brief->rounds.wins[1]);
  g_autofree char *rival = brief->rival != NULL ? rps_words_mention (&brief->rival->player) : NULL;

  if (rival == NULL)
    /* Translators: %s is a score such as “5–2”. */
    return g_strdup_printf (_ ("%s between players who were merged"), score);

  return rps_words_fill (_ (phrases[brief->outcome]), score, rival);
}

/* A locale's own formats have seconds, so it only says which clock to use, and where "PM" goes. */
char *
rps_words_date (gint64 seconds, RpsHours hours)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);
  g_autoptr (GString) format = g_string_new ("%x, ");
  const char *twelve = nl_langinfo (T_FMT_AMPM);

  if (hours == RPS_HOURS_BY_LOCALE && g_regex_match_simple ("%-?[Ilr]", nl_langinfo (T_FMT), 0, 0))
    hours = RPS_HOURS_12;

  if (hours != RPS_HOURS_12)
    g_string_append (format, "%R");
  else if (*nl_langinfo (PM_STR) == '\0')
    g_string_append (format, g_date_time_get_hour (time) < 12 ? "%-I:%M AM" : "%-I:%M PM");
  else
    g_string_append (format, g_str_has_prefix (twelve, "%p") ? "%p %-I:%M" : "%-I:%M %p");

  return g_date_time_format (time, format->str);
}

char *
rps_words_titles (guint n_titles)
{
  /* Translators: %u is how many tournaments someone has won. */
  return g_strdup_printf (ngettext ("%u title", "%u titles", n_titles), n_titles);
}

char *
rps_words_tournament_brief (const RpsTournamentBrief *brief)
{
  g_autofree char *first = rps_words_mention (&brief->players[RPS_SIDE_FIRST]);
  g_autofree char *second = rps_words_mention (&brief->players[RPS_SIDE_SECOND]);

  if (brief->is_over)
    /* Translators: of a tournament. %s is a player’s name. */
    return g_strdup_printf (_ ("Won by %s"), first);

  /* Translators: of a tournament. The two who are to play next. */
  return g_strdup_printf (_ ("Unfinished, with %s against %s to play"), first, second);
}
