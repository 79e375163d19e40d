#include "net/reception.h"

#include <microhttpd.h>

#include "core/faces.h"
#include "net/page-words.h"
#include "net/remote.h"
#include "net/state.h"
#include "text/guests/party-words.h"
#include "text/language.h"

/* A shorter one could be guessed. */
#define LEAST_TICKET_LENGTH 32

struct _RpsReception
{
  RpsParty *party;
  RpsLobby *lobby;
  RpsSession *session;
  RpsHistory *history;
  GArray *scenes; /* of Worded */
};

typedef struct
{
  RpsLanguage *language;
  RpsScene *scene;
} Worded;

/* These give "" and −1 if the member is missing, or is of another type. */
static const char *
get_text (const RpsGuestQuery *query, const char *member)
{
  JsonNode *node = json_object_get_member (query->body, member);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : "";
}

static gint64
get_number (const RpsGuestQuery *query, const char *member)
{
  JsonNode *node = json_object_get_member (query->body, member);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node)
                                                                         : -1;
}

/* The caller has switched to @language. */
static const RpsScene *
get_scene (RpsReception *self, RpsGuest *guest, RpsLanguage *language)
{
  RpsTable *table = rps_backing_get_table (self->session, guest);
  Worded worded;

  for (guint i = 0; i < self->scenes->len; i++)
    {
      worded = g_array_index (self->scenes, Worded, i);
      if (worded.language == language && worded.scene->table == table)
        return worded.scene;
    }

  worded = (Worded){ language, rps_scene_new (self->session, self->party, table) };
  g_array_append_val (self->scenes, worded);

  return worded.scene;
}

static void
clear_worded (gpointer worded)
{
  rps_scene_free (((Worded *) worded)->scene);
}

static RpsAnswer
tell_state (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  RpsLanguage *language = rps_language_choose (query->languages);
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);
  JsonObject *state;

  if (guest == NULL)
    return (RpsAnswer){ MHD_HTTP_OK, rps_state_for_stranger (self->party, query->parting) };

  state = rps_state_for_guest (get_scene (self, guest, language), guest, self->history);
  if (rps_guest_has_remote (guest))
    json_object_set_object_member (state, "remote",
                                   rps_remote_describe (self->lobby, self->session));

  return (RpsAnswer){ MHD_HTTP_OK, state };
}

static RpsAnswer
grant_unless (RpsDenial denial, const RpsGuestQuery *query)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched =
      rps_language_switch (rps_language_choose (query->languages));
  g_autofree char *reason = rps_party_words_denial (denial, get_text (query, "name"));
  JsonObject *body;

  if (denial == RPS_DENIAL_NONE)
    return (RpsAnswer){ MHD_HTTP_NO_CONTENT };

  body = json_object_new ();
  json_object_set_string_member (body, "error", reason);
  if (denial == RPS_DENIAL_FULL || denial == RPS_DENIAL_CROWDED)
    json_object_set_boolean_member (body, "passing", TRUE);

  return (RpsAnswer){ MHD_HTTP_CONFLICT, body };
}

/* The guest who has joined with this @ticket, or NULL. */
static RpsGuest *
find_ticket (RpsReception *self, const char *ticket)
{
  for (guint i = 0; ticket != NULL && i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (!rps_guest_is_gone (guest) && g_strcmp0 (rps_guest_get_ticket (guest), ticket) == 0)
        return guest;
    }

  return NULL;
}

/* A page that never got its token sends the same ticket again, and is the same guest. Only its hash
 * is compared, so the time that takes gives nothing away. */
static RpsAnswer
join (RpsReception *self, const RpsGuestQuery *query)
{
  const char *name = get_text (query, "name");
  const char *text = get_text (query, "ticket");
  g_autofree char *ticket = strlen (text) >= LEAST_TICKET_LENGTH
                                ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1)
                                : NULL;
  RpsGuest *guest = find_ticket (self, ticket);
  RpsDenial denial;
  guint id = 0;

  if (guest != NULL)
    {
      id = rps_guest_get_id (guest);
      rps_guest_hear (guest);
      denial = rps_lobby_correct_name (self->lobby, guest, name);
    }
  else
    denial = query->is_crowding ? RPS_DENIAL_CROWDED : rps_lobby_join (self->lobby, name, &id);

  /* If a game has begun under the first name, that is the one that they have. */
  if (denial != RPS_DENIAL_NONE && denial != RPS_DENIAL_PLAYING)
    return grant_unless (denial, query);

  rps_guest_set_ticket (rps_party_get_guest (self->party, id), g_steal_pointer (&ticket));

  return (RpsAnswer){ MHD_HTTP_NO_CONTENT, NULL, id };
}

static RpsAnswer
change_guest (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  JsonNode *watching = json_object_get_member (query->body, "watching");
  gint64 face = get_number (query, "face");
  const char *name = get_text (query, "name");

  if ((json_object_has_member (query->body, "face") && (face < 1 || face > (gint64) RPS_N_FACES)) ||
      (watching != NULL && json_node_get_value_type (watching) != G_TYPE_BOOLEAN))
    return (RpsAnswer){ MHD_HTTP_BAD_REQUEST };

  if (face > 0)
    rps_lobby_choose_face (self->lobby, guest, face);
  if (watching != NULL)
    rps_guest_set_watching (guest, json_node_get_boolean (watching));

  return grant_unless (json_object_has_member (query->body, "name")
                           ? rps_lobby_correct_name (self->lobby, guest, name)
                           : RPS_DENIAL_NONE,
                       query);
}

/* A guess or a pick counts only if it is the one that the guest is being asked for. Both give a
 * status. */
static guint
take_guess (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  RpsContest contest =
      rps_backing_find_open (self->session, rps_backing_get_table (self->session, guest));
  gint64 side = get_number (query, "side");

  if (side != RPS_SIDE_FIRST && side != RPS_SIDE_SECOND)
    return MHD_HTTP_BAD_REQUEST;

  if (rps_backing_is_for (&contest, guest) && get_number (query, "match") == contest.id)
    rps_backing_set (guest, &contest, side);

  return MHD_HTTP_NO_CONTENT;
}

static guint
take_pick (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  RpsTable *table = rps_session_find_table (self->session, guest);
  guint seat = table != NULL ? rps_table_find_guest (table, guest) : RPS_NO_SEAT;
  RpsThrow pick = 0;

  while (pick < RPS_MAX_THROWS && !g_str_equal (get_text (query, "throw"), rps_throw_get_id (pick)))
    pick++;
  if (pick == RPS_MAX_THROWS)
    return MHD_HTTP_BAD_REQUEST;

  if (seat != RPS_NO_SEAT && get_number (query, "turn") == rps_table_get_seat (table, seat)->turn)
    rps_table_pick (table, seat, pick);
  rps_session_wake (self->session, guest);

  return MHD_HTTP_NO_CONTENT;
}

RpsReception *
rps_reception_new (RpsParty *party, RpsLobby *lobby, RpsSession *session, RpsHistory *history)
{
  RpsReception *self = g_new0 (RpsReception, 1);

  *self =
      (RpsReception){ party, lobby, session, history, g_array_new (FALSE, FALSE, sizeof (Worded)) };
  g_array_set_clear_func (self->scenes, clear_worded);

  return self;
}

void
rps_reception_free (RpsReception *self)
{
  g_array_unref (self->scenes);
  g_free (self);
}

RpsAnswer
rps_reception_answer (RpsReception *self, const RpsGuestQuery *query)
{
  RpsGuest *guest = rps_party_get_guest (self->party, query->guest);

  if (guest != NULL && !query->is_held)
    rps_guest_hear (guest);

  if (query->route == RPS_ROUTE_WORDS)
    return (RpsAnswer){ MHD_HTTP_OK, rps_page_words_new (rps_language_choose (query->languages)) };
  if (query->route == RPS_ROUTE_STATE)
    return tell_state (self, query, guest);
  if (query->route == RPS_ROUTE_JOIN)
    return guest == NULL ? join (self, query) : (RpsAnswer){ MHD_HTTP_NO_CONTENT };

  if (guest == NULL || (query->route == RPS_ROUTE_REMOTE && !rps_guest_has_remote (guest)))
    return (RpsAnswer){ MHD_HTTP_FORBIDDEN };
  if (query->route == RPS_ROUTE_REMOTE)
    return (RpsAnswer){ rps_remote_press (self->lobby, self->session, get_text (query, "press"))
                            ? MHD_HTTP_NO_CONTENT
                            : MHD_HTTP_BAD_REQUEST };
  if (query->route == RPS_ROUTE_ME)
    return change_guest (self, query, guest);
  if (query->route == RPS_ROUTE_LEAVE)
    return grant_unless (rps_lobby_leave (self->lobby, guest), query);

  return (RpsAnswer){ query->route == RPS_ROUTE_CALL ? take_guess (self, query, guest)
                                                     : take_pick (self, query, guest) };
}

void
rps_reception_forget_scenes (RpsReception *self)
{
  g_array_set_size (self->scenes, 0);
}
