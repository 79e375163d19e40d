/* Lists of names in the user's language. The caller frees what is not const. */
#pragma once

#include "core/lists/name-list.h"
#include "core/roster.h"

#define RPS_LIST_MOST_NAMED 4

/* An entry is slow to lay out much more text than this. */
#define RPS_LIST_MOST_KEPT_CHARS 2000

/* The words that stand between names, for rps_name_list_read(). */
const char *rps_list_words_ands (void);

/* Adds @names to @roster. Returns why some were refused, or NULL. Those are added to @refused, as a
 * list that reads the same again, until that has RPS_LIST_MOST_KEPT_CHARS. */
char *rps_list_words_add (RpsRoster *roster, GPtrArray *names, GString *refused);

char *rps_list_words_too_long (void);

/* "3 names: Ann · Bob · Cy", with only the first few. */
char *rps_list_words_names (const RpsNameList *list);

/* A line for each kind of note in @list, which quotes the first few. NULL if there are none. */
char *rps_list_words_notes (const RpsNameList *list);

/* Adds @item to @list, which may be NULL, and frees both. */
char *rps_list_words_extend (char *list, char *item, gboolean is_last);

/* "Ann, Bob and Cy", shortened, or for more than a few "7 people". It is of those who are @chosen,
 * or for NULL of all. NULL if there are none. The second shortens no name. */
char *rps_list_words_some (const RpsPlayer *people, guint n_people, const gboolean *chosen);
char *rps_list_words_some_whole (const RpsPlayer *people, guint n_people, const gboolean *chosen);

/* "5 Players" */
char *rps_list_words_count (guint n_people);

/* Why @n_people cannot decide or, if it @is_tournament, hold one. NULL if they can. */
char *rps_list_words_wrong_size (guint n_people, gboolean is_tournament);
