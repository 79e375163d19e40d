/* Matches written the short way, for tests. */
#pragma once

#include "core/tournament/tournament.h"

/* The throw with this letter, which must be one. */
RpsThrow throw_from_letter (char letter);

/* Ann against Bob, or against the opponent with this id. */
RpsSetup setup_for (RpsMode mode, guint length, const char *opponent);

/* Ann and Bob play @rounds, such as "PR SS": in each pair Ann's throw comes first. */
RpsMatch *play (RpsMode mode, guint length, const char *rounds);
void play_more (RpsMatch *match, const char *rounds);

#define assert_tally(tally, first, second, level)                                                  \
  g_assert_cmpmem (&(RpsTally[]){ tally }, sizeof (RpsTally),                                      \
                   &((RpsTally){ { first, second }, level }), sizeof (RpsTally))

/* Deciders among @names, which are parted by spaces and take the places in order. "-" is a bye. */
RpsTournament tournament_for (RpsSystem system, const char *names);

/* Plays @rounds of the coming match. The second has the entrant with each of @winners win a
 * Decider in turn. */
void tournament_play (RpsTournament *tournament, const char *rounds);
void tournament_win (RpsTournament *tournament, const char *winners);

/* Checks who is up, "Ann-Bob", or at the end the ranks: "1 Ann, 2 Bob, 3 Cy". */
char *tournament_describe (const RpsTournament *tournament);
#define assert_tournament(tournament, expected)                                                    \
  assert_takes (tournament_describe (tournament), expected)

/* Checks a text, and frees it. */
void assert_takes (char *text, const char *expected);

/* Lets two opponents play, and returns the first one's lead. */
int duel (RpsOpponent *first, RpsOpponent *second, guint n_rounds);

/* Has gettext speak @language, such as "de", whichever locales are installed. */
void speak_as_host (const char *language);

/* From now on a read-only file is so for root too, in this thread and those that it starts. */
void obey_permissions (void);

/* A path for a history, in a new folder. Freeing it removes the folder. */
typedef char HistoryPath;
HistoryPath *new_history_path (void);
void history_path_free (HistoryPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HistoryPath, history_path_free)
