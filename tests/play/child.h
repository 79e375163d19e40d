/* The servers that a test starts, which must not outlive it when it fails. */
#pragma once

#include <gio/gio.h>
#include <signal.h>
#include <sys/prctl.h>

static inline void
child_ask_for_signal (gpointer number)
{
  prctl (PR_SET_PDEATHSIG, GPOINTER_TO_INT (number));
}

/* What @launcher starts gets the signal with this @number when the test ends. */
static inline void
child_end_with_test (GSubprocessLauncher *launcher, int number)
{
  g_subprocess_launcher_set_child_setup (launcher, child_ask_for_signal, GINT_TO_POINTER (number),
                                         NULL);
}
