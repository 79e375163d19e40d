#include "phone.h"

#define TIMEOUT (30 * G_TIME_SPAN_SECOND)
#define POLL (40 * G_TIME_SPAN_MILLISECOND)

/* Without the isolates around names. */
#define VISIBLE_TEXT                                                                               \
  "[...document.querySelectorAll('header, #notice, main, section, [role=img], [role=status]')]"    \
  "  .filter(each => each.getClientRects().length)"                                                \
  "  .map(each => each.getAttribute('aria-label') ?? each.innerText)"                              \
  "  .join('\\n').replace(/[\\u2068\\u2069]/g, '')"

#define FIND_CONTROLS                                                                              \
  "return [...document.querySelectorAll('button, input')]"                                         \
  "  .filter(each => each.getClientRects().length && !each.disabled)"

#define CLICK "{'type': 'pointerDown', 'button': 0}, {'type': 'pointerUp', 'button': 0}"

struct _Phone
{
  WebDriver *browser;
  BrowserSettings settings;
  gboolean is_open;
};

static Phone phones[4];
static char *address;

int
phone_run_tests (void)
{
  int status = g_test_run ();

  for (guint i = 0; i < G_N_ELEMENTS (phones); i++)
    g_clear_pointer (&phones[i].browser, web_driver_free);
  g_clear_pointer (&address, g_free);

  return status;
}

Driver *
phone_invite (const char *args)
{
  g_autofree char *all_args = g_strconcat ("--invite --listen 127.0.0.1 ", args, NULL);
  Driver *game = driver_launch (all_args);

  g_free (address);
  address = driver_read_line (game);
  g_assert_true (g_str_has_prefix (address, "http://127.0.0.1:"));

  return game;
}

static void
go_to (Phone *self, const char *url)
{
  web_driver_post (self->browser, "/url", "{'url': '%s'}", url);
}

void
phone_scan (Phone *self, const char *url)
{
  g_free (address);
  address = g_strdup (url);
  if (self != NULL)
    go_to (self, address);
}

/* A token is good for one invitation, so what an earlier test has left does no harm. */
Phone *
phone_open (BrowserSettings settings)
{
  Phone *self = phones;

  while (self->browser != NULL && (self->is_open || self->settings != settings))
    g_assert_true (++self < phones + G_N_ELEMENTS (phones));

  if (self->browser == NULL)
    *self = (Phone){ browser_new (settings), settings };
  self->is_open = TRUE;
  go_to (self, address);

  return self;
}

Phone *
phone_join (Driver *game, const char *name)
{
  Phone *self = phone_open (BROWSER_PLAIN);
  g_autofree char *pattern = g_strdup_printf ("Remove \\Q%s\\E$", name);

  phone_type (self, "Name", name);
  phone_tap (self, "Join");
  driver_wait_for (game, pattern);

  return self;
}

void
phone_close (Phone *self)
{
  phone_evaluate (self, "localStorage.clear()");
  go_to (self, "about:blank");
  browser_assert_no_errors (self->browser);
  self->is_open = FALSE;
}

static void
wait_a_little (Phone *self, gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > TIMEOUT)
    {
      g_printerr ("On the page:\n%s\n", phone_evaluate (self, VISIBLE_TEXT));
      browser_assert_no_errors (self->browser);
      g_error ("Never saw “%s”", what);
    }

  g_usleep (POLL);
}

static JsonNode *
wait_for_control (Phone *self, const char *name)
{
  for (gint64 start = g_get_monotonic_time ();; wait_a_little (self, start, name))
    {
      g_autoptr (JsonArray) controls =
          json_node_dup_array (web_driver_run (self->browser, FIND_CONTROLS));

      for (guint i = 0; i < json_array_get_length (controls); i++)
        {
          JsonNode *control = json_array_get_element (controls, i);
          g_autofree char *path = web_driver_element_path (control, "computedlabel");

          if (g_strcmp0 (json_node_get_string (web_driver_get (self->browser, path)), name) == 0)
            return json_node_copy (control);
        }
    }
}

void
phone_tap (Phone *self, const char *button)
{
  g_autoptr (JsonNode) control = wait_for_control (self, button);
  g_autofree char *path = web_driver_element_path (control, "click");

  web_driver_post (self->browser, path, "{}");
}

void
phone_tap_twice (Phone *self, const char *button)
{
  g_autoptr (JsonNode) control = wait_for_control (self, button);
  g_autofree char *origin = json_to_string (control, FALSE);

  web_driver_post (self->browser, "/actions",
                   "{'actions': [{'type': 'pointer', 'id': 'finger', 'actions': ["
                   "  {'type': 'pointerMove', 'origin': %s, 'x': 0, 'y': 0}, " CLICK ", " CLICK
                   "]}]}",
                   origin);
}

void
phone_type (Phone *self, const char *box, const char *text)
{
  g_autoptr (JsonNode) control = wait_for_control (self, box);
  g_autofree char *path = web_driver_element_path (control, "value");
  g_autofree char *quoted = web_driver_quote (text);

  web_driver_post (self->browser, path, "{'text': %s}", quoted);
}

void
phone_press (Phone *self, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    web_driver_post (self->browser, "/actions",
                     "{'actions': [{'type': 'key', 'id': 'keyboard', 'actions': ["
                     "  {'type': 'keyDown', 'value': '%c'}, {'type': 'keyUp', 'value': '%c'}]}]}",
                     *key, *key);
}

void
phone_reload (Phone *self)
{
  web_driver_post (self->browser, "/refresh", "{}");
}

static void
switch_to (Phone *self, const char *tab)
{
  web_driver_post (self->browser, "/window", "{'handle': '%s'}", tab);
}

void
phone_open_tab (Phone *self)
{
  JsonNode *tab = web_driver_post (self->browser, "/window/new", "{'type': 'tab'}");

  switch_to (self, json_object_get_string_member (json_node_get_object (tab), "handle"));
  go_to (self, address);
}

void
phone_close_tab (Phone *self)
{
  JsonNode *tabs = web_driver_delete (self->browser, "/window");

  switch_to (self, json_array_get_string_element (json_node_get_array (tabs), 0));
}

void
phone_wait_for (Phone *self, const char *pattern)
{
  gint64 start = g_get_monotonic_time ();

  while (!g_regex_match_simple (pattern, phone_evaluate (self, VISIBLE_TEXT), G_REGEX_MULTILINE,
                                G_REGEX_MATCH_DEFAULT))
    wait_a_little (self, start, pattern);
}

void
phone_wait_for_button (Phone *self, const char *button)
{
  json_node_unref (wait_for_control (self, button));
}

void
phone_wait_until (Phone *self, const char *condition)
{
  g_autofree char *expression = g_strdup_printf ("Boolean(%s)", condition);
  gint64 start = g_get_monotonic_time ();

  while (!g_str_equal (phone_evaluate (self, expression), "true"))
    wait_a_little (self, start, condition);
}

const char *
phone_evaluate (Phone *self, const char *expression)
{
  g_autofree char *script = g_strdup_printf ("return Promise.resolve(%s).then(String)", expression);

  return json_node_get_string (web_driver_run (self->browser, script));
}

char *
phone_look (Phone *self)
{
  phone_evaluate (self, "Promise.allSettled(document.getAnimations().map(each => each.finished))");

  /* WebKit keeps an animation's last picture for a frame, and its edges differ a little. */
  for (guint i = 0; i < 3; i++)
    phone_evaluate (self, "new Promise(requestAnimationFrame)");

  return json_node_dup_string (web_driver_get (self->browser, "/screenshot"));
}

void
phone_assert_fits (Phone *self)
{
  g_assert_cmpstr (phone_evaluate (self, "(page => [page.scrollWidth - page.clientWidth,"
                                         "          page.scrollHeight - page.clientHeight])"
                                         "(document.documentElement)"),
                   ==, "0,0");
  phone_evaluate (self, "Promise.all([...document.images].map(each => each.decode()))");
}
