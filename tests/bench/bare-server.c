/* bench-bare-server CROWD COUNT ROUNDS BYTES is libmicrohttpd with no game and no window. It holds
 * the queries of COUNT guests, and wakes them all with one reply of BYTES that it made beforehand.
 * It prints "opened MICROSECONDS" as it begins to. */

#include <arpa/inet.h>
#include <gio/gio.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>

/* Between wakings, since the game's guests have been quiet for a while too. */
#define PAUSE (100 * G_TIME_SPAN_MILLISECOND)

static GPtrArray *held;
static struct MHD_Response *response;

static enum MHD_Result
handle (void *data,
        struct MHD_Connection *connection,
        const char *path,
        const char *method,
        const char *version,
        const char *part,
        size_t *part_size,
        void **context)
{
  static char has_head, was_held;

  if (*context == NULL || *part_size > 0)
    {
      *context = &has_head;
      *part_size = 0;
      return MHD_YES;
    }

  if (*context == &was_held || !g_str_equal (path, "/state"))
    return MHD_queue_response (connection, g_str_equal (path, "/join") ? 204 : 200, response);

  *context = &was_held;
  MHD_suspend_connection (connection);
  g_ptr_array_add (held, connection);

  return MHD_YES;
}

static struct MHD_Response *
make_response (const char *members, int size)
{
  char *text = g_strdup_printf ("{%*s}", size - 2, members);

  return MHD_create_response_from_buffer_with_free_callback (strlen (text), text, g_free);
}

static void
wait_until_held (struct MHD_Daemon *daemon, guint count)
{
  while (held->len < count)
    MHD_run_wait (daemon, -1);

  g_usleep (PAUSE);
}

static gint64
wake (struct MHD_Response *news)
{
  gint64 start = g_get_monotonic_time ();

  response = news;
  for (guint i = 0; i < held->len; i++)
    MHD_resume_connection (held->pdata[i]);
  g_ptr_array_set_size (held, 0);

  return start;
}

int
main (int argc, char *argv[])
{
  struct sockaddr_in host = { AF_INET, 0, { htonl (INADDR_LOOPBACK) } };
  struct MHD_Daemon *daemon =
      MHD_start_daemon (MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, NULL,
                        MHD_OPTION_SOCK_ADDR, &host, MHD_OPTION_END);
  g_autofree char *address = g_strdup_printf (
      "http://127.0.0.1:%u/", MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
  g_autoptr (GSubprocess) crowd = NULL;
  struct MHD_Response *fists, *hands;
  guint count;

  g_assert_cmpint (argc, ==, 5);
  count = strtoul (argv[2], NULL, 10);
  held = g_ptr_array_new ();
  response = fists = make_response ("\"phase\":\"shake\"", 2);
  hands = make_response ("\"phase\":\"wait\",\"hands\":{}", strtol (argv[4], NULL, 10));
  crowd = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, argv[1], address, argv[2], NULL);
  setlinebuf (stdout);

  wait_until_held (daemon, count);
  for (guint n_left = strtoul (argv[3], NULL, 10); n_left > 0; n_left--)
    {
      gint64 start;

      wake (fists);
      wait_until_held (daemon, count);
      start = wake (hands);
      wait_until_held (daemon, count);
      printf ("opened %" G_GINT64_FORMAT "\n", start);
    }

  g_subprocess_force_exit (crowd);
  g_subprocess_wait (crowd, NULL, NULL);

  return 0;
}
