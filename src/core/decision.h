/* A group picks one winner, one loser or a whole order. All throw at once, and each scores the
 * hands that theirs beats, minus those that beat it. That sorts them into ranks. Those who are
 * still level on a place that matters throw again, among themselves.
 *
 * It is a plain value: start from the first four fields. People are known by their index in the
 * roster. It sees only whole rounds, so it has no pick to give away. */
#pragma once

#include "core/roster.h"
#include "core/throw.h"

#define RPS_DECISION_LEAST 2
#define RPS_QUESTION_MAX_CHARS 100

typedef enum
{
  RPS_GOAL_WINNER,
  RPS_GOAL_LOSER,
  RPS_GOAL_ORDER,
} RpsGoal;

#define RPS_N_GOALS 3

/* Empty for none. UTF-8 takes up to 4 bytes. */
typedef struct
{
  char text[RPS_QUESTION_MAX_CHARS * 4 + 1];
} RpsQuestion;

/* Someone's latest throw, and how it fared in their rank. */
typedef struct
{
  guint round; /* from 1, or 0 if they have not thrown yet */
  RpsThrow throw;
  guint n_beaten;
  guint n_beating;
} RpsHand;

typedef struct
{
  RpsGoal goal;
  guint n_throws;
  RpsQuestion question;
  RpsRoster roster;

  guint n_rounds;
  guint n_contests; /* how many ranks threw in the last round */
  RpsHand hands[RPS_ROSTER_MOST];
  guint ranks[RPS_ROSTER_MOST];       /* the lower the better */
  gboolean has_left[RPS_ROSTER_MOST]; /* set it, and they do not count */
} RpsDecision;

/* "winner", "loser" or "order". */
const char *rps_goal_get_id (RpsGoal goal);
gboolean rps_goal_from_id (const char *id, RpsGoal *goal);

/* Cleans @text, which is valid UTF-8, as a name is. FALSE if it is too long. */
gboolean rps_question_set (RpsQuestion *self, const char *text);

int rps_hand_get_score (const RpsHand *self);

/* Whether the same people stand the same way towards the same goal. The question may differ. */
gboolean rps_decision_equal (const RpsDecision *a, const RpsDecision *b);

/* Plays a round. Of @throws, which has one for each person, only theirs who must throw are read. */
void rps_decision_play (RpsDecision *self, const RpsThrow *throws);

/* Whether @person has a hand in the last round. */
gboolean rps_decision_threw_last (const RpsDecision *self, guint person);

/* The best hand of the last round, or NULL if none beat more than it lost to. */
const RpsHand *rps_decision_get_best_hand (const RpsDecision *self);

gboolean rps_decision_must_throw (const RpsDecision *self, guint person);
guint rps_decision_count_throwers (const RpsDecision *self);
gboolean rps_decision_is_over (const RpsDecision *self);

/* How many are ahead of @person, and how many share that place, @person among them. */
guint rps_decision_get_place (const RpsDecision *self, guint person);
guint rps_decision_count_level (const RpsDecision *self, guint person);

/* Whether @person has turned out to be the winner, the loser, or the first of the order. */
gboolean rps_decision_has_chosen (const RpsDecision *self, guint person);

/* Fills @people with those who have not left, and returns how many they are. The best come first,
 * or when a loser is sought the worst. Those who are level keep the roster's order. */
guint rps_decision_sort (const RpsDecision *self, guint *people);
