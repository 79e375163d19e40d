/* What Players shows: everyone, and the record of one chosen person. Both are looked up again after
 * each edit.
 *
 * Properties that notify: "everyone", "profile", and "five", which is writable and says whether the
 * matches with five throws are meant. */

#pragma once

#include "model/history/lookup.h"
#include "model/people/editor.h"

typedef struct
{
  RpsRecord *record;
  GListModel *rivals;     /* of RpsRival, the most played first */
  GListModel *unfinished; /* of RpsBrief, the newest first */
  GListModel *finished;
  GListModel *titles; /* of RpsTournamentBrief, the last one first */
  RpsReading reading;
} RpsProfile;

#define RPS_TYPE_STATISTICS (rps_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RpsStatistics, rps_statistics, RPS, STATISTICS, GObject)

/* @people and @history must outlive it. */
RpsStatistics *rps_statistics_new (RpsPeople *people, RpsHistory *history, RpsEditor *editor);

/* Starts afresh, with nobody chosen. */
void rps_statistics_load (RpsStatistics *self, gboolean five);

/* Of RpsPersonBrief, with whoever played last first, or NULL while that is being read. */
GListModel *rps_statistics_get_everyone (RpsStatistics *self);
gboolean rps_statistics_has_five (RpsStatistics *self);

/* FALSE unless someone has that @name. The chosen person is NULL once they are no longer among
 * everyone. */
gboolean rps_statistics_choose (RpsStatistics *self, const RpsPlayer *name);
const RpsPersonBrief *rps_statistics_get_person (RpsStatistics *self);

/* The chosen person's, or NULL while it is being read. It lives until "profile" notifies, and its
 * lists for as long as they are held. */
const RpsProfile *rps_statistics_get_profile (RpsStatistics *self);
