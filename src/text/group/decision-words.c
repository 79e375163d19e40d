#include "text/group/decision-words.h"

#include "text/group/list-words.h"
#include "text/i18n.h"
#include "text/match/narration.h"
#include "text/words.h"

#define MOST_SPOKEN 8

static const struct
{
  const char *title;
  const char *rule;
  const char *verdict;
} goals[RPS_N_GOALS] = {
  [RPS_GOAL_WINNER] = {
    N_ ("Pick a Winner"),
    N_ ("+1 for each hand you beat, −1 for each that beats you. The highest score wins."),
    /* Translators: %s is the one whom a group has picked. */
    N_ ("%s wins"),
  },
  [RPS_GOAL_LOSER] = {
    N_ ("Pick a Loser"),
    N_ ("+1 for each hand you beat, −1 for each that beats you. The lowest score loses."),
    /* Translators: %s is the one whom a group has picked. */
    N_ ("%s loses"),
  },
  [RPS_GOAL_ORDER] = {
    N_ ("Get an Order"),
    N_ ("+1 for each hand you beat, −1 for each that beats you. The highest score goes first."),
    /* Translators: %s is a list of names. */
    N_ ("The order is %s"),
  },
};

const char *
rps_decision_words_title (RpsGoal goal)
{
  return _ (goals[goal].title);
}

const char *
rps_decision_words_rule (RpsGoal goal)
{
  return _ (goals[goal].rule);
}

char *
rps_decision_words_question_too_long (void)
{
  /* Translators: %d is the most characters that a question can have. */
  return g_strdup_printf (ngettext ("The question is too long. It can have %d character.",
                                    "The question is too long. It can have %d characters.",
                                    RPS_QUESTION_MAX_CHARS),
                          RPS_QUESTION_MAX_CHARS);
}

char *
rps_decision_words_hands (const RpsDecision *decision)
{
  char *list = NULL;

  for (guint person = 0; person < decision->roster.len; person++)
    if (rps_decision_threw_last (decision, person))
      {
        g_autofree char *name = rps_words_mention (&decision->roster.people[person]);
        const char *throw = rps_words_throw (decision->hands[person].throw);

        /* Translators: a name, then a throw such as “Rock”. */
        list =
            rps_list_words_extend (list, g_strdup_printf (_ ("%s threw %s"), name, throw), FALSE);
      }

  return list;
}

gboolean
rps_decision_words_are_few (const RpsDecision *decision)
{
  guint n_hands = 0;

  for (guint person = 0; person < decision->roster.len; person++)
    n_hands += rps_decision_threw_last (decision, person);

  return n_hands <= MOST_SPOKEN;
}

const char *
rps_decision_words_reason (const RpsDecision *decision)
{
  RpsThrow throws[RPS_ROSTER_MOST];
  guint n_hands = 0;
  gboolean are_alike = TRUE;

  if (decision->n_contests > 1)
    return _ ("Only those who shared a place threw against each other.");

  for (guint person = 0; person < decision->roster.len; person++)
    if (rps_decision_threw_last (decision, person))
      {
        throws[n_hands++] = decision->hands[person].throw;
        are_alike &= decision->hands[person].throw == throws[0];
      }

  if (are_alike)
    return _ ("A tie");

  return n_hands == 2 ? rps_narrate_reason ((RpsRound){ { throws[0], throws[1] } }) : NULL;
}

char *
rps_decision_words_tally (const RpsHand *hand)
{
  /* Translators: beside a hand. How many hands it beats, then how many beat it. Keep it short. */
  return g_strdup_printf (_ ("beats %u, loses to %u"), hand->n_beaten, hand->n_beating);
}

char *
rps_decision_words_again (const RpsDecision *decision)
{
  guint n_throwers = rps_decision_count_throwers (decision);
  gboolean throws[RPS_ROSTER_MOST];
  g_autofree char *names = NULL;

  if (n_throwers > RPS_LIST_MOST_NAMED)
    /* Translators: %u is 5 or more. */
    return g_strdup_printf (
        ngettext ("%u person throws again", "%u people throw again", n_throwers), n_throwers);

  for (guint person = 0; person < decision->roster.len; person++)
    throws[person] = rps_decision_must_throw (decision, person);
  names = rps_list_words_some (decision->roster.people, decision->roster.len, throws);

  /* Translators: %s is two names or more, such as “Ann, Bob and Cy”. */
  return g_strdup_printf (_ ("%s throw again"), names);
}

char *
rps_decision_words_standing (const RpsDecision *decision, guint person)
{
  guint place = rps_decision_get_place (decision, person);
  guint n_level = rps_decision_count_level (decision, person);

  if (decision->goal == RPS_GOAL_ORDER && n_level == 1)
    return rps_words_place (place + 1);
  if (decision->goal == RPS_GOAL_ORDER && decision->n_rounds > 0)
    /* Translators: the places that several people share, as short as it can be. */
    return g_strdup_printf (_ ("#%u–%u"), place + 1, place + n_level);
  if (rps_decision_must_throw (decision, person) || rps_decision_has_chosen (decision, person))
    return NULL;
  if (decision->goal == RPS_GOAL_LOSER)
    /* Translators: on the card of someone who can no longer lose. Keep it short. */
    return g_strdup (_ ("Safe"));

  /* Translators: on the card of someone who can no longer win. Keep it short. */
  return g_strdup (_ ("Out"));
}

char *
rps_decision_words_fate (const RpsDecision *decision, guint person)
{
  char *standing = rps_decision_words_standing (decision, person);

  if (standing != NULL)
    return standing;

  return g_strdup (rps_decision_must_throw (decision, person)
                       ? _ ("Throw again!")
                       : rps_words_player (&decision->roster.people[person]));
}

char *
rps_decision_words_verdict (const RpsDecision *decision)
{
  guint people[RPS_ROSTER_MOST];
  guint n_people = rps_decision_sort (decision, people);
  g_autofree char *names = NULL;

  for (guint i = 0; i < (decision->goal == RPS_GOAL_ORDER ? n_people : 1); i++)
    names = rps_list_words_extend (names, rps_words_mention (&decision->roster.people[people[i]]),
                                   FALSE);

  return rps_words_fill (_ (goals[decision->goal].verdict), names);
}

char *
rps_decision_words_answer (const RpsDecision *decision)
{
  guint people[RPS_ROSTER_MOST];
  g_autofree char *name = NULL;

  if (*decision->question.text == '\0' || decision->goal == RPS_GOAL_ORDER ||
      !rps_decision_is_over (decision))
    return NULL;

  rps_decision_sort (decision, people);
  name = rps_words_mention (&decision->roster.people[people[0]]);

  /* Translators: a question such as “Who does the dishes?”, then the name that answers it. */
  return g_strdup_printf (C_ ("answer", "%s %s!"), decision->question.text, name);
}

static char *
list_order (const RpsDecision *decision)
{
  guint people[RPS_ROSTER_MOST];
  guint n_people = rps_decision_sort (decision, people);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n_people; i++)
    g_string_append_printf (list, "%s%u. %s", i > 0 ? "\n" : "", i + 1,
                            rps_words_player (&decision->roster.people[people[i]]));

  return g_string_free (list, FALSE);
}

char *
rps_decision_words_to_share (const RpsDecision *decision)
{
  g_autofree char *verdict = decision->goal == RPS_GOAL_ORDER
                                 ? list_order (decision)
                                 : rps_decision_words_verdict (decision);

  return rps_words_join (2, decision->question.text, verdict);
}

char *
rps_decision_words_removed (const RpsPlayer *person)
{
  g_autofree char *name = rps_words_mention (person);

  /* Translators: %s is someone who was removed from a group. */
  return g_strdup_printf (_ ("%s was taken out"), name);
}
