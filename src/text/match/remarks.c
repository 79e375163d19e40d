#include "text/match/remarks.h"

#include "text/i18n.h"
#include "text/match/characters.h"
#include "text/match/coach-words.h"
#include "text/match/puzzle-words.h"
#include "text/match/rebus.h"
#include "text/words.h"

/* In rounds. Mind Reader relearns a shorter match so quickly that it need not mention the wait. */
#define LONG_MATCH 2000

/* Creature of Habit has these. The others have slips of their own. */
static const char *const clues[] = {
  [RPS_BASIS_OWN_THROWS] = N_ ("I go by my own throws."),
  [RPS_BASIS_OTHERS_THROW] = N_ ("I go by your last throw."),
  [RPS_BASIS_OUTCOME] = N_ ("I go by how the last round ended."),
};

static const struct
{
  const char *nudge;
  const char *answer;
} habits[RPS_N_HABITS] = {
  [RPS_HABIT_CLIMBER] = { N_ ("I keep trying to do better."),
                          N_ ("My habit? I throw what beats my last throw.") },
  [RPS_HABIT_SLIDER] = { N_ ("I keep going downhill."),
                         N_ ("My habit? I throw what loses to my last throw.") },
  [RPS_HABIT_ECHO] = { N_ ("I like pairs."),
                       N_ ("My habit? Everything twice, then what beats it.") },
  [RPS_HABIT_SEESAW] = { N_ ("I cannot make up my mind."),
                         N_ ("My habit? Back and forth between two throws.") },
  [RPS_HABIT_COPYCAT] = { N_ ("I do admire you."), N_ ("My habit? I copy your last throw.") },
  [RPS_HABIT_AVENGER] = { N_ ("If only I could replay that round."),
                          N_ ("My habit? I throw what beats your last throw.") },
  [RPS_HABIT_DOORMAT] = { N_ ("It deserved to win."),
                          N_ ("My habit? I throw what loses to your last throw.") },
  [RPS_HABIT_LUCKY] = { N_ ("Watch me after I win."),
                        N_ ("My habit? I repeat a win, or else beat my last throw.") },
  [RPS_HABIT_STUBBORN] = { N_ ("Watch me after I lose."),
                           N_ ("My habit? I repeat a loss, or else lose to my last throw.") },
};

static gboolean
has_reason (const RpsOpponentSeat *opponent)
{
  return opponent->last_reason.out_of > 0;
}

/* With a reason, it has either won the last round or seen the habit broken. */
static char *
word_last_reason (const RpsOpponentSeat *opponent, const RpsMatch *match)
{
  RpsMoment end = { match, rps_match_get_n_rounds (match) };
  g_autofree char *habit = rps_words_leak (&opponent->last_reason);
  g_autofree char *count = rps_words_leak_count (&opponent->last_reason);

  return g_strjoin (" ",
                    rps_moment_get_scorer (&end) == RPS_SIDE_SECOND ? _ ("I knew it!")
                                                                    : _ ("That is not like you."),
                    habit, count, NULL);
}

static char *
word_hints (const RpsOpponentKind *kind, const RpsCreature *creature, guint n_hints)
{
  const char *slip = rps_character_let_slip (kind, n_hints - 1);

  if (slip != NULL)
    return g_strdup (slip);
  if (n_hints == RPS_HINTS_TOLD)
    return g_strdup (_ (habits[creature->habit].answer));

  return g_strjoin (" ", _ (clues[rps_habit_get_basis (creature->habit)]),
                    n_hints > 1 ? _ (habits[creature->habit].nudge) : NULL, NULL);
}

static char *
word_greeting (const RpsOpponentSeat *opponent, const RpsOpponentKind *kind)
{
  if (opponent->n_recalled == 0)
    return g_strdup (rps_character_greet (kind));
  if (!opponent->has_met)
    /* Translators: Mind Reader knows the person’s throws against others. */
    return g_strdup (_ ("We have not met, but I have watched you play."));

  /* Translators: %u is a number of rounds from earlier matches. */
  return g_strdup_printf (ngettext ("You again. I remember %u round of yours.",
                                    "You again. I remember %u rounds of yours.",
                                    opponent->n_recalled),
                          opponent->n_recalled);
}

/* Bluffer owns up to each lie, since that is the evidence. */
static char *
word_reaction (const RpsOpponentSeat *opponent, const RpsMatch *match)
{
  guint last = rps_match_get_n_rounds (match) - 1;
  RpsSign sign = rps_opponent_seat_get_sign (opponent, last);
  gboolean was_true = sign.claim == rps_match_get_round (match, last).throws[RPS_SIDE_SECOND];
  const char *reaction = opponent->stuck_after == last + 1
                             ? _ ("Stuck? Ask for a hint. I am bad at keeping secrets.")
                             : rps_character_react (match);

  if (!sign.has_claim || opponent->creature != NULL)
    return g_strdup (reaction);

  return g_strjoin (" ", was_true ? _ ("That was the truth.") : _ ("That was a lie."), reaction,
                    NULL);
}

gboolean
rps_remark_is_hint (const RpsOpponentSeat *opponent, const RpsMoment *moment)
{
  return opponent->n_hints > 0 && (moment->n_rounds <= opponent->hinted_after ||
                                   rps_moment_get_scorer (moment) != RPS_SIDE_FIRST);
}

char *
rps_remark_in_play (const RpsOpponentSeat *opponent, const RpsMoment *moment)
{
  const RpsMatch *match = moment->match;
  const RpsOpponentKind *kind = rps_match_get_setup (match)->players[RPS_SIDE_SECOND].opponent;

  if (opponent->puzzle != NULL)
    return rps_words_puzzle_clue (opponent->puzzle);
  if (!opponent->is_ready)
    return moment->n_rounds > LONG_MATCH ? g_strdup (_ ("Let me think back over our match…"))
                                         : NULL;
  if (rps_remark_is_hint (opponent, moment))
    return word_hints (kind, opponent->creature, opponent->n_hints);
  if (moment->n_rounds < rps_match_get_n_rounds (match))
    return NULL;

  /* It has played no round since the match began, or was continued. */
  if (!opponent->has_last_seal)
    return word_greeting (opponent, kind);
  if (has_reason (opponent))
    return word_last_reason (opponent, match);

  return word_reaction (opponent, match);
}

char *
rps_remark_illustrate (const RpsOpponentSeat *opponent, const RpsMoment *moment)
{
  guint n_throws = rps_match_get_setup (moment->match)->n_throws;
  RpsSign sign = rps_opponent_seat_get_sign (opponent, moment->n_rounds);
  gboolean is_over = rps_moment_is_final (moment);
  gboolean is_whole = is_over || opponent->n_hints > 1;

  if (!opponent->has_hints ||
      !(is_over ? rps_opponent_seat_confesses (opponent) : rps_remark_is_hint (opponent, moment)))
    return NULL;
  if (opponent->creature != NULL)
    return rps_rebus_for_habit (opponent->creature->habit, moment, is_whole);
  if (sign.has_disguise)
    return is_over ? NULL : rps_rebus_for_habit (sign.disguise, moment, is_whole);

  return rps_rebus_for_trick (sign.has_claim, n_throws, is_whole);
}

char *
rps_remark_sign (RpsSign sign)
{
  if (sign.has_disguise)
    /* Translators: Chameleon says this. %s is another opponent, such as “Echo”. */
    return g_strdup_printf (_ ("I am dressed as %s."),
                            rps_character_get_name (rps_opponent_kind_from_habit (sign.disguise)));
  if (sign.has_claim)
    /* Translators: an opponent says this. %s is a throw, such as “paper”. */
    return g_strdup_printf (_ ("I will throw %s."), rps_words_throw_in_sentence (sign.claim));

  return NULL;
}

/* A secret comes first: its habit, or how it read the last throw. Then comes the all-time record,
 * and then its parting words. One with hints never gives the record, and nor does the opponent
 * whose defeat lights a crown. */
char *
rps_remark_at_end (const RpsOpponentSeat *opponent, const RpsMatch *match, RpsBriefing *briefing)
{
  const RpsOpponentKind *kind = rps_match_get_setup (match)->players[RPS_SIDE_SECOND].opponent;
  RpsMoment end = { match, rps_match_get_n_rounds (match) };
  RpsTally record = rps_briefing_get_standing (briefing);

  if (opponent->puzzle != NULL)
    return rps_words_puzzle_habit (opponent->puzzle);
  if (rps_opponent_seat_confesses (opponent))
    return word_hints (kind, opponent->creature, RPS_HINTS_TOLD);

  /* After Finish, the bubble has shown that reason already. */
  if (has_reason (opponent) && rps_moment_get_scorer (&end) == RPS_SIDE_SECOND &&
      rps_match_get_ending (match) == RPS_ENDING_DECIDED)
    return word_last_reason (opponent, match);

  if (rps_tally_get_total (record) > 1 && !opponent->has_hints &&
      rps_briefing_get_new_crown (briefing) == RPS_CROWN_NONE)
    /* Translators: an opponent says this. The matches that it has won, then those that it has lost.
     */
    return g_strdup_printf (_ ("All time: %u for me, %u for you."), record.wins[RPS_SIDE_SECOND],
                            record.wins[RPS_SIDE_FIRST]);

  return g_strdup (rps_character_part (kind, rps_match_get_winner (match)));
}
