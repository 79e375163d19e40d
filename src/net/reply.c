#include "net/reply.h"

#include <gio/gio.h>

#define POLICY                                                                                     \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "  \
  "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

/* No part of a request's path is ever used to look up a resource. */
static const struct
{
  const char *name;
  const char *resource;
  const char *type;
} files[] = {
  { "", "/roshambo/page/index.html", "text/html; charset=utf-8" },
  { "page.css", "/roshambo/page/page.css", "text/css; charset=utf-8" },
  { "page.js", "/roshambo/page/page.js", "text/javascript; charset=utf-8" },
  { "rock.svg", "/roshambo/art/rock.svg", "image/svg+xml" },
  { "paper.svg", "/roshambo/art/paper.svg", "image/svg+xml" },
  { "scissors.svg", "/roshambo/art/scissors.svg", "image/svg+xml" },
  { "lizard.svg", "/roshambo/art/lizard.svg", "image/svg+xml" },
  { "spock.svg", "/roshambo/art/spock.svg", "image/svg+xml" },
  { "fist.svg", "/roshambo/art/fist.svg", "image/svg+xml" },
  { "crown.svg", "/roshambo/art/crown.svg", "image/svg+xml" },
};

/* @bytes is taken. */
static RpsReply
make_reply (guint status, GBytes *bytes, const char *type, const char *caching)
{
  gsize size;
  gpointer data = (gpointer) g_bytes_get_data (bytes, &size);
  RpsReply self = { status, MHD_create_response_from_buffer_with_free_callback_cls (
                                size, data, (MHD_ContentReaderFreeCallback) g_bytes_unref, bytes) };

  rps_reply_add_header (&self, MHD_HTTP_HEADER_CONTENT_TYPE, type);
  rps_reply_add_header (&self, MHD_HTTP_HEADER_CACHE_CONTROL, caching);
  rps_reply_add_header (&self, "Content-Security-Policy", POLICY);
  rps_reply_add_header (&self, "X-Content-Type-Options", "nosniff");
  rps_reply_add_header (&self, "Referrer-Policy", "no-referrer");

  return self;
}

RpsReply
rps_reply_bare (guint status)
{
  return (RpsReply){ status, MHD_create_response_from_buffer (0, NULL, MHD_RESPMEM_PERSISTENT) };
}

RpsReply
rps_reply_redirect (const char *path)
{
  RpsReply self = rps_reply_bare (MHD_HTTP_FOUND);

  rps_reply_add_header (&self, MHD_HTTP_HEADER_LOCATION, path);

  return self;
}

RpsReply
rps_reply_file (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    if (g_str_equal (name, files[i].name))
      {
        GBytes *bytes = g_resources_lookup_data (files[i].resource, 0, NULL);

        /* The page itself is asked for every time, so that an ended invitation shows none. */
        if (bytes != NULL)
          return make_reply (MHD_HTTP_OK, bytes, files[i].type,
                             *name == '\0' ? "no-store" : "private, max-age=86400");
      }

  return rps_reply_bare (MHD_HTTP_NOT_FOUND);
}

RpsReply
rps_reply_json (guint status, char *json)
{
  return make_reply (status, g_bytes_new_take (json, strlen (json)), "application/json",
                     "no-store");
}

void
rps_reply_add_header (RpsReply *self, const char *name, const char *value)
{
  MHD_add_response_header (self->response, name, value);
}

enum MHD_Result
rps_reply_send (RpsReply *self, struct MHD_Connection *connection)
{
  enum MHD_Result result = MHD_queue_response (connection, self->status, self->response);

  rps_reply_clear (self);

  return result;
}

void
rps_reply_clear (RpsReply *self)
{
  g_clear_pointer (&self->response, MHD_destroy_response);
  self->status = 0;
}
