/* Oversized, malformed and flooding clients, under a cap on memory, while a guest plays on. */

#include <sys/resource.h>

#include "flood.h"
#include "stub.h"

#define PEST "127.0.0.2"
#define PHONE "127.0.0.3"
#define MIB (1024 * 1024)

static GPtrArray *
make_clients (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) client_free);
}

/* Sends @method, the address's path, and @rest. */
static void
send_head (Client *client, Stub *stub, const char *method, const char *rest)
{
  g_autoptr (GUri) uri = g_uri_parse (stub->address, G_URI_FLAGS_NONE, NULL);
  g_autofree char *text = g_strconcat (method, " ", g_uri_get_path (uri), rest, NULL);

  client_send (client, text, -1);
}

/* Opens connections from @source until one is refused, and returns how many were not. */
static guint
fill (Stub *stub, const char *source, GPtrArray *clients)
{
  for (guint count = 0;; count++)
    {
      Client *client = client_new_from (stub->address, source);

      g_ptr_array_add (clients, client);
      if (client_get (client, "fist.svg") == 0)
        return count;
    }
}

static void
test_oversized (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, PHONE);
  g_autoptr (Client) pest = client_new_from (stub->address, PEST);
  g_autofree char *filler = g_strnfill (MIB, 'a');
  g_autofree char *longest = g_strdup_printf ("{\"name\":\"%.1013s\"}", filler);
  g_autofree char *too_long = g_strconcat (longest, " ", NULL);

  g_assert_cmpuint (client_post (pest, "join", longest), ==, 200);
  g_assert_cmpuint (client_post (pest, "join", too_long), ==, 413);

  send_head (pest, stub, "POST", "join HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999\r\n\r\n");
  g_assert_cmpuint (client_wait (pest), ==, 413);

  send_head (pest, stub, "POST", "join HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n");
  g_assert_cmpuint (client_wait (pest), ==, 411);

  /* A head without end. The refusal may be lost as the connection is reset. */
  send_head (pest, stub, "GET", " HTTP/1.1\r\nHost: ");
  while (!client_has_reply (pest))
    client_send (pest, filler, -1);
  g_assert_cmpuint (client_wait (pest), !=, 200);

  stub_play (stub, guest);
}

static void
test_malformed_requests (void)
{
  const char *requests[] = {
    "\x16\x03\x01\x02 \x01\x01\xfc\r\n\r\n",
    "GET\r\n\r\n",
    "GET / HTTP/9.9\r\n\r\n",
    "GET /%00%ff% HTTP/1.1\r\nHost: a\r\nCookie: guest=\"; =;;\r\n\r\n",
    "GET / HTTP/1.1\r\nHost: a\r\nNo colon\r\n\r\n",
    "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n",
    "CONNECT * HTTP/1.1\r\nHost: a\r\n\r\n",
  };
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, PHONE);

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autoptr (Client) pest = client_new_from (stub->address, PEST);
      guint status;

      client_send (pest, requests[i], -1);
      status = client_wait (pest);
      g_assert_true (status == 0 || status >= 400);
    }

  stub_play (stub, guest);
}

static void
test_malformed_bodies (void)
{
  g_autofree char *brackets = g_strnfill (1019, '[');
  g_autofree char *deep = g_strconcat ("{\"a\":", brackets, NULL);
  const char *bodies[] = {
    "",
    "{",
    "[]",
    "null",
    "{}{}",
    "{\"a\": {}}",
    "{'a': 1}",
    "var a = {};",
    deep,
    "{\"name\": \"\xff\"}",
    "{\"name\": \"\\377\"}",
    "{\"name\": \"a\\u0000b\"}",
    "{\"name\": \"\\ud83d\"}",
    "{\"name\": \"\\ude00\\ud83d\"}",
    "{\"name\": \"\\ud83d\\u0041\"}",
  };
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) pest = client_new_from (stub->address, PEST);

  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    g_assert_cmpuint (client_post (pest, "join", bodies[i]), ==, 400);
  g_assert_cmpuint (stub->n_queries, ==, 0);

  g_assert_cmpuint (client_post (pest, "join", "{\"name\": \"\\ud83d\\ude00\\u00e9\\\\ud83d\"}"),
                    ==, 200);
  g_assert_cmpstr (json_object_get_string_member (client_get_json (pest), "name"), ==, "😀é\\ud83d");
}

static void
test_connections (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (GPtrArray) clients = make_clients ();
  g_autoptr (Client) guest = NULL;
  guint count = fill (stub, PEST, clients);

  g_assert_cmpuint (count, ==, 64);
  guest = stub_join (stub, PHONE);
  count++;

  for (guint i = 1; i <= 12; i++)
    {
      g_autofree char *source = g_strdup_printf ("127.0.1.%u", i);

      count += fill (stub, source, clients);
    }
  g_assert_cmpuint (count, ==, 768);

  /* The guest's request is answered only after the others' ends have been seen. */
  g_ptr_array_set_size (clients, 0);
  g_assert_cmpuint (client_get (guest, "state"), ==, 200);
  stub_play (stub, guest);
}

static void
test_guests_from_one_address (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) last = client_new_from (stub->address, PEST);

  for (guint i = 0; i < 16; i++)
    client_free (stub_join (stub, PEST));
  g_assert_cmpuint (client_join (last, "Ann"), ==, 409);
  client_free (stub_join (stub, PHONE));

  rps_server_forget (stub->server, 1, 0);
  g_assert_cmpuint (client_join (last, "Ann"), ==, 200);
}

static void
test_a_room_on_this_computer (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (GPtrArray) guests = make_clients ();
  g_autoptr (GPtrArray) tabs = make_clients ();

  for (guint i = 0; i < 200; i++)
    {
      g_ptr_array_add (tabs, client_new (stub->address));
      for (guint j = 0; j < 6; j++)
        g_assert_cmpuint (client_get (tabs->pdata[i], "page.css"), ==, 200);
    }

  for (guint i = 0; i < 100; i++)
    {
      g_ptr_array_add (guests, stub_join (stub, NULL));
      client_begin_poll (guests->pdata[i]);
    }

  stub->news++;
  rps_server_wake (stub->server, 0);
  for (guint i = 0; i < 100; i++)
    g_assert_cmpuint (client_wait (guests->pdata[i]), ==, 200);
}

static void
test_held_queries (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, NULL);
  g_autoptr (GPtrArray) tabs = make_clients ();

  for (guint i = 0; i < 5; i++)
    {
      g_ptr_array_add (tabs, client_new_tab (guest));
      stub_hold (stub, tabs->pdata[i]);
    }

  stub_play (stub, guest);
  g_assert_cmpuint (client_wait (tabs->pdata[0]), ==, 304);
  g_assert_cmpuint (client_wait (tabs->pdata[4]), ==, 200);
}

static guint
count_until_refused (Client *client, const char *path)
{
  guint count = 0;

  while (client_get (client, path) != 429)
    count++;

  return count;
}

/* Behind one router, guests and strangers share an address. */
static void
test_rates (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, PEST);
  g_autoptr (Client) greedy = stub_join (stub, PEST);
  g_autoptr (Client) guesser = client_new_from (stub->address, PEST);

  g_assert_cmpuint (count_until_refused (greedy, "state"), >=, 299);
  g_assert_cmpuint (count_until_refused (guesser, "/bcdfghjkmn/"), >=, 298);
  stub_play (stub, guest);
  client_free (stub_join (stub, PHONE));
}

static void
test_many_addresses (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = NULL;

  client_free (stub_join (stub, PHONE));
  for (guint i = 0; i < 2500; i++)
    {
      g_autofree char *source = g_strdup_printf ("127.3.%u.%u", i / 250, 1 + i % 250);
      g_autoptr (Client) pest = client_new_from (stub->address, source);

      g_assert_cmpuint (client_get (pest, "/"), ==, 404);
    }

  rps_server_forget (stub->server, 1, 0);
  guest = stub_join (stub, PHONE);
  stub_play (stub, guest);
}

static gboolean
count_turn (gpointer data)
{
  (*(guint *) data)++;

  return G_SOURCE_CONTINUE;
}

/* @data is the priority of a source that is always ready. Neither it nor the server may starve. */
static void
test_flood (gconstpointer data)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Flood) flood = flood_start (stub->address, PEST);
  g_autoptr (Client) guest = NULL;
  guint n_turns = 0;
  guint idle = g_idle_add_full (GPOINTER_TO_INT (data), count_turn, &n_turns, NULL);

  while (flood_count (flood) < 2000)
    g_main_context_iteration (NULL, TRUE);

  guest = stub_join (stub, PHONE);
  for (guint i = 0; i < 3; i++)
    {
      guint before = n_turns;

      while (n_turns < before + 10)
        g_main_context_iteration (NULL, TRUE);
      stub_play (stub, guest);
    }

  g_source_remove (idle);
}

int
main (int argc, char *argv[])
{
  struct rlimit files;

  g_test_init (&argc, &argv, NULL);

  /* Both ends of every connection are in this process. */
  getrlimit (RLIMIT_NOFILE, &files);
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });

#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_DATA, &(struct rlimit){ 64 * MIB, 64 * MIB });
#endif

  g_test_add_func ("/limits/oversized", test_oversized);
  g_test_add_func ("/limits/malformed-requests", test_malformed_requests);
  g_test_add_func ("/limits/malformed-bodies", test_malformed_bodies);
  g_test_add_func ("/limits/connections", test_connections);
  g_test_add_func ("/limits/guests-from-one-address", test_guests_from_one_address);
  g_test_add_func ("/limits/a-room-on-this-computer", test_a_room_on_this_computer);
  g_test_add_func ("/limits/held-queries", test_held_queries);
  g_test_add_func ("/limits/rates", test_rates);
  g_test_add_func ("/limits/many-addresses", test_many_addresses);
  g_test_add_data_func ("/limits/flood/while-drawing", GINT_TO_POINTER (G_PRIORITY_HIGH_IDLE + 20),
                        test_flood);
  g_test_add_data_func ("/limits/flood/while-idle", GINT_TO_POINTER (G_PRIORITY_LOW), test_flood);

  return g_test_run ();
}
