#include "handset.h"

#include "wifi.h"

#define TIMEOUT_SECONDS 2
#define MOST_TRIES 40
#define RETRY (100 * G_TIME_SPAN_MILLISECOND)

struct _Handset
{
  char *source;
  const char *name;
  char *ticket;
  JsonNode *state;
  GThread *page;

  GMutex lock; /* for the rest */
  char *address;
  char *cookie;
  gboolean is_closing;
};

/* The value of a header of @reply, or NULL. */
static char *
find_header (const char *reply, const char *name)
{
  const char *line = reply != NULL ? strstr (reply, name) : NULL;

  return line != NULL ? g_strndup (line + strlen (name), strcspn (line + strlen (name), ";\"\r"))
                      : NULL;
}

/* The whole reply, or NULL. */
static char *
ask (Handset *self, const char *path, const char *body)
{
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) source = g_inet_socket_address_new_from_string (self->source, 0);
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autoptr (GSocketAddress) server = NULL;
  g_autofree char *request = NULL;
  g_autoptr (GUri) uri = NULL;
  char part[4096];
  gssize length;

  g_mutex_lock (&self->lock);
  uri = g_uri_parse (self->address, G_URI_FLAGS_NONE, NULL);
  request = g_strdup_printf ("%s %s%s HTTP/1.1\r\nHost: game\r\nConnection: close\r\nCookie: %s\r\n"
                             "Content-Length: %zu\r\n\r\n%s",
                             *body != '\0' ? "POST" : "GET", g_uri_get_path (uri), path,
                             self->cookie != NULL ? self->cookie : "a=b", strlen (body), body);
  g_mutex_unlock (&self->lock);

  server = g_inet_socket_address_new_from_string (g_uri_get_host (uri), g_uri_get_port (uri));
  g_socket_set_timeout (socket, TIMEOUT_SECONDS);
  if (!g_socket_bind (socket, source, FALSE, NULL) ||
      !g_socket_connect (socket, server, NULL, NULL) ||
      g_socket_send (socket, request, strlen (request), NULL, NULL) < 0)
    return NULL;

  while ((length = g_socket_receive (socket, part, sizeof part, NULL, NULL)) > 0)
    g_string_append_len (reply, part, length);

  return length == 0 && reply->len > 0 ? g_strdup (reply->str) : NULL;
}

static gpointer
keep_awake (gpointer data)
{
  Handset *self = data;
  g_autofree char *tag = NULL;

  for (gboolean is_closing = FALSE; !is_closing; g_usleep (RETRY))
    {
      g_autofree char *path = g_strconcat ("state?seen=", tag, NULL);
      g_autofree char *reply = ask (self, path, "");

      g_free (tag);
      tag = find_header (reply, "ETag: \"");
      g_mutex_lock (&self->lock);
      is_closing = self->is_closing;
      g_mutex_unlock (&self->lock);
    }

  return NULL;
}

Handset *
handset_new (guint phone, const char *name)
{
  Handset *self = g_new0 (Handset, 1);

  self->source = wifi_dup_source (phone);
  self->name = name;

  return self;
}

void
handset_free (Handset *self)
{
  g_mutex_lock (&self->lock);
  self->is_closing = TRUE;
  g_mutex_unlock (&self->lock);
  g_thread_join (self->page);

  g_clear_pointer (&self->state, json_node_unref);
  g_free (self->source);
  g_free (self->ticket);
  g_free (self->address);
  g_free (self->cookie);
  g_free (self);
}

void
handset_open (Handset *self, const char *address)
{
  g_free (self->ticket);
  self->ticket = g_uuid_string_random ();

  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->cookie, g_free);
  if (address != NULL)
    {
      g_free (self->address);
      self->address = g_strdup (address);
    }
  g_mutex_unlock (&self->lock);

  if (self->page == NULL)
    self->page = g_thread_new (self->name, keep_awake, self);
}

gboolean
handset_try_to_join (Handset *self)
{
  g_autofree char *body =
      g_strdup_printf ("{\"name\": \"%s\", \"ticket\": \"%s\"}", self->name, self->ticket);
  g_autofree char *reply = ask (self, "join", body);

  if (reply == NULL)
    return FALSE;

  /* Nobody ever has to take another name. */
  g_assert_true (g_str_has_prefix (reply, "HTTP/1.1 204"));
  g_mutex_lock (&self->lock);
  self->cookie = find_header (reply, "Set-Cookie: ");
  g_mutex_unlock (&self->lock);

  return TRUE;
}

void
handset_try_to_throw (Handset *self, gint64 turn, const char *throw)
{
  g_autofree char *body = g_strdup_printf ("{\"turn\": %d, \"throw\": \"%s\"}", (int) turn, throw);

  g_free (ask (self, "throw", body));
}

void
handset_join (Handset *self)
{
  for (guint n_tries = 0; !handset_try_to_join (self); n_tries++)
    g_assert_cmpuint (n_tries, <, MOST_TRIES);
}

void
handset_set_watching (Handset *self, gboolean watching)
{
  while (json_object_has_member (handset_look (self), "watching") != watching)
    g_free (ask (self, "me", watching ? "{\"watching\": true}" : "{\"watching\": false}"));
}

JsonObject *
handset_look (Handset *self)
{
  g_autofree char *reply = NULL;

  for (guint n_tries = 0; (reply = ask (self, "state", "")) == NULL; n_tries++)
    g_assert_cmpuint (n_tries, <, MOST_TRIES);

  g_assert_true (g_str_has_prefix (reply, "HTTP/1.1 200"));
  g_clear_pointer (&self->state, json_node_unref);
  self->state = json_from_string (strstr (reply, "\r\n\r\n"), NULL);
  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (self->state), "name"), ==,
                   self->name);

  return json_node_get_object (self->state);
}
