/* The real program, worked by keys and heard through a real Orca, which makes no sound and echoes
 * no keys. It needs build-aux/desktop.
 *
 * Each step waits for the words that it expects, and then until Orca has caught up with the game.
 * A step also fails if Orca says the name of a class. After a failure, the rest of the test's steps
 * do nothing. Patterns are regular expressions, in which a dot also matches the end of a line. */
#pragma once

#include <glib.h>

/* Starts the first "orca" in the path. There can be one at a time. */
void orca_start (void);
void orca_stop (void);

/* Ends the game, if it runs, and starts it with @args. Each test begins with no history. */
void orca_launch (const char *args, const char *pattern);

/* Waits for a line that the game prints. */
char *orca_read_game_line (void);

/* Presses @keys, if any. What Orca says must match @pattern once. */
void orca_expect (const char *keys, const char *pattern);

/* What it said in the last step must match @pattern @n_times. */
void orca_check (const char *pattern, guint n_times);

/* Presses Tab until Orca has said each of @patterns, which are set apart by slashes. It must say
 * something at every stop on the way, and not twice. */
void orca_tab_to (const char *patterns);
