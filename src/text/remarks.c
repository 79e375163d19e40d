#include "text/remarks.h"

#include <glib/gi18n.h>

#include "text/words.h"

/* Mind Reader learns a shorter match too quickly for that to be worth a word. */
#define LONG_MATCH 2000

static const char *const clues[] = {
  [RPS_BASIS_OWN_THROWS] = N_ ("It goes by its own throws."),
  [RPS_BASIS_OTHERS_THROW] = N_ ("It goes by its rival’s last throw."),
  [RPS_BASIS_OUTCOME] = N_ ("It goes by how the last round ended."),
};

static const struct
{
  const char *nudge;
  const char *answer;
} habits[RPS_N_HABITS] = {
  [RPS_HABIT_CLIMBER] = { N_ ("It keeps trying to do better."),
                          N_ ("Its habit: throwing what beats its own last throw.") },
  [RPS_HABIT_SLIDER] = { N_ ("It keeps going downhill."),
                         N_ ("Its habit: throwing what loses to its own last throw.") },
  [RPS_HABIT_ECHO] = { N_ ("It likes pairs."),
                       N_ ("Its habit: throwing everything twice, and then what beats it.") },
  [RPS_HABIT_SEESAW] = { N_ ("It cannot make up its mind."),
                         N_ ("Its habit: going back and forth between two throws.") },
  [RPS_HABIT_COPYCAT] = { N_ ("It is a great admirer."),
                          N_ ("Its habit: copying its rival’s last throw.") },
  [RPS_HABIT_AVENGER] = { N_ ("It wishes that it could replay the last round."),
                          N_ ("Its habit: throwing what beats its rival’s last throw.") },
  [RPS_HABIT_DOORMAT] = { N_ ("It picks a loser to that throw."),
                          N_ ("Its habit: throwing what loses to its rival’s last throw.") },
  [RPS_HABIT_LUCKY] = { N_ ("Watch it after it wins."),
                        N_ ("Its habit: repeating after a win, and otherwise throwing what beats its own last throw.") },
  [RPS_HABIT_STUBBORN] = { N_ ("Watch it after it loses."),
                           N_ ("Its habit: repeating after a loss, and otherwise throwing what loses to its own last throw.") },
};

/* Marks a singular and its plural for translation, as N_() marks one text. */
#define NN_(one, many)                                                                             \
  {                                                                                                \
    one, many                                                                                      \
  }

/* clang-format off */
static const char *const reasons[RPS_N_CUES][2] = {
  /* Translators: in each of these, a throw such as “paper”, a name, how often it was thrown and
   * could have been, then the last throw, and the one before it. */
  [RPS_CUE_ALWAYS] = NN_ (
    "It expected %1$s: until then, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: until then, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_THREW] = NN_ (
    "It expected %1$s: after throwing %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after throwing %5$s, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_FACED] = NN_ (
    "It expected %1$s: after facing %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after facing %5$s, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_WON] = NN_ (
    "It expected %1$s: after winning with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after winning with %5$s, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_LOST] = NN_ (
    "It expected %1$s: after losing with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after losing with %5$s, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_TIED] = NN_ (
    "It expected %1$s: after a tie with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after a tie with %5$s, %2$s threw %1$s %3$u times out of %4$u."),
  [RPS_CUE_PAIR] = NN_ (
    "It expected %1$s: after %6$s and then %5$s, %2$s threw %1$s %3$u time out of %4$u.",
    "It expected %1$s: after %6$s and then %5$s, %2$s threw %1$s %3$u times out of %4$u."),
};
/* clang-format on */

char *
rps_remark_reason (const RpsReason *reason, const RpsPlayer *person)
{
  g_autofree char *name = rps_words_mention (person);

  if (reasons[reason->cue][0] == NULL)
    return g_strdup (_ ("It guessed, on no more than a hunch."));

  return rps_words_fill (ngettext (reasons[reason->cue][0], reasons[reason->cue][1], reason->times),
                         rps_words_throw_in_sentence (reason->expected), name, reason->times,
                         reason->out_of, rps_words_throw_in_sentence (reason->last),
                         rps_words_throw_in_sentence (reason->before));
}

char *
rps_remark_in_play (const RpsOpponentInfo *opponent, const RpsMatch *match, gboolean shaking)
{
  const RpsPlayer *person = &rps_match_get_setup (match)->players[RPS_SIDE_FIRST];
  g_autofree char *name = rps_words_mention (person);
  RpsHabit habit;

  /* After Finish it has been read already, and the result needs the room. */
  if (opponent == NULL || rps_match_get_ending (match) == RPS_ENDING_FINISHED)
    return NULL;
  if (!opponent->is_ready)
    return g_strdup (rps_match_get_n_rounds (match) > LONG_MATCH
                         ? _ ("It is thinking back over the match…")
                         : "");

  if (opponent->has_last_reason)
    return shaking ? g_strdup ("") : rps_remark_reason (&opponent->last_reason, person);
  if (opponent->n_recalled > 0)
    /* Translators: a name, then a number of rounds from earlier matches. */
    return g_strdup_printf (ngettext ("It remembers %s from %u earlier round.",
                                      "It remembers %s from %u earlier rounds.",
                                      opponent->n_recalled),
                            name, opponent->n_recalled);
  if (opponent->learns)
    return g_strdup (_ ("It watches for patterns, and says what it finds."));

  /* At the result, the hints give way to the answer. */
  if (opponent->creature == NULL || (rps_match_is_over (match) && !shaking))
    return NULL;

  habit = opponent->creature->habit;
  if (opponent->n_hints == RPS_HINTS_TOLD)
    return g_strdup (_ (habits[habit].answer));
  if (opponent->n_hints == 0)
    return g_strdup (_ ("It keeps to a secret habit nine times in ten."));

  return g_strjoin (" ", _ (clues[rps_habit_get_basis (habit)]),
                    opponent->n_hints > 1 ? _ (habits[habit].nudge) : NULL, NULL);
}

static char *
word_habit (const RpsCreature *creature, const char *name)
{
  /* Translators: a name, how often that player beat the habit, and in how many rounds. */
  g_autofree char *punished =
      g_strdup_printf (ngettext ("%s punished it in %u of %u round.",
                                 "%s punished it in %u of %u rounds.", creature->n_rounds),
                       name, creature->n_punished, creature->n_rounds);

  return g_strjoin (" ", _ (habits[creature->habit].answer),
                    creature->n_rounds > 1 ? punished : NULL, NULL);
}

static char *
word_reading (const RpsMatch *match, const char *name)
{
  guint n_throws = rps_match_get_setup (match)->n_throws;
  guint n_beaten = n_throws / 2; /* by any one throw */
  RpsTally tally = rps_match_get_tally (match);
  guint n_rounds = rps_tally_get_total (tally);

  /* Translators: a name, the rounds that Mind Reader won, all the rounds, and how many of them
   * random throws would win. */
  return g_strdup_printf (
      ngettext ("It read %s in %u of %u round. Chance would give %.1f.",
                "It read %s in %u of %u rounds. Chance would give %.1f.", n_rounds),
      name, tally.wins[RPS_SIDE_SECOND], n_rounds, (double) n_rounds * n_beaten / n_throws);
}

char *
rps_remark_at_end (const RpsOpponentInfo *opponent, const RpsMatch *match)
{
  g_autofree char *name = rps_words_mention (&rps_match_get_setup (match)->players[RPS_SIDE_FIRST]);

  if (opponent == NULL)
    return NULL;
  if (opponent->creature != NULL)
    return word_habit (opponent->creature, name);

  return opponent->learns && rps_match_get_n_rounds (match) > 0 ? word_reading (match, name) : NULL;
}
