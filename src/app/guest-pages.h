/* A window's invitation: the actions for it, and keeping the computer awake for its guests. */
#pragma once

#include "app/navigator.h"

#define RPS_TYPE_GUEST_PAGES (rps_guest_pages_get_type ())
G_DECLARE_FINAL_TYPE (RpsGuestPages, rps_guest_pages, RPS, GUEST_PAGES, GObject)

/* @navigator is in a window. The invitation ends when that goes. */
RpsGuestPages *rps_guest_pages_new (RpsNavigator *navigator, RpsInvitation *invitation);

/* Opens the invitation and shows the lobby. A @host that is not "" holds for later invitations too.
 */
void rps_guest_pages_open (RpsGuestPages *self, const char *host, guint16 port);
