#include "text/turn-words.h"

#include "text/i18n.h"
#include "text/list-words.h"
#include "text/shorten.h"
#include "text/words.h"

static char *
word_turn (const char *name)
{
  /* Translators: %s is the player who throws now. */
  return g_strdup_printf (_ ("%s’s turn"), name);
}

char *
rps_turn_words_turn (const RpsPlayer *players, guint n_players, guint turn)
{
  g_autofree char *name = rps_shorten_mention (players, n_players, turn);

  return word_turn (name);
}

char *
rps_turn_words_thrown (const RpsPlayer *player)
{
  g_autofree char *name = rps_words_mention (player);

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s has thrown"), name);
}

static char *
word_awaited (const RpsPlayer *players, guint n_players, const gboolean *awaited)
{
  g_autofree char *names = rps_list_words_some (players, n_players, awaited);

  /* Translators: %s is a name, several, or a number of people. */
  return names != NULL ? g_strdup_printf (_ ("Waiting for %s"), names) : NULL;
}

char *
rps_turn_words_awaited (RpsGame *game)
{
  const gboolean awaited[RPS_N_SIDES] = { rps_game_awaits (game, RPS_SIDE_FIRST),
                                          rps_game_awaits (game, RPS_SIDE_SECOND) };

  return word_awaited (rps_match_get_setup (rps_game_get_match (game))->players, RPS_N_SIDES,
                       awaited);
}

char *
rps_turn_words_awaited_in_group (RpsGroupGame *game)
{
  const RpsDecision *decision = rps_group_game_get_decision (game);
  gboolean awaited[RPS_ROSTER_MOST];

  for (guint person = 0; person < decision->roster.len; person++)
    awaited[person] =
        !rps_group_game_has_picked (game, person) && rps_decision_must_throw (decision, person);

  return word_awaited (decision->roster.people, decision->roster.len, awaited);
}

char *
rps_turn_words_prompt (RpsTurns *turns, const RpsPlayer *players)
{
  guint turn = rps_turns_get_featured (turns);
  g_autofree char *name = turn != RPS_NO_TURN ? rps_words_mention (&players[turn]) : NULL;

  if (rps_turns_needs_click (turns))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Click the button to pass."), name);
  if (rps_turns_is_passing (turns))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Press Enter to pass."), name);

  return name != NULL ? word_turn (name) : NULL;
}

const char *
rps_turn_words_chant (guint n_throws)
{
  return n_throws == RPS_MAX_THROWS ? _ ("… lizard, Spock…") : _ ("Rock, paper, scissors…");
}

const char *
rps_turn_words_keys (RpsTurns *turns, guint n_throws)
{
  static const char *const tips[2][2] = {
    { N_ ("Throw with R, P or S, or with 1, 2 or 3."),
      N_ ("Throw with R, P, S, L or K, or with 1 to 5.") },
    { N_ ("The left player has 1, 2 and 3, and the right player 8, 9 and 0."),
      N_ ("The left player has 1 to 5, and the right player 6 to 0.") },
  };

  return _ (tips[rps_turns_is_sharing (turns)][n_throws == RPS_MAX_THROWS]);
}
