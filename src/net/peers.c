#include "net/peers.h"

#include <netinet/in.h>

#include "net/rate.h"

#define OWN_SHARES 8

/* One that has left is remembered for its rate, until there are so many. */
#define MAX_PEERS 2048

struct _RpsPeer
{
  gboolean is_own;
  guint n_connections;
  guint n_guests;
  RpsRate rate;
};

struct _RpsPeers
{
  GBytes *own;
  GHashTable *table; /* from the bytes of an address to its RpsPeer */
  guint n_connections;
};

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
  return peer->is_own ? OWN_SHARES : 1;
}

static gboolean
has_left (gpointer key, gpointer value, gpointer data)
{
  const RpsPeer *peer = value;

  return peer->n_connections == 0 && peer->n_guests == 0;
}

RpsPeers *
rps_peers_new (GInetAddress *own)
{
  RpsPeers *self = g_new0 (RpsPeers, 1);

  self->own = g_bytes_new (g_inet_address_to_bytes (own), g_inet_address_get_native_size (own));
  self->table =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  return self;
}

void
rps_peers_free (RpsPeers *self)
{
  g_bytes_unref (self->own);
  g_hash_table_unref (self->table);
  g_free (self);
}

gboolean
rps_peers_have_room (RpsPeers *self, const struct sockaddr *address)
{
  g_autoptr (GBytes) key = make_key (address);
  const RpsPeer *peer = g_hash_table_lookup (self->table, key);

  return self->n_connections < RPS_PEERS_MAX_CONNECTIONS &&
         (peer == NULL || peer->n_connections < RPS_PEER_MAX_CONNECTIONS * get_shares (peer));
}

RpsPeer *
rps_peers_connect (RpsPeers *self, const struct sockaddr *address)
{
  g_autoptr (GBytes) key = make_key (address);
  RpsPeer *peer = g_hash_table_lookup (self->table, key);

  if (peer == NULL)
    {
      if (g_hash_table_size (self->table) >= MAX_PEERS)
        g_hash_table_foreach_remove (self->table, has_left, NULL);

      peer = g_new0 (RpsPeer, 1);
      peer->is_own = g_bytes_equal (key, self->own);
      g_hash_table_insert (self->table, g_steal_pointer (&key), peer);
    }

  peer->n_connections++;
  self->n_connections++;

  return peer;
}

void
rps_peers_disconnect (RpsPeers *self, RpsPeer *peer)
{
  peer->n_connections--;
  self->n_connections--;
}

gboolean
rps_peer_take_request (RpsPeer *self)
{
  return rps_rate_take (&self->rate, get_shares (self), g_get_monotonic_time ());
}

void
rps_peer_add_guest (RpsPeer *self)
{
  self->n_guests++;
}

void
rps_peer_remove_guest (RpsPeer *self)
{
  self->n_guests--;
}

gboolean
rps_peer_is_crowded (const RpsPeer *self)
{
  return !self->is_own && self->n_guests >= RPS_PEER_MAX_GUESTS;
}
