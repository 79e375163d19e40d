/* The connection to the history file, and what is done about trouble with it: a failure becomes a
 * notice, and a damaged file is set aside. The file is made by the first write.
 *
 * Its property "notice" is an RpsNotice, and notifies for each new one. It emits "replaced" when
 * the file has been set aside, after which no id is valid. */
#pragma once

#include <glib-object.h>

#include "store/store.h"

typedef enum
{
  RPS_NOTICE_NONE,
  RPS_NOTICE_NOT_SAVING,  /* the detail is the cause */
  RPS_NOTICE_NOT_CHANGED, /* the same */
  RPS_NOTICE_SET_ASIDE,   /* the detail is the damaged file's new path */
  RPS_NOTICE_INVALID,     /* so many matches are left out */
} RpsNoticeKind;

typedef struct
{
  RpsNoticeKind kind;
  char *detail;
  guint n_invalid;
} RpsNotice;

typedef enum
{
  RPS_ACCESS_NONE,
  RPS_ACCESS_READ,
  RPS_ACCESS_WRITE,
  RPS_ACCESS_EDIT, /* a write that the player asked for, so that every failure gets a notice */
} RpsAccess;

#define RPS_TYPE_HISTORY_FILE (rps_history_file_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistoryFile, rps_history_file, RPS, HISTORY_FILE, GObject)

RpsHistoryFile *rps_history_file_new (const char *path);

const char *rps_history_file_get_path (RpsHistoryFile *self);
const RpsNotice *rps_history_file_get_notice (RpsHistoryFile *self);
gboolean rps_history_file_is_failing (RpsHistoryFile *self);

/* How many times the file has been set aside. */
guint rps_history_file_get_generation (RpsHistoryFile *self);

/* Every use of the file lies between these. The first gives NULL and no error if there is nothing
 * to read yet. The second takes the error, if there was one, and tells whether there was none. */
RpsStore *rps_history_file_begin (RpsHistoryFile *self, RpsAccess access, GError **error);
gboolean rps_history_file_end (RpsHistoryFile *self, RpsAccess access, const GError *error);

/* Gives a notice of matches that were passed over, unless it has done so for as many before. */
void rps_history_file_report_invalid (RpsHistoryFile *self, guint n_invalid);

/* From now on, another program's lock is waited for longer than play could bear. */
void rps_history_file_prepare_to_close (RpsHistoryFile *self);
