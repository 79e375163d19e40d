/* Histories for tests, written and read the short way. */
#pragma once

#include "script.h"
#include "store/edits/tournament-edit.h"
#include "store/queries.h"
#include "store/store.h"
#include "store/tournaments.h"
#include "store/transfer/import.h"

/* 2026-01-01T00:00:00Z */
#define STARTED 1767225600

RpsStore *shelf_open (const char *path);
void assert_store (RpsStore *store);

/* Either may be NULL. */
void shelf_save (const char *path, RpsEntry *entry, const RpsTournament *draw);

void shelf_save_tournament (const char *path, gint64 tag, RpsTournament tournament);

/* Saves a match of @rounds, as play() takes them. A @second that begins with "@" is an opponent. */
void shelf_add (const char *path,
                RpsMode mode,
                const char *first,
                const char *second,
                const char *rounds);
RpsEntry *shelf_entry_new (RpsMode mode, const char *first, const char *second, const char *rounds);

/* Three stars against every rung of the ladder, but for the one with the id @spared. */
void shelf_beat_all_but (const char *path, const char *name, const char *spared);

/* Deciders that twenty guests won against Ann. */
void shelf_add_many (const char *path, guint n_matches);

/* A knockout of @names, as tournament_for() takes them. */
void shelf_add_tournament (const char *path, gint64 tag, const char *names);
void shelf_add_to_tournament (const char *path, gint64 tag, const char *winner, const char *loser);

/* The last tournament, as assert_tournament() has it. */
char *shelf_describe_tournament (const char *path);
#define assert_stored_tournament(path, expected)                                                   \
  assert_takes (shelf_describe_tournament (path), expected)

/* Makes the history of store/version-N.sql. Before version 3, what @more changes stays in its -wal,
 * as after a kill. */
void shelf_make_old (const char *path, guint version, const char *more);

void shelf_copy (const char *path, const char *to);

/* An edit of a tournament is for the one with the tag 1. */
RpsEdit shelf_edit (const char *path, RpsEditKind kind, const char *name, const char *other);
void shelf_undo (const char *path, RpsEdit *edit);

/* An edit that will not be undone. */
void shelf_change (const char *path, RpsEditKind kind, const char *name, const char *other);

/* @edit, which is for undoing it, may be NULL. */
RpsImport shelf_import (const char *path, const char *from, RpsEdit *edit);

/* Runs SQL, as another program would. */
void shelf_run (const char *path, const char *sql);

/* "first PR SS" */
char *describe_rounds (const RpsMatch *match);

#define assert_rounds(match, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *described = describe_rounds (match);                                          \
    g_assert_cmpstr (described, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

/* Every match, as in "Ann-Bob first PR SS; Ann-@rock open RR". One that makes no sense adds "?". */
char *shelf_describe (const char *path);

#define assert_shelf(path, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *described = shelf_describe (path);                                            \
    g_assert_cmpstr (described, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

/* Everyone by name, with wins, losses and a star for each title: "Ann 2-1*, Bob 0-2". */
char *shelf_describe_people (const char *path);

#define assert_people(path, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *described = shelf_describe_people (path);                                     \
    g_assert_cmpstr (described, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

/* Whether @text is anywhere among the file's bytes. */
gboolean shelf_mentions (const char *path, const char *text);

/* In the folder of @path. */
guint shelf_count_files (const char *path);

/* The file at @path, with @suffix added to that. */
GBytes *shelf_read (const char *path, const char *suffix);
