/* Which address the lobby offers first, on computers that are made up. */

#include <net/if.h>
#include <netinet/in.h>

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
  g_autofree struct sockaddr_in6 *addresses = g_new0 (struct sockaddr_in6, count);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) networks = NULL;
  GString *text;

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *entry =
          g_build_filename ("sys/class/net", interfaces[i].name, interfaces[i].entry, NULL);
      g_autoptr (GSocketAddress) address =
          g_inet_socket_address_new_from_string (interfaces[i].host, 0);

      write_file (entry, "");
      g_assert_true (g_socket_address_to_native (address, &addresses[i], sizeof *addresses, NULL));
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

  g_assert_cmpstr (order, ==, "wlp3s0 192.168.1.23; enp2s0 10.0.1.5; tun0 10.8.0.2; ");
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

static void
assert_order (const char *expected, Interface one, Interface other)
{
  g_autofree char *order = rank ((Interface[]){ one, other }, 2);

  g_assert_cmpstr (order, ==, expected);
}

static void
test_a_real_network_comes_before_a_doubtful_one (void)
{
  assert_order ("eth0 10.0.0.5; wlan0 169.254.3.4; ",
                (Interface){ "wlan0", "169.254.3.4", LIVE | IFF_BROADCAST, "phy80211" },
                (Interface){ "eth0", "10.0.0.5", LIVE | IFF_BROADCAST, "device" });
  assert_order ("br0 10.0.0.5; wg0 10.8.0.2; ",
                (Interface){ "wg0", "10.8.0.2", LIVE | IFF_POINTOPOINT, "mtu" },
                (Interface){ "br0", "10.0.0.5", LIVE | IFF_BROADCAST, "bridge" });
  assert_order ("br0 10.0.0.5; tap0 10.8.0.2; ",
                (Interface){ "tap0", "10.8.0.2", LIVE | IFF_BROADCAST, "tun_flags" },
                (Interface){ "br0", "10.0.0.5", LIVE | IFF_BROADCAST, "bridge" });
  assert_order ("This computer is not connected to a network.",
                (Interface){ "docker0", "172.17.0.1", LIVE | IFF_BROADCAST, "bridge" },
                (Interface){ "virbr0", "192.168.122.1", LIVE | IFF_BROADCAST, "bridge" });
}

static void
test_ipv6_serves_where_there_is_nothing_shorter (void)
{
  const Interface six = { "eth0", "2001:db8::5", LIVE | IFF_BROADCAST, "device" };

  assert_order ("eth0 2001:db8::5; ",
                (Interface){ "eth0", "fe80::5", LIVE | IFF_BROADCAST, "device" }, six);
  assert_order ("eth0 10.0.0.5; ", six,
                (Interface){ "eth0", "10.0.0.5", LIVE | IFF_BROADCAST, "device" });
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/networks/wifi-comes-first", test_wifi_comes_first);
  g_test_add_func ("/networks/no-network-names-the-cause", test_no_network_names_the_cause);
  g_test_add_func ("/networks/this-computer", test_this_computer);
  g_test_add_func ("/networks/a-real-network-comes-before-a-doubtful-one",
                   test_a_real_network_comes_before_a_doubtful_one);
  g_test_add_func ("/networks/ipv6-serves-where-there-is-nothing-shorter",
                   test_ipv6_serves_where_there_is_nothing_shorter);

  return g_test_run ();
}
