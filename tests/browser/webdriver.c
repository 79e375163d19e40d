#include "webdriver.h"

#include <signal.h>

#include "play/child.h"

#define ELEMENT_KEY "element-6066-11e4-a52e-4f735466cecf"
#define START_TIMEOUT (60 * G_TIME_SPAN_SECOND)
#define POLL (25 * G_TIME_SPAN_MILLISECOND)

struct _WebDriver
{
  GSubprocess *process;
  char *address; /* the driver's, and then the session's */
  JsonNode *reply;
};

/* NULL if nothing answers. */
static char *
fetch (WebDriver *self, const char *method, const char *path, const char *body)
{
  g_autofree char *url = g_strconcat (self->address, path, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) curl = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "curl", "--disable", "--silent", "--noproxy", "*",
      "--max-time", "90", "--request", method, url, body != NULL ? "--json" : NULL, body, NULL);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (curl, NULL, NULL, &text, NULL, NULL));

  return g_subprocess_get_successful (curl) ? g_steal_pointer (&text) : NULL;
}

static JsonNode *
send_command (WebDriver *self, const char *method, const char *path, const char *body)
{
  g_autofree char *text = fetch (self, method, path, body);
  JsonNode *value;

  g_clear_pointer (&self->reply, json_node_unref);
  self->reply = text != NULL ? json_from_string (text, NULL) : NULL;
  if (self->reply == NULL)
    g_error ("No reply to %s %s", method, path);

  value = json_object_get_member (json_node_get_object (self->reply), "value");
  if (JSON_NODE_HOLDS_OBJECT (value) &&
      json_object_has_member (json_node_get_object (value), "error"))
    g_error ("%s %s %s failed: %s", method, path, body != NULL ? body : "", text);

  return value;
}

static guint16
find_free_port (void)
{
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  g_assert_true (g_socket_listener_add_address (listener, any, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &bound, NULL));

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

static void
wait_until_ready (WebDriver *self)
{
  for (gint64 start = g_get_monotonic_time ();; g_usleep (POLL))
    {
      g_autofree char *status = fetch (self, "GET", "status", NULL);

      if (status != NULL)
        return;
      g_assert_cmpint (g_get_monotonic_time () - start, <, START_TIMEOUT);
    }
}

WebDriver *
web_driver_new (GSubprocessLauncher *launcher, const char *program, const char *capabilities)
{
  WebDriver *self = g_new0 (WebDriver, 1);
  guint16 port = find_free_port ();
  g_autofree char *option = g_strdup_printf ("--port=%u", port);
  g_autofree char *root = g_strdup_printf ("http://127.0.0.1:%u/", port);
  g_autoptr (GError) error = NULL;
  JsonObject *session;

  child_end_with_test (launcher, SIGTERM);
  self->process = g_subprocess_launcher_spawn (launcher, &error, program, option, NULL);
  g_assert_no_error (error);

  self->address = root;
  wait_until_ready (self);
  session = json_node_get_object (
      web_driver_post (self, "session", "{'capabilities': {'alwaysMatch': %s}}", capabilities));
  self->address =
      g_strconcat (root, "session/", json_object_get_string_member (session, "sessionId"), NULL);

  return self;
}

void
web_driver_free (WebDriver *self)
{
  web_driver_delete (self, "");
  g_subprocess_send_signal (self->process, SIGTERM);
  g_subprocess_wait (self->process, NULL, NULL);

  g_object_unref (self->process);
  json_node_unref (self->reply);
  g_free (self->address);
  g_free (self);
}

JsonNode *
web_driver_get (WebDriver *self, const char *path)
{
  return send_command (self, "GET", path, NULL);
}

JsonNode *
web_driver_delete (WebDriver *self, const char *path)
{
  return send_command (self, "DELETE", path, NULL);
}

JsonNode *
web_driver_post (WebDriver *self, const char *path, const char *format, ...)
{
  g_autofree char *body = NULL;
  va_list args;

  va_start (args, format);
  body = g_strdup_vprintf (format, args);
  va_end (args);

  return send_command (self, "POST", path, g_strdelimit (body, "'", '"'));
}

JsonNode *
web_driver_run (WebDriver *self, const char *script)
{
  g_autofree char *quoted = web_driver_quote (script);

  return web_driver_post (self, "/execute/sync", "{'script': %s, 'args': []}", quoted);
}

char *
web_driver_quote (const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *json = json_to_string (node, FALSE);
  GString *quoted = g_string_new (json);

  g_string_replace (quoted, "'", "\\u0027", 0);

  return g_string_free (quoted, FALSE);
}

char *
web_driver_element_path (JsonNode *element, const char *command)
{
  const char *id = json_object_get_string_member (json_node_get_object (element), ELEMENT_KEY);

  return g_strconcat ("/element/", id, "/", command, NULL);
}
