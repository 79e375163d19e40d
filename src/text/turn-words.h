/* What people who share a screen are told, in a match or a group. The caller frees what is not
 * const. */
#pragma once

#include "model/play/turns.h"

/* "Ann’s turn", with the name shortened. */
char *rps_turn_words_turn (const RpsPlayer *players, guint n_players, guint turn);

/* "Ann has thrown" */
char *rps_turn_words_thrown (const RpsPlayer *player);

/* "Waiting for Ann and Bob", or NULL if nobody is awaited. */
char *rps_turn_words_awaited (RpsTable *table);

/* The same for any number of @tables. Then "Last call for Ann!", of the guests who are awaited, and
 * "A throw was drawn for Ann", of the last round. */
char *rps_turn_words_awaited_at (RpsTable *const *tables, guint n_tables);
char *rps_turn_words_last_call (RpsTable *const *tables, guint n_tables);
char *rps_turn_words_drawn (RpsTable *const *tables, guint n_tables);

/* To be spoken: whose turn it is, or how to pass to them. NULL if nobody is featured. */
char *rps_turn_words_prompt (RpsTable *table);

/* "Rock, paper, scissors…" */
const char *rps_turn_words_chant (guint n_throws);

/* Which keys throw. */
const char *rps_turn_words_keys (RpsTable *table);
