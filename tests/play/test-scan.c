/* A phone reads the code off the screen, and joins from another host. The computer and the phone
 * each have a network namespace, with a cable between them. */

#include <unistd.h>

#include "driver.h"
#include "hosts.h"
#include "net/client.h"

static int computer, phone;

static void
lay_cable (void)
{
  driver_run ("ip link add cable type veth peer name cable netns /proc/%d/fd/%d", getpid (), phone);
  driver_run ("ip address add 192.168.7.1/24 dev cable");
  driver_run ("ip link set cable up");

  hosts_go_to (phone);
  driver_run ("ip address add 192.168.7.2/24 dev cable");
  driver_run ("ip link set cable up");
  hosts_go_to (computer);

  driver_run ("timeout 20 sh -c 'until ip link show cable | grep -q \"state UP\"; do :; done'");
}

static char *
capture (const char *command)
{
  char *output = NULL;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, NULL, NULL));

  return g_strstrip (output);
}

static void
assert_listening (const char *pattern)
{
  g_autofree char *sockets = capture ("ss --no-header --listening --numeric --tcp --udp");

  if (!g_regex_match_simple (pattern, sockets, 0, 0))
    g_error ("These listen: “%s”", sockets);
}

/* What the QR code in the window says. */
static char *
scan (Driver *game)
{
  g_autoptr (GBytes) look = driver_look (game);
  g_autoptr (GString) picture = g_string_new (NULL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "window.pgm", NULL);
  g_autofree char *command = g_strdup_printf ("zbarimg --quiet --raw --nodbus '%s'", path);
  const char *pixels = g_bytes_get_data (look, NULL);
  int width, height;

  driver_get_size (game, &width, &height);
  g_string_printf (picture, "P5 %d %d 255\n", width, height);
  for (int i = 0; i < width * height; i++)
    g_string_append_c (picture, pixels[4 * i + 1]); /* the green */
  g_assert_true (g_file_set_contents (path, picture->str, picture->len, NULL));

  return capture (command);
}

static void
test_scan_and_join (void)
{
  g_autoptr (Driver) game = NULL;
  g_autoptr (Client) guest = NULL;
  g_autofree char *address = NULL;

  if (!hosts_are_possible ())
    return;

  phone = hosts_make ();
  computer = hosts_make ();

  game = driver_launch_with ("ADW_DEBUG_COLOR_SCHEME=prefer-dark", "");
  driver_click (game, "Friend");
  driver_activate (game, "Phones");
  driver_activate (game, "Play");
  driver_wait_for (game, "not connected to a network");
  driver_press ("Escape");

  lay_cable ();
  assert_listening ("^$");
  driver_click (game, "Play");
  driver_wait_for (game, "192\\.168\\.7\\.1");
  assert_listening ("^tcp .* 192\\.168\\.7\\.1:8737 .*$");

  address = scan (game);
  g_assert_true (g_str_has_prefix (address, "http://192.168.7.1:8737/"));

  hosts_go_to (phone);
  guest = client_new (address);
  g_assert_cmpuint (client_get (guest, ""), ==, 200);
  g_assert_cmpuint (client_join (guest, "Cy"), ==, 204);
  hosts_go_to (computer);

  driver_wait_for (game, "^Cy\\b");
  driver_activate (game, "End the Invitation");
  driver_wait_for (game, "press once more");
  driver_activate (game, "End the Invitation");
  driver_wait_for (game, "The invitation has ended");
  assert_listening ("^$");

  hosts_go_to (phone);
  g_assert_cmpuint (client_get (guest, "state"), ==, 0);
}

int
main (int argc, char *argv[])
{
  hosts_enter (argv);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scan/and-join", test_scan_and_join);

  return g_test_run ();
}
