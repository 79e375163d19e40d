#include "text/group/rumble-words.h"

#include "text/i18n.h"
#include "text/words.h"

#define LEAST_CLIMB 2

const char *
rps_rumble_words_title (void)
{
  /* Translators: the name of a game in which a whole room plays at once. */
  return _ ("Rumble");
}

char *
rps_rumble_words_rules (guint n_bouts)
{
  /* Translators: a bout is three rounds against one rival. */
  return g_strdup_printf (ngettext ("Rumble · %u bout", "Rumble · %u bouts", n_bouts), n_bouts);
}

const char *
rps_rumble_words_about (void)
{
  return _ ("Three rounds against each rival: 1 point a round, and 2 more for the bout.");
}

char *
rps_rumble_words_bout (const RpsRumble *rumble)
{
  if (rps_rumble_is_final (rumble))
    return g_strdup (_ ("Final"));
  if (rps_rumble_is_last_bout (rumble))
    return g_strdup (_ ("Last Bout"));

  /* Translators: which of a Rumble’s bouts this is, then how many it has. */
  return g_strdup_printf (_ ("Bout %u of %u"), MAX (rumble->bout, 1), rumble->n_bouts);
}

const char *
rps_rumble_words_news (const RpsRumble *rumble)
{
  if (rumble->n_pairs == 0)
    return _ ("It takes two. Tap your phone to play on.");
  if (rps_rumble_is_final (rumble))
    return rps_rumble_is_over (rumble) ? NULL : _ ("The first to win two rounds takes the Rumble.");
  if (rps_rumble_is_last_bout (rumble))
    return _ ("Double points! The top two reach the final.");

  return rumble->bout == 1 ? rps_rumble_words_about () : NULL;
}

char *
rps_rumble_words_standing (const RpsRumbler *rumbler)
{
  /* Translators: a place in the standings, then the points. Keep it short. */
  return g_strdup_printf (ngettext ("#%u · %u point", "#%u · %u points", rumbler->points),
                          rumbler->place, rumbler->points);
}

char *
rps_rumble_words_leaders (const RpsRumbleGame *game, guint n_most)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_most, game->rules.n_placed); i++)
    {
      int rumbler = game->rules.order[i];
      g_autofree char *name = rps_words_mention (rps_rumble_game_get_player (game, rumbler));
      g_autofree char *standing = rps_rumble_words_standing (&game->rules.rumblers[rumbler]);
      g_autofree char *line = rps_words_value (name, standing);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }

  return g_string_free (text, FALSE);
}

char *
rps_rumble_words_climber (const RpsRumbleGame *game)
{
  g_autofree char *name = NULL;
  int climber = RPS_NO_RUMBLER;
  int most = LEAST_CLIMB - 1;

  for (guint i = 0; i < game->rules.n_placed; i++)
    {
      int climb = rps_rumble_get_climb (&game->rules, game->rules.order[i]);

      climber = climb > most ? game->rules.order[i] : climber;
      most = MAX (most, climb);
    }
  if (climber == RPS_NO_RUMBLER)
    return NULL;

  name = rps_words_mention (rps_rumble_game_get_player (game, climber));

  /* Translators: a name, then how far they have risen in the standings. */
  return g_strdup_printf (ngettext ("%s climbs %d place", "%s climbs %d places", most), name, most);
}

char *
rps_rumble_words_verdict (const RpsRumbleGame *game)
{
  g_autofree char *name = rps_words_mention (rps_rumble_game_get_player (game, game->rules.winner));

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s wins the Rumble"), name);
}
