/* Sentences about a group's decision. The caller frees what is not const. */
#pragma once

#include "core/decision.h"

/* "Pick a Loser" */
const char *rps_decision_words_title (RpsGoal goal);

/* How the scores come about, and what they decide. */
const char *rps_decision_words_rule (RpsGoal goal);

char *rps_decision_words_question_too_long (void);

/* "Ann threw Paper, Bob threw Rock, Cy threw Rock", or NULL before the first round. */
char *rps_decision_words_hands (const RpsDecision *decision);

/* Whether those are few enough to be read out unasked. */
gboolean rps_decision_words_are_few (const RpsDecision *decision);

/* Explains the last round. NULL where it takes the score of each throw to do that. */
const char *rps_decision_words_reason (const RpsDecision *decision);

/* "beats 4, loses to 1" */
char *rps_decision_words_tally (const RpsHand *hand);

/* "Ben, Eva and Finn throw again" */
char *rps_decision_words_again (const RpsDecision *decision);

/* How things stand for @person: "Safe", "Out", a place such as "#2", or a shared one such as
 * "#3–5". NULL if there is nothing to say yet. */
char *rps_decision_words_standing (const RpsDecision *decision, guint person);

/* The same for all who threw as @person did, and never NULL. */
char *rps_decision_words_fate (const RpsDecision *decision, guint person);

/* "Ann wins", "Bob loses", "The order is Cy, Ann, Bob" */
char *rps_decision_words_verdict (const RpsDecision *decision);

/* "Who does the dishes? Bob!", or NULL unless a question has been answered with one name. */
char *rps_decision_words_answer (const RpsDecision *decision);

/* The question and the verdict, or the order as a numbered list, to paste into a message. */
char *rps_decision_words_to_share (const RpsDecision *decision);

/* "Bob was taken out" */
char *rps_decision_words_removed (const RpsPlayer *person);
