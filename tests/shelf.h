/* Histories for tests, written and read the short way. */
#pragma once

#include "script.h"
#include "store/queries.h"

/* 2026-01-01T00:00:00Z */
#define STARTED 1767225600

RpsStore *shelf_open (const char *path);

/* Saves a match of @rounds, as play() takes them. A @second that begins with "@" is an opponent. */
void shelf_add (const char *path,
                RpsMode mode,
                const char *first,
                const char *second,
                const char *rounds);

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

/* The file at @path, with @suffix added to that. */
GBytes *shelf_read (const char *path, const char *suffix);
