/* What one person has achieved against the computer: their stars, and their first try at each day's
 * puzzle. None of it is stored. It follows from their matches, so it follows every edit too. */
#pragma once

#include "core/opponents/ladder.h"
#include "store/entry.h"

/* Read the fields, but change them only through rps_achievements_add(). */
typedef struct
{
  RpsLadder ladder;
  GHashTable *first_tries; /* from RpsDay to RpsEntry */
  GHashTable *practice;    /* the same for the first other try that was finished */
} RpsAchievements;

RpsAchievements *rps_achievements_new (void);
void rps_achievements_free (RpsAchievements *self);

/* Adds one of the person's matches, and may keep a reference to it. A merge or an import can bring
 * two first tries at one puzzle, and then the earlier stands. */
void rps_achievements_add (RpsAchievements *self, RpsEntry *entry);

/* Adds all that @person has in @store, but for the match with the identity @except. */
void rps_achievements_read (RpsAchievements *self,
                            RpsStore *store,
                            const RpsPlayer *person,
                            gint64 except);

/* It may be unfinished. NULL if there is none. */
RpsEntry *rps_achievements_get_first_try (const RpsAchievements *self, RpsDay day);

/* The try that stands for @day: the first try, or else the first practice that was finished. */
RpsEntry *rps_achievements_get_try (const RpsAchievements *self, RpsDay day);

/* The days in a row with a finished first try, up to @today, or to yesterday while today's is still
 * to be done. Travel can skip a date, so tries under 24 hours apart are in a row too. @now is in
 * seconds since 1970. */
guint rps_achievements_get_streak (const RpsAchievements *self, RpsDay today, gint64 now);

guint rps_achievements_get_best_streak (const RpsAchievements *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsAchievements, rps_achievements_free)
