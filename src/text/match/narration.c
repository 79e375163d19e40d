#include "text/match/narration.h"

#include "text/i18n.h"
#include "text/match/characters.h"
#include "text/match/puzzle-words.h"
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
rps_narrate_rivals (const RpsPlayer *players)
{
  g_autofree char *first = rps_words_mention (&players[RPS_SIDE_FIRST]);
  g_autofree char *second = rps_words_mention (&players[RPS_SIDE_SECOND]);

  /* Translators: two players’ names. */
  return g_strdup_printf (_ ("%s against %s"), first, second);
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

const char *
rps_narrate_reason (RpsRound round)
{
  RpsSide winner = rps_round_get_winner (round);

  if (winner == RPS_SIDE_NEITHER)
    return _ ("A tie");

  return rps_words_beats (round.throws[winner], round.throws[rps_side_other (winner)]);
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
  if (rps_setup_get_puzzle (rps_match_get_setup (match)) != 0)
    return rps_words_puzzle_score (match);
  if (winner == RPS_SIDE_NEITHER)
    return g_strdup (_ ("The match is a draw"));

  name = rps_words_mention (&rps_match_get_setup (match)->players[winner]);

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s wins the match"), name);
}

const char *
rps_narrate_ending (const RpsMatch *match)
{
  if (rps_match_get_ending (match) == RPS_ENDING_LIMIT)
    return _ ("No match can be longer than this");

  return rps_match_get_outcome (match) == RPS_OUTCOME_EARLY ? _ ("Finished early: off the record")
                                                            : NULL;
}

const char *
rps_narrate_next_star (const RpsMatch *match)
{
  RpsMode mode = rps_match_get_setup (match)->mode;
  guint n_stars = rps_ladder_count_stars (match);

  if (n_stars == RPS_MAX_STARS || mode == RPS_MODE_DECIDER)
    return NULL;
  if (n_stars > 0 && rps_match_was_helped (match))
    return _ ("Win without help for more stars");
  if (n_stars > 0)
    return n_stars == 1 ? _ ("Win half the rounds for 2 stars")
                        : _ ("Win 3 rounds in 4 for 3 stars");

  return rps_mode_ends_by_itself (mode) ? _ ("Play to 5 or more for stars")
                                        : _ ("Lead by 5 for stars");
}

char *
rps_narrate_opponent (const RpsOpponentKind *kind, guint n_stars)
{
  g_autofree char *stars = rps_words_stars (n_stars);

  return rps_words_join (2, stars, rps_character_get_about (kind));
}

const char *
rps_narrate_crown (RpsCrown crown, gboolean is_won)
{
  if (crown == RPS_CROWN_GRAND)
    return is_won ? _ ("The masters’ crown is yours!")
                  : _ ("Three stars from each master win their crown");

  return is_won ? _ ("The crown is yours!")
                : _ ("A star from each of the first eleven wins the crown");
}

char *
rps_narrate_decision (const RpsMatch *match)
{
  g_autofree char *name =
      rps_words_mention (&rps_match_get_setup (match)->players[rps_match_get_winner (match)]);
  guint ties = rps_match_get_tally (match).ties;

  if (ties == 0)
    /* Translators: %s is the player who won a Decider. */
    return g_strdup_printf (_ ("%s goes first, with no ties"), name);

  /* Translators: the player who won a Decider, then how many rounds nobody won. */
  return g_strdup_printf (
      ngettext ("%s goes first, after %u tie", "%s goes first, after %u ties", ties), name, ties);
}

char *
rps_narrate_unfinished (const RpsMatch *match)
{
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  g_autofree char *first = rps_shorten_mention (players, RPS_N_SIDES, RPS_SIDE_FIRST);
  g_autofree char *second = rps_shorten_mention (players, RPS_N_SIDES, RPS_SIDE_SECOND);
  RpsTally tally = rps_match_get_tally (match);
  RpsDay day = rps_setup_get_puzzle (rps_match_get_setup (match));

  if (day != 0)
    return rps_words_puzzle_to_continue (day);

  /* Translators: a button. A name and that player’s wins, twice. */
  return g_strdup_printf (_ ("Continue: %s %u, %s %u"), first, tally.wins[RPS_SIDE_FIRST], second,
                          tally.wins[RPS_SIDE_SECOND]);
}
