#include "ui/remarks.h"

#include <glib/gi18n.h>

#include "ui/words.h"

static const char *const clues[] = {
  [RPS_CLUE_OWN_THROWS] = N_ ("It goes by its own throws."),
  [RPS_CLUE_OTHERS_THROW] = N_ ("It goes by the last throw that it met."),
  [RPS_CLUE_OUTCOME] = N_ ("It goes by how the last round ended."),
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
                          N_ ("Its habit: copying the last throw that it met.") },
  [RPS_HABIT_AVENGER] = { N_ ("It is wise after the event."),
                          N_ ("Its habit: throwing what would have won the last round.") },
  [RPS_HABIT_DOORMAT] = { N_ ("It learns the wrong lesson."),
                          N_ ("Its habit: throwing what would have lost the last round.") },
  [RPS_HABIT_LUCKY] = { N_ ("Watch it after it wins."),
                        N_ ("Its habit: repeating after a win, and otherwise throwing what beats its own last throw.") },
  [RPS_HABIT_STUBBORN] = { N_ ("Watch it after it loses."),
                           N_ ("Its habit: repeating after a loss, and otherwise throwing what loses to its own last throw.") },
};

static char *
word_count (const RpsReason *reason, const RpsPlayer *person)
{
  g_autofree char *name = rps_words_mention (person);

  /* Translators: it ends each of the sentences that begin “It expected”. A name, a throw such as
   * “paper”, how often it was thrown, and how often it could have been. */
  return g_strdup_printf (
      ngettext ("%s threw %s %u time out of %u", "%s threw %s %u times out of %u", reason->times),
      name, rps_words_throw_in_sentence (reason->expected), reason->times, reason->out_of);
}

char *
rps_remark_reason (const RpsReason *reason, const RpsPlayer *person)
{
  const char *expected = rps_words_throw_in_sentence (reason->expected);
  const char *last = rps_words_throw_in_sentence (reason->last);
  g_autofree char *count = word_count (reason, person);

  switch (reason->cue)
    {
    case RPS_CUE_ALWAYS:
      /* Translators: a throw, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: until then, %s."), expected, count);
    case RPS_CUE_THREW:
      /* Translators: two throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after throwing %s, %s."), expected, last, count);
    case RPS_CUE_FACED:
      /* Translators: two throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after facing %s, %s."), expected, last, count);
    case RPS_CUE_WON:
      /* Translators: two throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after winning with %s, %s."), expected, last,
                              count);
    case RPS_CUE_LOST:
      /* Translators: two throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after losing with %s, %s."), expected, last,
                              count);
    case RPS_CUE_TIED:
      /* Translators: two throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after a tie with %s, %s."), expected, last,
                              count);
    case RPS_CUE_PAIR:
      /* Translators: three throws, then “Ann threw paper 4 times out of 5”. */
      return g_strdup_printf (_ ("It expected %s: after %s and then %s, %s."), expected,
                              rps_words_throw_in_sentence (reason->before), last, count);
    default:
      return g_strdup (_ ("It guessed, with no clear pattern to go by."));
    }
}

char *
rps_remark_in_play (RpsGame *game, gboolean shaking)
{
  const RpsPlayer *players = rps_game_get_setup (game)->players;
  const RpsReason *reason = rps_game_get_last_reason (game);
  const RpsCreature *creature = rps_game_get_creature (game);
  guint n_hints = rps_game_get_n_hints (game);

  if (reason != NULL)
    return shaking ? g_strdup ("") : rps_remark_reason (reason, &players[RPS_SIDE_FIRST]);

  if (rps_opponent_kind_learns (players[RPS_SIDE_SECOND].opponent))
    return g_strdup (_ ("It watches for patterns, and says what it finds."));

  /* At the result, the hints give way to the answer. */
  if (creature == NULL || (rps_game_get_step (game) == RPS_STEP_OVER && !shaking))
    return NULL;

  if (n_hints == 0)
    return g_strdup (_ ("It keeps to a secret habit nine times in ten."));

  return g_strjoin (" ", _ (clues[rps_habit_get_clue (creature->habit)]),
                    n_hints > 1 ? _ (habits[creature->habit].nudge) : NULL, NULL);
}

static char *
word_habit (const RpsCreature *creature, const char *name)
{
  guint n_chances = MAX (creature->n_rounds, 1) - 1;
  /* Translators: a name, how often that player beat the habit, and in how many rounds. */
  g_autofree char *punished =
      g_strdup_printf (ngettext ("%s punished it in %u of %u round.",
                                 "%s punished it in %u of %u rounds.", n_chances),
                       name, creature->n_punished, n_chances);

  return g_strjoin (" ", _ (habits[creature->habit].answer), n_chances > 0 ? punished : NULL, NULL);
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
rps_remark_at_end (RpsGame *game)
{
  const RpsCreature *creature = rps_game_get_creature (game);
  g_autofree char *name = rps_words_mention (&rps_game_get_setup (game)->players[RPS_SIDE_FIRST]);

  if (creature != NULL)
    return word_habit (creature, name);

  return rps_game_get_last_reason (game) != NULL ? word_reading (rps_game_get_match (game), name)
                                                 : NULL;
}
