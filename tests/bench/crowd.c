/* bench-crowd ADDRESS COUNT [thinking] is so many guests, who load the page, join, and throw
 * whenever they may, or if they are thinking, 0.8 to 2 s later. Each prints "seen MICROSECONDS
 * BYTES" for the reply that shows them the hands. With a COUNT of 0 it floods the server instead.
 * It goes on until it is ended. */

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "net/client.h"
#include "net/flood.h"

typedef struct
{
  Client *polls;
  Client *posts;
  Client *spare; /* browsers keep more connections than they use */
  gint64 reply_time;
  gint64 turn;
  gboolean is_shaking;
} Guest;

static gboolean are_thinking;

static void poll_state (Guest *guest);

static void
make_throw (gpointer data)
{
  static const char *const throws[] = { "rock", "paper", "scissors" };
  Guest *guest = data;
  g_autofree char *body = g_strdup_printf ("{\"turn\": %" G_GINT64_FORMAT ", \"throw\": \"%s\"}",
                                           guest->turn, throws[g_random_int_range (0, 3)]);

  /* Its reply is not waited for, which would hold up the other guests. */
  client_free (guest->posts);
  guest->posts = client_new_tab (guest->polls);
  client_begin (guest->posts, "throw", body);
}

static void
read_state (gpointer data)
{
  Guest *guest = data;

  if (client_wait (guest->polls) == 200)
    {
      JsonObject *state = client_get_json (guest->polls);
      const char *phase = json_object_get_string_member (state, "phase");

      if (guest->is_shaking && json_object_has_member (state, "hands"))
        printf ("seen %" G_GINT64_FORMAT " %zu\n", guest->reply_time,
                strlen (client_get_body (guest->polls)));
      guest->is_shaking = g_str_equal (phase, "shake");

      if (g_str_equal (phase, "pick") && json_object_get_int_member (state, "turn") != guest->turn)
        {
          guest->turn = json_object_get_int_member (state, "turn");
          g_timeout_add_once (are_thinking ? g_random_int_range (800, 2000) : 0, make_throw, guest);
        }
    }

  poll_state (guest);
}

/* Phones read their replies side by side, so here the reading waits until all have been timed. */
static void
on_reply (gpointer data)
{
  Guest *guest = data;

  guest->reply_time = g_get_monotonic_time ();
  g_idle_add_once (read_state, guest);
}

static void
poll_state (Guest *guest)
{
  client_begin_poll (guest->polls);
  client_call_on_reply (guest->polls, on_reply, guest);
}

static void
join (Guest *guest, const char *address, guint number)
{
  g_autofree char *name = g_strdup_printf ("Guest %u", number);

  *guest = (Guest){ client_new (address), client_new (address), client_new (address) };
  client_get (guest->posts, "page.js");
  client_get (guest->posts, "link.js");
  client_get (guest->spare, "page.css");
  client_get (guest->spare, "guest.js");
  client_get (guest->spare, "room.js");
  client_get (guest->polls, "dom.js");
  client_get (guest->polls, "words");
  g_assert_cmpuint (client_join (guest->polls, name), ==, 204);
}

int
main (int argc, char *argv[])
{
  guint count;
  Guest *guests;

  g_assert_cmpint (argc, >=, 3);
  are_thinking = argc > 3;
  count = strtoul (argv[2], NULL, 10);
  guests = g_new (Guest, count);
  setlinebuf (stdout);

  /* A real flood would use another computer's processors, and not take the window's. */
  if (count == 0)
    {
      setpriority (PRIO_PROCESS, 0, 19);
      flood_start (argv[1], "127.0.0.2");
    }

  for (guint i = 0; i < count; i++)
    join (&guests[i], argv[1], i + 1);
  for (guint i = 0; i < count; i++)
    poll_state (&guests[i]);

  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
