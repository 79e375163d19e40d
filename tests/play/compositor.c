#include "compositor.h"

#include <signal.h>

#include "child.h"

/* The backdrop has no green in it, even under a shadow, and all that the game draws has some. */
#define SETTINGS                                                                                   \
  "[core]\nidle-time=0\n"                                                                          \
  "[shell]\nbackground-color=0xffff00ff\nbackground-image=\npanel-position=none\n"                 \
  "startup-animation=none\nclose-animation=none\n"
#define GREEN 0x00ff00

GSubprocess *
compositor_start (int scale)
{
  g_autofree char *settings = g_build_filename (g_get_user_config_dir (), "weston.ini", NULL);
  g_autofree char *scaling = g_strdup_printf ("--scale=%d", scale);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  GSubprocess *compositor;

  g_assert_true (g_file_set_contents (settings, SETTINGS, -1, NULL));
  child_end_with_test (launcher, SIGKILL);
  compositor = g_subprocess_launcher_spawn (
      launcher, &error, "weston", "--backend=x11-backend.so", "--use-pixman",
      "--socket=" COMPOSITOR_SOCKET, "--width=" G_STRINGIFY (COMPOSITOR_WIDTH),
      "--height=" G_STRINGIFY (COMPOSITOR_HEIGHT), scaling, NULL);
  g_assert_no_error (error);

  return compositor;
}

gboolean
compositor_is_listening (void)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), COMPOSITOR_SOCKET, NULL);

  return g_file_test (socket, G_FILE_TEST_EXISTS);
}

void
compositor_stop (GSubprocess *compositor)
{
  g_subprocess_send_signal (compositor, SIGTERM);
  g_subprocess_wait (compositor, NULL, NULL);
  g_object_unref (compositor);
}

/* Sets @start and @length to the part of a @line that is not backdrop. */
static void
trim (WindowId window, Area line, int *start, int *length)
{
  g_autoptr (GBytes) bytes = display_copy_pixels (window, line);
  const guint32 *pixels = g_bytes_get_data (bytes, NULL);
  int end = line.width * line.height;

  while (end > 0 && (pixels[end - 1] & GREEN) == 0)
    end--;
  for (*start = 0; *start < end && (pixels[*start] & GREEN) == 0;)
    ++*start;
  *length = end - *start;
}

Area
compositor_find_client (WindowId window)
{
  Area screen = display_get_area (window);
  Area client;

  trim (window, (Area){ 0, screen.height / 2, screen.width, 1 }, &client.x, &client.width);
  trim (window, (Area){ screen.width / 2, 0, 1, screen.height }, &client.y, &client.height);

  return client;
}
