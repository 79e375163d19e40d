#include "text/narration.h"

#include <glib/gi18n.h>

#include "text/shorten.h"
#include "text/words.h"

char *
rps_narrate_tally (const RpsPlayer *players, RpsTally tally)
{
  g_autofree char *first = rps_words_mention (&players[RPS_SIDE_FIRST]);
  g_autofree char *second = rps_words_mention (&players[RPS_SIDE_SECOND]);

  /* Translators: a name and that player’s wins, twice, then the number of ties. */
  return g_strdup_printf (_ ("%s %u, %s %u, ties %u"), first, tally.wins[RPS_SIDE_FIRST], second,
                          tally.wins[RPS_SIDE_SECOND], tally.ties);
}

char *
rps_narrate_score (RpsTally tally)
{
  g_autofree char *lead = rps_words_lead (rps_tally_get_lead (tally));

  /* Translators: %s is the first player’s lead, such as “+1”, “0” or “−4”. */
  return g_strdup_printf (_ ("Score %s"), lead);
}

char *
rps_narrate_throws (const RpsSetup *setup, RpsRound round)
{
  g_autofree char *first = rps_words_mention (&setup->players[RPS_SIDE_FIRST]);
  g_autofree char *second = rps_words_mention (&setup->players[RPS_SIDE_SECOND]);

  /* Translators: a name and a throw, such as “Rock”, twice. */
  return g_strdup_printf (_ ("%s threw %s, %s threw %s"), first,
                          rps_words_throw (round.throws[RPS_SIDE_FIRST]), second,
                          rps_words_throw (round.throws[RPS_SIDE_SECOND]));
}

char *
rps_narrate_point (const RpsSetup *setup, RpsRound round)
{
  RpsSide winner = rps_round_get_winner (round);
  g_autofree char *name = NULL;

  if (winner == RPS_SIDE_NEITHER)
    return g_strdup (_ ("A tie"));

  name = rps_words_mention (&setup->players[winner]);

  /* Translators: %s is the name of the player who won the round. */
  return g_strdup_printf (_ ("Point to %s"), name);
}

char *
rps_narrate_reason (RpsRound round)
{
  RpsSide winner = rps_round_get_winner (round);

  if (winner == RPS_SIDE_NEITHER)
    /* Translators: %s is a throw, such as “Rock”. */
    return g_strdup_printf (_ ("Both threw %s"), rps_words_throw (round.throws[RPS_SIDE_FIRST]));

  return g_strdup (rps_words_beats (round.throws[winner], round.throws[rps_side_other (winner)]));
}

char *
rps_narrate_round (const RpsMatch *match, guint index)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsRound round = rps_match_get_round (match, index);
  g_autofree char *throws = rps_narrate_throws (setup, round);
  g_autofree char *point = rps_narrate_point (setup, round);
  g_autofree char *tally =
      rps_narrate_tally (setup->players, rps_match_get_tally_after (match, index + 1));

  /* Translators: spoken after a round. What each player threw, who took the point, the score. */
  return g_strdup_printf (_ ("%s. %s. %s."), throws, point, tally);
}

char *
rps_narrate_verdict (const RpsMatch *match)
{
  RpsSide winner = rps_match_get_winner (match);
  g_autofree char *name = NULL;

  if (!rps_match_is_over (match))
    return g_strdup (_ ("The match is not over"));
  if (winner == RPS_SIDE_NEITHER)
    return g_strdup (_ ("The match is a draw"));

  name = rps_words_mention (&rps_match_get_setup (match)->players[winner]);

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s wins the match"), name);
}

static char *
narrate_wins (const RpsMatch *match, RpsSide side)
{
  g_autofree char *name = rps_words_mention (&rps_match_get_setup (match)->players[side]);
  guint wins = rps_match_get_tally (match).wins[side];

  /* Translators: a player’s name, then how many rounds that player won. */
  return g_strdup_printf (ngettext ("%s won %u", "%s won %u", wins), name, wins);
}

char *
rps_narrate_summary (const RpsMatch *match)
{
  guint n_rounds = rps_match_get_n_rounds (match);
  /* Translators: %u is how many rounds were played. */
  g_autofree char *rounds =
      g_strdup_printf (ngettext ("%u round", "%u rounds", n_rounds), n_rounds);
  g_autofree char *first = narrate_wins (match, RPS_SIDE_FIRST);
  g_autofree char *second = narrate_wins (match, RPS_SIDE_SECOND);
  g_autofree char *ties = rps_words_ties (rps_match_get_tally (match).ties);

  return g_strdup_printf ("%s · %s\n%s · %s", first, second, rounds, ties);
}

char *
rps_narrate_ending (const RpsMatch *match)
{
  RpsMode mode = rps_match_get_setup (match)->mode;
  RpsEnding ending = rps_match_get_ending (match);
  guint ties = rps_match_get_tally (match).ties;

  if (ending == RPS_ENDING_LIMIT)
    return g_strdup (_ ("No match can be longer than this"));

  if (ending == RPS_ENDING_FINISHED)
    return mode == RPS_MODE_FREE_PLAY ? NULL
                                      : g_strdup (_ ("Finished early, so it counts in no record"));

  if (ending == RPS_ENDING_NONE || mode != RPS_MODE_DECIDER)
    return NULL;

  if (ties == 0)
    return g_strdup (_ ("Decided at once, with no ties"));

  /* Translators: %u is how many rounds nobody won. */
  return g_strdup_printf (ngettext ("Decided after %u tie", "Decided after %u ties", ties), ties);
}

char *
rps_narrate_unfinished (const RpsMatch *match)
{
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  g_autofree char *first = rps_shorten_mention (players, RPS_N_SIDES, RPS_SIDE_FIRST);
  g_autofree char *second = rps_shorten_mention (players, RPS_N_SIDES, RPS_SIDE_SECOND);
  RpsTally tally = rps_match_get_tally (match);

  /* Translators: a button. A name and that player’s wins, twice. */
  return g_strdup_printf (_ ("Continue: %s %u, %s %u"), first, tally.wins[RPS_SIDE_FIRST], second,
                          tally.wins[RPS_SIDE_SECOND]);
}

char *
rps_narrate_goal (const RpsSetup *setup, RpsSide side)
{
  g_autofree char *name = rps_shorten_mention (setup->players, RPS_N_SIDES, side);

  if (rps_mode_get_winning_lead (setup->mode, setup->length) == 0)
    /* Translators: at one end of the gauge. %s is the player who is ahead on that side. */
    return g_strdup_printf (_ ("%s leads here"), name);

  /* Translators: at one end of the gauge. %s is the player who wins the match there. */
  return g_strdup_printf (_ ("%s wins here"), name);
}
