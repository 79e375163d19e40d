#include "client.h"

#include <stdlib.h>

#define TIMEOUT_MS 40000

struct _Client
{
  GUri *address;
  char *source;
  GString *headers;
  char *cookie;
  char *tag;

  GSocket *socket; /* NULL while there is no connection */
  GString *input;  /* what has come of the next reply */
  char *reply;
  JsonNode *json;

  GSourceOnceFunc on_reply;
  gpointer data;
};

static char *
find_header (const char *reply, const char *name)
{
  g_autofree char *start = g_strdup_printf ("\r\n%s: ", name);
  const char *value = strstr (reply, start);

  if (value == NULL || value > strstr (reply, "\r\n\r\n"))
    return NULL;

  value += strlen (start);

  return g_strndup (value, strcspn (value, "\r"));
}

/* Of the first reply in the input, or 0 if that is not whole yet. */
static gsize
measure_reply (Client *self)
{
  const char *gap = strstr (self->input->str, "\r\n\r\n");
  g_autofree char *length = NULL;
  gsize size;

  if (gap == NULL)
    return 0;

  length = find_header (self->input->str, "Content-Length");
  size = gap + 4 - self->input->str + (length != NULL ? strtoul (length, NULL, 10) : 0);

  return size <= self->input->len ? size : 0;
}

static void
connect_socket (Client *self)
{
  g_autoptr (GSocketAddress) server = g_inet_socket_address_new_from_string (
      g_uri_get_host (self->address), g_uri_get_port (self->address));

  g_string_truncate (self->input, 0);
  self->socket = g_socket_new (g_socket_address_get_family (server), G_SOCKET_TYPE_STREAM, 0, NULL);
  g_assert_nonnull (self->socket);

  if (self->source != NULL)
    {
      g_autoptr (GSocketAddress) source = g_inet_socket_address_new_from_string (self->source, 0);

      g_assert_true (g_socket_bind (self->socket, source, FALSE, NULL));
    }

  if (g_socket_connect (self->socket, server, NULL, NULL))
    g_socket_set_blocking (self->socket, FALSE);
  else
    g_clear_object (&self->socket);
}

static void
receive (Client *self)
{
  while (self->socket != NULL)
    {
      g_autoptr (GError) error = NULL;
      char buffer[4096];
      gssize size = g_socket_receive (self->socket, buffer, sizeof buffer, NULL, &error);

      if (size > 0)
        g_string_append_len (self->input, buffer, size);
      else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        break;
      else
        g_clear_object (&self->socket);
    }
}

static gboolean
on_ready (GSocket *socket, GIOCondition condition, gpointer data)
{
  *(gboolean *) data = TRUE;

  return G_SOURCE_REMOVE;
}

static void
give_up (gpointer data)
{
  g_error ("The server is silent");
}

static void
wait_for_socket (Client *self, GIOCondition condition)
{
  g_autoptr (GSource) source = g_socket_create_source (self->socket, condition, NULL);
  guint timeout = g_timeout_add_once (TIMEOUT_MS, give_up, NULL);
  gboolean is_ready = FALSE;

  g_source_set_callback (source, G_SOURCE_FUNC (on_ready), &is_ready, NULL);
  g_source_attach (source, NULL);
  while (!is_ready)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (timeout);
}

static void
keep_header (Client *self, const char *name, char **value)
{
  char *header = client_dup_header (self, name);

  if (header == NULL)
    return;

  header[strcspn (header, ";")] = '\0';
  g_free (*value);
  *value = header;
}

Client *
client_new (const char *address)
{
  return client_new_from (address, NULL);
}

Client *
client_new_from (const char *address, const char *source)
{
  Client *self = g_new0 (Client, 1);

  self->address = g_uri_parse (address, G_URI_FLAGS_NONE, NULL);
  g_assert_nonnull (self->address);
  self->source = g_strdup (source);
  self->headers = g_string_new (NULL);
  self->input = g_string_new (NULL);

  return self;
}

Client *
client_new_tab (Client *other)
{
  g_autofree char *address = g_uri_to_string (other->address);
  Client *self = client_new_from (address, other->source);

  g_string_assign (self->headers, other->headers->str);
  self->cookie = g_strdup (other->cookie);
  self->tag = g_strdup (other->tag);

  return self;
}

void
client_free (Client *self)
{
  g_uri_unref (self->address);
  g_free (self->source);
  g_string_free (self->headers, TRUE);
  g_free (self->cookie);
  g_free (self->tag);
  g_clear_object (&self->socket);
  g_string_free (self->input, TRUE);
  g_free (self->reply);
  g_clear_pointer (&self->json, json_node_unref);
  g_free (self);
}

void
client_add_header (Client *self, const char *line)
{
  g_string_append_printf (self->headers, "%s\r\n", line);
}

guint
client_get (Client *self, const char *path)
{
  return client_post (self, path, NULL);
}

guint
client_post (Client *self, const char *path, const char *body)
{
  client_begin (self, path, body);

  return client_wait (self);
}

guint
client_join (Client *self, const char *name)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), name);
  g_autofree char *string = json_to_string (node, FALSE);
  g_autofree char *body = g_strdup_printf ("{\"name\": %s}", string);

  return client_post (self, "join", body);
}

void
client_begin (Client *self, const char *path, const char *body)
{
  g_autoptr (GString) request = g_string_new (NULL);

  g_string_printf (request, "%s %s%s HTTP/1.1\r\nHost: game\r\n%s", body != NULL ? "POST" : "GET",
                   *path == '/' ? "" : g_uri_get_path (self->address), path, self->headers->str);
  if (self->cookie != NULL)
    g_string_append_printf (request, "Cookie: %s\r\n", self->cookie);
  if (body != NULL)
    g_string_append_printf (request, "Content-Length: %zu\r\n\r\n%s", strlen (body), body);
  else
    g_string_append (request, "\r\n");

  /* The server may have closed the connection while it was idle. */
  receive (self);
  client_send (self, request->str, request->len);
}

void
client_begin_poll (Client *self)
{
  g_autofree char *tag = g_uri_escape_string (self->tag != NULL ? self->tag : "", NULL, FALSE);
  g_autofree char *path = g_strconcat ("state?seen=", tag, NULL);

  client_begin (self, path, NULL);
}

void
client_send (Client *self, const char *bytes, gssize length)
{
  const char *end = bytes + (length < 0 ? (gssize) strlen (bytes) : length);

  if (self->socket == NULL)
    connect_socket (self);

  while (self->socket != NULL && bytes < end)
    {
      g_autoptr (GError) error = NULL;
      gssize size = g_socket_send (self->socket, bytes, end - bytes, NULL, &error);

      if (size >= 0)
        bytes += size;
      else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        wait_for_socket (self, G_IO_OUT);
      else
        break;
    }
}

gboolean
client_has_reply (Client *self)
{
  receive (self);

  return self->socket == NULL || measure_reply (self) > 0;
}

guint
client_wait (Client *self)
{
  g_autofree char *connection = NULL;
  gsize size;

  while (!client_has_reply (self))
    wait_for_socket (self, G_IO_IN);

  size = measure_reply (self);
  g_clear_pointer (&self->json, json_node_unref);
  g_free (self->reply);
  self->reply = g_strndup (self->input->str, size);
  g_string_erase (self->input, 0, size);
  if (size == 0)
    return 0;

  keep_header (self, "Set-Cookie", &self->cookie);
  keep_header (self, "ETag", &self->tag);
  connection = client_dup_header (self, "Connection");
  if (g_strcmp0 (connection, "close") == 0)
    g_clear_object (&self->socket);

  return strtoul (self->reply + strlen ("HTTP/1.1 "), NULL, 10);
}

static gboolean
on_input (GSocket *socket, GIOCondition condition, gpointer data)
{
  Client *self = data;

  if (!client_has_reply (self))
    return G_SOURCE_CONTINUE;

  self->on_reply (self->data);

  return G_SOURCE_REMOVE;
}

void
client_call_on_reply (Client *self, GSourceOnceFunc function, gpointer data)
{
  g_autoptr (GSource) source = g_socket_create_source (self->socket, G_IO_IN, NULL);

  self->on_reply = function;
  self->data = data;
  g_source_set_callback (source, G_SOURCE_FUNC (on_input), self, NULL);
  g_source_attach (source, NULL);
}

const char *
client_get_reply (Client *self)
{
  return self->reply;
}

const char *
client_get_body (Client *self)
{
  const char *gap = strstr (self->reply, "\r\n\r\n");

  g_assert_nonnull (gap);

  return gap + 4;
}

JsonObject *
client_get_json (Client *self)
{
  if (self->json == NULL)
    self->json = json_from_string (client_get_body (self), NULL);
  g_assert_nonnull (self->json);

  return json_node_get_object (self->json);
}

char *
client_dup_header (Client *self, const char *name)
{
  return find_header (self->reply, name);
}
