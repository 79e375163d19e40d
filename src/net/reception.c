#include "net/reception.h"

#include <microhttpd.h>

#include "model/guests/guesses.h"
#include "net/state.h"
#include "text/guests/party-words.h"
#include "text/i18n.h"

/* The fixed texts of the page, each after the key that its script knows it by. */
static const char *const page_words[][2] = {
  { "title", N_ ("Roshambo") },
  { "name", N_ ("Name") },
  /* Translators: the button with which a guest enters the game from their phone. */
  { "join", N_ ("Join") },
  { "rock", N_ ("Rock") },
  { "paper", N_ ("Paper") },
  { "scissors", N_ ("Scissors") },
  { "lizard", N_ ("Lizard") },
  { "spock", N_ ("Spock") },
  { "thrown", N_ ("Your throw is in") },
  { "removed", N_ ("The host has removed you, or moved your seat.") },
  { "cookies", N_ ("Allow cookies for this page, so that it can keep your seat.") },
  { "unreachable", N_ ("Cannot reach the game") },
  { "ended", N_ ("This invitation has ended") },
  { "thanks", N_ ("Thanks for playing!") },
};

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
  RpsTable *table = rps_session_get_table_for (self->session, guest);
  Worded worded;

  for (guint i = 0; i < self->scenes->len; i++)
    {
      worded = g_array_index (self->scenes, Worded, i);
      if (worded.language == language && worded.scene->table == table)
        return worded.scene;
    }

  worded = (Worded){ language, rps_scene_new (table, rps_session_get_tournament (self->session),
                                              self->party) };
  g_array_append_val (self->scenes, worded);

  return worded.scene;
}

static void
clear_worded (gpointer worded)
{
  rps_scene_free (((Worded *) worded)->scene);
}

static RpsAnswer
tell_words (RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);
  JsonObject *body = json_object_new ();
  JsonObject *words = json_object_new ();

  for (guint i = 0; i < G_N_ELEMENTS (page_words); i++)
    json_object_set_string_member (words, page_words[i][0], _ (page_words[i][1]));
  json_object_set_string_member (body, "language", rps_language_get_id (language));
  json_object_set_object_member (body, "words", words);

  return (RpsAnswer){ MHD_HTTP_OK, body };
}

static RpsAnswer
tell_state (RpsReception *self, RpsGuest *guest, RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);

  return (RpsAnswer){ MHD_HTTP_OK, guest != NULL
                                       ? rps_state_for_guest (get_scene (self, guest, language),
                                                              guest, self->history)
                                       : rps_state_for_stranger (self->party) };
}

static RpsAnswer
deny (RpsDenial denial, const char *name, RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);
  g_autofree char *reason = rps_party_words_denial (denial, name);
  JsonObject *body = json_object_new ();

  json_object_set_string_member (body, "error", reason);

  return (RpsAnswer){ MHD_HTTP_CONFLICT, body };
}

static RpsAnswer
join (RpsReception *self, const RpsGuestQuery *query, RpsLanguage *language)
{
  const char *name = get_text (query, "name");
  RpsAnswer answer = { MHD_HTTP_NO_CONTENT };
  RpsDenial denial =
      query->is_crowding ? RPS_DENIAL_CROWDED : rps_lobby_join (self->lobby, name, &answer.joined);

  return denial == RPS_DENIAL_NONE ? answer : deny (denial, name, language);
}

/* A guess or a pick counts only if it is the one that the guest is being asked for. Both give a
 * status. */
static guint
take_guess (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  RpsTable *table = rps_session_get_table_for (self->session, guest);
  guint pairing = rps_guesses_get_open (guest, rps_session_get_tournament (self->session));
  gboolean is_shaking = table != NULL && rps_table_get_phase (table) == RPS_PHASE_SHAKING;
  gint64 side = get_number (query, "side");

  if (side != RPS_SIDE_FIRST && side != RPS_SIDE_SECOND)
    return MHD_HTTP_BAD_REQUEST;

  if (pairing != 0 && !is_shaking && get_number (query, "match") == pairing)
    rps_guesses_set (guest, pairing, side);
  return MHD_HTTP_NO_CONTENT;
}

static guint
take_pick (RpsReception *self, const RpsGuestQuery *query, RpsGuest *guest)
{
  RpsTable *table = rps_session_get_table_for (self->session, guest);
  guint seat = table != NULL ? rps_table_find_guest (table, guest) : RPS_NO_SEAT;
  RpsThrow pick = 0;

  while (pick < RPS_MAX_THROWS && !g_str_equal (get_text (query, "throw"), rps_throw_get_id (pick)))
    pick++;
  if (pick == RPS_MAX_THROWS)
    return MHD_HTTP_BAD_REQUEST;

  if (seat != RPS_NO_SEAT && get_number (query, "turn") == rps_table_get_seat (table, seat)->turn)
    rps_table_pick (table, seat, pick);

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
  RpsLanguage *language = rps_language_choose (query->languages);
  RpsGuest *guest = rps_party_get_guest (self->party, query->guest);

  if (guest != NULL && !query->is_held)
    rps_party_hear (self->party, guest);

  if (query->route == RPS_ROUTE_WORDS)
    return tell_words (language);
  if (query->route == RPS_ROUTE_STATE)
    return tell_state (self, guest, language);
  if (query->route == RPS_ROUTE_JOIN)
    return guest == NULL ? join (self, query, language) : (RpsAnswer){ MHD_HTTP_NO_CONTENT };

  if (guest == NULL)
    return (RpsAnswer){ MHD_HTTP_FORBIDDEN };

  return (RpsAnswer){ query->route == RPS_ROUTE_CALL ? take_guess (self, query, guest)
                                                     : take_pick (self, query, guest) };
}

void
rps_reception_forget_scenes (RpsReception *self)
{
  g_array_set_size (self->scenes, 0);
}
