#include "text/remarks.h"

#include <glib/gi18n.h>

#include "text/words.h"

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

char *
rps_remark_reason (const RpsReason *reason, const RpsPlayer *person)
{
  g_autofree char *name = rps_words_mention (person);
  const char *expected = rps_words_throw_in_sentence (reason->expected);
  const char *last = rps_words_throw_in_sentence (reason->last);
  guint times = reason->times;
  guint out_of = reason->out_of;

  switch (reason->cue)
    {
    case RPS_CUE_ALWAYS:
      /* Translators: a throw such as “paper”, a name, how often it was thrown, and how often it
       * could have been. */
      return g_strdup_printf (
          ngettext ("It expected %1$s: until then, %2$s threw %1$s %3$u time out of %4$u.",
                    "It expected %1$s: until then, %2$s threw %1$s %3$u times out of %4$u.", times),
          expected, name, times, out_of);
    case RPS_CUE_THREW:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw. */
      return g_strdup_printf (
          ngettext (
              "It expected %1$s: after throwing %5$s, %2$s threw %1$s %3$u time out of %4$u.",
              "It expected %1$s: after throwing %5$s, %2$s threw %1$s %3$u times out of %4$u.",
              times),
          expected, name, times, out_of, last);

    case RPS_CUE_FACED:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw. */
      return g_strdup_printf (
          ngettext ("It expected %1$s: after facing %5$s, %2$s threw %1$s %3$u time out of %4$u.",
                    "It expected %1$s: after facing %5$s, %2$s threw %1$s %3$u times out of %4$u.",
                    times),
          expected, name, times, out_of, last);

    case RPS_CUE_WON:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw. */
      return g_strdup_printf (
          ngettext (
              "It expected %1$s: after winning with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
              "It expected %1$s: after winning with %5$s, %2$s threw %1$s %3$u times out of %4$u.",
              times),
          expected, name, times, out_of, last);

    case RPS_CUE_LOST:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw. */
      return g_strdup_printf (
          ngettext (
              "It expected %1$s: after losing with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
              "It expected %1$s: after losing with %5$s, %2$s threw %1$s %3$u times out of %4$u.",
              times),
          expected, name, times, out_of, last);

    case RPS_CUE_TIED:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw. */
      return g_strdup_printf (
          ngettext (
              "It expected %1$s: after a tie with %5$s, %2$s threw %1$s %3$u time out of %4$u.",
              "It expected %1$s: after a tie with %5$s, %2$s threw %1$s %3$u times out of %4$u.",
              times),
          expected, name, times, out_of, last);

    case RPS_CUE_PAIR:
      /* Translators: a throw, a name, how often it was thrown and could have been, then the last
       * throw, and the one before it. */
      return g_strdup_printf (
          ngettext (
              "It expected %1$s: after %6$s and then %5$s, %2$s threw %1$s %3$u time out of %4$u.",
              "It expected %1$s: after %6$s and then %5$s, %2$s threw %1$s %3$u times out of %4$u.",
              times),
          expected, name, times, out_of, last, rps_words_throw_in_sentence (reason->before));
    default:
      return g_strdup (_ ("It guessed, on no more than a hunch."));
    }
}

char *
rps_remark_in_play (RpsGame *game, gboolean shaking)
{
  const RpsPlayer *players = rps_game_get_setup (game)->players;
  const RpsReason *reason = rps_game_get_last_reason (game);
  const RpsCreature *creature = rps_game_get_creature (game);
  guint n_hints = rps_game_get_n_hints (game);
  guint n_recalled = rps_game_get_n_recalled (game);
  g_autofree char *name = rps_words_mention (&players[RPS_SIDE_FIRST]);

  /* After Finish it has been read already, and the result needs the room. */
  if (rps_match_get_ending (rps_game_get_match (game)) == RPS_ENDING_FINISHED)
    return NULL;

  if (reason != NULL)
    return shaking ? g_strdup ("") : rps_remark_reason (reason, &players[RPS_SIDE_FIRST]);

  if (n_recalled > 0)
    /* Translators: a name, then a number of rounds from earlier matches. */
    return g_strdup_printf (ngettext ("It remembers %s from %u earlier round.",
                                      "It remembers %s from %u earlier rounds.", n_recalled),
                            name, n_recalled);

  if (rps_opponent_kind_learns (players[RPS_SIDE_SECOND].opponent))
    return g_strdup (_ ("It watches for patterns, and says what it finds."));

  /* At the result, the hints give way to the answer. */
  if (creature == NULL || (rps_game_get_step (game) == RPS_STEP_OVER && !shaking))
    return NULL;

  if (n_hints == RPS_HINTS_TOLD)
    return g_strdup (_ (habits[creature->habit].answer));

  if (n_hints == 0)
    return g_strdup (_ ("It keeps to a secret habit nine times in ten."));

  return g_strjoin (" ", _ (clues[rps_habit_get_basis (creature->habit)]),
                    n_hints > 1 ? _ (habits[creature->habit].nudge) : NULL, NULL);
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
rps_remark_at_end (RpsGame *game)
{
  const RpsCreature *creature = rps_game_get_creature (game);
  const RpsMatch *match = rps_game_get_match (game);
  const RpsPlayer *players = rps_game_get_setup (game)->players;
  g_autofree char *name = rps_words_mention (&players[RPS_SIDE_FIRST]);

  if (creature != NULL)
    return word_habit (creature, name);

  return rps_opponent_kind_learns (players[RPS_SIDE_SECOND].opponent) &&
                 rps_match_get_n_rounds (match) > 0
             ? word_reading (match, name)
             : NULL;
}
