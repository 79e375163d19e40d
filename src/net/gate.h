/* Who is let in, and how much each may have, so that none can shut out the others. The address has
 * a secret, and each guest a token. Both come from the kernel's random source, and are compared in
 * constant time. */
#pragma once

#include <gio/gio.h>
#include <sys/socket.h>

typedef struct _RpsGate RpsGate;

/* An address that connects. */
typedef struct _RpsPeer RpsPeer;

/* @own is the address that is listened on. It is this computer's, and may have a whole room's
 * worth. */
RpsGate *rps_gate_new (GInetAddress *own);
void rps_gate_free (RpsGate *self);

/* "/kqmxzrtpwb/" */
const char *rps_gate_get_root (RpsGate *self);

/* What follows the secret in @path, in whichever case that was typed, or NULL if it has none. */
const char *rps_gate_open (RpsGate *self, const char *path);

/* The token of @guest. If it has to be made, they count as one of @peer's until they are forgotten.
 * @parting is any reason for that. */
const char *rps_gate_issue (RpsGate *self, guint guest, RpsPeer *peer);
void rps_gate_forget (RpsGate *self, guint guest, guint parting);

/* The guest whom @token stands for, or 0. If it was forgotten lately, that sets @parting. */
guint rps_gate_find_guest (RpsGate *self, const char *token, guint *parting);

/* For one more connection from @address. */
gboolean rps_gate_has_room (RpsGate *self, const struct sockaddr *address);

/* The peer lasts as long as it has a connection or a guest. */
RpsPeer *rps_gate_connect (RpsGate *self, const struct sockaddr *address);
void rps_gate_disconnect (RpsGate *self, RpsPeer *peer);

/* Counts a request of @guest, or for 0 of a stranger at @peer, unless it is one too many. */
gboolean rps_gate_take_request (RpsGate *self, RpsPeer *peer, guint guest);

/* Lets each peer that is crowded have a whole room's worth from now on. */
void rps_gate_widen (RpsGate *self);

/* Whether no more guests may join from it, and whether it is this computer. */
gboolean rps_peer_is_crowded (const RpsPeer *self);
gboolean rps_peer_is_own (const RpsPeer *self);
