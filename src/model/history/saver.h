/* Gets what is played into the file. What cannot be saved waits in memory, and is tried again with
 * the next round, and every 3 s. It emits "written" after each try, and before that "differs" if
 * the file's copy of a tournament is not the one that was saved. */
#pragma once

#include "model/clock.h"
#include "model/history/history-file.h"
#include "store/batch.h"

#define RPS_TYPE_SAVER (rps_saver_get_type ())
G_DECLARE_FINAL_TYPE (RpsSaver, rps_saver, RPS, SAVER, GObject)

/* @clock must outlive it. */
RpsSaver *rps_saver_new (RpsHistoryFile *file, const RpsClock *clock);

/* Notes what is new in @entry, and in @tournament. Either may be NULL.
 * The entry's id and n_saved follow once it is written. */
void rps_saver_add (RpsSaver *self, RpsEntry *entry, const RpsTournament *tournament);

/* Notes that @person has chosen the face that they come with. */
void rps_saver_add_face (RpsSaver *self, const RpsPlayer *person);

/* Sends off what has been added as one write. During another it waits, so that on a slow disk the
 * rounds that come meanwhile go together. */
void rps_saver_send (RpsSaver *self);

/* Puts a write of all that waits ahead of the jobs to come. */
void rps_saver_flush (RpsSaver *self);

/* While it @is_held, nothing is sent off. That is for when names in the file may be changing. */
void rps_saver_hold (RpsSaver *self, gboolean is_held);

/* Whether the file has everything. */
gboolean rps_saver_is_done (RpsSaver *self);

/* The entries that wait, the last one played last. */
const GPtrArray *rps_saver_get_entries (RpsSaver *self);

/* Of RpsPlayer: the choices of faces that wait, the last one last. */
const GArray *rps_saver_get_faces (RpsSaver *self);

/* A copy of all that waits. */
RpsBatch *rps_saver_dup_batch (RpsSaver *self);
