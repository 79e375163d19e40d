#include "net/exchange.h"

#include "core/faces.h"
#include "net/body.h"

#define COOKIE "guest"
#define COOKIE_SECONDS (24 * 60 * 60)

#define KEEP "private, max-age=86400"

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
  { "dom.js", "/roshambo/page/dom.js", "text/javascript; charset=utf-8" },
  { "guest.js", "/roshambo/page/guest.js", "text/javascript; charset=utf-8" },
  { "link.js", "/roshambo/page/link.js", "text/javascript; charset=utf-8" },
  { "page.js", "/roshambo/page/page.js", "text/javascript; charset=utf-8" },
  { "room.js", "/roshambo/page/room.js", "text/javascript; charset=utf-8" },
  { "rock.svg", "/roshambo/art/rock.svg", "image/svg+xml" },
  { "paper.svg", "/roshambo/art/paper.svg", "image/svg+xml" },
  { "scissors.svg", "/roshambo/art/scissors.svg", "image/svg+xml" },
  { "lizard.svg", "/roshambo/art/lizard.svg", "image/svg+xml" },
  { "spock.svg", "/roshambo/art/spock.svg", "image/svg+xml" },
  { "fist.svg", "/roshambo/art/fist.svg", "image/svg+xml" },
  { "crown.svg", "/roshambo/art/crown.svg", "image/svg+xml" },
  { "burst.svg", "/roshambo/art/burst.svg", "image/svg+xml" },
  { "cup.svg", "/roshambo/art/cup.svg", "image/svg+xml" },
  { "straws.svg", "/roshambo/art/straws.svg", "image/svg+xml" },
  { "queue.svg", "/roshambo/art/queue.svg", "image/svg+xml" },
  { "phones.svg", "/roshambo/art/phones.svg", "image/svg+xml" },
  { "random.svg", "/roshambo/art/faces/random.svg", "image/svg+xml" },
};

static const char *const routes[RPS_N_ROUTES] = {
  [RPS_ROUTE_WORDS] = "words", [RPS_ROUTE_STATE] = "state",   [RPS_ROUTE_JOIN] = "join",
  [RPS_ROUTE_THROW] = "throw", [RPS_ROUTE_CALL] = "call",     [RPS_ROUTE_ME] = "me",
  [RPS_ROUTE_LEAVE] = "leave", [RPS_ROUTE_REMOTE] = "remote",
};

static void
add_header (RpsExchange *self, const char *name, const char *value)
{
  MHD_add_response_header (self->response, name, value);
}

/* @bytes is taken. No header tells the time, so replies that say the same are the same bytes. */
static void
set_reply (RpsExchange *self, guint status, GBytes *bytes, const char *type, const char *caching)
{
  gsize size;
  gpointer data = (gpointer) g_bytes_get_data (bytes, &size);

  self->status = status;
  self->response = MHD_create_response_from_buffer_with_free_callback_cls (
      size, data, (MHD_ContentReaderFreeCallback) g_bytes_unref, bytes);

  add_header (self, MHD_HTTP_HEADER_CONTENT_TYPE, type);
  add_header (self, MHD_HTTP_HEADER_CACHE_CONTROL, caching);
  add_header (self, "Content-Security-Policy", POLICY);
  add_header (self, "X-Content-Type-Options", "nosniff");
  add_header (self, "Referrer-Policy", "no-referrer");
}

/* NULL unless @name is like "face-12-waiting.svg". */
static GBytes *
draw_face (const char *name)
{
  g_auto (GStrv) parts = g_strsplit_set (name, "-.", 4);
  g_autoptr (GBytes) sheet = g_resources_lookup_data ("/roshambo/art/people.svg", 0, NULL);
  guint64 face;

  if (sheet == NULL || g_strv_length (parts) != 4 || !g_str_equal (parts[0], "face") ||
      !g_ascii_string_to_unsigned (parts[1], 10, 1, RPS_N_FACES, &face, NULL) ||
      !g_strv_contains (rps_faces_get_moods (), parts[2]) || !g_str_equal (parts[3], "svg"))
    return NULL;

  return g_string_free_to_bytes (rps_faces_draw (g_bytes_get_data (sheet, NULL), face, parts[2]));
}

/* @name is below the address. Returns the status. */
static guint
reply_with_file (RpsExchange *self, const char *name)
{
  GBytes *face = draw_face (name);

  if (face != NULL)
    set_reply (self, MHD_HTTP_OK, face, "image/svg+xml", KEEP);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    if (g_str_equal (name, files[i].name))
      {
        GBytes *bytes = g_resources_lookup_data (files[i].resource, 0, NULL);

        /* The page itself is asked for every time, so that an ended invitation shows none. */
        if (bytes != NULL)
          set_reply (self, MHD_HTTP_OK, bytes, files[i].type, *name == '\0' ? "no-store" : KEEP);
      }

  return self->response != NULL ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND;
}

/* It is "" if it is missing, or is not text. */
static const char *
look_up (RpsExchange *self, enum MHD_ValueKind kind, const char *name)
{
  const char *value = MHD_lookup_connection_value (self->connection, kind, name);

  return value != NULL && g_utf8_validate (value, -1, NULL) ? value : "";
}

static void
read_token (RpsExchange *self)
{
  self->query.guest = rps_gate_find_guest (self->gate, look_up (self, MHD_COOKIE_KIND, COOKIE),
                                           &self->query.parting);
}

static gboolean
find_route (const char *name, RpsRoute *route)
{
  for (*route = 0; *route < RPS_N_ROUTES; (*route)++)
    if (g_str_equal (name, routes[*route]))
      return TRUE;

  return FALSE;
}

/* The status, if the head is enough to give one, or else 0. */
static guint
read_head (RpsExchange *self, const char *method, const char *path)
{
  const char *root = rps_gate_get_root (self->gate);
  const char *rest = rps_gate_open (self->gate, path);
  const char *length = look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
  gboolean is_query, is_post;

  /* This comes first, so that it also limits guesses at the secret. */
  if (!rps_gate_take_request (self->gate, self->peer, self->query.guest))
    return MHD_HTTP_TOO_MANY_REQUESTS;

  if (rest == NULL || (*rest != '\0' && *rest != '/'))
    return MHD_HTTP_NOT_FOUND;

  /* The page's links need the slash, and its cookie needs the secret in small letters. */
  if (strlen (rest) <= 1 && !g_str_equal (path, root))
    return MHD_HTTP_FOUND;

  if (*look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_TRANSFER_ENCODING) != '\0')
    return MHD_HTTP_LENGTH_REQUIRED;

  if (g_ascii_strtoull (length, NULL, 10) > RPS_BODY_MAX_BYTES)
    return MHD_HTTP_CONTENT_TOO_LARGE;

  is_query = find_route (rest + 1, &self->query.route);
  is_post = is_query && rps_route_is_posted (self->query.route);
  if (!g_str_equal (method, is_post ? MHD_HTTP_METHOD_POST : MHD_HTTP_METHOD_GET))
    return MHD_HTTP_METHOD_NOT_ALLOWED;

  return is_query ? 0 : reply_with_file (self, rest + 1);
}

/* Makes no reply of a state that the guest has seen. */
static void
reply_with_json (RpsExchange *self, guint status, JsonObject *body)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), body);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *tag = NULL;
  gsize length = strlen (json);

  if (self->query.route == RPS_ROUTE_STATE && status == MHD_HTTP_OK)
    {
      g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, json, length);
      const char *seen = look_up (self, MHD_GET_ARGUMENT_KIND, "seen");

      tag = g_strdup_printf ("\"%s\"", sum);
      if (self->query.guest != 0 && (g_str_equal (seen, tag) || g_str_equal (seen, sum)))
        return;
    }

  set_reply (self, status, g_bytes_new_take (g_steal_pointer (&json), length), "application/json",
             "no-store");
  if (tag != NULL)
    add_header (self, MHD_HTTP_HEADER_ETAG, tag);
}

static void
give_token (RpsExchange *self, guint guest)
{
  g_autofree char *cookie =
      g_strdup_printf (COOKIE "=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Strict",
                       rps_gate_issue (self->gate, guest, self->peer),
                       rps_gate_get_root (self->gate), COOKIE_SECONDS);

  add_header (self, MHD_HTTP_HEADER_SET_COOKIE, cookie);
}

RpsExchange *
rps_exchange_new (struct MHD_Connection *connection,
                  RpsPeer *peer,
                  RpsGate *gate,
                  const char *method,
                  const char *path)
{
  RpsExchange *self = g_new0 (RpsExchange, 1);
  guint status;

  self->connection = connection;
  self->peer = peer;
  self->gate = gate;
  self->text = g_string_new (NULL);
  read_token (self);
  self->query.is_own = rps_peer_is_own (peer);
  self->query.languages = look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_ACCEPT_LANGUAGE);

  status = read_head (self, method, path);
  if (status != 0 && self->response == NULL)
    rps_exchange_set_status (self, status);
  if (status == MHD_HTTP_FOUND)
    add_header (self, MHD_HTTP_HEADER_LOCATION, rps_gate_get_root (gate));

  return self;
}

void
rps_exchange_free (RpsExchange *self)
{
  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->query.body, json_object_unref);
  g_clear_pointer (&self->response, MHD_destroy_response);
  g_free (self);
}

gboolean
rps_exchange_append (RpsExchange *self, const char *data, gsize size)
{
  if (size > RPS_BODY_MAX_BYTES - self->text->len)
    return FALSE;

  g_string_append_len (self->text, data, size);

  return TRUE;
}

void
rps_exchange_finish (RpsExchange *self)
{
  /* They may have been forgotten while the body came. */
  read_token (self);

  if (!rps_route_is_posted (self->query.route))
    return;

  self->query.body = rps_body_parse (self->text->str, self->text->len);
  if (self->query.body == NULL)
    rps_exchange_set_status (self, MHD_HTTP_BAD_REQUEST);
}

void
rps_exchange_take_answer (RpsExchange *self, RpsAnswer answer)
{
  g_autoptr (JsonObject) body = answer.body;

  if (body != NULL)
    reply_with_json (self, answer.status, body);
  else
    rps_exchange_set_status (self, answer.status);

  if (answer.joined != 0)
    give_token (self, answer.joined);
}

void
rps_exchange_set_status (RpsExchange *self, guint status)
{
  self->status = status;
  self->response = MHD_create_response_from_buffer (0, NULL, MHD_RESPMEM_PERSISTENT);
}

enum MHD_Result
rps_exchange_send (RpsExchange *self)
{
  enum MHD_Result result = MHD_queue_response (self->connection, self->status, self->response);

  g_clear_pointer (&self->response, MHD_destroy_response);
  self->status = 0;

  return result;
}
