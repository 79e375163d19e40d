/* Opens the manager's party to the network, and keeps the guests' pages up to date. Nothing listens
 * unless it is open. It emits "changed" when anything below has. */
#pragma once

#include "model/game-manager.h"
#include "net/networks.h"

#define RPS_INVITATION_LONELY_SECONDS 30

#define RPS_TYPE_INVITATION (rps_invitation_get_type ())
G_DECLARE_FINAL_TYPE (RpsInvitation, rps_invitation, RPS, INVITATION, GObject)

/* Keeps a reference to @manager. Make it before the views, so that guests need not wait for those.
 */
RpsInvitation *rps_invitation_new (RpsGameManager *manager);

/* @host is an IP address, or "" for that on the likeliest network, and @port may be 0. If it is
 * open there already, it goes on as it is. FALSE if that fails, which leaves things as they were.
 */
gboolean rps_invitation_open (RpsInvitation *self, const char *host, guint16 port);
void rps_invitation_close (RpsInvitation *self);

/* Why it could not be opened the last time, or NULL. */
const char *rps_invitation_get_trouble (RpsInvitation *self);

/* The IP address that it listens on, or NULL. */
const char *rps_invitation_get_host (RpsInvitation *self);

/* Whether it has been open for a while, and no page has reached it. */
gboolean rps_invitation_is_lonely (RpsInvitation *self);
