#include "net/networks.h"

#include <glib/gi18n.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <netinet/in.h>

#include "text/words.h"

/* The names that containers and virtual machines give their own networks. */
#define INWARD "^(docker|br-[0-9a-f]{12}|podman|cni|virbr|lx[cd]br|incusbr|vmnet|vboxnet|waydroid)"

typedef struct
{
  GSourceOnceFunc function;
  gpointer data;
} Watcher;

static gboolean
has_entry (const char *root, const char *interface, const char *entry)
{
  /* A second address of "eth0" may be labelled "eth0:1". */
  g_autofree char *name = g_strndup (interface, strcspn (interface, ":"));
  g_autofree char *path = g_build_filename (root, "sys/class/net", name, entry, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static RpsNetworkKind
get_kind (const char *root, const struct ifaddrs *entry)
{
  if (has_entry (root, entry->ifa_name, "phy80211") ||
      has_entry (root, entry->ifa_name, "wireless"))
    return RPS_NETWORK_WIFI;

  if ((entry->ifa_flags & IFF_BROADCAST) == 0 || has_entry (root, entry->ifa_name, "tun_flags"))
    return RPS_NETWORK_TUNNEL;

  return has_entry (root, entry->ifa_name, "device") ? RPS_NETWORK_WIRED : RPS_NETWORK_OTHER;
}

/* NULL unless @entry is an IP address on a link that is up. */
static GInetAddress *
read_address (const struct ifaddrs *entry)
{
  const struct sockaddr *address = entry->ifa_addr;

  if (address == NULL || (entry->ifa_flags & (IFF_UP | IFF_RUNNING)) != (IFF_UP | IFF_RUNNING))
    return NULL;
  if (address->sa_family == AF_INET)
    return g_inet_address_new_from_bytes (
        (const guint8 *) &((const struct sockaddr_in *) address)->sin_addr, G_SOCKET_FAMILY_IPV4);

  return address->sa_family == AF_INET6
             ? g_inet_address_new_from_bytes (
                   ((const struct sockaddr_in6 *) address)->sin6_addr.s6_addr, G_SOCKET_FAMILY_IPV6)
             : NULL;
}

static gboolean
is_ipv6 (const RpsNetwork *network)
{
  return strchr (network->host, ':') != NULL;
}

/* The lowest is the best. A card makes 169.254.x.x up when it finds no network, and IPv6 is long to
 * type. */
static int
get_rank (const RpsNetwork *network)
{
  int doubt = g_str_has_prefix (network->host, "169.254.") ? 3
              : network->kind == RPS_NETWORK_TUNNEL        ? 2
                                                           : is_ipv6 (network);

  return 100 * doubt + 10 * is_ipv6 (network) + (int) network->kind;
}

static int
compare_ranks (gconstpointer one, gconstpointer other)
{
  return get_rank (one) - get_rank (other);
}

/* A link has several IPv6 addresses, and needs none if it has a better one. */
static void
thin_out (GArray *networks)
{
  const RpsNetwork *all = (const RpsNetwork *) networks->data;

  for (guint i = networks->len; i-- > 0;)
    for (guint better = 0; better < i && is_ipv6 (&all[i]); better++)
      if (g_str_equal (all[better].interface, all[i].interface))
        {
          g_array_remove_index (networks, i);
          break;
        }
}

static gboolean
is_withdrawn (const char *root)
{
  g_autofree char *path = g_build_filename (root, ".flatpak-info", NULL);
  g_autoptr (GKeyFile) info = g_key_file_new ();
  g_auto (GStrv) shared = NULL;

  if (!g_key_file_load_from_file (info, path, G_KEY_FILE_NONE, NULL))
    return FALSE;

  shared = g_key_file_get_string_list (info, "Context", "shared", NULL, NULL);

  return shared == NULL || !g_strv_contains ((const char *const *) shared, "network");
}

char *
rps_network_dup_name (const RpsNetwork *self)
{
  if (self->kind > RPS_NETWORK_WIRED)
    return rps_words_value (self->interface, self->host);

  /* Translators: two kinds of network. */
  return rps_words_value (self->kind == RPS_NETWORK_WIFI ? _ ("Wi-Fi") : _ ("Cable"), self->host);
}

GArray *
rps_networks_rank (const struct ifaddrs *entries, const char *root, GError **error)
{
  g_autoptr (GArray) networks = g_array_new (FALSE, FALSE, sizeof (RpsNetwork));

  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    {
      g_autoptr (GInetAddress) address = read_address (entry);
      g_autofree char *host = address != NULL ? g_inet_address_to_string (address) : NULL;
      RpsNetwork network = { get_kind (root, entry) };

      if (host == NULL || entry->ifa_flags & IFF_LOOPBACK ||
          g_regex_match_simple (INWARD, entry->ifa_name, 0, 0))
        continue;

      g_strlcpy (network.interface, entry->ifa_name, sizeof network.interface);
      g_strlcpy (network.host, host, sizeof network.host);

      /* No browser opens a link-local IPv6 address. */
      if (!is_ipv6 (&network) || !g_inet_address_get_is_link_local (address))
        g_array_append_val (networks, network);
    }

  g_array_sort (networks, compare_ranks);
  thin_out (networks);
  if (networks->len > 0)
    return g_steal_pointer (&networks);

  if (is_withdrawn (root))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("Roshambo’s permission to use the network has been withdrawn."));
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE,
                         _ ("This computer is not connected to a network."));

  return NULL;
}

GArray *
rps_networks_list (GError **error)
{
  struct ifaddrs *entries;
  GArray *networks;

  if (getifaddrs (&entries) < 0)
    return rps_networks_rank (NULL, "/", error);

  networks = rps_networks_rank (entries, "/", error);
  freeifaddrs (entries);

  return networks;
}

gboolean
rps_networks_have (const char *host)
{
  g_autoptr (GInetAddress) wanted = g_inet_address_new_from_string (host);
  struct ifaddrs *entries;
  gboolean is_found = wanted != NULL && g_inet_address_get_is_loopback (wanted);

  if (wanted == NULL || getifaddrs (&entries) < 0)
    return wanted != NULL;

  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    {
      g_autoptr (GInetAddress) address = read_address (entry);

      is_found |= address != NULL && g_inet_address_equal (address, wanted);
    }
  freeifaddrs (entries);

  return is_found;
}

static gboolean
on_news (GSocket *socket, GIOCondition condition, gpointer data)
{
  const Watcher *watcher = data;
  char unread;

  while (recv (g_socket_get_fd (socket), &unread, 1, MSG_DONTWAIT) > 0)
    continue;
  watcher->function (watcher->data);

  return G_SOURCE_CONTINUE;
}

/* GNetworkMonitor follows routes, which a pulled cable or a new address need not change. */
guint
rps_networks_watch (GSourceOnceFunc function, gpointer data)
{
  struct sockaddr_nl groups = { AF_NETLINK, .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR |
                                                         RTMGRP_IPV6_IFADDR };
  int fd = socket (AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE);
  g_autoptr (GSocket) kernel = fd >= 0 ? g_socket_new_from_fd (fd, NULL) : NULL;
  g_autoptr (GSource) source = NULL;

  if (kernel == NULL || bind (fd, (struct sockaddr *) &groups, sizeof groups) < 0)
    return 0;

  source = g_socket_create_source (kernel, G_IO_IN, NULL);
  g_source_set_callback (source, G_SOURCE_FUNC (on_news),
                         g_memdup2 (&(Watcher){ function, data }, sizeof (Watcher)), g_free);

  return g_source_attach (source, NULL);
}
