/* Words for what the history holds. The caller frees each. */
#pragma once

#include "core/record.h"
#include "model/history/history.h"
#include "system/hours.h"

/* "7 wins · 1 draw · 5 losses", and for rounds "… 1 tie …". */
char *rps_words_match_tally (RpsTally matches);
char *rps_words_round_tally (RpsTally rounds);

/* "Now 2, at best 5" */
char *rps_words_streak (RpsStreak streak);

/* "Won 5–2 against Bob" */
char *rps_words_brief (const RpsBrief *brief);

/* "25/12/26, 14:05", as the locale has it. */
char *rps_words_date (gint64 seconds, RpsHours hours);

/* "2 titles" */
char *rps_words_titles (guint n_titles);

/* "Won by Ann", or "Unfinished, with Ann against Bob to play". */
char *rps_words_tournament_brief (const RpsTournamentBrief *brief);
