#include "wifi.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "hosts.h"

#define FIRST_PHONE 10 /* the last byte of its address */

/* Where an IPv4 packet has the last byte of each address, and how long a TCP one with no data is.
 */
#define SOURCE_BYTE 15
#define DESTINATION_BYTE 19
#define EMPTY_LENGTH 64

enum
{
  ROOM,
  COMPUTER,
  N_ENDS
};

typedef struct
{
  gint64 due;
  guint to;
  gssize length;
  guint8 bytes[1500];
} Packet;

static int hosts[N_ENDS];
static int devices[N_ENDS];

G_LOCK_DEFINE_STATIC (signals);
static Signal signals[WIFI_N_PHONES];

static int
compare_times (gconstpointer one, gconstpointer other, gpointer data)
{
  return ((const Packet *) one)->due < ((const Packet *) other)->due ? -1 : 1;
}

static void
take_packet (guint from, GQueue *on_the_way, GRand *rand)
{
  Packet packet = { .to = from == ROOM ? COMPUTER : ROOM };
  guint phone;
  Signal signal;

  packet.length = read (devices[from], packet.bytes, sizeof packet.bytes);
  phone = packet.bytes[from == ROOM ? SOURCE_BYTE : DESTINATION_BYTE] - FIRST_PHONE;
  if (packet.length <= DESTINATION_BYTE || packet.bytes[0] >> 4 != 4 || phone >= WIFI_N_PHONES)
    return;

  G_LOCK (signals);
  signal = signals[phone];
  G_UNLOCK (signals);

  if ((guint) g_rand_int_range (rand, 0, 100) < signal.loss ||
      (signal.loses_replies && from == COMPUTER && packet.length > EMPTY_LENGTH))
    return;

  packet.due = g_get_monotonic_time () +
               G_TIME_SPAN_MILLISECOND * g_rand_int_range (rand, 0, (int) signal.delay_ms + 1);
  g_queue_insert_sorted (on_the_way, g_memdup2 (&packet, sizeof packet), compare_times, NULL);
}

static gpointer
carry (gpointer seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  GQueue on_the_way = G_QUEUE_INIT;

  for (;;)
    {
      GPollFD fds[N_ENDS] = { { devices[ROOM], G_IO_IN }, { devices[COMPUTER], G_IO_IN } };

      g_poll (fds, N_ENDS, on_the_way.length > 0 ? 2 : -1);
      for (guint end = 0; end < N_ENDS; end++)
        if (fds[end].revents & G_IO_IN)
          take_packet (end, &on_the_way, rand);

      while (on_the_way.length > 0 &&
             ((Packet *) on_the_way.head->data)->due <= g_get_monotonic_time ())
        {
          g_autofree Packet *packet = g_queue_pop_head (&on_the_way);

          g_assert_no_errno (write (devices[packet->to], packet->bytes, packet->length));
        }
    }

  return NULL;
}

static gboolean
make_end (guint end)
{
  struct ifreq request = { .ifr_name = "air", .ifr_flags = IFF_TUN | IFF_NO_PI };

  hosts[end] = hosts_make ();
  devices[end] = open ("/dev/net/tun", O_RDWR | O_CLOEXEC);
  if (devices[end] < 0 || ioctl (devices[end], TUNSETIFF, &request) < 0)
    return FALSE;

  driver_run ("ip link set air up");

  return TRUE;
}

gboolean
wifi_start (void)
{
  static gboolean has_started;

  if (!hosts_are_possible ())
    return FALSE;

  if (!has_started)
    {
      if (!make_end (COMPUTER) || !make_end (ROOM))
        {
          g_test_skip ("This system has no TUN devices");
          return FALSE;
        }

      for (guint phone = 0; phone < WIFI_N_PHONES; phone++)
        driver_run ("ip address add 10.9.0.%u/24 dev air", FIRST_PHONE + phone);
      driver_run ("ip route add default dev air");
      g_thread_unref (g_thread_new ("wifi", carry, GUINT_TO_POINTER (g_test_rand_int ())));
    }
  has_started = TRUE;

  wifi_set_signal (WIFI_EVERY_PHONE, (Signal){ 0 });
  wifi_move_computer (1);

  return TRUE;
}

char *
wifi_dup_source (guint phone)
{
  return g_strdup_printf ("10.9.0.%u", FIRST_PHONE + phone);
}

void
wifi_set_signal (guint phone, Signal signal)
{
  G_LOCK (signals);
  for (guint i = 0; i < WIFI_N_PHONES; i++)
    if (i == phone || phone == WIFI_EVERY_PHONE)
      signals[i] = signal;
  G_UNLOCK (signals);
}

Driver *
wifi_invite (const char *args)
{
  g_autofree char *all_args = g_strconcat ("--invite ", args, NULL);
  Driver *game;

  hosts_go_to (hosts[COMPUTER]);
  game = driver_launch (all_args);
  hosts_go_to (hosts[ROOM]);
  g_free (driver_read_line (game));

  return game;
}

char *
wifi_read_address (Driver *game)
{
  const char *pattern = "^10\\.7\\.\\d+\\.1:\\d+/[a-z]+$";
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *screen = NULL;
  g_autofree char *typed = NULL;

  driver_wait_for (game, pattern);
  screen = driver_read (game);
  g_assert_true (g_regex_match (regex, screen, 0, &match));
  typed = g_match_info_fetch (match, 0);

  return g_strconcat ("http://", typed, "/", NULL);
}

void
wifi_move_computer (guint n)
{
  hosts_go_to (hosts[COMPUTER]);
  driver_run ("ip -4 address flush dev air");
  if (n != 0)
    {
      driver_run ("ip address add 10.7.%u.1/24 dev air", n);
      driver_run ("ip route replace default dev air");
    }
  hosts_go_to (hosts[ROOM]);
}
