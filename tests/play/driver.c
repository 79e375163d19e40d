#include "driver.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <atspi/atspi.h>
#include <signal.h>

#define PATIENCE (20 * G_TIME_SPAN_SECOND)
#define POLL (30 * G_TIME_SPAN_MILLISECOND)

#define CAPTURE_OUTPUT (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE)

struct _Driver
{
  GSubprocess *process;
  Window window;           /* on X */
  GSubprocess *compositor; /* on Wayland */
};

/* Returns TRUE to stop the walk. */
typedef gboolean (*Visitor) (AtspiAccessible *node, gpointer data);

typedef struct
{
  const char *role; /* or a part of it */
  const char *pattern;
  AtspiAccessible *found;
} Search;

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

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, CAPTURE_OUTPUT, &error);
  g_assert_no_error (error);

  return process;
}

static void
assert_ends_quietly (GSubprocess *process)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_assert_cmpstr (output, ==, "");
  g_assert_true (g_subprocess_get_successful (process));
}

static gboolean
has_state (AtspiAccessible *node, AtspiStateType state)
{
  g_autoptr (GObject) states = G_OBJECT (atspi_accessible_get_state_set (node));

  return atspi_state_set_contains (ATSPI_STATE_SET (states), state);
}

/* Widgets may go away in mid-walk. That is no error: the caller asks again. */
static gboolean
walk (AtspiAccessible *node, guint depth, Visitor visit, gpointer data)
{
  /* The desktop and the programs on it are not "visible" themselves. */
  gboolean is_widget = depth >= 2;

  if (depth == 1)
    atspi_accessible_set_cache_mask (node, ATSPI_CACHE_NONE);
  if (is_widget && !has_state (node, ATSPI_STATE_VISIBLE))
    return FALSE;
  if (is_widget && visit (node, data))
    return TRUE;

  for (int i = 0, n = atspi_accessible_get_child_count (node, NULL); i < n; i++)
    {
      g_autoptr (GObject) child = G_OBJECT (atspi_accessible_get_child_at_index (node, i, NULL));

      if (child != NULL && walk (ATSPI_ACCESSIBLE (child), depth + 1, visit, data))
        return TRUE;
    }

  return FALSE;
}

static gboolean
walk_desktop (Visitor visit, gpointer data)
{
  g_autoptr (GObject) desktop = G_OBJECT (atspi_get_desktop (0));

  while (g_main_context_iteration (NULL, FALSE))
    continue;

  return walk (ATSPI_ACCESSIBLE (desktop), 0, visit, data);
}

static gboolean
append_texts (AtspiAccessible *node, gpointer texts)
{
  g_autofree char *name = atspi_accessible_get_name (node, NULL);
  g_autofree char *description = atspi_accessible_get_description (node, NULL);

  if (name != NULL && *name != '\0')
    g_string_append_printf (texts, "%s%s\n", has_state (node, ATSPI_STATE_FOCUSED) ? "> " : "",
                            name);
  if (description != NULL && *description != '\0')
    g_string_append_printf (texts, "%s\n", description);

  return FALSE;
}

static gboolean
find_node (AtspiAccessible *node, gpointer data)
{
  Search *search = data;
  g_autofree char *name = atspi_accessible_get_name (node, NULL);
  g_autofree char *role = atspi_accessible_get_role_name (node, NULL);

  if (name == NULL || role == NULL || strstr (role, search->role) == NULL ||
      !g_regex_match_simple (search->pattern, name, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return FALSE;

  search->found = g_object_ref (node);

  return TRUE;
}

static void
wait_a_little (Driver *self, gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    {
      g_autofree char *texts = driver_read (self);
      g_autofree char *output = NULL;

      g_subprocess_force_exit (self->process);
      g_subprocess_communicate_utf8 (self->process, NULL, NULL, &output, NULL, NULL);
      g_printerr ("On screen:\n%sPrinted:\n%s", texts, output);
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

static char *
checksum_pixels (Driver *self)
{
  Display *display = XOpenDisplay (NULL);
  XWindowAttributes window;
  XImage *image;
  char *checksum;

  XGetWindowAttributes (display, self->window, &window);
  image = XGetImage (display, self->window, 0, 0, window.width, window.height, AllPlanes, ZPixmap);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) image->data,
                                          image->bytes_per_line * image->height);
  XDestroyImage (image);
  XCloseDisplay (display);

  return checksum;
}

static Driver *
driver_new (void)
{
  /* libatspi warns of widgets that go away while it asks about them. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  atspi_init ();

  return g_new0 (Driver, 1);
}

static AtspiAccessible *
wait_for_button (Driver *self, const char *button)
{
  g_autofree char *pattern = g_strconcat ("^", button, "$", NULL);
  Search search = { "button", pattern };
  gint64 start = g_get_monotonic_time ();

  while (!walk_desktop (find_node, &search))
    wait_a_little (self, start, button);

  return search.found;
}

Driver *
driver_launch_on_wayland (const char *args)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "test", NULL);
  Driver *self = driver_new ();

  self->compositor = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "weston",
                                       "--backend=headless-backend.so", "--socket=test", NULL);
  for (guint i = 0; i < PATIENCE / POLL && !g_file_test (socket, G_FILE_TEST_EXISTS); i++)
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
  Driver *self = driver_new ();

  driver_run ("xdotool mousemove 0 0");
  self->process = spawn_program ("", args);

  return wait_for_window (self);
}

Driver *
driver_launch_by_action (const char *app_id, const char *action)
{
  Driver *self = driver_new ();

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
      g_autoptr (GObject) node = G_OBJECT (wait_for_button (self, button));
      g_autofree AtspiRect *box =
          atspi_component_get_extents (ATSPI_COMPONENT (node), ATSPI_COORD_TYPE_WINDOW, NULL);

      if (box != NULL && box->width > 0)
        {
          driver_run ("xdotool mousemove --window %lu %d %d", self->window, box->x + box->width / 2,
                      box->y + box->height / 2);
          return;
        }
    }
}

void
driver_activate (Driver *self, const char *button)
{
  g_autoptr (GObject) node = G_OBJECT (wait_for_button (self, button));

  g_assert_true (atspi_action_do_action (ATSPI_ACTION (node), 0, NULL));
}

void
driver_click (Driver *self, const char *button)
{
  g_usleep (300 * G_TIME_SPAN_MILLISECOND);
  driver_point_at (self, button);
  driver_run ("xdotool click 1");
}

char *
driver_read (Driver *self)
{
  GString *texts = g_string_new (NULL);

  walk_desktop (append_texts, texts);

  return g_string_free (texts, FALSE);
}

gboolean
driver_has (Driver *self, const char *pattern)
{
  g_autofree char *texts = driver_read (self);

  return g_regex_match_simple (pattern, texts, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT);
}

gboolean
driver_has_role (Driver *self, const char *role, const char *name)
{
  Search search = { role, name };
  gboolean found = walk_desktop (find_node, &search);

  g_clear_object (&search.found);

  return found;
}

void
driver_wait_for (Driver *self, const char *pattern)
{
  gint64 start = g_get_monotonic_time ();

  while (!driver_has (self, pattern))
    wait_a_little (self, start, pattern);
}

char *
driver_look (Driver *self)
{
  gint64 start = g_get_monotonic_time ();
  char *last = NULL;

  for (guint n_same = 0; n_same < 10; wait_a_little (self, start, "the window at rest"))
    {
      char *now = checksum_pixels (self);

      n_same = g_strcmp0 (now, last) == 0 ? n_same + 1 : 0;
      g_free (last);
      last = now;
    }

  return last;
}

void
driver_wait_for_look (Driver *self, const char *checksum)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, "the same pixels"))
    {
      g_autofree char *now = driver_look (self);

      if (g_str_equal (now, checksum))
        return;
    }
}
