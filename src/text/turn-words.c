#include "text/turn-words.h"

#include "text/group/list-words.h"
#include "text/i18n.h"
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

char *
rps_turn_words_awaited (RpsTable *table)
{
  gboolean awaited[RPS_ROSTER_MOST];
  g_autofree char *names = NULL;

  for (guint seat = 0; seat < rps_table_get_n_seats (table); seat++)
    awaited[seat] = rps_table_get_seat (table, seat)->is_awaited;
  names =
      rps_list_words_some (rps_table_get_players (table), rps_table_get_n_seats (table), awaited);

  /* Translators: %s is a name, several, or a number of people. */
  return names != NULL ? g_strdup_printf (_ ("Waiting for %s"), names) : NULL;
}

char *
rps_turn_words_prompt (RpsTable *table)
{
  guint turn = rps_turns_get_featured (table);
  g_autofree char *name =
      turn != RPS_NO_SEAT ? rps_words_mention (&rps_table_get_players (table)[turn]) : NULL;

  if (rps_turns_needs_click (table))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Click the button to pass."), name);
  if (rps_turns_is_passing (table))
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
rps_turn_words_keys (RpsTable *table)
{
  static const char *const tips[2][2] = {
    { N_ ("Throw with R, P or S, or with 1, 2 or 3."),
      N_ ("Throw with R, P, S, L or K, or with 1 to 5.") },
    { N_ ("The left player has 1, 2 and 3, and the right player 8, 9 and 0."),
      N_ ("The left player has 1 to 5, and the right player 6 to 0.") },
  };

  return _ (tips[rps_turns_is_sharing (table)][rps_table_get_n_throws (table) == RPS_MAX_THROWS]);
}
