/* Those who wait, and those who keep the server waiting. They share one test, since the server has
 * no clock but the real one. */

#include "stub.h"

#define PEST "127.0.0.2"

static gboolean
drip (gpointer data)
{
  if (!client_has_reply (data))
    client_send (data, "a", -1);

  return G_SOURCE_CONTINUE;
}

static void
test_nobody_stays_for_ever (void)
{
  g_autoptr (Stub) stub = stub_new ();
  g_autoptr (Client) idle = stub_join (stub, PEST);
  g_autoptr (Client) silent = client_new_from (stub->address, PEST);
  g_autoptr (Client) slow_head = client_new_from (stub->address, PEST);
  g_autoptr (Client) slow_body = client_new_from (stub->address, PEST);
  g_autoptr (Client) guest = stub_join (stub, NULL);
  g_autoptr (GUri) uri = g_uri_parse (stub->address, G_URI_FLAGS_NONE, NULL);
  g_autofree char *head = g_strdup_printf (
      "POST %sjoin HTTP/1.1\r\nHost: a\r\nContent-Length: 1000\r\n\r\n", g_uri_get_path (uri));
  guint head_timer = g_timeout_add (500, drip, slow_head);
  guint body_timer = g_timeout_add (500, drip, slow_body);

  client_send (silent, "", 0);
  client_send (slow_head, "GET /", -1);
  client_send (slow_body, head, -1);

  stub_hold (stub, guest);
  g_assert_cmpuint (client_wait (guest), ==, 304);

  /* The guest's connection is as old as the others, but is in use. */
  stub_hold (stub, guest);
  g_assert_cmpuint (client_wait (idle), ==, 0);
  g_assert_cmpuint (client_wait (silent), ==, 0);
  g_assert_cmpuint (client_wait (slow_head), ==, 0);
  g_assert_cmpuint (client_wait (slow_body), ==, 0);

  stub->news++;
  rps_server_wake (stub->server, 0);
  g_assert_cmpuint (client_wait (guest), !=, 0);

  /* A guest outlasts their connection. */
  stub_play (stub, idle);

  g_source_remove (head_timer);
  g_source_remove (body_timer);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/timeouts/nobody-stays-for-ever", test_nobody_stays_for_ever);

  return g_test_run ();
}
