/* This computer's addresses on the networks that it is part of. */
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
  RPS_NETWORK_OTHER, /* such as a VPN, or a bridge for containers */
} RpsNetworkKind;

typedef struct
{
  RpsNetworkKind kind;
  char interface[16];
  char host[RPS_HOST_SIZE]; /* "192.168.1.23" */
} RpsNetwork;

/* An array of RpsNetwork, in the order of their kinds, with no loopback. It sends nothing. If there
 * is none, it is NULL, and @error names the cause for the user. */
GArray *rps_networks_list (GError **error);

/* The same for the @entries of getifaddrs(), on a system whose files are below @root. */
GArray *rps_networks_rank (const struct ifaddrs *entries, const char *root, GError **error);
