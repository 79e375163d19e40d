#include "net/networks.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>
#include <net/if.h>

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

  /* Bridges and tunnels have no device behind them. A mobile modem has, but no neighbours. */
  if (has_entry (root, entry->ifa_name, "device") && (entry->ifa_flags & IFF_BROADCAST) != 0)
    return RPS_NETWORK_WIRED;

  return RPS_NETWORK_OTHER;
}

static gboolean
is_usable (const struct ifaddrs *entry)
{
  return entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
         (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) ((const RpsNetwork *) a)->kind - (int) ((const RpsNetwork *) b)->kind;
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

GArray *
rps_networks_rank (const struct ifaddrs *entries, const char *root, GError **error)
{
  g_autoptr (GArray) networks = g_array_new (FALSE, FALSE, sizeof (RpsNetwork));

  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    if (is_usable (entry))
      {
        RpsNetwork network = { get_kind (root, entry) };

        g_strlcpy (network.interface, entry->ifa_name, sizeof network.interface);
        inet_ntop (AF_INET, &((const struct sockaddr_in *) entry->ifa_addr)->sin_addr, network.host,
                   sizeof network.host);
        g_array_append_val (networks, network);
      }

  g_array_sort (networks, compare_kinds);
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
