#include "text/result-words.h"

#include "core/ladder.h"
#include "text/characters.h"
#include "text/i18n.h"
#include "text/narration.h"
#include "text/puzzle-words.h"
#include "text/record-words.h"
#include "text/remarks.h"
#include "text/tournament-words.h"

/* A secret comes first, then the all-time record, then its parting words. A creature never gives
 * the record, and nor does the opponent whose defeat completes the ladder. */
static char *
word_opponent (RpsBriefing *briefing, const RpsOpponentSeat *opponent, const RpsMatch *match)
{
  RpsTally record = rps_briefing_get_standing (briefing);
  char *secret = rps_remark_secret (opponent, match);

  if (secret != NULL)
    return secret;
  if (rps_tally_get_total (record) > 1 && opponent->creature == NULL &&
      !rps_briefing_completes_ladder (briefing))
    return rps_remark_record (record);

  return g_strdup (
      rps_character_part (rps_match_get_setup (match)->players[RPS_SIDE_SECOND].opponent,
                          rps_match_get_winner (match)));
}

void
rps_result_words_remark (RpsMatchTable *table, char **remark, char **bubble)
{
  const RpsMatch *match = rps_match_table_get_moment (table)->match;
  const RpsOpponentSeat *seat = rps_match_table_get_opponent (table);
  RpsBriefing *briefing = rps_match_table_get_briefing (table);
  const RpsTournament *tournament = rps_match_table_get_tournament (table);
  gboolean is_single = rps_match_table_get_entry (table)->tournament == 0;

  if (rps_narrate_ending (match) != NULL)
    *remark = g_strdup (rps_narrate_ending (match));
  else if (!is_single && rps_match_get_winner (match) == RPS_SIDE_NEITHER)
    *remark = g_strdup (_ ("A Decider will settle it"));
  else if (tournament != NULL && rps_tournament_get_next (tournament) != NULL)
    *remark = rps_words_up_next (tournament, rps_tournament_get_next (tournament));
  else if (is_single && rps_match_get_setup (match)->mode == RPS_MODE_DECIDER)
    *remark = rps_narrate_decision (match);
  else if (seat != NULL)
    *bubble = word_opponent (briefing, seat, match);
  else if (rps_tally_get_total (rps_briefing_get_standing (briefing)) > 1)
    *remark = rps_words_standing (rps_briefing_get_standing (briefing));
}

char *
rps_result_words_award (RpsMatchTable *table)
{
  const RpsMatch *match = rps_match_table_get_moment (table)->match;
  RpsBriefing *briefing = rps_match_table_get_briefing (table);

  if (rps_briefing_is_practice (briefing))
    return g_strdup (_ ("Practice earns no streak"));
  if (rps_briefing_completes_ladder (briefing))
    return g_strdup (_ ("You have beaten them all!"));
  if (rps_ladder_is_beaten_in (match))
    return g_strdup (rps_narrate_next_star (match));

  return rps_words_days_running (rps_briefing_get_streak (briefing));
}
