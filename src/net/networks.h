/* This computer's addresses on the networks that it is part of. Nothing here sends anything. */
#pragma once

#include <gio/gio.h>
#include <ifaddrs.h>

/* Room for any IP address as text. */
#define RPS_HOST_SIZE 46

/* The likeliest to reach a phone comes first. */
typedef enum
{
  RPS_NETWORK_WIFI,
  RPS_NETWORK_WIRED,
  RPS_NETWORK_OTHER,  /* such as a bridge or a bond */
  RPS_NETWORK_TUNNEL, /* such as a VPN or a mobile modem */
} RpsNetworkKind;

typedef struct
{
  RpsNetworkKind kind;
  char interface[16];
  char host[RPS_HOST_SIZE]; /* "192.168.1.23" */
} RpsNetwork;

/* "Wi-Fi: 192.168.1.23" */
char *rps_network_dup_name (const RpsNetwork *self);

/* An array of RpsNetwork, the likeliest first, without those that never leave this computer. If
 * there is none, it is NULL, and @error names the cause for the user. */
GArray *rps_networks_list (GError **error);

/* The same for the @entries of getifaddrs(), on a system whose files are below @root. */
GArray *rps_networks_rank (const struct ifaddrs *entries, const char *root, GError **error);

/* Whether @host is an address of this computer, on a link that is up. */
gboolean rps_networks_have (const char *host);

/* Calls @function whenever any of that may have changed. Returns a source's id, or 0. */
guint rps_networks_watch (GSourceOnceFunc function, gpointer data);
