#include "stub.h"

Stub *
stub_new (void)
{
  g_autoptr (GInetAddress) host = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GError) error = NULL;
  Stub *self = g_new0 (Stub, 1);

  self->server = rps_server_new (host, 0, stub_answer, self, &error);
  g_assert_no_error (error);
  self->address = rps_server_get_address (self->server);

  return self;
}

void
stub_free (Stub *self)
{
  g_clear_pointer (&self->server, rps_server_free);
  g_free (self->languages);
  g_free (self);
}

static RpsAnswer
make_state (Stub *self, guint guest)
{
  JsonObject *state = json_object_new ();

  json_object_set_int_member (state, "guest", guest);
  json_object_set_int_member (state, "news", self->news);

  return (RpsAnswer){ 200, state };
}

RpsAnswer
stub_answer (const RpsGuestQuery *query, gpointer data)
{
  Stub *self = data;

  self->n_queries++;
  self->n_asked_again += query->is_held;
  g_free (self->languages);
  self->languages = g_strdup (query->languages);

  switch (query->route)
    {
    case RPS_ROUTE_JOIN:
      if (query->is_crowding)
        return (RpsAnswer){ 409, json_object_ref (query->body) };
      return (RpsAnswer){ 200, json_object_ref (query->body), ++self->n_guests };

    case RPS_ROUTE_THROW:
      self->news++;
      rps_server_wake (self->server, 0);
      return (RpsAnswer){ 204 };

    case RPS_ROUTE_CALL:
      rps_server_forget (self->server, query->guest, 0);
      return (RpsAnswer){ 204 };

    default:
      return make_state (self, query->guest);
    }
}

Client *
stub_join (Stub *self, const char *source)
{
  Client *guest = client_new_from (self->address, source);

  g_assert_cmpuint (client_join (guest, "Ann"), ==, 200);
  g_assert_cmpuint (client_get (guest, "state"), ==, 200);

  return guest;
}

void
stub_hold (Stub *self, Client *guest)
{
  guint before = self->n_queries;

  client_begin_poll (guest);
  while (self->n_queries == before)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (client_has_reply (guest));
}

void
stub_play (Stub *self, Client *guest)
{
  g_autoptr (Client) tab = client_new_tab (guest);

  g_assert_cmpuint (client_get (tab, "state"), ==, 200);
  client_begin_poll (tab);
  g_assert_cmpuint (client_post (guest, "throw", "{}"), ==, 204);
  g_assert_cmpuint (client_wait (tab), ==, 200);
  g_assert_cmpint (json_object_get_int_member (client_get_json (tab), "news"), ==, self->news);
}
