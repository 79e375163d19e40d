#include "model/achievements-job.h"

typedef struct
{
  RpsPlayer person;
  gint64 except;
  RpsAchievedFunc achieved;
  RpsAchievements *achievements;
} Question;

static void
question_free (gpointer question)
{
  g_clear_pointer (&((Question *) question)->achievements, rps_achievements_free);
  g_free (question);
}

static void
read_achievements (RpsStore *store, gpointer data)
{
  Question *question = data;

  rps_achievements_read (question->achievements, store, &question->person, question->except);
}

static void
on_read (gpointer owner, gpointer data, gboolean succeeded)
{
  Question *question = data;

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
  const GPtrArray *waiting = rps_saver_get_entries (rps_history_get_saver (history));
  Question question = { *person, except, achieved, rps_achievements_new () };

  for (guint i = 0; i < waiting->len; i++)
    {
      g_autoptr (RpsEntry) entry = rps_entry_copy (waiting->pdata[i]);

      if (entry->uid != except &&
          rps_player_equal (&rps_match_get_setup (entry->match)->players[RPS_SIDE_FIRST], person))
        rps_achievements_add (question.achievements, entry);
    }

  rps_history_run (history, &job, owner, g_memdup2 (&question, sizeof question));
}
