/* The words for a day's puzzle. The caller frees each. */
#pragma once

#include "core/match.h"
#include "core/opponents/puzzle.h"

/* "Monday 28 December", with the year unless that is the year of @today. */
char *rps_words_day (RpsDay day, RpsDay today);

/* "Continue: Puzzle, 28 Dec" */
char *rps_words_puzzle_to_continue (RpsDay day);

/* "14 of 20" */
char *rps_words_puzzle_score (const RpsMatch *match);

/* "4-day streak", or NULL for none. */
char *rps_words_days_running (guint n_days);

/* What the habit goes by, as the opponent greets with it. */
char *rps_words_puzzle_clue (const RpsPuzzle *puzzle);

/* The habit, as the opponent confesses it. */
char *rps_words_puzzle_habit (const RpsPuzzle *puzzle);

/* For the start view, of a person's first try, which may be NULL or unfinished. */
char *rps_words_puzzle_status (const RpsMatch *first_try, guint streak);

/* A line and a row of squares, to send to a friend. They tell which rounds were won, tied and lost,
 * and nothing of what was thrown. */
char *rps_words_puzzle_to_share (const RpsMatch *match, gboolean is_practice);
