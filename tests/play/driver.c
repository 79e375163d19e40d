#include "driver.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>

#include "screen.h"

#define TIMEOUT (20 * G_TIME_SPAN_SECOND)
#define POLL (30 * G_TIME_SPAN_MILLISECOND)

/* When GTK repaints only a part of the window, a colour at its edge may round the other way. */
#define ROUNDING 1

#define CAPTURE_OUTPUT (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE)

/* Flatpak's D-Bus proxy shares the game's output. It says this of any write to a closed socket,
 * as when a message is on its way to a game that has just quit. */
#define PROXY_WARNING                                                                              \
  "\n\\*\\* \\(process:\\d+\\): WARNING \\*\\*: [\\d:.]+: Error writing credentials to socket: .*\n"

struct _Driver
{
  GSubprocess *process;
  Window window;           /* on X */
  GSubprocess *compositor; /* on Wayland */
};

/* Each test starts with no history. */
static void
forget_other_tests (void)
{
  static GQuark last_test;
  GQuark test = g_quark_from_string (g_test_get_path ());

  if (test != last_test)
    driver_run ("rm -rf '%s/roshambo'", g_get_user_data_dir ());
  last_test = test;
}

static GSubprocess *
spawn_program (const char *environment, const char *args)
{
  g_autofree char *program = g_shell_quote (g_getenv ("ROSHAMBO"));
  g_autofree char *command = g_strdup_printf ("env %s %s %s", environment, program, args);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  /* Anywhere else, the keys would land in the user's own windows. */
  g_assert_nonnull (g_getenv ("ROSHAMBO_PRIVATE_DESKTOP"));

  forget_other_tests ();

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, CAPTURE_OUTPUT, &error);
  g_assert_no_error (error);

  return process;
}

static void
assert_ends_quietly (GSubprocess *process)
{
  g_autofree char *output = NULL;
  g_auto (GStrv) parts = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  parts = g_regex_split_simple (PROXY_WARNING, output, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  for (guint i = 0; parts[i] != NULL; i++)
    g_assert_cmpstr (parts[i], ==, "");
  g_assert_true (g_subprocess_get_successful (process));
}

/* @role may be a part of the role's name. */
static const ScreenItem *
find_item (GPtrArray *items, const char *role, const char *pattern)
{
  for (guint i = 0; i < items->len; i++)
    {
      const ScreenItem *item = items->pdata[i];

      if (strstr (item->role, role) != NULL &&
          g_regex_match_simple (pattern, item->name, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
        return item;
    }

  return NULL;
}

static const ScreenItem *
find_button (GPtrArray *items, const char *button)
{
  g_autofree char *pattern = g_strconcat ("^", button, "$", NULL);

  return find_item (items, "button", pattern);
}

static void
wait_a_little (Driver *self, gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > TIMEOUT)
    {
      g_autofree char *texts = driver_read (self);
      g_autofree char *output = NULL;

      g_printerr ("On screen:\n%s", texts);
      g_subprocess_force_exit (self->process);

      /* A sandbox outlives the process that started it, and would keep the pipe open. */
      alarm (5);
      g_subprocess_communicate_utf8 (self->process, NULL, NULL, &output, NULL, NULL);
      g_printerr ("Printed:\n%s", output);
      g_error ("Never saw “%s”", what);
    }

  g_usleep (POLL);
}

static Window
find_window (void)
{
  g_autofree char *out = NULL;

  g_assert_true (g_spawn_command_line_sync ("xdotool search --onlyvisible --name ^Roshambo$", &out,
                                            NULL, NULL, NULL));

  return g_ascii_strtoull (out, NULL, 10);
}

static GBytes *
copy_pixels (Driver *self)
{
  Display *display = XOpenDisplay (NULL);
  XWindowAttributes window;
  XImage *image;
  GBytes *pixels;

  XGetWindowAttributes (display, self->window, &window);
  image = XGetImage (display, self->window, 0, 0, window.width, window.height, AllPlanes, ZPixmap);
  pixels = g_bytes_new (image->data, (gsize) image->bytes_per_line * image->height);
  XDestroyImage (image);
  XCloseDisplay (display);

  return pixels;
}

Driver *
driver_launch_on_wayland (const char *args)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "test", NULL);
  Driver *self = g_new0 (Driver, 1);

  self->compositor = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "weston",
                                       "--backend=headless-backend.so", "--socket=test", NULL);
  for (guint i = 0; i < TIMEOUT / POLL && !g_file_test (socket, G_FILE_TEST_EXISTS); i++)
    g_usleep (POLL);
  self->process = spawn_program ("-u DISPLAY GDK_BACKEND=wayland WAYLAND_DISPLAY=test", args);

  return self;
}

static Driver *
wait_for_window (Driver *self)
{
  gint64 start = g_get_monotonic_time ();

  while ((self->window = find_window ()) == None)
    wait_a_little (self, start, "a window");
  driver_run ("xdotool windowactivate --sync %lu", self->window);
  driver_wait_for (self, "^> ");

  return self;
}

Driver *
driver_launch (const char *args)
{
  Driver *self = g_new0 (Driver, 1);

  driver_run ("xdotool mousemove 0 0");
  self->process = spawn_program ("", args);

  return wait_for_window (self);
}

Driver *
driver_launch_by_action (const char *app_id, const char *action)
{
  Driver *self = g_new0 (Driver, 1);

  self->process =
      g_subprocess_new (CAPTURE_OUTPUT, NULL, "gapplication", "action", app_id, action, NULL);

  return wait_for_window (self);
}

void
driver_quit (Driver *self)
{
  if (self->compositor != NULL)
    driver_activate (self, "Close");
  else
    driver_press ("ctrl+q");
  assert_ends_quietly (self->process);

  /* A game that the bus started is not that process. */
  for (gint64 start = g_get_monotonic_time (); driver_has (self, ".");)
    wait_a_little (self, start, "the game go");

  if (self->compositor != NULL)
    {
      g_subprocess_send_signal (self->compositor, SIGTERM);
      g_subprocess_wait (self->compositor, NULL, NULL);
      g_object_unref (self->compositor);
    }
  g_object_unref (self->process);
  g_free (self);
}

void
driver_launch_again (const char *args)
{
  g_autoptr (GSubprocess) process = spawn_program ("", args);

  assert_ends_quietly (process);
}

void
driver_run (const char *format, ...)
{
  g_autofree char *command = NULL;
  va_list args;
  int status;

  va_start (args, format);
  command = g_strdup_vprintf (format, args);
  va_end (args);

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

void
driver_press (const char *keys)
{
  driver_run ("xdotool key --delay 30 %s", keys);
}

void
driver_point_at (Driver *self, const char *button)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, button))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *item = find_button (items, button);
      int x, y;

      if (item != NULL && screen_item_locate (item, &x, &y))
        {
          driver_run ("xdotool mousemove --window %lu %d %d", self->window, x, y);
          return;
        }
    }
}

void
driver_activate (Driver *self, const char *button)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, button))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *item = find_button (items, button);

      if (item != NULL)
        {
          screen_item_activate (item);
          return;
        }
    }
}

void
driver_click (Driver *self, const char *button)
{
  g_usleep (300 * G_TIME_SPAN_MILLISECOND);
  driver_point_at (self, button);
  driver_run ("xdotool click 1");
}

void
driver_close_dialog (Driver *self, const char *pattern)
{
  driver_wait_for (self, pattern);
  for (gint64 start = g_get_monotonic_time (); driver_has (self, pattern);)
    {
      driver_press ("Escape");
      for (guint i = 0; i < 50 && driver_has (self, pattern); i++)
        wait_a_little (self, start, "the dialog close");
    }
  wait_for_window (self);
}

char *
driver_read (Driver *self)
{
  g_autoptr (GPtrArray) items = screen_read ();
  GString *texts = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const ScreenItem *item = items->pdata[i];

      if (*item->name != '\0')
        g_string_append_printf (texts, "%s%s\n", item->focused ? "> " : "", item->name);
      if (*item->description != '\0')
        g_string_append_printf (texts, "%s\n", item->description);
    }

  return g_string_free (texts, FALSE);
}

gboolean
driver_has (Driver *self, const char *pattern)
{
  g_autofree char *texts = driver_read (self);

  return g_regex_match_simple (pattern, texts, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
}

void
driver_wait_for_role (Driver *self, const char *role, const char *pattern)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, pattern))
    {
      g_autoptr (GPtrArray) items = screen_read ();

      if (find_item (items, role, pattern) != NULL)
        return;
    }
}

void
driver_wait_for (Driver *self, const char *pattern)
{
  gint64 start = g_get_monotonic_time ();

  while (!driver_has (self, pattern))
    wait_a_little (self, start, pattern);
}

GBytes *
driver_look (Driver *self)
{
  gint64 start = g_get_monotonic_time ();
  GBytes *last = copy_pixels (self);

  for (guint n_same = 0; n_same <= 10; wait_a_little (self, start, "the window at rest"))
    {
      GBytes *now = copy_pixels (self);

      n_same = g_bytes_equal (now, last) ? n_same + 1 : 0;
      g_bytes_unref (last);
      last = now;
    }

  return last;
}

gboolean
driver_looks_like (Driver *self, GBytes *look)
{
  g_autoptr (GBytes) now = driver_look (self);
  const guint8 *actual = g_bytes_get_data (now, NULL);
  const guint8 *expected = g_bytes_get_data (look, NULL);
  gsize size = g_bytes_get_size (look);

  if (g_bytes_get_size (now) != size)
    return FALSE;

  for (gsize i = 0; i < size; i++)
    if (ABS (actual[i] - expected[i]) > ROUNDING)
      return FALSE;

  return TRUE;
}

void
driver_wait_for_look (Driver *self, GBytes *look)
{
  gint64 start = g_get_monotonic_time ();

  while (!driver_looks_like (self, look))
    wait_a_little (self, start, "the same pixels");
}

void
driver_end (Driver *self, int number)
{
  if (number != 0)
    g_subprocess_send_signal (self->process, number);
  g_assert_true (g_subprocess_wait (self->process, NULL, NULL));

  g_object_unref (self->process);
  g_free (self);
}
