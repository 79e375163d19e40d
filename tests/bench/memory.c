/* bench-memory plays on and on, and prints its private memory along the way. */

#include "widgets/rig.h"

static void
report (guint count, const char *what)
{
  g_autofree char *text = NULL;

  rig_wait (100);
  g_assert_true (g_file_get_contents ("/proc/self/smaps_rollup", &text, NULL, NULL));
  g_print ("  after %5u %s: %.1f MiB\n", count, what,
           g_ascii_strtod (strstr (text, "Anonymous:") + strlen ("Anonymous:"), NULL) / 1024);
}

static void
run_what_is_due (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

int
main (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init ();
  rig = rig_open ();

  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "mind-reader");
  for (guint i = 1; i <= 10000; i++)
    {
      rig_throw (&rig, (char[]){ "RPS"[g_random_int_range (0, 3)], '\0' });
      run_what_is_due ();
      if (i == 1000 || i % 5000 == 0)
        report (i, "rounds");
    }

  rig_start (&rig, RPS_MODE_ROUNDS, 3, "mind-reader");
  for (guint i = 1; i <= 1000; i++)
    {
      rig_throw (&rig, "RPS");
      run_what_is_due ();
      rig_do (&rig, "match.rematch");
      if (i == 100 || i % 500 == 0)
        report (i, "rematches");
    }

  return 0;
}
