#define _GNU_SOURCE

#include "hosts.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include "driver.h"

#define IN_NAMESPACES "unshare --map-current-user --keep-caps --net"
#define MARK "ROSHAMBO_IN_NAMESPACES"

void
hosts_enter (char *argv[])
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  int status;

  if (g_getenv (MARK) != NULL ||
      !g_spawn_command_line_sync (IN_NAMESPACES " ip link set lo up", NULL, NULL, &status, NULL) ||
      status != 0)
    return;

  g_strv_builder_add_many (builder, "sh", "-c", "exec " IN_NAMESPACES " \"$@\"", "sh", NULL);
  g_strv_builder_addv (builder, (const char **) argv);
  command = g_strv_builder_end (builder);
  g_setenv (MARK, "1", TRUE);
  g_assert_no_errno (execvp (command[0], command));
}

gboolean
hosts_are_possible (void)
{
  if (g_getenv (MARK) == NULL)
    g_test_skip ("This system allows no user namespaces");

  return g_getenv (MARK) != NULL;
}

int
hosts_make (void)
{
  g_assert_no_errno (unshare (CLONE_NEWNET));
  driver_run ("ip link set lo up");

  return open ("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
}

void
hosts_go_to (int host)
{
  g_assert_no_errno (setns (host, CLONE_NEWNET));
}
