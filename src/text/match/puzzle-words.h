/* The words for a day's puzzle. The caller frees each. */
#pragma once

#include "core/match.h"
#include "core/opponents/puzzle.h"

/* "Monday 28 December", with the year unless that is the year of @today. */
char *rps_words_day (RpsDay day, RpsDay today);

/* "December 2026", and "Mon" */
char *rps_words_month (RpsDay day);
char *rps_words_weekday (RpsDay day);

/* "Continue: Puzzle, Monday 28 December" */
char *rps_words_puzzle_to_continue (RpsDay day);

/* "14 of 20" */
char *rps_words_puzzle_score (const RpsMatch *match);

/* "Solved in 9", or NULL. */
char *rps_words_puzzle_solving (const RpsMoment *moment);

/* The goal before the first round, and then how near it is: "3 of 6 in a row · Par 7". */
char *rps_words_puzzle_progress (const RpsMoment *moment, guint par);

/* "Solved in 9 · Par 7", or "Not solved · Par 7" */
char *rps_words_puzzle_outcome (const RpsMoment *moment, guint par);

/* "14 of 20 · Solved in 9", or the round that an unfinished try has come to. */
char *rps_words_puzzle_result (const RpsMatch *match);

/* "4-day streak", or NULL for none. */
char *rps_words_days_running (guint n_days);

/* What the habit goes by, as the opponent greets with it. */
char *rps_words_puzzle_clue (const RpsPuzzle *puzzle);

/* The habit, as the opponent confesses it. */
char *rps_words_puzzle_habit (const RpsPuzzle *puzzle);

/* For the start view, of a person's first try, which may be NULL or unfinished. It is empty
 * if there is nothing to tell. */
char *rps_words_puzzle_status (const RpsMatch *first_try, guint streak);

/* For a try that is over: a line and a row of squares, to send to a friend. They tell which rounds
 * were won, tied and lost, and nothing of what was thrown. */
char *rps_words_puzzle_to_share (const RpsMatch *match, guint par, gboolean is_practice);
