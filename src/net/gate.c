#include "net/gate.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/random.h>

/* 43 bits. With no vowel it spells nothing, and with no "l" no letter looks like a digit. */
#define SECRET_LETTERS "bcdfghjkmnpqrstvwxyz"
#define SECRET_LENGTH 10

/* 128 bits. */
#define TOKEN_LETTERS "0123456789abcdef"
#define TOKEN_LENGTH 32

/* A process may have only 1,024 descriptors, and the window needs some. */
#define MAX_CONNECTIONS 768
#define PEER_MAX_CONNECTIONS 64
#define PEER_MAX_GUESTS 16

/* How often one sender may ask: a burst at once, and from then on at a steady rate. */
#define BURST 300
#define REQUESTS_PER_SECOND 50

#define ROOM_SHARES 8

#define MAX_FORGOTTEN 256

/* One that has left is remembered for its rate, until there are so many. */
#define MAX_PEERS 2048

struct _RpsPeer
{
  gboolean is_own;
  gboolean is_room;
  guint n_connections;
  guint n_guests;
  gint64 paid_until; /* see take_turn() */
};

typedef struct
{
  char text[TOKEN_LENGTH + 1];
  guint guest;
  RpsPeer *peer;
  gint64 paid_until;
  guint parting;
} Token;

struct _RpsGate
{
  char root[SECRET_LENGTH + sizeof "//"];
  GPtrArray *tokens;
  GPtrArray *forgotten; /* tokens, the oldest first */

  GBytes *own;
  GHashTable *peers; /* from the bytes of an address to its RpsPeer */
  guint n_connections;
};

static void
fill_at_random (char *text, gsize length, const char *letters)
{
  for (gsize i = 0; i < length; i++)
    {
      guint64 number; /* so large that the remainder favours no letter */

      if (getentropy (&number, sizeof number) < 0)
        g_error ("The system gives no random numbers: %s", g_strerror (errno));

      text[i] = letters[number % strlen (letters)];
    }
}

/* It takes the same time wherever they differ. Both have at least @length bytes. */
static gboolean
matches (const char *guess, const char *key, gsize length)
{
  guint difference = 0;

  for (gsize i = 0; i < length; i++)
    difference |= g_ascii_tolower (guess[i]) ^ key[i];

  return difference == 0;
}

static Token *
find_token (RpsGate *self, guint guest)
{
  for (guint i = 0; i < self->tokens->len; i++)
    {
      Token *token = self->tokens->pdata[i];

      if (token->guest == guest)
        return token;
    }

  return NULL;
}

static const Token *
look_up (GPtrArray *tokens, const char *text)
{
  for (guint i = strlen (text) == TOKEN_LENGTH ? tokens->len : 0; i-- > 0;)
    if (matches (text, ((const Token *) tokens->pdata[i])->text, TOKEN_LENGTH))
      return tokens->pdata[i];

  return NULL;
}

static GBytes *
make_key (const struct sockaddr *address)
{
  if (address->sa_family == AF_INET6)
    return g_bytes_new (&((const struct sockaddr_in6 *) address)->sin6_addr,
                        sizeof (struct in6_addr));

  return g_bytes_new (&((const struct sockaddr_in *) address)->sin_addr, sizeof (struct in_addr));
}

static guint
get_shares (const RpsPeer *peer)
{
  return peer->is_room ? ROOM_SHARES : 1;
}

static gboolean
has_left (gpointer key, gpointer value, gpointer data)
{
  const RpsPeer *peer = value;

  return peer->n_connections == 0 && peer->n_guests == 0;
}

/* @paid_until is when the steady rate will have caught up with a sender's requests so far. The
 * sender has @shares times the usual allowance. */
static gboolean
take_turn (gint64 *paid_until, guint shares)
{
  const gint64 interval = G_TIME_SPAN_SECOND / REQUESTS_PER_SECOND;
  gint64 now = g_get_monotonic_time ();
  gint64 next = MAX (*paid_until, now) + interval / shares;

  if (next > now + BURST * interval)
    return FALSE;

  *paid_until = next;

  return TRUE;
}

RpsGate *
rps_gate_new (GInetAddress *own)
{
  RpsGate *self = g_new0 (RpsGate, 1);

  self->root[0] = self->root[1 + SECRET_LENGTH] = '/';
  fill_at_random (self->root + 1, SECRET_LENGTH, SECRET_LETTERS);
  self->tokens = g_ptr_array_new_with_free_func (g_free);
  self->forgotten = g_ptr_array_new_with_free_func (g_free);
  self->own = g_bytes_new (g_inet_address_to_bytes (own), g_inet_address_get_native_size (own));
  self->peers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  return self;
}

void
rps_gate_free (RpsGate *self)
{
  g_ptr_array_unref (self->tokens);
  g_ptr_array_unref (self->forgotten);
  g_bytes_unref (self->own);
  g_hash_table_unref (self->peers);
  g_free (self);
}

const char *
rps_gate_get_root (RpsGate *self)
{
  return self->root;
}

const char *
rps_gate_open (RpsGate *self, const char *path)
{
  const gsize length = 1 + SECRET_LENGTH;

  return strlen (path) >= length && matches (path, self->root, length) ? path + length : NULL;
}

const char *
rps_gate_issue (RpsGate *self, guint guest, RpsPeer *peer)
{
  Token *token = find_token (self, guest);

  if (token != NULL)
    return token->text;

  token = g_new0 (Token, 1);
  fill_at_random (token->text, TOKEN_LENGTH, TOKEN_LETTERS);
  token->guest = guest;
  token->peer = peer;
  peer->n_guests++;
  g_ptr_array_add (self->tokens, token);

  return token->text;
}

void
rps_gate_forget (RpsGate *self, guint guest, guint parting)
{
  Token *token = find_token (self, guest);
  guint index;

  if (!g_ptr_array_find (self->tokens, token, &index))
    return;

  token->peer->n_guests--;
  token->parting = parting;
  if (self->forgotten->len == MAX_FORGOTTEN)
    g_ptr_array_remove_index (self->forgotten, 0);
  g_ptr_array_add (self->forgotten, g_ptr_array_steal_index_fast (self->tokens, index));
}

guint
rps_gate_find_guest (RpsGate *self, const char *token, guint *parting)
{
  const Token *known = look_up (self->tokens, token);
  const Token *former = known == NULL ? look_up (self->forgotten, token) : NULL;

  *parting = former != NULL ? former->parting : 0;

  return known != NULL ? known->guest : 0;
}

gboolean
rps_gate_has_room (RpsGate *self, const struct sockaddr *address)
{
  g_autoptr (GBytes) key = make_key (address);
  const RpsPeer *peer = g_hash_table_lookup (self->peers, key);

  return self->n_connections < MAX_CONNECTIONS &&
         (peer == NULL || peer->n_connections < PEER_MAX_CONNECTIONS * get_shares (peer));
}

RpsPeer *
rps_gate_connect (RpsGate *self, const struct sockaddr *address)
{
  g_autoptr (GBytes) key = make_key (address);
  RpsPeer *peer = g_hash_table_lookup (self->peers, key);

  if (peer == NULL)
    {
      if (g_hash_table_size (self->peers) >= MAX_PEERS)
        g_hash_table_foreach_remove (self->peers, has_left, NULL);

      peer = g_new0 (RpsPeer, 1);
      peer->is_room = peer->is_own = g_bytes_equal (key, self->own);
      g_hash_table_insert (self->peers, g_steal_pointer (&key), peer);
    }

  peer->n_connections++;
  self->n_connections++;

  return peer;
}

void
rps_gate_disconnect (RpsGate *self, RpsPeer *peer)
{
  peer->n_connections--;
  self->n_connections--;
}

gboolean
rps_gate_take_request (RpsGate *self, RpsPeer *peer, guint guest)
{
  Token *token = find_token (self, guest);

  return token != NULL ? take_turn (&token->paid_until, 1)
                       : take_turn (&peer->paid_until, get_shares (peer));
}

void
rps_gate_widen (RpsGate *self)
{
  for (guint i = 0; i < self->tokens->len; i++)
    {
      RpsPeer *peer = ((Token *) self->tokens->pdata[i])->peer;

      peer->is_room |= rps_peer_is_crowded (peer);
    }
}

gboolean
rps_peer_is_crowded (const RpsPeer *self)
{
  return !self->is_room && self->n_guests >= PEER_MAX_GUESTS;
}

gboolean
rps_peer_is_own (const RpsPeer *self)
{
  return self->is_own;
}
