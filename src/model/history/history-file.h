/* The history file, and the one thread that uses it, so that the window never waits for the disk.
 * Jobs run in the order in which they were given. A failure becomes a notice, and a damaged file is
 * set aside. The file is made by the first write.
 *
 * Its property "notice" is an RpsNotice, and notifies for each new one. It emits "replaced" when
 * the file has been set aside. */
#pragma once

#include <glib-object.h>

#include "store/store.h"

typedef enum
{
  RPS_NOTICE_NONE,
  RPS_NOTICE_SLOW,
  RPS_NOTICE_NOT_SAVING,  /* the detail is the cause */
  RPS_NOTICE_NOT_CHANGED, /* the same */
  RPS_NOTICE_SET_ASIDE,   /* the detail is the damaged file's new path */
  RPS_NOTICE_INVALID,
  RPS_NOTICE_OVERTAKEN, /* the match in play has been settled in the file by something else */
} RpsNoticeKind;

typedef struct
{
  RpsNoticeKind kind;
  char *detail;
  guint n_matches; /* that were kept from a damaged file, or are invalid and left out */
} RpsNotice;

typedef enum
{
  RPS_ACCESS_NONE, /* the job gets no store, and opens what it needs itself */
  RPS_ACCESS_READ, /* the work is left out if there is no file yet */
  RPS_ACCESS_WRITE,
  RPS_ACCESS_EDIT, /* a write that someone asked for. It fails unless the last write went well. */
} RpsAccess;

/* A kind of job. Only @work runs in the file's thread. */
typedef struct
{
  RpsAccess access;
  void (*work) (RpsStore *store, gpointer data);
  void (*done) (gpointer owner, gpointer data, gboolean succeeded);
  GDestroyNotify free;
} RpsJob;

#define RPS_TYPE_HISTORY_FILE (rps_history_file_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistoryFile, rps_history_file, RPS, HISTORY_FILE, GObject)

RpsHistoryFile *rps_history_file_new (const char *path);

const char *rps_history_file_get_path (RpsHistoryFile *self);
const RpsNotice *rps_history_file_get_notice (RpsHistoryFile *self);
gboolean rps_history_file_is_failing (RpsHistoryFile *self);

/* A sentence that says why it is failing, or NULL. */
const char *rps_history_file_get_cause (RpsHistoryFile *self);

/* Takes over @data. @owner is an object. If it is NULL, or gone by the time that the work is over,
 * the job's done() is not called. */
void rps_history_file_run (RpsHistoryFile *self, const RpsJob *job, gpointer owner, gpointer data);

/* Runs the main context until no job is left. */
void rps_history_file_finish (RpsHistoryFile *self);

/* Gives the notice for an edit that could not be made. */
void rps_history_file_report_refusal (RpsHistoryFile *self, const char *cause);

/* Each gives a notice that lasts until the next write is done. */
void rps_history_file_report_slow (RpsHistoryFile *self);
void rps_history_file_report_overtaken (RpsHistoryFile *self);
