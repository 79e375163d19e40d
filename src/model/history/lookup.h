/* The one way to ask the history something. It is read in the file's thread, after all that has
 * been played is written. */

#pragma once

#include "model/history/history.h"
#include "store/achievements.h"
#include "store/queries.h"

/* Each kind of lookup heeds only some of this. */
typedef struct
{
  gint64 id;
  RpsPlayer person;
  guint n_throws;
  RpsEntry *entry; /* it is copied */
} RpsAbout;

/* A kind of lookup. The optional complete() runs afterwards, in the main thread. */
typedef struct
{
  gpointer (*read) (RpsStore *store, const RpsAbout *about);
  GDestroyNotify free;
  gpointer (*complete) (gpointer answer, RpsHistory *history, const RpsAbout *about);
} RpsLookup;

/* It takes over @answer, which is NULL if there is none or the file cannot be read. */
typedef void (*RpsFoundFunc) (gpointer owner, gpointer answer);

/* Nothing comes of it if the object @owner is gone by then, or has asked for this kind again. */
void rps_look_up (RpsHistory *history,
                  const RpsLookup *lookup,
                  RpsAbout about,
                  gpointer owner,
                  RpsFoundFunc answered);

/* The RpsEntry with an id. */
extern const RpsLookup rps_lookup_match;

/* The RpsPlayer who has played the computer most. */
extern const RpsLookup rps_lookup_regular;

/* The RpsTournament with an id, and a GListModel of all, as RpsTournamentBrief. */
extern const RpsLookup rps_lookup_tournament;
extern const RpsLookup rps_lookup_tournaments;

/* For an entry: the past that Mind Reader recalls, and what rps_query_standing() gives. */
extern const RpsLookup rps_lookup_past;
extern const RpsLookup rps_lookup_standing;

/* The RpsReading of an entry's first player, up to its end, saved or not. It is never NULL. */
extern const RpsLookup rps_lookup_reading;

/* A person's RpsAchievements, which are never NULL. Matches that cannot be saved count too, and the
 * one whose identity is the id does not. */
extern const RpsLookup rps_lookup_achievements;
