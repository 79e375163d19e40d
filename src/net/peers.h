/* The addresses that connect, and how much each may have, so that none can shut out the others.
 * The address that is listened on is this computer's own, and may have a whole room's worth. */
#pragma once

#include <gio/gio.h>
#include <sys/socket.h>

/* A process may have only 1,024 descriptors, and the window needs some. */
#define RPS_PEERS_MAX_CONNECTIONS 768
#define RPS_PEER_MAX_CONNECTIONS 64
#define RPS_PEER_MAX_GUESTS 16

typedef struct _RpsPeers RpsPeers;
typedef struct _RpsPeer RpsPeer;

RpsPeers *rps_peers_new (GInetAddress *own);
void rps_peers_free (RpsPeers *self);

/* For one more connection from @address. */
gboolean rps_peers_have_room (RpsPeers *self, const struct sockaddr *address);

/* The peer lasts as long as it has a connection or a guest. */
RpsPeer *rps_peers_connect (RpsPeers *self, const struct sockaddr *address);
void rps_peers_disconnect (RpsPeers *self, RpsPeer *peer);

/* Counts a stranger's request, unless it is one too many. */
gboolean rps_peer_take_request (RpsPeer *self);

void rps_peer_add_guest (RpsPeer *self);
void rps_peer_remove_guest (RpsPeer *self);

/* Whether no more guests may join from it. */
gboolean rps_peer_is_crowded (const RpsPeer *self);
