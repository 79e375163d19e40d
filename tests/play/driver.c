#include "driver.h"

#include <locale.h>
#include <signal.h>

#include "compositor.h"
#include "config.h"
#include "display.h"
#include "screen.h"

#define MOST_TAB_STOPS 40
#define TIMEOUT (20 * G_TIME_SPAN_SECOND)
#define POLL (25 * G_TIME_SPAN_MILLISECOND)

/* The game ignores a click within 0.3 s of the last. */
#define CLICK_GAP (310 * G_TIME_SPAN_MILLISECOND)

/* The pointer reaches a button in so many moves, of a pixel each. */
#define N_STEPS 2

/* Pixels that stay the same through so many looks, so far apart, are at rest. */
#define N_LOOKS 6
#define LOOK_GAP (55 * G_TIME_SPAN_MILLISECOND)

/* When GTK repaints only a part of the window, a colour at its edge may round the other way. */
#define ROUNDING 1

#define CAPTURE_OUTPUT (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE)

/* Flatpak's D-Bus proxy shares the game's output. It says this of any write to a closed socket,
 * as when a message is on its way to a game that has just quit. */
#define PROXY_WARNING                                                                              \
  "\n\\*\\* \\(process:\\d+\\): WARNING \\*\\*: [\\d:.]+: Error writing credentials to socket: .*\n"

/* GTK would draw without GL if that failed, but it would say so, and no output goes unnoticed. */
#define ON_WAYLAND                                                                                 \
  "-u DISPLAY -u __EGL_VENDOR_LIBRARY_FILENAMES GDK_BACKEND=wayland GSK_RENDERER=opengl "          \
  "WAYLAND_DISPLAY=" COMPOSITOR_SOCKET

struct _Driver
{
  GSubprocess *process;
  WindowId window;         /* on Wayland, the compositor's */
  GSubprocess *compositor; /* or NULL */
  int scale;               /* the compositor's */
  gint64 click_time;
};

static void
start_test_afresh (void)
{
  static GQuark last_test;
  GQuark test = g_quark_from_string (g_test_get_path ());

  /* Anywhere else, the keys would land in the user's own windows, and their settings be lost. */
  g_assert_nonnull (g_getenv ("ROSHAMBO_PRIVATE_DESKTOP"));

  if (test != last_test)
    {
      setlocale (LC_CTYPE, ""); /* for what a failure prints */
      last_test = test;
      driver_forget_everything ();
    }
}

/* The desktop's own settings stay, since one of them keeps a screen reader running. */
void
driver_forget_everything (void)
{
  g_autofree char *path = g_strdelimit (g_strdup (APP_ID), ".", '/');

  driver_run ("rm -rf '%s/roshambo'", g_get_user_data_dir ());
  driver_run ("dconf reset -f /%s/", path);
}

/* The game is told where dconf's module is, because the newest GLib looks in its own folder only,
 * and build-aux/test-sanitized hides the system's. */
static GSubprocess *
spawn_program (const char *environment, const char *args)
{
  g_autofree char *program = g_shell_quote (g_getenv ("ROSHAMBO"));
  g_autofree char *command = NULL;
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (CAPTURE_OUTPUT);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  start_test_afresh ();

  command = g_strdup_printf ("env %s %s %s", environment, program, args);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_subprocess_launcher_setenv (launcher, "GIO_EXTRA_MODULES", g_getenv ("DCONF_MODULE_DIR"), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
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

static gboolean
has_role (const ScreenItem *item, const char *role)
{
  g_autofree char *actual = screen_item_dup_role (item);

  return g_regex_match_simple (role, actual, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static const ScreenItem *
find_item (GPtrArray *items, const char *role, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const ScreenItem *item = items->pdata[i];

      if (g_regex_match (regex, item->name, G_REGEX_MATCH_DEFAULT, NULL) && has_role (item, role))
        return item;
    }

  return NULL;
}

static const ScreenItem *
find_button (GPtrArray *items, const char *button)
{
  g_autofree char *pattern = g_strconcat ("^", button, "$", NULL);

  return find_item (items, "button|radio", pattern);
}

/* FALSE while a window is coming or going. On the oldest libadwaita a dialog is a window. */
static gboolean
windows_are_settled (GPtrArray *items)
{
  guint n_windows = 0;

  for (guint i = 0; i < items->len; i++)
    n_windows += ((const ScreenItem *) items->pdata[i])->is_window;

  return n_windows == display_count_windows () &&
         display_get_active_window () == display_get_newest_window ();
}

/* What gets the keys, or NULL. */
static const ScreenItem *
find_focus (GPtrArray *items)
{
  if (windows_are_settled (items))
    for (guint i = items->len; i-- > 0;)
      if (((const ScreenItem *) items->pdata[i])->focused)
        return items->pdata[i];

  return NULL;
}

static guint
count_dialogs (GPtrArray *items)
{
  guint count = 0;

  for (guint i = 1; i < items->len; i++)
    count += ((const ScreenItem *) items->pdata[i])->frame == items->pdata[i];

  return count;
}

static gboolean
has_failed (Driver *self)
{
  return g_subprocess_get_identifier (self->process) == NULL &&
         !g_subprocess_get_successful (self->process);
}

static void
give_up (Driver *self, const char *what)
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

static void
wait_a_little (Driver *self, gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > TIMEOUT)
    give_up (self, what);

  g_usleep (POLL);
}

/* Where the program's window is in self->window. */
static Area
get_area (Driver *self)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "the window's pixels"))
    {
      Area area = self->compositor != NULL ? compositor_find_client (self->window)
                                           : display_get_area (self->window);

      if (area.width > 0 && area.height > 0)
        return area;
    }
}

static Driver *
wait_for_start (Driver *self)
{
  gint64 start = g_get_monotonic_time ();

  while ((self->window = display_get_oldest_window ()) == 0)
    {
      if (has_failed (self))
        give_up (self, "a window");
      wait_a_little (self, start, "a window");
    }
  driver_run ("xdotool windowactivate %lu", self->window);
  driver_wait_for_window (self);

  return self;
}

Driver *
driver_launch (const char *args)
{
  return driver_launch_with ("", args);
}

Driver *
driver_launch_with (const char *environment, const char *args)
{
  Driver *self = g_new0 (Driver, 1);

  driver_run ("xdotool mousemove 0 0");
  self->process = spawn_program (environment, args);

  return wait_for_start (self);
}

Driver *
driver_launch_on_wayland (int scale, const char *args)
{
  Driver *self = g_new0 (Driver, 1);

  driver_run ("xdotool mousemove 0 0");
  self->compositor = compositor_start (scale);
  self->scale = scale;
  for (guint i = 0; i < TIMEOUT / POLL && !compositor_is_listening (); i++)
    g_usleep (POLL);
  self->process = spawn_program (ON_WAYLAND, args);

  return wait_for_start (self);
}

Driver *
driver_launch_by_action (const char *app_id, const char *action)
{
  Driver *self = g_new0 (Driver, 1);

  self->process =
      g_subprocess_new (CAPTURE_OUTPUT, NULL, "gapplication", "action", app_id, action, NULL);

  return wait_for_start (self);
}

void
driver_launch_again (const char *args)
{
  driver_launch_again_with ("", args);
}

void
driver_launch_again_with (const char *environment, const char *args)
{
  g_autoptr (GSubprocess) process = spawn_program (environment, args);

  assert_ends_quietly (process);
}

/* A game that the bus started is not the process, and a window outlasts its process a little. */
static void
wait_for_end (Driver *self)
{
  gint64 start = g_get_monotonic_time ();

  while (g_subprocess_get_identifier (self->process) != NULL ||
         display_count_windows () > (self->compositor != NULL) || driver_has (self, "."))
    wait_a_little (self, start, "the game go");
}

static void
driver_free (Driver *self)
{
  g_clear_pointer (&self->compositor, compositor_stop);
  wait_for_end (self);
  g_object_unref (self->process);
  g_free (self);
}

void
driver_quit (Driver *self)
{
  driver_quit_by (self, "ctrl+q");
}

void
driver_quit_by (Driver *self, const char *keys)
{
  driver_press (keys);
  wait_for_end (self);
  assert_ends_quietly (self->process);
  driver_free (self);
}

void
driver_signal (Driver *self, int number)
{
  g_subprocess_send_signal (self->process, number);
}

void
driver_end (Driver *self, int number)
{
  if (number != 0)
    g_subprocess_send_signal (self->process, number);

  wait_for_end (self);
  driver_free (self);
}

void
driver_run (const char *format, ...)
{
  g_autofree char *command = NULL;
  va_list args;
  int status;

  start_test_afresh ();

  va_start (args, format);
  command = g_strdup_vprintf (format, args);
  va_end (args);

  if (!g_spawn_command_line_sync (command, NULL, NULL, &status, NULL) || status != 0)
    g_error ("This failed: %s", command);
}

void
driver_press (const char *keys)
{
  driver_run ("xdotool key --delay 30 %s", keys);
}

void
driver_press_until (Driver *self, const char *key, const char *pattern)
{
  for (gint64 start = g_get_monotonic_time (); !driver_has (self, pattern);)
    {
      driver_press (key);
      wait_a_little (self, start, pattern);
    }
}

/* Returns the path of what has the focus, once that is not @old_path. */
static char *
wait_for_new_focus (Driver *self, const char *old_path)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "a new focus"))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *focus = find_focus (items);

      if (focus != NULL && g_strcmp0 (focus->path, old_path) != 0)
        return g_strdup (focus->path);
    }
}

void
driver_move_focus (Driver *self, const char *key)
{
  g_autofree char *before = wait_for_new_focus (self, NULL);

  driver_press (key);
  g_free (wait_for_new_focus (self, before));
}

void
driver_move_focus_until (Driver *self, const char *key, guint most, const char *pattern)
{
  for (guint i = 0; !driver_has (self, pattern); i++)
    {
      g_assert_cmpuint (i, <, most);
      driver_move_focus (self, key);
    }
}

void
driver_tab_back_to (Driver *self, const char *name)
{
  g_autofree char *focused = g_strdup_printf ("^> %s$", name);

  driver_wait_for (self, "^> ");
  driver_move_focus_until (self, "shift+Tab", MOST_TAB_STOPS, focused);
}

static void
move_pointer (Driver *self, int x, int y)
{
  if (self->compositor != NULL)
    {
      Area area = get_area (self);

      x = area.x + self->scale * x;
      y = area.y + self->scale * y;
    }
  driver_run ("xdotool mousemove --window %lu %d %d", self->window, x, y);
}

/* A button is there to be read before the frame that gives it its place, so it must stay put.
 * The pointer arrives in steps, as a mouse does. After a single jump, GTK may take it to be still
 * in a popover that has just closed, and send the click there. */
void
driver_point_at (Driver *self, const char *button)
{
  int last_x = -1, last_y = -1;
  int steps_left = N_STEPS;

  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, button))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *item = find_button (items, button);
      int x = -1, y = -1;

      if (item != NULL && screen_item_locate (item, &x, &y) && x == last_x && y == last_y)
        {
          steps_left--;
          move_pointer (self, x - steps_left, y);
        }
      else
        steps_left = N_STEPS;

      if (steps_left == 0)
        return;
      last_x = x;
      last_y = y;
    }
}

void
driver_click (Driver *self, const char *button)
{
  driver_point_at (self, button);
  g_usleep (MAX (0, self->click_time + CLICK_GAP - g_get_monotonic_time ()));
  driver_run ("xdotool click --delay 0 1");
  self->click_time = g_get_monotonic_time ();
}

void
driver_click_twice (Driver *self, guint gap_ms)
{
  driver_run ("xdotool mousedown 1 mouseup 1 sleep %u.%03u mousedown 1 mouseup 1", gap_ms / 1000,
              gap_ms % 1000);
  self->click_time = g_get_monotonic_time ();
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
driver_close_dialog (Driver *self, const char *pattern)
{
  driver_wait_for_dialog (self, pattern);
  driver_press ("Escape");
  driver_wait_for_window (self);
}

static int
locate_middle (void)
{
  g_autoptr (GPtrArray) items = screen_read ();
  int x = 0, y = 0;

  g_assert_cmpuint (items->len, >, 0);
  g_assert_true (screen_item_locate (items->pdata[0], &x, &y));

  return x;
}

void
driver_resize (Driver *self, int width, int height)
{
  int before = locate_middle ();

  driver_run ("xdotool windowsize %lu %d %d", self->window, width, height);
  for (gint64 start = g_get_monotonic_time (); locate_middle () == before;)
    wait_a_little (self, start, "the new width");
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
driver_wait_for (Driver *self, const char *pattern)
{
  gint64 start = g_get_monotonic_time ();

  while (!driver_has (self, pattern))
    wait_a_little (self, start, pattern);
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
driver_wait_for_dialog (Driver *self, const char *pattern)
{
  driver_wait_for (self, pattern);
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "a dialog's focus"))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *focus = find_focus (items);

      /* A window gets the keys even if nothing in it has the focus. */
      if ((display_count_windows () > 1 && windows_are_settled (items)) ||
          (focus != NULL && focus->frame != items->pdata[0]))
        return;
    }
}

void
driver_wait_for_menu (Driver *self)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "a menu's focus"))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *focus = find_focus (items);

      if (focus != NULL && has_role (focus, "menu item"))
        return;
    }
}

void
driver_wait_for_window (Driver *self)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "the window's focus"))
    {
      g_autoptr (GPtrArray) items = screen_read ();
      const ScreenItem *focus = find_focus (items);

      if (focus != NULL && count_dialogs (items) == 0 && !has_role (focus, "menu item"))
        return;
    }
}

/* A byte at a time, so that the rest is left for driver_quit() to find. */
char *
driver_read_line (Driver *self)
{
  GPollableInputStream *output =
      G_POLLABLE_INPUT_STREAM (g_subprocess_get_stdout_pipe (self->process));
  GString *line = g_string_new (NULL);
  gint64 start = g_get_monotonic_time ();

  for (char byte = '\0'; byte != '\n';)
    {
      if (g_pollable_input_stream_read_nonblocking (output, &byte, 1, NULL, NULL) == 1)
        g_string_append_c (line, byte);
      else
        wait_a_little (self, start, "a printed line");
    }

  return g_strchomp (g_string_free (line, FALSE));
}

guint
driver_count_dialogs (Driver *self)
{
  g_autoptr (GPtrArray) items = screen_read ();

  return count_dialogs (items);
}

void
driver_get_size (Driver *self, int *width, int *height)
{
  Area area = get_area (self);

  *width = area.width;
  *height = area.height;
}

void
driver_wait_for_size (Driver *self, int width, int height)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "the size"))
    {
      Area area = get_area (self);

      if (area.width == width && area.height == height)
        return;
    }
}

GBytes *
driver_look (Driver *self)
{
  gint64 start = g_get_monotonic_time ();
  GBytes *last = display_copy_pixels (self->window, get_area (self));

  for (guint n_same = 0; n_same < N_LOOKS;)
    {
      GBytes *now;

      if (g_get_monotonic_time () - start > TIMEOUT)
        give_up (self, "the window at rest");
      g_usleep (LOOK_GAP);

      /* A program that gets no time to run would seem to be at rest. Reading waits for it. */
      if (n_same % 3 == 1)
        g_ptr_array_unref (screen_read ());

      now = display_copy_pixels (self->window, get_area (self));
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
