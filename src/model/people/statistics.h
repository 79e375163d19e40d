/* What Players shows: everyone, and the record of one chosen person. Both are read in the file's
 * thread, and again after each edit. The choice follows a person who is renamed or merged.
 *
 * Properties that notify: "everyone", "profile", and "five", which is writable and says whether the
 * matches with five throws are meant. */
#pragma once

#include "model/people/editor.h"
#include "store/queries.h"

typedef enum
{
  RPS_SORT_RECENT,
  RPS_SORT_NAME,
  RPS_SORT_WINS,
  RPS_SORT_TITLES,
} RpsSort;

#define RPS_N_SORTS 4

typedef struct
{
  RpsRecord *record;
  GListModel *rivals;     /* of RpsRival, the most played first */
  GListModel *unfinished; /* of RpsBrief, the newest first */
  GListModel *finished;
  GListModel *titles; /* of RpsTournamentBrief, the last one first */
} RpsProfile;

#define RPS_TYPE_STATISTICS (rps_statistics_get_type ())
G_DECLARE_FINAL_TYPE (RpsStatistics, rps_statistics, RPS, STATISTICS, GObject)

RpsStatistics *rps_statistics_new (RpsHistory *history, RpsEditor *editor);

/* Starts afresh, with nobody chosen. */
void rps_statistics_load (RpsStatistics *self, gboolean five);

/* Everyone, as RpsPersonBrief, or NULL while that is being read. The caller owns the list. */
GListModel *rps_statistics_dup_everyone (RpsStatistics *self, RpsSort sort);
gboolean rps_statistics_has_five (RpsStatistics *self);

/* Among everyone, or else NULL. It lives until "everyone" notifies. */
const RpsPersonBrief *rps_statistics_find (RpsStatistics *self, const RpsPlayer *player);

/* The chosen person is NULL once they are no longer among everyone. */
void rps_statistics_choose (RpsStatistics *self, const RpsPlayer *player);
const RpsPersonBrief *rps_statistics_get_person (RpsStatistics *self);

/* The chosen person's, or NULL while it is being read. It lives until "profile" notifies, and its
 * lists for as long as they are held. */
const RpsProfile *rps_statistics_get_profile (RpsStatistics *self);
