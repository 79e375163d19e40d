#include "model/history/achievements-job.h"

typedef struct
{
  RpsSaver *saver;
  RpsPlayer person;
  gint64 except;
  RpsAchievedFunc achieved;
  RpsAchievements *achievements;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->achievements, rps_achievements_free);
  g_object_unref (question->saver);
  g_free (question);
}

static void
read_achievements (RpsStore *store, gpointer data)
{
  Question *question = data;

  rps_achievements_read (question->achievements, store, &question->person, question->except);
}

/* A match that waits to be saved goes in itself, not as a copy, since it may be played on. */
static void
on_read (gpointer owner, gpointer data, gboolean succeeded)
{
  Question *question = data;
  const GPtrArray *waiting = rps_saver_get_entries (question->saver);

  for (guint i = 0; i < waiting->len; i++)
    {
      RpsEntry *entry = waiting->pdata[i];
      const RpsPlayer *person = &rps_match_get_setup (entry->match)->players[RPS_SIDE_FIRST];

      if (entry->uid != question->except && rps_player_equal (person, &question->person))
        rps_achievements_add (question->achievements, entry);
    }

  question->achieved (owner, g_steal_pointer (&question->achievements));
}

void
rps_achievements_job_run (RpsHistory *history,
                          const RpsPlayer *person,
                          gint64 except,
                          gpointer owner,
                          RpsAchievedFunc achieved)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_achievements, on_read, question_free };
  Question question = { g_object_ref (rps_history_get_saver (history)), *person, except, achieved,
                        rps_achievements_new () };

  rps_history_run (history, &job, owner, g_memdup2 (&question, sizeof question));
}
