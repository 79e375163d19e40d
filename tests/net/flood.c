#include "flood.h"

#include <gio/gio.h>
#include <sys/socket.h>

#define N_THREADS 3
#define N_REPEATS 50

typedef struct
{
  Flood *flood;
  GString *text;
  GThread *thread;
} Pest;

struct _Flood
{
  GSocketAddress *server;
  GSocketAddress *source;
  GCancellable *stop;
  int count;
  Pest pests[N_THREADS];
};

static gpointer
pester (gpointer data)
{
  Pest *pest = data;
  Flood *self = pest->flood;

  while (!g_cancellable_is_cancelled (self->stop))
    {
      g_autoptr (GSocket) socket =
          g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
      char buffer[4096];

      /* Closing resets the connection, so that it does not use up the ports. */
      setsockopt (g_socket_get_fd (socket), SOL_SOCKET, SO_LINGER, &(struct linger){ TRUE, 0 },
                  sizeof (struct linger));

      if (!g_socket_bind (socket, self->source, FALSE, NULL) ||
          !g_socket_connect (socket, self->server, self->stop, NULL))
        continue;

      g_atomic_int_inc (&self->count);
      if (pest->text->len > 0)
        {
          g_socket_send (socket, pest->text->str, pest->text->len, self->stop, NULL);
          g_socket_receive (socket, buffer, sizeof buffer, self->stop, NULL);
        }
    }

  return NULL;
}

Flood *
flood_start (const char *address, const char *source)
{
  g_autoptr (GUri) uri = g_uri_parse (address, G_URI_FLAGS_NONE, NULL);
  g_autofree char *request =
      g_strdup_printf ("GET %sstate HTTP/1.1\r\nHost: game\r\n\r\n", g_uri_get_path (uri));
  const char *texts[N_THREADS] = { request, "\x16\x03\x01 junk\r\n", "" };
  Flood *self = g_new0 (Flood, 1);

  self->server = g_inet_socket_address_new_from_string (g_uri_get_host (uri), g_uri_get_port (uri));
  self->source = g_inet_socket_address_new_from_string (source, 0);
  self->stop = g_cancellable_new ();

  for (guint i = 0; i < N_THREADS; i++)
    {
      Pest *pest = &self->pests[i];

      *pest = (Pest){ self, g_string_new (NULL) };
      for (guint j = 0; j < N_REPEATS; j++)
        g_string_append (pest->text, texts[i]);
      pest->thread = g_thread_new ("pest", pester, pest);
    }

  return self;
}

void
flood_stop (Flood *self)
{
  g_cancellable_cancel (self->stop);
  for (guint i = 0; i < N_THREADS; i++)
    {
      g_thread_join (self->pests[i].thread);
      g_string_free (self->pests[i].text, TRUE);
    }

  g_object_unref (self->server);
  g_object_unref (self->source);
  g_object_unref (self->stop);
  g_free (self);
}

guint
flood_count (Flood *self)
{
  return g_atomic_int_get (&self->count);
}
