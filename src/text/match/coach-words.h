/* What Mind Reader says as a coach. The caller frees what is not const. */
#pragma once

#include "core/coach/reading.h"

/* "I foresaw 12 of your last 20 throws.", and "Luck would give about 7. I could read you." With
 * too few throws, they say that and what to do. */
char *rps_words_foresight (RpsForesight foresight, guint n_throws);
char *rps_words_finding (RpsForesight foresight, guint n_throws);

/* "You have become harder to read.", and "52% foreseen in the first half, and 35% in the second."
 * There must be two stretches. */
const char *rps_words_trend (const RpsReading *reading);
char *rps_words_trend_figures (const RpsReading *reading);

/* "Let me show you 2 leaks.", or NULL for none. */
char *rps_words_leaks_on_offer (guint n_leaks);

/* "What gave you away in your last 300 throws:", or that it sees no leak, or cannot tell yet. */
char *rps_words_leaks_found (const RpsReading *reading);

/* "After a loss, you often throw the same again.", and "9 times out of 11." */
char *rps_words_leak (const RpsLeak *leak);
char *rps_words_leak_count (const RpsLeak *leak);

/* That count, what luck would give, and what the leak has cost. */
char *rps_words_leak_evidence (const RpsLeak *leak, guint n_throws);

/* "Instead, throw paper. Aim for 1 time in 3." */
char *rps_words_advice (const RpsLeak *leak, guint n_throws);

/* An example of the leak, and one of the advice, as text/match/rebus.h describes. */
char *rps_rebus_for_leak (const RpsLeak *leak);
char *rps_rebus_for_advice (const RpsLeak *leak);
