/* bench-statistics FILE times Ann's statistics, from the request until they are painted. */

#include "widgets/rig.h"

static gboolean painted;

static void
on_painted (Rig *rig)
{
  painted = rig_shows (rig, "Record");
}

int
main (int argc, char *argv[])
{
  Rig rig;
  HistoryPath *own;
  gint64 start, longest;

  g_assert_cmpint (argc, ==, 2);
  rig_init ();
  rig = rig_open ();
  own = rig.model.path;
  rig.model.path = argv[1];
  rig_reopen (&rig);
  rig_wait (500);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (rig.window)), "after-paint",
                            G_CALLBACK (on_painted), &rig);

  start = g_get_monotonic_time ();
  rig_do (&rig, "win.statistics");
  longest = g_get_monotonic_time () - start;

  while (!painted)
    {
      gint64 before = g_get_monotonic_time ();

      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (200);
      longest = MAX (longest, g_get_monotonic_time () - before);
    }

  g_print ("%.0f %.0f\n", (g_get_monotonic_time () - start) / 1e3, longest / 1e3);
  rig.model.path = own;
  rig_close (&rig);

  return 0;
}
