/* Cracked Eggs: guess how many of twelve eggs are hard-boiled. A plain value that keeps the score
 * across games: start from { 0 }. */
#pragma once

#include <glib.h>

#define RPS_N_EGGS 12

typedef struct
{
  gboolean is_hard[RPS_N_EGGS];
  guint guess;

  guint n_played;
  guint n_won;
} RpsEggs;

/* Makes each egg hard-boiled with a chance of one half, and adds the game to the score. */
void rps_eggs_play (RpsEggs *self, guint guess, GRand *rand);

/* The hard-boiled ones among the first @n_cracked. */
guint rps_eggs_count_hard (const RpsEggs *self, guint n_cracked);
gboolean rps_eggs_is_won (const RpsEggs *self);
