#include <malloc.h>
#include <signal.h>

#include "app/application.h"
#include "system/paths.h"

int
main (int argc, char *argv[])
{
  g_autoptr (RpsApplication) application = NULL;

  /* A limit on the size of files should make a write fail, as a full disk does, not end the game.
   */
  signal (SIGXFSZ, SIG_IGN);

#ifdef M_ARENA_MAX
  /* By default glibc gives each short-lived thread a heap of its own, and keeps it. */
  mallopt (M_ARENA_MAX, 1);
#endif

  /* In GLib 2.74 the first number that is parsed can fail while another thread is starting. */
  g_ascii_strtoull ("0", NULL, 10);

  rps_paths_set_up_translations ();
  application = rps_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
