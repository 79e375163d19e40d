/* A window's invitation: the actions for it, what its guests are shown as the window goes from view
 * to view, and keeping the computer awake for them. */
#pragma once

#include "app/navigator.h"
#include "app/options.h"

#define RPS_TYPE_GUEST_PAGES (rps_guest_pages_get_type ())
G_DECLARE_FINAL_TYPE (RpsGuestPages, rps_guest_pages, RPS, GUEST_PAGES, GObject)

/* @navigator is in a window. The invitation ends when that goes. */
RpsGuestPages *rps_guest_pages_new (RpsNavigator *navigator);

/* Opens the lobby as @options say. It gives the address, or else NULL and the @trouble. Both are
 * borrowed. */
const char *rps_guest_pages_follow (RpsGuestPages *self,
                                    const RpsOptions *options,
                                    const char **trouble);
