/* A rebus says something in pictures, for those who cannot read. It is a string with a character
 * for each picture:
 *
 *   R P S K L   the opponent's hands      r p s k l   the person's
 *   + -         its face, winning and losing
 *   1 to 9      the character with that RpsHabit, counted from 1
 *   " * !       the next hand is only spoken of, is crowned, or is struck out
 *   ^           the lead that makes Hustler bite
 *   > ?         an arrow, and a hand to be guessed; a space is a gap
 *
 * The caller frees each. */
#pragma once

#include "core/match.h"

/* A habit by examples. Unless it @is_whole, the last hand is left to be guessed. */
char *rps_rebus_for_habit (RpsHabit habit, const RpsMoment *moment, gboolean is_whole);

/* The same for Bluffer's trick, or Hustler's. */
char *rps_rebus_for_trick (gboolean is_spoken, guint n_throws, gboolean is_whole);

/* A master's @sign, or NULL if it shows nothing. */
char *rps_rebus_for_sign (RpsSign sign);

/* The opponent's @coming hand, and the person's @answer. */
char *rps_rebus_for_help (RpsThrow coming, RpsThrow answer);
