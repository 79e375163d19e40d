/* bench-history FILE OTHER-FILE works the window on a long history. For each step it prints the
 * milliseconds until the result is painted, and the longest that the window was held up. It undoes
 * its edits, but adds a long match. */
#include "widgets/rig.h"

static const char *awaited;

static void
on_painted (Rig *rig)
{
  if (awaited != NULL && rig_shows (rig, awaited))
    awaited = NULL;
}

/* The rest of a list is built after its first frame, so this goes on watching for a while. */
static void
wait_for (const char *text, gint64 start)
{
  gint64 longest = g_get_monotonic_time () - start;
  gint64 end = start;

  for (awaited = text; awaited != NULL || g_get_monotonic_time () - end < 400000;)
    {
      gint64 before = g_get_monotonic_time ();
      gboolean was_waiting = awaited != NULL;

      if (before - start > 30 * G_TIME_SPAN_SECOND)
        g_error ("The window never showed “%s”", text);

      if (g_main_context_iteration (NULL, FALSE))
        longest = MAX (longest, g_get_monotonic_time () - before);
      else
        g_usleep (200);

      if (was_waiting)
        end = g_get_monotonic_time ();
    }

  g_print ("%.0f %.0f ", (end - start) / 1e3, longest / 1e3);
}

static void
time_action (Rig *rig, const char *action, GVariant *parameter, const char *text)
{
  gint64 start = g_get_monotonic_time ();

  g_assert_true (gtk_widget_activate_action_variant (rig_get_view (rig), action, parameter));
  wait_for (text, start);
}

static void
add_longest_match (const char *path)
{
  g_autoptr (RpsEntry) entry = shelf_entry_new (RPS_MODE_FREE_PLAY, "Di", "@mind-reader", "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  while (rps_match_get_n_rounds (entry->match) < RPS_MATCH_MAX_ROUNDS - 1)
    rps_match_play (entry->match, (RpsRound){ { g_rand_int_range (rand, 0, RPS_N_THROWS),
                                                g_rand_int_range (rand, 0, RPS_N_THROWS) } });
  shelf_save (path, entry, NULL);
}

int
main (int argc, char *argv[])
{
  Rig rig;
  HistoryPath *own;

  g_assert_cmpint (argc, ==, 3);
  rig_init ();
  rig = rig_open ();
  own = rig.model.path;
  rig.model.path = argv[1];
  rig_reopen (&rig);
  rig_wait (500);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (rig.window)), "after-paint",
                            G_CALLBACK (on_painted), &rig);

  time_action (&rig, "win.statistics", NULL, "Ann");
  time_action (&rig, "win.person", g_variant_new_string ("Ann"), "Rivals");
  time_action (&rig, "win.matches", NULL, "Past Matches");
  rig_do (&rig, "win.back");
  time_action (&rig, "person.forget", NULL, "Forgot Ann");
  time_action (&rig, "win.undo", NULL, "Ann is back");

  rps_editor_import (rig.model.editor, argv[2]);
  wait_for ("There was nothing new to import", g_get_monotonic_time ());

  add_longest_match (argv[1]);
  rig_do (&rig, "win.new-match");
  rig_wait (100);
  time_action (&rig, "win.continue", NULL, "You again. I remember 99999 rounds of yours.");
  g_print ("\n");

  rig.model.path = own;
  rig_close (&rig);

  return 0;
}
