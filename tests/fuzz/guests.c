/* What guests send, through the real server and into a match. Each line of the input is a request:
 * its first byte picks the part that the rest stands for. */

#include "fixture.h"
#include "fuzz.h"
#include "net/client.h"
#include "net/invitation.h"
#include "net/server.h"
#include "system/module.h"

static const char *const posts[] = { "join", "throw", "call", "me", "leave", "remote" };
static const char *const headers[] = { "Accept-Language", "Cookie", "Content-Length" };

/* In place of the game's. The server is linked in, so that the fuzzer sees its paths. */
gconstpointer
rps_module_load (const char *name, const char *symbol, GError **error)
{
  return &rps_server_module;
}

/* Whatever came in, what goes out is text. */
static void
check_reply (Client *client)
{
  client_wait (client);
  g_assert_true (g_utf8_validate (client_get_reply (client), -1, NULL));
}

/* The request may be held, or never be whole. */
static void
send_head (Client *client, const char *path)
{
  client_begin (client, path, NULL);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  if (client_has_reply (client))
    check_reply (client);
}

static void
send_line (const char *address, Client *guest, const char *line)
{
  guint part = (guchar) line[0] % 10;
  g_autoptr (Client) client = part % 3 == 0 ? client_new (address) : client_new_tab (guest);

  if (part < G_N_ELEMENTS (posts))
    {
      client_begin (client, posts[part], line + 1);
      check_reply (client);
      client_begin (client, "state", NULL);
      check_reply (client);
    }
  else if (part - G_N_ELEMENTS (posts) < G_N_ELEMENTS (headers))
    {
      g_autofree char *header =
          g_strconcat (headers[part - G_N_ELEMENTS (posts)], ": ", line + 1, NULL);

      client_add_header (client, header);
      send_head (client, "state");
    }
  else
    send_head (client, line + 1);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static Fixture fixture;
  static RpsInvitation *invitation;
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", 8);
  g_autoptr (Client) guest = NULL;
  RpsParty *party;

  if (invitation == NULL)
    {
      fixture = fixture_open ();
      invitation =
          rps_invitation_new (fixture.party, fixture.lobby, fixture.session, fixture.history);
      fixture_start (&fixture, RPS_MODE_FREE_PLAY, 0, NULL);
    }

  party = fixture.all->party;
  g_assert_true (rps_invitation_open (invitation, "127.0.0.1", 0));
  guest = client_new (rps_party_get_address (party));
  g_assert_cmpuint (client_join (guest, "Ann"), ==, 204);
  rps_party_agree (party);

  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      send_line (rps_party_get_address (party), guest, lines[i]);

  rps_invitation_close (invitation);

  return 0;
}
