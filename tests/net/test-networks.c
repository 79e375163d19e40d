/* Which address the lobby offers first, on computers that are made up. */

#include <arpa/inet.h>
#include <net/if.h>

#include "net/networks.h"

#define LIVE (IFF_UP | IFF_RUNNING)

typedef struct
{
  const char *name;
  const char *host;
  guint flags;
  const char *entry; /* what it has in /sys/class/net */
} Interface;

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* The interfaces and addresses in order, or the error's message. */
static char *
rank (const Interface *interfaces, guint count)
{
  g_autofree struct ifaddrs *entries = g_new0 (struct ifaddrs, count);
  g_autofree struct sockaddr_in *addresses = g_new0 (struct sockaddr_in, count);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = NULL;
  GString *text;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *entry =
          g_build_filename ("sys/class/net", interfaces[i].name, interfaces[i].entry, NULL);

      write_file (entry, "");
      addresses[i] = (struct sockaddr_in){ AF_INET, 0, { inet_addr (interfaces[i].host) } };
      entries[i] =
          (struct ifaddrs){ i + 1 < count ? &entries[i + 1] : NULL, (char *) interfaces[i].name,
                            interfaces[i].flags, (struct sockaddr *) &addresses[i] };
    }

  networks = rps_networks_rank (entries, g_get_home_dir (), &error);
  if (networks == NULL)
    return g_strdup (error->message);

  text = g_string_new (NULL);
  for (guint i = 0; i < networks->len; i++)
    g_string_append_printf (text, "%s %s; ", g_array_index (networks, RpsNetwork, i).interface,
                            g_array_index (networks, RpsNetwork, i).host);

  return g_string_free (text, FALSE);
}

static void
test_wifi_comes_first (void)
{
  const Interface interfaces[] = {
    { "lo", "127.0.0.1", LIVE | IFF_LOOPBACK, "mtu" },
    { "docker0", "172.17.0.1", LIVE | IFF_BROADCAST, "bridge" },
    { "tun0", "10.8.0.2", LIVE | IFF_POINTOPOINT, "tun_flags" },
    { "enp1s0", "10.0.0.5", IFF_UP | IFF_BROADCAST, "device" },
    { "enp2s0", "10.0.1.5", LIVE | IFF_BROADCAST, "device" },
    { "wlp3s0", "192.168.1.23", LIVE | IFF_BROADCAST, "phy80211" },
  };
  g_autofree char *order = rank (interfaces, G_N_ELEMENTS (interfaces));

  g_assert_cmpstr (order, ==,
                   "wlp3s0 192.168.1.23; enp2s0 10.0.1.5; docker0 172.17.0.1; tun0 10.8.0.2; ");
}

static void
assert_cause (const char *expected)
{
  g_autofree char *cause = rank (&(Interface){ "lo", "127.0.0.1", LIVE | IFF_LOOPBACK, "mtu" }, 1);

  g_assert_nonnull (strstr (cause, expected));
}

static void
test_no_network_names_the_cause (void)
{
  assert_cause ("not connected");

  write_file (".flatpak-info", "[Context]\nshared=network;ipc;\n");
  assert_cause ("not connected");

  write_file (".flatpak-info", "[Context]\nshared=ipc;\n");
  assert_cause ("permission");

  write_file (".flatpak-info", "[Context]\n");
  assert_cause ("permission");
}

static void
test_this_computer (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = rps_networks_list (&error);

  g_assert_true (networks != NULL ? networks->len > 0 : error != NULL);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/networks/wifi-comes-first", test_wifi_comes_first);
  g_test_add_func ("/networks/no-network-names-the-cause", test_no_network_names_the_cause);
  g_test_add_func ("/networks/this-computer", test_this_computer);

  return g_test_run ();
}
