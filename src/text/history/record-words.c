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
rps_words_share (guint part, guint whole)
{
  if (whole == 0)
    return g_strdup ("–");

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100.0 * part / whole);
}

static char *
word_move (const RpsTell *tell, const char *name, const char *share)
{
  static const char *const sentences[RPS_N_CUES][RPS_N_ANSWERS] = {
    /* Translators: in each of these, a name, then a percentage. */
    [RPS_CUE_WON][RPS_MOVE_REPEAT] = N_ ("After a win, %s throws the same again, %s of the time."),
    [RPS_CUE_WON][RPS_MOVE_COPY] =
        N_ ("After a win, %s switches to the throw that just lost, %s of the time."),
    [RPS_CUE_WON][RPS_MOVE_BEAT_OWN] =
        N_ ("After a win, %s switches to what beats the winning throw, %s of the time."),
    [RPS_CUE_LOST][RPS_MOVE_REPEAT] =
        N_ ("After a loss, %s throws the same again, %s of the time."),
    [RPS_CUE_LOST][RPS_MOVE_COPY] =
        N_ ("After a loss, %s copies the throw that just won, %s of the time."),
    [RPS_CUE_LOST][RPS_MOVE_BEAT_RIVAL] =
        N_ ("After a loss, %s switches to the throw that would have won, %s of the time."),
    [RPS_CUE_TIED][RPS_MOVE_REPEAT] = N_ ("After a tie, %s throws the same again, %s of the time."),
    [RPS_CUE_TIED][RPS_MOVE_BEAT_RIVAL] =
        N_ ("After a tie, %s switches to the throw that would have won, %s of the time."),
    [RPS_CUE_TIED][RPS_MOVE_LOSE_TO_RIVAL] =
        N_ ("After a tie, %s switches to the throw that would have lost, %s of the time."),
  };

  return rps_words_fill (_ (sentences[tell->cue][tell->answer]), name, share);
}

char *
rps_words_tell (const RpsTell *tell, const RpsPlayer *person)
{
  g_autofree char *name = rps_words_mention (person);
  g_autofree char *share = rps_words_share (tell->times, tell->out_of);
  const char *last, *thrown;

  if (tell->cue >= RPS_CUE_WON)
    return word_move (tell, name, share);

  last = rps_words_throw_in_sentence (tell->last);
  thrown = rps_words_throw_in_sentence (tell->answer);
  switch (tell->cue)
    {
    case RPS_CUE_OPENING:
      /* Translators: a name, a throw such as “rock”, and a percentage. */
      return g_strdup_printf (_ ("%s opens with %s, %s of the time."), name, thrown, share);
    case RPS_CUE_THREW:
      /* Translators: a throw such as “rock”, a name, another throw, and a percentage. */
      return g_strdup_printf (_ ("After throwing %s, %s throws %s, %s of the time."), last, name,
                              thrown, share);
    case RPS_CUE_FACED:
      /* Translators: a throw such as “rock”, a name, another throw, and a percentage. */
      return g_strdup_printf (_ ("After facing %s, %s throws %s, %s of the time."), last, name,
                              thrown, share);
    default:
      /* Translators: a name, a throw such as “rock”, and a percentage. */
      return g_strdup_printf (_ ("%s throws %s, %s of the time."), name, thrown, share);
    }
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
