/* Words for a Rumble. The caller frees what is not const. */
#pragma once

#include "model/room/rumble-game.h"

const char *rps_rumble_words_title (void);

/* "Rumble · 10 bouts" */
char *rps_rumble_words_rules (guint n_bouts);

/* How it is played, in a line. */
const char *rps_rumble_words_about (void);

/* "Bout 6 of 10", "Last Bout" or "Final" */
char *rps_rumble_words_bout (const RpsRumble *rumble);

/* What everyone should know now: how it is played, that points count double, or why it waits. NULL
 * for nothing. */
const char *rps_rumble_words_news (const RpsRumble *rumble);

/* "#4 · 14 points" */
char *rps_rumble_words_standing (const RpsRumbler *rumbler);

/* A line for each of the first @n_most: "Ann: #1 · 17 points". */
char *rps_rumble_words_leaders (const RpsRumbleGame *game, guint n_most);

/* Who has gained the most places in this bout, or NULL if nobody has gained several. */
char *rps_rumble_words_climber (const RpsRumbleGame *game);

/* "Ann wins the Rumble". It must be over. */
char *rps_rumble_words_verdict (const RpsRumbleGame *game);
