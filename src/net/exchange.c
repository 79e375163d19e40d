#include "net/exchange.h"

#include "net/body.h"

#define COOKIE "guest"
#define COOKIE_SECONDS (24 * 60 * 60)

static const struct
{
  const char *name;
  gboolean is_post;
} routes[RPS_N_ROUTES] = {
  [RPS_ROUTE_WORDS] = { "words", FALSE }, [RPS_ROUTE_STATE] = { "state", FALSE },
  [RPS_ROUTE_JOIN] = { "join", TRUE },    [RPS_ROUTE_THROW] = { "throw", TRUE },
  [RPS_ROUTE_CALL] = { "call", TRUE },
};

/* It is "" if it is missing, or is not text. */
static const char *
look_up (RpsExchange *self, enum MHD_ValueKind kind, const char *name)
{
  const char *value = MHD_lookup_connection_value (self->connection, kind, name);

  return value != NULL && g_utf8_validate (value, -1, NULL) ? value : "";
}

static gboolean
find_route (const char *name, RpsRoute *route)
{
  for (*route = 0; *route < RPS_N_ROUTES; (*route)++)
    if (g_str_equal (name, routes[*route].name))
      return TRUE;

  return FALSE;
}

static gboolean
take_request (RpsExchange *self, RpsKeys *keys)
{
  return self->query.guest != 0 ? rps_keys_take_request (keys, self->query.guest)
                                : rps_peer_take_request (self->peer);
}

/* The reply, if the head is enough to give one. */
static RpsReply
read_head (RpsExchange *self, RpsKeys *keys, const char *method, const char *path)
{
  const char *root = rps_keys_get_root (keys);
  const char *rest = rps_keys_open (keys, path);
  const char *length = look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
  gboolean is_query, is_post;

  /* This comes first, so that it also limits guesses at the secret. */
  if (!take_request (self, keys))
    return rps_reply_bare (MHD_HTTP_TOO_MANY_REQUESTS);

  if (rest == NULL || (*rest != '\0' && *rest != '/'))
    return rps_reply_bare (MHD_HTTP_NOT_FOUND);

  /* The page's links need the slash, and its cookie needs the secret in small letters. */
  if (strlen (rest) <= 1 && !g_str_equal (path, root))
    return rps_reply_redirect (root);

  if (*look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_TRANSFER_ENCODING) != '\0')
    return rps_reply_bare (MHD_HTTP_LENGTH_REQUIRED);

  if (g_ascii_strtoull (length, NULL, 10) > RPS_BODY_MAX_BYTES)
    return rps_reply_bare (MHD_HTTP_CONTENT_TOO_LARGE);

  is_query = find_route (rest + 1, &self->query.route);
  is_post = is_query && routes[self->query.route].is_post;
  if (!g_str_equal (method, is_post ? MHD_HTTP_METHOD_POST : MHD_HTTP_METHOD_GET))
    return rps_reply_bare (MHD_HTTP_METHOD_NOT_ALLOWED);

  return is_query ? (RpsReply){ 0 } : rps_reply_file (rest + 1);
}

static char *
write_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

/* @json is taken. */
static void
take_state (RpsExchange *self, char *json)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, json, -1);
  g_autofree char *tag = g_strdup_printf ("\"%s\"", sum);
  const char *seen = look_up (self, MHD_GET_ARGUMENT_KIND, "seen");

  if (self->query.guest != 0 && (g_str_equal (seen, tag) || g_str_equal (seen, sum)))
    {
      g_free (json);
      return;
    }

  self->reply = rps_reply_json (MHD_HTTP_OK, json);
  rps_reply_add_header (&self->reply, MHD_HTTP_HEADER_ETAG, tag);
}

static void
give_token (RpsExchange *self, RpsKeys *keys, guint guest)
{
  g_autofree char *cookie = g_strdup_printf (
      COOKIE "=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Strict",
      rps_keys_issue (keys, guest, self->peer), rps_keys_get_root (keys), COOKIE_SECONDS);

  rps_reply_add_header (&self->reply, MHD_HTTP_HEADER_SET_COOKIE, cookie);
}

RpsExchange *
rps_exchange_new (struct MHD_Connection *connection,
                  RpsPeer *peer,
                  RpsKeys *keys,
                  const char *method,
                  const char *path)
{
  RpsExchange *self = g_new0 (RpsExchange, 1);

  self->connection = connection;
  self->peer = peer;
  self->text = g_string_new (NULL);
  self->query.guest = rps_keys_find_guest (keys, look_up (self, MHD_COOKIE_KIND, COOKIE));
  self->query.languages = look_up (self, MHD_HEADER_KIND, MHD_HTTP_HEADER_ACCEPT_LANGUAGE);
  self->reply = read_head (self, keys, method, path);

  return self;
}

void
rps_exchange_free (RpsExchange *self)
{
  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->query.body, json_object_unref);
  rps_reply_clear (&self->reply);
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
rps_exchange_finish (RpsExchange *self, RpsKeys *keys)
{
  /* They may have been forgotten while the body came. */
  self->query.guest = rps_keys_find_guest (keys, look_up (self, MHD_COOKIE_KIND, COOKIE));

  if (!routes[self->query.route].is_post)
    return;

  self->query.body = rps_body_parse (self->text->str, self->text->len);
  if (self->query.body == NULL)
    self->reply = rps_reply_bare (MHD_HTTP_BAD_REQUEST);
}

void
rps_exchange_take_answer (RpsExchange *self, RpsAnswer answer, RpsKeys *keys)
{
  g_autoptr (JsonObject) body = answer.body;

  if (body == NULL)
    self->reply = rps_reply_bare (answer.status);
  else if (self->query.route == RPS_ROUTE_STATE && answer.status == MHD_HTTP_OK)
    take_state (self, write_json (body));
  else
    self->reply = rps_reply_json (answer.status, write_json (body));

  if (answer.joined != 0)
    give_token (self, keys, answer.joined);
}
