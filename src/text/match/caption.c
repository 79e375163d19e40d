#include "text/match/caption.h"

#include "core/opponents/ladder.h"
#include "core/tournament/scores.h"
#include "text/group/tournament-words.h"
#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/match/puzzle-words.h"
#include "text/match/rebus.h"
#include "text/match/remarks.h"
#include "text/turn-words.h"
#include "text/words.h"

/* What the people at this screen are to do. */
static char *
word_instruction (RpsTable *table)
{
  guint turn = rps_turns_get_turn (table);
  const RpsPlayer *rival =
      &rps_table_get_players (table)[turn == RPS_SIDE_SECOND ? RPS_SIDE_FIRST : RPS_SIDE_SECOND];
  g_autofree char *other = rps_words_mention (rival);
  gboolean sharing = rps_turns_is_sharing (table);

  if (turn == RPS_NO_SEAT)
    return rps_turn_words_awaited (table);

  if (rps_table_count (table).n_picks > 0)
    {
      if (sharing || rps_turns_has_guests (table))
        /* Translators: %s is a player’s name. */
        return g_strdup_printf (_ ("%s is ready"), other);
      if (!rps_turns_is_passing (table))
        return g_strdup (_ ("Choose a throw"));

      return rps_turn_words_thrown (rival);
    }

  if (rps_turns_needs_key (table))
    return g_strdup (_ ("Throw with a key"));
  if (sharing)
    return g_strdup (_ ("Each press one of your keys"));
  if (rps_turns_has_several (table))
    /* Translators: %s is the player who must not see the other’s throw. */
    return g_strdup_printf (_ ("%s, look away!"), other);

  return g_strdup (_ ("Choose a throw"));
}

static char *
word_headline (RpsTable *table, const RpsMoment *moment)
{
  if (rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    return g_strdup (rps_turn_words_chant (rps_table_get_n_throws (table)));
  if (rps_table_shows_hands (table))
    return g_strdup (
        rps_narrate_reason (rps_match_get_round (moment->match, moment->n_rounds - 1)));

  return word_instruction (table);
}

/* Help takes the place of all else that the opponent has to say, unless a hint is asked for. */
static void
word_opponent (RpsMatchTable *match, char **lines)
{
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  const RpsMoment *moment = rps_match_table_get_moment (match);
  RpsSign sign = rps_opponent_seat_get_sign (opponent, moment->n_rounds);
  RpsThrow advice = rps_opponent_seat_get_advice (opponent, moment->n_rounds);
  g_autofree char *claim = rps_remark_sign (sign);

  if (advice == RPS_MAX_THROWS ||
      (opponent->n_hints > 0 && opponent->hinted_after == moment->n_rounds))
    {
      lines[RPS_LINE_BUBBLE] = rps_remark_in_play (opponent, moment);
      lines[RPS_LINE_BUBBLE_REBUS] = rps_remark_illustrate (opponent, moment);
    }

  if (advice == RPS_MAX_THROWS)
    {
      lines[RPS_LINE_SIGN] = g_steal_pointer (&claim);
      lines[RPS_LINE_SIGN_REBUS] = rps_rebus_for_sign (sign);
      return;
    }

  /* Translators: a sentence such as “I will throw rock.”, then the throw that beats it. */
  lines[RPS_LINE_SIGN] =
      g_strdup_printf (_ ("Psst! %s Try %s!"), claim, rps_words_throw_in_sentence (advice));
  lines[RPS_LINE_SIGN_REBUS] = rps_rebus_for_help (sign.claim, advice);
}

static void
word_play (RpsMatchTable *match, char **lines)
{
  RpsTable *table = RPS_TABLE (match);
  const RpsMoment *moment = rps_match_table_get_moment (match);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  guint turn = rps_turns_get_featured (table);

  lines[RPS_LINE_HEADLINE] = rps_match_table_is_puzzle (match)
                                 ? rps_words_puzzle_progress (moment, opponent->par)
                                 : word_headline (table, moment);
  if (opponent != NULL)
    word_opponent (match, lines);
  if (turn != RPS_NO_SEAT && !rps_turns_is_passing (table))
    lines[RPS_LINE_TURN] = rps_turn_words_turn (rps_table_get_players (table), RPS_N_SIDES, turn);
}

/* The one thing most worth saying under the verdict, if there is one. */
static void
word_remark (RpsMatchTable *table, char **lines)
{
  char **remark = &lines[RPS_LINE_REMARK];
  const RpsMatch *match = rps_match_table_get_moment (table)->match;
  const RpsOpponentSeat *seat = rps_match_table_get_opponent (table);
  RpsBriefing *briefing = rps_match_table_get_briefing (table);
  const RpsTournament *tournament = rps_match_table_get_tournament (table);
  RpsTally record = rps_briefing_get_standing (briefing);
  gboolean is_single = rps_match_table_get_entry (table)->tournament == 0;

  if (rps_narrate_ending (match) != NULL)
    *remark = g_strdup (rps_narrate_ending (match));
  else if (!is_single && rps_match_get_winner (match) == RPS_SIDE_NEITHER)
    *remark = g_strdup (_ ("A Decider will settle it"));
  else if (rps_tournament_is_open (tournament) && !rps_table_is_staged (RPS_TABLE (table)))
    *remark = rps_words_up_next (tournament, rps_tournament_get_next (tournament));
  else if (is_single && rps_match_get_setup (match)->mode == RPS_MODE_DECIDER)
    *remark = rps_narrate_decision (match);
  else if (seat != NULL)
    {
      lines[RPS_LINE_BUBBLE] = rps_remark_at_end (seat, match, briefing);
      lines[RPS_LINE_BUBBLE_REBUS] =
          rps_remark_illustrate (seat, rps_match_table_get_moment (table));
      if (seat->puzzle != NULL)
        *remark = rps_words_puzzle_outcome (rps_match_table_get_moment (table), seat->par);
    }
  else if (rps_tally_get_total (record) > 1)
    /* Translators: the matches that each of two players has ever won against the other. */
    *remark = g_strdup_printf (_ ("All time: %u–%u"), record.wins[RPS_SIDE_FIRST],
                               record.wins[RPS_SIDE_SECOND]);
}

/* What the match has earned, or what would earn more, or NULL. */
static char *
word_award (RpsMatchTable *table)
{
  const RpsMatch *match = rps_match_table_get_moment (table)->match;
  RpsBriefing *briefing = rps_match_table_get_briefing (table);

  if (rps_briefing_is_practice (briefing))
    return g_strdup (_ ("Practice earns no streak"));
  if (rps_briefing_get_new_crown (briefing) != RPS_CROWN_NONE)
    return g_strdup (rps_narrate_crown (rps_briefing_get_new_crown (briefing), TRUE));
  if (rps_ladder_is_beaten_in (match))
    return g_strdup (rps_narrate_next_star (match));

  return rps_words_days_running (rps_briefing_get_streak (briefing));
}

/* A tournament's stage, and who is up next. At the result, the remark says that. */
static char *
word_stage (const RpsTournament *tournament, RpsTable *table)
{
  gboolean is_over = rps_table_is_over (table);
  const RpsPairing *pairing =
      is_over ? rps_tournament_get_last (tournament) : rps_tournament_get_next (tournament);
  g_autofree char *stage = NULL;
  g_autofree char *up_next = NULL;
  RpsPairing following;

  if (pairing == NULL)
    return g_strdup ("");

  stage = rps_words_stage (tournament, pairing);
  if (!is_over && !rps_table_is_staged (table) && rps_scores_foresee (tournament, &following))
    up_next = rps_words_up_next (tournament, &following);

  return g_strjoin (" · ", stage, up_next, NULL);
}

static void
word_titles (const RpsCaption *before, RpsMatchTable *match, char **lines)
{
  RpsTable *table = RPS_TABLE (match);
  const RpsTournament *tournament = rps_match_table_get_tournament (match);
  const RpsSetup *setup = rps_match_table_get_setup (match);
  RpsDay day = rps_setup_get_puzzle (setup);

  if (day != 0)
    {
      lines[RPS_LINE_TITLE] = g_strdup (
          rps_briefing_is_practice (rps_match_table_get_briefing (match)) ? C_ ("title", "Practice")
                                                                          : _ ("Puzzle"));
      lines[RPS_LINE_SUBTITLE] =
          rps_words_day (day, rps_clock_get_today (rps_table_get_clock (table)));
      return;
    }

  lines[RPS_LINE_TITLE] = rps_words_title (setup->mode, setup->length);
  /* The tournament has moved on before the hands open, so the old line stays until they do. */
  if (rps_table_get_phase (table) == RPS_PHASE_SHAKING && before->lines[RPS_LINE_SUBTITLE] != NULL)
    lines[RPS_LINE_SUBTITLE] = g_strdup (before->lines[RPS_LINE_SUBTITLE]);
  else
    lines[RPS_LINE_SUBTITLE] = tournament != NULL ? word_stage (tournament, table) : g_strdup ("");
}

gboolean
rps_caption_update (RpsCaption *self, RpsMatchTable *table, RpsStep step)
{
  gboolean is_over = rps_table_is_over (RPS_TABLE (table));
  gboolean is_news =
      step & (RPS_STEP_NAMES | RPS_STEP_RESULT |
              (is_over ? RPS_STEP_BRIEFING : RPS_STEP_ROUND | RPS_STEP_HINT | RPS_STEP_RECALL));
  RpsCaption now = { 0 };

  if (is_over ? !is_news : rps_table_is_held (RPS_TABLE (table)) && !(step & RPS_STEP_NAMES))
    return FALSE;

  word_titles (self, table, now.lines);
  if (is_over)
    {
      now.lines[RPS_LINE_VERDICT] = rps_narrate_verdict (rps_match_table_get_moment (table)->match);
      now.lines[RPS_LINE_AWARD] = word_award (table);
      word_remark (table, now.lines);
    }
  else
    word_play (table, now.lines);

  for (RpsLine line = 0; line < RPS_N_LINES; line++)
    is_news |= g_strcmp0 (now.lines[line], self->lines[line]) != 0;
  rps_caption_clear (self);
  *self = now;

  return is_news;
}

void
rps_caption_clear (RpsCaption *self)
{
  for (RpsLine line = 0; line < RPS_N_LINES; line++)
    g_clear_pointer (&self->lines[line], g_free);
}

char *
rps_caption_dup_speech (const RpsCaption *self, RpsMatchTable *table, RpsStep step)
{
  RpsTable *seats = RPS_TABLE (table);
  const RpsMoment *moment = rps_match_table_get_moment (table);
  const RpsMatch *match = moment->match;
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (table);
  gboolean is_opening = step & RPS_STEP_NAMES;
  gboolean is_round = step & RPS_STEP_ROUND;
  gboolean is_puzzle = rps_match_table_is_puzzle (table);
  gboolean is_bubble_new =
      is_opening || (opponent != NULL && !is_puzzle && !rps_remark_is_hint (opponent, moment));
  gboolean is_keys_new = is_opening || (!is_round && rps_turns_is_sharing (seats) &&
                                        rps_table_count (seats).n_picks == 0);
  g_autofree char *round =
      moment->n_rounds > 0 ? rps_narrate_round (match, moment->n_rounds - 1) : NULL;
  g_autofree char *tally =
      rps_narrate_tally (rps_table_get_players (seats), rps_match_get_tally (match));
  g_autofree char *prompt = rps_turn_words_prompt (seats);
  g_autofree char *stars = rps_words_stars (rps_ladder_count_stars (match));
  char *const *lines = self->lines;

  if (rps_table_is_over (seats))
    return rps_words_join (5, rps_match_get_ending (match) == RPS_ENDING_FINISHED ? tally : round,
                           lines[RPS_LINE_BUBBLE], is_puzzle ? NULL : lines[RPS_LINE_REMARK], stars,
                           lines[RPS_LINE_AWARD]);
  if (step & (RPS_STEP_HINT | RPS_STEP_RECALL))
    return rps_words_join (2, lines[RPS_LINE_BUBBLE], lines[RPS_LINE_SIGN]);
  if (rps_table_get_phase (seats) == RPS_PHASE_SHAKING)
    return NULL;

  return rps_words_join (
      8, is_opening ? tally : NULL, is_round ? round : NULL,
      !is_round || is_puzzle ? lines[RPS_LINE_HEADLINE] : NULL,
      is_bubble_new ? lines[RPS_LINE_BUBBLE] : NULL, lines[RPS_LINE_SIGN],
      is_opening || is_round ? rps_words_stake (moment) : NULL, prompt,
      is_keys_new && !rps_turns_has_only_guests (seats) ? rps_turn_words_keys (seats) : NULL);
}

char *
rps_caption_dup_keys (RpsMatchTable *table)
{
  return rps_words_join (2, rps_turn_words_keys (RPS_TABLE (table)),
                         rps_match_table_allows_finish (table) ? _ ("Finish with X.") : NULL);
}
