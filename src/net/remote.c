#include "net/remote.h"

#include "text/group/list-words.h"
#include "text/group/tournament-words.h"
#include "text/guests/party-words.h"
#include "text/i18n.h"
#include "text/words.h"

typedef struct
{
  const char *id;
  RpsGame game;
  RpsGoal goal;
} Choice;

/* Who plays a match is chosen at the screen, so the last is offered only while it is planned. */
static const Choice choices[] = {
  { "rumble", RPS_GAME_RUMBLE },
  { "tournament", RPS_GAME_TOURNAMENT },
  { "winner", RPS_GAME_DECISION, RPS_GOAL_WINNER },
  { "loser", RPS_GAME_DECISION, RPS_GOAL_LOSER },
  { "order", RPS_GAME_DECISION, RPS_GOAL_ORDER },
  { "match", RPS_GAME_MATCH },
};

static JsonObject *
new_button (const char *id, const char *label)
{
  JsonObject *button = json_object_new ();

  json_object_set_string_member (button, "press", id);
  json_object_set_string_member (button, "label", label);

  return button;
}

static JsonArray *
list_games (RpsLobby *lobby)
{
  RpsGoal goal = rps_lobby_get_rules (lobby).goal;
  JsonArray *games = json_array_new ();

  for (const Choice *each = choices; each < choices + G_N_ELEMENTS (choices); each++)
    {
      gboolean is_chosen = each->game == rps_lobby_get_game (lobby) &&
                           (each->game != RPS_GAME_DECISION || each->goal == goal);
      g_autofree char *picture =
          g_strconcat (rps_party_words_art (each->game, each->goal), ".svg", NULL);
      JsonObject *button;

      if (each->game == RPS_GAME_MATCH && !is_chosen)
        continue;

      button = new_button (each->id, rps_party_words_game (each->game, each->goal));
      json_object_set_string_member (button, "picture", picture);
      json_object_set_boolean_member (button, "chosen", is_chosen);
      json_array_add_object_element (games, button);
    }

  return games;
}

/* It names nobody who waits for the host, or the remote could find out who is known here. */
static char *
word_note (RpsLobby *lobby, guint n_people)
{
  const char *wait = rps_lobby_needs_host (lobby)
                         ? _ ("Some cannot play this until the host agrees to their names.")
                         : NULL;
  g_autofree char *count = NULL;

  if (n_people == 0)
    return g_strdup (wait != NULL ? wait
                                  : _ ("That cannot start from here. The host’s screen says why."));

  count = rps_lobby_get_game (lobby) == RPS_GAME_TOURNAMENT
              ? rps_words_system (rps_lobby_get_system (lobby, n_people), n_people)
              : rps_list_words_count (n_people);

  return rps_words_join (2, count, wait);
}

JsonObject *
rps_remote_describe (RpsLobby *lobby, RpsSession *session)
{
  JsonObject *remote = json_object_new ();
  g_autofree char *note = NULL;
  guint n_people;

  if (rps_session_is_paused (session))
    json_object_set_object_member (remote, "main", new_button ("resume", _ ("Resume")));
  else if (rps_session_can_pause (session))
    json_object_set_object_member (remote, "main", new_button ("pause", _ ("Pause")));
  if (rps_session_is_under_way (session))
    return remote;

  n_people = rps_lobby_count_for_remote (lobby);
  note = word_note (lobby, n_people);
  json_object_set_array_member (remote, "games", list_games (lobby));
  json_object_set_string_member (remote, "note", note);
  if (n_people > 0)
    json_object_set_object_member (remote, "main", new_button ("start", _ ("Start")));

  return remote;
}

gboolean
rps_remote_press (RpsLobby *lobby, RpsSession *session, const char *button)
{
  const Choice *choice = choices;

  while (choice < choices + G_N_ELEMENTS (choices) && !g_str_equal (choice->id, button))
    choice++;

  if (g_str_equal (button, "start"))
    rps_lobby_start_remotely (lobby);
  else if (g_str_equal (button, "pause") || g_str_equal (button, "resume"))
    rps_session_set_paused (session, g_str_equal (button, "pause"));
  else if (choice == choices + G_N_ELEMENTS (choices))
    return FALSE;
  else if (choice->game != RPS_GAME_MATCH)
    rps_lobby_choose_remotely (lobby, choice->game, choice->goal);

  return TRUE;
}
