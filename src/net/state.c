#include "net/state.h"

#include "core/faces.h"
#include "text/guests/party-words.h"
#include "text/guests/role.h"
#include "text/i18n.h"
#include "text/words.h"

static void
set_text (JsonObject *object, const char *member, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, member, text);
}

/* These three return what they add, which belongs to the parent. */
static JsonObject *
add_object (JsonObject *parent, const char *member)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, member, object);

  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *member)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, member, array);

  return array;
}

static JsonObject *
append_object (JsonArray *parent)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (parent, object);

  return object;
}

static void
add_throws (JsonObject *state, guint n_throws, guint turn)
{
  JsonArray *throws = add_array (state, "throws");

  for (guint place = 0; place < n_throws; place++)
    json_array_add_string_element (throws, rps_throw_get_id (rps_throw_at_place (place)));
  json_object_set_int_member (state, "turn", turn);
}

static void
add_score (JsonObject *state, const RpsScene *scene)
{
  const RpsPlayer *players = rps_match_get_setup (scene->moment->match)->players;
  JsonObject *score = add_object (state, "score");
  JsonArray *sides = add_array (score, "sides");

  set_text (score, "label", scene->tally);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      JsonObject *player = append_object (sides);

      set_text (player, "name", rps_words_player (&players[side]));
      json_object_set_int_member (player, "wins", scene->score.wins[side]);
    }
}

static void
add_hands (JsonObject *state, const RpsScene *scene, int own)
{
  JsonObject *hands = add_object (state, "hands");
  JsonArray *list = add_array (hands, "list");

  set_text (hands, "label", scene->throws);
  set_text (hands, "caption", scene->reason);
  set_text (hands, "drawn", scene->drawn);
  for (guint i = 0; i < scene->n_hands; i++)
    {
      JsonObject *hand = append_object (list);

      set_text (hand, "throw", rps_throw_get_id (scene->hands[i].throw));
      set_text (hand, "names", scene->hands[i].names);
      if ((int) i == own)
        json_object_set_boolean_member (hand, "own", TRUE);
      if (scene->hands[i].has_won)
        json_object_set_boolean_member (hand, "won", TRUE);
    }
}

static void
add_call (JsonObject *state, const RpsScene *scene, RpsGuest *guest)
{
  const RpsContest *contest = &scene->open_contest;
  RpsSide backed = rps_backing_get (scene->session, guest, contest);
  JsonObject *call = add_object (state, "call");
  JsonArray *names = add_array (call, "names");

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    json_array_add_string_element (names, rps_words_player (contest->players[side]));
  json_object_set_int_member (call, "match", contest->id);
  set_text (call, "question",
            scene->verdict != NULL ? _ ("Who will win the next match?") : _ ("Who will win?"));
  if (backed != RPS_SIDE_NEITHER)
    json_object_set_int_member (call, "called", backed);
}

static void
add_order (JsonObject *state, const RpsScene *scene)
{
  guint people[RPS_ROSTER_MOST];
  guint n_people = rps_decision_sort (scene->decision, people);
  JsonArray *order = add_array (state, "order");

  for (guint i = 0; i < n_people; i++)
    json_array_add_string_element (order,
                                   rps_words_player (&scene->decision->roster.people[people[i]]));
}

/* Nothing is asked of the history until the host has agreed to the guest. */
static guint
get_face (RpsGuest *guest, RpsHistory *history)
{
  const RpsPlayer *person = rps_guest_get_player (guest);

  return rps_guest_is_vouched (guest) ? rps_history_get_face (history, person)
                                      : rps_faces_get_usual (person);
}

static char *
name_picture (guint face, const char *mood)
{
  return g_strdup_printf ("face-%u-%s.svg", face, mood);
}

static void
add_rival (JsonObject *state, const RpsScene *scene, const RpsRole *role, RpsHistory *history)
{
  static const RpsRumbler unreadable;
  gboolean is_random = role->rival == RPS_RUMBLE_RANDOM;
  const RpsRumbler *rumbler = is_random ? &unreadable : &scene->rumble->rules.rumblers[role->rival];
  g_autofree char *picture =
      is_random ? g_strdup ("random.svg")
                : name_picture (get_face (scene->rumble->guests[role->rival], history), "waiting");
  JsonObject *rival = add_object (state, "rival");
  JsonArray *throws = add_array (rival, "throws");

  set_text (rival, "name",
            rps_words_player (&rps_table_get_players (scene->table)[rps_side_other (role->seat)]));
  set_text (rival, "face", picture);
  for (guint i = 0; i < rumbler->n_throws; i++)
    json_array_add_string_element (throws, rps_throw_get_id (rumbler->throws[i]));
}

static void
add_face (JsonObject *state, RpsGuest *guest, RpsHistory *history, const RpsRole *role)
{
  guint face = get_face (guest, history);
  const char *outcome = role->has_won ? "winning" : "losing";
  g_autofree char *picture =
      name_picture (face, role->phase == RPS_ROLE_OVER && role->has_outcome ? outcome : "waiting");
  g_autofree char *tint = g_strdup_printf ("#%06x", rps_faces_get_rgb (face));

  json_object_set_int_member (state, "look", rps_faces_get_look (face));
  json_object_set_int_member (state, "color", rps_faces_get_color (face));
  set_text (state, "face", picture);
  set_text (state, "tint", tint);
}

static void
add_table (JsonObject *state,
           const RpsScene *scene,
           RpsGuest *guest,
           const RpsRole *role,
           RpsHistory *history)
{
  if (role->phase == RPS_ROLE_PICK && scene->seconds > 0)
    json_object_set_int_member (state, "seconds", scene->seconds);
  if (role->phase == RPS_ROLE_PICK && scene->moment != NULL)
    json_object_set_int_member (state, "side", role->own_hand);
  if (scene->rumble != NULL && role->phase == RPS_ROLE_PICK && role->rival != RPS_NO_RUMBLER)
    add_rival (state, scene, role, history);
  if (role->phase == RPS_ROLE_OVER && role->has_outcome)
    json_object_set_boolean_member (state, "won", role->has_won);
  if (scene->moment != NULL)
    add_score (state, scene);
  if (scene->n_hands > 0 && role->phase != RPS_ROLE_PICKED)
    add_hands (state, scene, role->own_hand);
  if (role->phase == RPS_ROLE_OVER && scene->decision != NULL &&
      scene->decision->goal == RPS_GOAL_ORDER)
    add_order (state, scene);
  if (rps_backing_is_for (&scene->open_contest, guest))
    add_call (state, scene, guest);
}

JsonObject *
rps_state_for_stranger (RpsParty *party, RpsParting parting)
{
  g_autofree char *note = rps_party_words_denial (rps_party_check_door (party), "");
  JsonObject *state = json_object_new ();

  set_text (state, "phase", "join");
  set_text (state, "note", note);
  set_text (state, "parting", rps_party_words_parting (parting));

  return state;
}

JsonObject *
rps_state_for_guest (const RpsScene *scene, RpsGuest *guest, RpsHistory *history)
{
  static const char *const phases[] = {
    [RPS_ROLE_WAIT] = "wait",   [RPS_ROLE_PICK] = "pick", [RPS_ROLE_PICKED] = "picked",
    [RPS_ROLE_SHAKE] = "shake", [RPS_ROLE_OVER] = "over",
  };
  g_auto (RpsRole) role = rps_role_make (scene, guest);
  JsonObject *state = json_object_new ();

  set_text (state, "phase", phases[role.phase]);
  set_text (state, "name", rps_words_player (rps_guest_get_player (guest)));
  add_face (state, guest, history, &role);
  set_text (state, "headline", role.headline);
  set_text (state, "note", role.note);
  if (rps_guest_is_watching (guest))
    json_object_set_boolean_member (state, "watching", TRUE);

  /* It ends the wait for the state, so that a browser which is still there asks again at once. */
  if (rps_guest_count_challenges (guest) > 0)
    json_object_set_int_member (state, "asked", rps_guest_count_challenges (guest));
  if (rps_guest_is_outside (guest))
    return state;

  set_text (state, "title", scene->title);
  set_text (state, "notice", role.notice);
  set_text (state, "next", role.next);
  set_text (state, "standing", role.standing);
  set_text (state, "answer", scene->answer);
  if (role.phase == RPS_ROLE_PICK)
    add_throws (state, scene->rumble != NULL ? scene->rumble->n_throws : scene->n_throws,
                role.turn);
  if (role.is_resting)
    json_object_set_boolean_member (state, "resting", TRUE);
  else
    add_table (state, scene, guest, &role, history);

  return state;
}
