#include "text/caption.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "text/remarks.h"
#include "text/words.h"

static char *
word_prompt (RpsStep step, const char *first, const char *second, gboolean pass_needs_click)
{
  if (step == RPS_STEP_FIRST_THROW)
    /* Translators: the player who throws now, then the one who must not see it. */
    return g_strdup_printf (_ ("%s’s turn. %s, look away!"), first, second);

  if (step == RPS_STEP_SECOND_THROW)
    /* Translators: %s is the player who throws now. */
    return g_strdup_printf (_ ("%s’s turn."), second);

  if (pass_needs_click)
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Click the button to pass."), second);

  /* Translators: %s is the player who throws next. */
  return g_strdup_printf (_ ("%s is next. Press Enter to pass."), second);
}

RpsCaption
rps_caption_for (RpsGame *game, guint n_revealed, gboolean pass_needs_click)
{
  const RpsMatch *match = rps_game_get_match (game);
  const RpsSetup *setup = rps_match_get_setup (match);
  g_autofree char *first = rps_words_mention (&setup->players[RPS_SIDE_FIRST]);
  g_autofree char *second = rps_words_mention (&setup->players[RPS_SIDE_SECOND]);
  gboolean shaking = n_revealed < rps_match_get_n_rounds (match);
  RpsStep step = rps_game_get_step (game);
  RpsSide picker = rps_match_get_picker (match);
  RpsCaption caption = { 0 };

  if (rps_game_is_hot_seat (game) && !rps_game_is_at_once (game))
    caption.prompt = shaking || step == RPS_STEP_OVER
                         ? g_strdup ("")
                         : word_prompt (step, first, second, pass_needs_click);

  caption.remark = rps_remark_in_play (game, shaking);

  if (shaking)
    {
      caption.headline = g_strdup (setup->n_throws == RPS_N_THROWS ? _ ("Rock, paper, scissors…")
                                                                   : _ ("… lizard, Spock…"));
      caption.detail = g_strdup ("");
    }
  else if (step == RPS_STEP_BOTH_THROWS && picker != RPS_SIDE_NEITHER)
    {
      /* Translators: %s is a player’s name. */
      caption.headline =
          g_strdup_printf (_ ("%s is ready"), picker == RPS_SIDE_FIRST ? first : second);
      /* Translators: %s is a player’s name. */
      caption.detail =
          g_strdup_printf (_ ("Waiting for %s"), picker == RPS_SIDE_FIRST ? second : first);
    }
  else if (step == RPS_STEP_BOTH_THROWS && n_revealed == 0)
    {
      caption.headline = g_strdup (_ ("Both at once"));
      caption.detail = g_strdup (_ ("Each player presses one of their own keys"));
    }
  else if (step == RPS_STEP_PASS)
    {
      /* Translators: %s is a player’s name. */
      caption.headline = g_strdup_printf (_ ("%s has thrown"), first);
      caption.detail = g_strdup (_ ("The throw stays hidden"));
    }
  else if (step == RPS_STEP_SECOND_THROW || (step == RPS_STEP_FIRST_THROW && n_revealed == 0))
    {
      /* Translators: %s is the player who throws now. */
      caption.headline =
          g_strdup_printf (_ ("Ready, %s?"), step == RPS_STEP_FIRST_THROW ? first : second);
      caption.detail = g_strdup (_ ("Choose a throw"));
    }
  else if (n_revealed > 0)
    {
      caption.headline = rps_narrate_point (setup, rps_match_get_round (match, n_revealed - 1));
      caption.detail = rps_narrate_reason (rps_match_get_round (match, n_revealed - 1));
    }

  return caption;
}

void
rps_caption_clear (RpsCaption *caption)
{
  g_clear_pointer (&caption->headline, g_free);
  g_clear_pointer (&caption->detail, g_free);
  g_clear_pointer (&caption->remark, g_free);
  g_clear_pointer (&caption->prompt, g_free);
}

char *
rps_caption_keys (RpsGame *game)
{
  static const char *const tips[2][2] = {
    { N_ ("Throw with R, P or S, or with 1, 2 or 3."),
      N_ ("Throw with R, P, S, L or K, or with 1 to 5.") },
    { N_ ("The left player has 1, 2 and 3, and the right player 8, 9 and 0."),
      N_ ("The left player has 1 to 5, and the right player 6 to 0.") },
  };
  gboolean five = rps_game_get_setup (game)->n_throws == RPS_MAX_THROWS;

  return rps_words_join (2, _ (tips[rps_game_is_at_once (game)][five]),
                         rps_game_is_in_tournament (game) ? NULL : _ ("Finish with X."));
}
