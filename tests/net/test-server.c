/* The address, the page's files, tokens, and held queries. */

#include "stub.h"

static gint64
get_member (Client *client, const char *name)
{
  return json_object_get_int_member (client_get_json (client), name);
}

static void
assert_header (Client *client, const char *name, const char *pattern)
{
  g_autofree char *value = client_dup_header (client, name);

  g_assert_nonnull (value);
  if (!g_regex_match_simple (pattern, value, 0, 0))
    g_error ("%s is “%s”", name, value);
}

/* "/kqmxzrtpwb" */
static char *
dup_secret (Stub *stub)
{
  return g_strndup (stub->address + strlen (stub->address) - 12, 11);
}

static RpsServer *
serve (const char *host, guint16 port, Stub *stub, GError **error)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  return rps_server_new (address, port, stub_answer, stub, error);
}

static int
get_port (const char *address)
{
  g_autoptr (GUri) uri = g_uri_parse (address, G_URI_FLAGS_NONE, NULL);

  return g_uri_get_port (uri);
}

static void
test_secret_is_fresh (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Stub) other = stub_new ();
  g_autofree char *secret = dup_secret (stub);

  g_assert_true (g_regex_match_simple ("^http://127\\.0\\.0\\.1:\\d+/[b-df-hjkmnp-tv-z]{10}/$",
                                       stub->address, 0, 0));
  g_assert_null (strstr (other->address, secret));
}

static void
test_nothing_without_the_secret (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, NULL);
  g_autofree char *secret = dup_secret (stub);
  g_autofree char *longer = g_strconcat (secret, "b/", NULL);
  g_autofree char *wrong = g_strdup_printf ("%.10sa/state", secret);
  const char *paths[] = { "/", "/state", "/page.js", "/favicon.ico", longer, wrong };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_assert_cmpuint (client_get (guest, paths[i]), ==, 404);
      g_assert_cmpstr (client_get_reply (guest), ==,
                       "HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
      g_assert_cmpuint (client_post (guest, paths[i], "{}"), ==, 404);
    }
}

static void
test_typed_address_is_mended (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) client = client_new (stub->address);
  g_autofree char *secret = dup_secret (stub);
  g_autofree char *root = g_strconcat (secret, "/", NULL);
  g_autofree char *capitals = g_ascii_strup (root, -1);
  g_autofree char *queried = g_strconcat (secret, "?from=camera", NULL);
  const char *paths[] = { secret, capitals, queried };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_assert_cmpuint (client_get (client, paths[i]), ==, 302);
      assert_header (client, "Location", root);
    }
}

static void
test_files (void)
{
  const char *names[] = { "",          "?from=camera", "page.css",   "page.js",
                          "rock.svg",  "paper.svg",    "lizard.svg", "scissors.svg",
                          "spock.svg", "fist.svg",     "crown.svg" };
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) client = client_new (stub->address);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_cmpuint (client_get (client, names[i]), ==, 200);
      g_assert_cmpstr (client_get_body (client), !=, "");
      assert_header (client, "Content-Security-Policy", "^default-src 'none';(?!.*unsafe)");
      assert_header (client, "X-Content-Type-Options", "^nosniff$");
      assert_header (client, "Referrer-Policy", "^no-referrer$");
    }

  g_assert_cmpuint (client_get (client, "egg.svg"), ==, 404);
  g_assert_cmpuint (client_get (client, "../style.css"), ==, 404);
  g_assert_cmpuint (client_post (client, "page.js", "{}"), ==, 405);
  g_assert_cmpuint (client_get (client, "join"), ==, 405);
  g_assert_cmpuint (stub->n_queries, ==, 0);
}

static void
test_tokens (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) first = stub_join (stub, NULL);
  g_autoptr (Client) second = client_new (stub->address);
  g_autoptr (Client) forger = client_new (stub->address);

  g_assert_cmpuint (client_join (second, "Bob"), ==, 200);
  assert_header (
      second, "Set-Cookie",
      "^guest=[0-9a-f]{32}; Path=/[a-z]{10}/; Max-Age=86400; HttpOnly; SameSite=Strict$");
  g_assert_cmpuint (client_get (second, "state"), ==, 200);
  g_assert_cmpint (get_member (first, "guest"), ==, 1);
  g_assert_cmpint (get_member (second, "guest"), ==, 2);

  stub->n_queries = 0;
  client_add_header (forger, "Cookie: guest=00000000000000000000000000000001");
  g_assert_cmpuint (client_post (forger, "throw", "{}"), ==, 403);
  g_assert_cmpuint (client_post (forger, "call", "{}"), ==, 403);
  g_assert_cmpuint (stub->n_queries, ==, 0);
}

static void
test_forgetting (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) removed = stub_join (stub, NULL);
  g_autoptr (Client) leaver = stub_join (stub, NULL);

  stub_hold (stub, removed);
  rps_server_forget (stub->server, 1, 0);
  g_assert_cmpuint (client_wait (removed), ==, 200);
  g_assert_cmpint (get_member (removed, "guest"), ==, 0);
  g_assert_cmpuint (client_post (removed, "throw", "{}"), ==, 403);

  g_assert_cmpuint (client_post (leaver, "call", "{}"), ==, 204);
  g_assert_cmpuint (client_post (leaver, "call", "{}"), ==, 403);
}

static void
test_languages (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) german = client_new (stub->address);
  g_autoptr (Client) garbled = client_new (stub->address);

  client_add_header (german, "accept-language: de-CH, en;q=0.5");
  g_assert_cmpuint (client_get (german, "words"), ==, 200);
  g_assert_cmpstr (stub->languages, ==, "de-CH, en;q=0.5");

  client_add_header (garbled, "Accept-Language: \xff");
  g_assert_cmpuint (client_get (garbled, "words"), ==, 200);
  g_assert_cmpstr (stub->languages, ==, "");
}

static void
test_waking_sends_only_news (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) ann = stub_join (stub, NULL);
  g_autoptr (Client) bob = stub_join (stub, NULL);

  stub_hold (stub, ann);
  stub_hold (stub, bob);
  rps_server_wake (stub->server, 0);
  g_assert_cmpuint (stub->n_asked_again, ==, 2);
  g_assert_false (client_has_reply (ann));

  /* The main loop is not run. */
  stub->news++;
  rps_server_wake (stub->server, 2);
  while (!client_has_reply (bob))
    g_thread_yield ();
  g_assert_false (client_has_reply (ann));

  g_assert_cmpuint (client_wait (bob), ==, 200);
  g_assert_cmpint (get_member (bob, "news"), ==, 1);
  stub_play (stub, bob);
  g_assert_cmpuint (client_wait (ann), ==, 200);
}

/* The game wakes guests in the middle of its own changes. */
static void
test_waking_takes_no_throw (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) ann = stub_join (stub, NULL);
  g_autoptr (Client) bob = stub_join (stub, NULL);

  stub_hold (stub, ann);
  client_begin (bob, "throw", "{}");
  rps_server_wake (stub->server, 0);
  g_assert_cmpuint (stub->news, ==, 0);
  g_assert_cmpuint (client_wait (bob), ==, 204);
}

static void
test_same_state_is_same_bytes (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, NULL);
  g_autofree char *first = g_strdup (client_get_reply (guest));

  g_assert_null (strstr (first, "Date:"));
  assert_header (guest, "Cache-Control", "^no-store$");

  stub_play (stub, guest);
  g_assert_cmpuint (client_get (guest, "state"), ==, 200);
  stub_hold (stub, guest);
  stub->news = 0;
  rps_server_wake (stub->server, 0);
  g_assert_cmpuint (client_wait (guest), ==, 200);
  g_assert_cmpstr (client_get_reply (guest), ==, first);
}

static void
test_tag_needs_no_quotes (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) guest = stub_join (stub, NULL);
  g_autofree char *tag = client_dup_header (guest, "ETag");
  g_autofree char *path = g_strdup_printf ("state?seen=%.*s", (int) strlen (tag) - 2, tag + 1);

  stub->n_queries = 0;
  client_begin (guest, path, NULL);
  while (stub->n_queries == 0)
    g_main_context_iteration (NULL, TRUE);

  g_clear_pointer (&stub->server, rps_server_free);
  g_assert_cmpuint (client_wait (guest), ==, 410);
}

static void
test_stranger_is_not_held (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) stranger = client_new (stub->address);

  g_assert_cmpuint (client_get (stranger, "state"), ==, 200);
  client_begin_poll (stranger);
  g_assert_cmpuint (client_wait (stranger), ==, 200);
}

/* On an address of its own, since another test's server may take the port at once. */
static void
test_listens_only_there_and_then (void)
{
  g_autoptr (Stub) stub = g_new0 (Stub, 1);
  g_autofree char *host =
      g_strdup_printf ("127.1.%d.%d", getpid () / 250 % 250, 1 + getpid () % 250);
  g_autoptr (GString) elsewhere = NULL;
  g_autoptr (Client) guest = NULL;
  g_autoptr (Client) lost = NULL;

  stub->server = serve (host, 0, stub, NULL);
  stub->address = rps_server_get_address (stub->server);
  guest = stub_join (stub, NULL);

  elsewhere = g_string_new (stub->address);
  g_string_replace (elsewhere, "127.1.", "127.2.", 1);
  lost = client_new (elsewhere->str);
  g_assert_cmpuint (client_get (lost, ""), ==, 0);

  stub_hold (stub, guest);
  g_clear_pointer (&stub->server, rps_server_free);
  g_assert_cmpuint (client_wait (guest), ==, 410);
  g_assert_cmpuint (client_get (guest, ""), ==, 0);
}

static void
test_port_in_use (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (RpsServer) second = serve ("127.0.0.1", get_port (stub->address), stub, NULL);
  g_autoptr (Client) client = client_new (rps_server_get_address (second));

  g_assert_cmpint (get_port (rps_server_get_address (second)), !=, get_port (stub->address));
  g_assert_cmpuint (client_get (client, ""), ==, 200);
}

static void
test_foreign_address (void)
{
  const char *hosts[] = { "192.0.2.1", "0.0.0.0", "::", "224.0.0.1" };

  for (guint i = 0; i < G_N_ELEMENTS (hosts); i++)
    {
      g_autofree char *message =
          g_strconcat (hosts[i], " is not an address of this computer.", NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (serve (hosts[i], 0, NULL, &error));
      g_assert_cmpstr (error->message, ==, message);
    }

  g_assert_null (serve ("::ffff:0.0.0.0", 0, NULL, NULL));
}

static void
test_ipv6 (void)
{
  g_autoptr (Stub) stub = g_new0 (Stub, 1);
  g_autoptr (Client) guest = NULL;

  stub->server = serve ("::1", 0, stub, NULL);
  if (stub->server == NULL)
    {
      g_test_skip ("This computer has no IPv6");
      return;
    }

  stub->address = rps_server_get_address (stub->server);
  g_assert_true (g_str_has_prefix (stub->address, "http://[::1]:"));
  guest = stub_join (stub, NULL);
  stub_play (stub, guest);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/server/secret-is-fresh", test_secret_is_fresh);
  g_test_add_func ("/server/nothing-without-the-secret", test_nothing_without_the_secret);
  g_test_add_func ("/server/typed-address-is-mended", test_typed_address_is_mended);
  g_test_add_func ("/server/files", test_files);
  g_test_add_func ("/server/tokens", test_tokens);
  g_test_add_func ("/server/forgetting", test_forgetting);
  g_test_add_func ("/server/languages", test_languages);
  g_test_add_func ("/server/waking-sends-only-news", test_waking_sends_only_news);
  g_test_add_func ("/server/waking-takes-no-throw", test_waking_takes_no_throw);
  g_test_add_func ("/server/same-state-is-same-bytes", test_same_state_is_same_bytes);
  g_test_add_func ("/server/tag-needs-no-quotes", test_tag_needs_no_quotes);
  g_test_add_func ("/server/stranger-is-not-held", test_stranger_is_not_held);
  g_test_add_func ("/server/listens-only-there-and-then", test_listens_only_there_and_then);
  g_test_add_func ("/server/port-in-use", test_port_in_use);
  g_test_add_func ("/server/foreign-address", test_foreign_address);
  g_test_add_func ("/server/ipv6", test_ipv6);

  return g_test_run ();
}
