/* Opens the party to the network, and keeps the guests' pages up to date. Nothing listens unless it
 * is open. If its address goes, the party is cut off until that is back or it is opened anew.
 *
 * Its properties "host", "trouble", "lonely" and "crowded" notify. It emits "networks-changed" when
 * this computer's may have. */
#pragma once

#include "model/guests/lobby.h"
#include "net/networks.h"

#define RPS_INVITATION_LONELY_SECONDS 30

#define RPS_TYPE_INVITATION (rps_invitation_get_type ())
G_DECLARE_FINAL_TYPE (RpsInvitation, rps_invitation, RPS, INVITATION, GObject)

/* All four must outlive it. */
RpsInvitation *rps_invitation_new (RpsParty *party,
                                   RpsLobby *lobby,
                                   RpsSession *session,
                                   RpsHistory *history);

/* @host is an IP address, or "" for where it can be reached now or else the likeliest network, and
 * @port may be 0. If it is open there already, it goes on as it is, and if elsewhere, it moves.
 * FALSE if that fails, which leaves things as they were. */
gboolean rps_invitation_open (RpsInvitation *self, const char *host, guint16 port);
void rps_invitation_close (RpsInvitation *self);

/* Why it is cut off, or could not be opened the last time, or NULL. */
const char *rps_invitation_get_trouble (RpsInvitation *self);

/* What to call the button that opens it anew then. */
const char *rps_invitation_get_remedy (RpsInvitation *self);

/* The IP address that it listens on, or NULL. */
const char *rps_invitation_get_host (RpsInvitation *self);

/* Whether it has been open for a while, and no other device has reached it. */
gboolean rps_invitation_is_lonely (RpsInvitation *self);

/* Whether a guest has just been turned away because too many share their address. The second lets
 * any number in from there. */
gboolean rps_invitation_is_crowded (RpsInvitation *self);
void rps_invitation_let_crowd_in (RpsInvitation *self);
