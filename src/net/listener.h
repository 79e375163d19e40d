/* The socket that guests connect to. */
#pragma once

#include <gio/gio.h>

/* A socket that listens on @host alone, or -1 and the cause for the user. If @port cannot be had,
 * it is changed to one that can. */
int rps_listener_open (GInetAddress *host, guint16 *port, GError **error);
