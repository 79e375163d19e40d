#include "net/reception.h"

#include <microhttpd.h>

#include "model/calls.h"
#include "net/state.h"
#include "text/i18n.h"
#include "text/page-words.h"
#include "text/party-words.h"
#include "text/role.h"

struct _RpsReception
{
  RpsGameManager *manager;
  RpsParty *party;    /* the manager's */
  GHashTable *scenes; /* by language */
};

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
get_scene (RpsReception *self, RpsLanguage *language)
{
  if (!g_hash_table_contains (self->scenes, language))
    g_hash_table_insert (self->scenes, language, rps_scene_new (self->manager));

  return g_hash_table_lookup (self->scenes, language);
}

static RpsAnswer
tell_words (RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);
  JsonObject *body = json_object_new ();
  JsonObject *words = json_object_new ();

  for (const RpsPageWord *word = rps_page_words; word->key != NULL; word++)
    json_object_set_string_member (words, word->key, _ (word->text));
  json_object_set_string_member (body, "language", rps_language_get_id (language));
  json_object_set_object_member (body, "words", words);

  return (RpsAnswer){ MHD_HTTP_OK, body };
}

static RpsAnswer
tell_state (RpsReception *self, const RpsGuest *guest, RpsLanguage *language)
{
  G_GNUC_UNUSED g_autoptr (RpsLanguageSwitch) switched = rps_language_switch (language);

  return (RpsAnswer){ MHD_HTTP_OK, guest != NULL
                                       ? rps_state_for_guest (get_scene (self, language), guest)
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
      query->is_crowding ? RPS_DENIAL_CROWDED : rps_party_join (self->party, name, &answer.joined);

  return denial == RPS_DENIAL_NONE ? answer : deny (denial, name, language);
}

/* A call or a pick counts only if the guest's page is being offered it. Both give a status. */
static guint
take_call (const RpsGuestQuery *query, RpsGuest *guest, const RpsScene *scene)
{
  g_auto (RpsRole) role = rps_role_make (scene, guest);
  gint64 side = get_number (query, "side");

  if (side != RPS_SIDE_FIRST && side != RPS_SIDE_SECOND)
    return MHD_HTTP_BAD_REQUEST;

  if (role.can_call && get_number (query, "match") == scene->open_call)
    rps_calls_set (guest, scene->open_call, side);

  return MHD_HTTP_NO_CONTENT;
}

static guint
take_pick (const RpsGuestQuery *query, const RpsGuest *guest, const RpsScene *scene)
{
  g_auto (RpsRole) role = rps_role_make (scene, guest);
  RpsThrow pick = 0;

  while (pick < RPS_MAX_THROWS && !g_str_equal (get_text (query, "throw"), rps_throw_get_id (pick)))
    pick++;
  if (pick == RPS_MAX_THROWS)
    return MHD_HTTP_BAD_REQUEST;

  if (role.phase == RPS_ROLE_PICK && get_number (query, "turn") == role.turn &&
      pick < scene->n_throws)
    rps_seating_pick (rps_shown_get_seating (scene->manager), guest->id, role.turn, pick);

  return MHD_HTTP_NO_CONTENT;
}

RpsReception *
rps_reception_new (RpsGameManager *manager)
{
  RpsReception *self = g_new0 (RpsReception, 1);

  self->manager = manager;
  self->party = rps_game_manager_get_parts (manager)->party;
  self->scenes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rps_scene_free);

  return self;
}

void
rps_reception_free (RpsReception *self)
{
  g_hash_table_unref (self->scenes);
  g_free (self);
}

RpsAnswer
rps_reception_answer (RpsReception *self, const RpsGuestQuery *query)
{
  RpsLanguage *language = rps_language_choose (query->languages);
  RpsGuest *guest = rps_party_get_guest (self->party, query->guest);
  g_autoptr (RpsScene) scene = NULL;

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

  scene = rps_scene_new (self->manager);

  return (RpsAnswer){ query->route == RPS_ROUTE_CALL ? take_call (query, guest, scene)
                                                     : take_pick (query, guest, scene) };
}

void
rps_reception_forget_scenes (RpsReception *self)
{
  g_hash_table_remove_all (self->scenes);
}
