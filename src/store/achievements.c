#include "store/achievements.h"

#include "store/reader.h"

#define DAY_SECONDS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

/* Time zones are up to 26 hours apart. */
#define MOST_SKIPPED_DAYS 2

RpsAchievements *
rps_achievements_new (void)
{
  RpsAchievements *self = g_new0 (RpsAchievements, 1);

  self->first_tries = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rps_entry_unref);
  self->practice = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rps_entry_unref);

  return self;
}

void
rps_achievements_free (RpsAchievements *self)
{
  g_hash_table_unref (self->first_tries);
  g_hash_table_unref (self->practice);
  g_free (self);
}

/* Of two copies of one match, the one that is further on counts. Of two matches, the earlier. */
static gboolean
supersedes (const RpsEntry *entry, const RpsEntry *other)
{
  if (entry->uid == other->uid)
    return !rps_match_is_over (other->match) &&
           rps_match_get_n_rounds (entry->match) >= rps_match_get_n_rounds (other->match);

  return entry->started < other->started;
}

void
rps_achievements_add (RpsAchievements *self, RpsEntry *entry)
{
  RpsDay day = rps_setup_get_puzzle (rps_match_get_setup (entry->match));
  GHashTable *tries = entry->is_first_try ? self->first_tries : self->practice;
  const RpsEntry *known = g_hash_table_lookup (tries, GUINT_TO_POINTER (day));

  rps_ladder_add (&self->ladder, entry->match);
  if (day != 0 && (entry->is_first_try || rps_match_is_over (entry->match)) &&
      (known == NULL || supersedes (entry, known)))
    g_hash_table_insert (tries, GUINT_TO_POINTER (day), rps_entry_ref (entry));
}

void
rps_achievements_read (RpsAchievements *self,
                       RpsStore *store,
                       const RpsPlayer *person,
                       gint64 except)
{
  g_autoptr (RpsReader) reader =
      rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST, person, .only_achievements = TRUE });

  for (RpsEntry *entry; (entry = rps_reader_next (reader)) != NULL; rps_entry_unref (entry))
    if (entry->uid != except)
      rps_achievements_add (self, entry);
}

RpsEntry *
rps_achievements_get_first_try (const RpsAchievements *self, RpsDay day)
{
  return g_hash_table_lookup (self->first_tries, GUINT_TO_POINTER (day));
}

RpsEntry *
rps_achievements_get_try (const RpsAchievements *self, RpsDay day)
{
  RpsEntry *first = rps_achievements_get_first_try (self, day);

  return first != NULL ? first : g_hash_table_lookup (self->practice, GUINT_TO_POINTER (day));
}

static gboolean
is_done (const RpsAchievements *self, RpsDay day)
{
  const RpsEntry *entry = rps_achievements_get_first_try (self, day);

  return entry != NULL && rps_match_is_over (entry->match);
}

/* The day of the try that leads on to one begun on @day at this @time, or 0. */
static RpsDay
find_day_before (const RpsAchievements *self, RpsDay day, gint64 time)
{
  for (int n_skipped = 0; n_skipped <= MOST_SKIPPED_DAYS; n_skipped++)
    {
      day = rps_day_add (day, -1);
      if (day == 0 || is_done (self, day))
        return day != 0 &&
                       (n_skipped == 0 ||
                        time - rps_achievements_get_first_try (self, day)->started < DAY_SECONDS)
                   ? day
                   : 0;
    }

  return 0;
}

guint
rps_achievements_get_streak (const RpsAchievements *self, RpsDay today, gint64 now)
{
  guint streak = is_done (self, today);

  for (RpsDay day = today; day != 0; streak += day != 0)
    {
      const RpsEntry *first = rps_achievements_get_first_try (self, day);

      day = find_day_before (self, day, first != NULL ? first->started : now);
    }

  return streak;
}

static int
compare_days (gconstpointer one, gconstpointer other)
{
  return GPOINTER_TO_INT (one) - GPOINTER_TO_INT (other);
}

guint
rps_achievements_get_best_streak (const RpsAchievements *self)
{
  g_autoptr (GList) days = g_list_sort (g_hash_table_get_keys (self->first_tries), compare_days);
  guint streak = 0;
  guint best = 0;

  for (const GList *each = days; each != NULL; each = each->next)
    {
      RpsDay day = GPOINTER_TO_UINT (each->data);

      if (is_done (self, day))
        streak =
            find_day_before (self, day, rps_achievements_get_first_try (self, day)->started) != 0
                ? streak + 1
                : 1;
      best = MAX (best, streak);
    }

  return best;
}
