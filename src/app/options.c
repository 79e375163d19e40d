#include "app/options.h"

#include <glib/gi18n.h>

#include "app/given.h"

static gboolean
refuse_strays (GVariantDict *dict, GError **error)
{
  g_auto (GStrv) strays = NULL;
  g_autofree char *stray = NULL;

  if (!g_variant_dict_lookup (dict, G_OPTION_REMAINING, "^aay", &strays) || strays[0] == NULL)
    return TRUE;

  stray = g_utf8_make_valid (strays[0], -1);

  /* Translators: %s is what was typed. */
  return rps_given_refuse (
      error, _ ("“%s” is not an option. See --help, and put quotes around a name with spaces."),
      stray);
}

static gboolean
has_rules (const RpsGiven *given)
{
  return given->mode != NULL || given->length != NULL || given->throws != NULL;
}

static gboolean
read_match (RpsOptions *options, const RpsGiven *given, const RpsOpponentKind *kind, GError **error)
{
  const RpsRoster *named = &options->tournament.roster;
  RpsPlayer *players = options->setup.players;

  if (given->opponent == NULL && named->len < RPS_N_SIDES &&
      !g_settings_get_boolean (given->settings, "play-friend"))
    kind = rps_settings_get_opponent (given->settings);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      g_autofree char *saved = rps_settings_dup_name (given->settings, side);

      players[side] = side < named->len ? named->people[side] : rps_player_person (saved, side);
    }

  if (kind != NULL)
    players[RPS_SIDE_SECOND] = rps_player_opponent (kind);

  /* A remembered name is no reason to refuse. The first player may be called "Player 2" too. */
  for (guint index = RPS_SIDE_SECOND;
       rps_player_equal (&players[RPS_SIDE_FIRST], &players[RPS_SIDE_SECOND]); index--)
    players[RPS_SIDE_SECOND] = rps_player_person ("", index);

  options->destination = RPS_DESTINATION_MATCH;

  return rps_given_read_rules (given, kind != NULL ? RPS_COMPANY_COMPUTER : RPS_COMPANY_FRIEND,
                               &options->setup, error);
}

static gboolean
read_tournament (RpsOptions *options, const RpsGiven *given, GError **error)
{
  RpsTournament *tournament = &options->tournament;
  RpsSetup rules;

  if (!rps_given_read_rules (given, RPS_COMPANY_TOURNAMENT, &rules, error))
    return FALSE;

  if (!rps_tournament_allows_mode (rules.mode))
    return rps_given_refuse (
        error,
        _ ("A tournament’s matches must end by themselves. Choose a --mode other than free-play."));

  tournament->mode = rules.mode;
  tournament->length = rules.length;
  tournament->n_throws = rules.n_throws;
  options->destination = tournament->roster.len > 0 || has_rules (given)
                             ? RPS_DESTINATION_NEW_TOURNAMENT
                             : RPS_DESTINATION_TOURNAMENT;

  return TRUE;
}

static gboolean
read_game (RpsOptions *options, const RpsGiven *given, GError **error)
{
  gboolean is_race = g_str_equal (given->game, "race");

  if (!is_race && !g_str_equal (given->game, "eggs"))
    /* Translators: %s is what was typed. */
    return rps_given_refuse (error, _ ("--game takes eggs or race, not “%s”."), given->game);

  if (has_rules (given) || given->opponent != NULL || given->tournament ||
      options->tournament.roster.len > (is_race ? RPS_N_SIDES : 0))
    return rps_given_refuse (
        error, _ ("--game goes only with --seed, and for the race with a --player for each ship."));

  options->destination = is_race ? RPS_DESTINATION_RACE : RPS_DESTINATION_EGGS;

  return TRUE;
}

void
rps_options_add_to (GApplication *application)
{
  g_autofree char *modes = rps_given_list_modes ();
  g_autofree char *opponents = rps_given_list_opponents ();
  /* Translators: two lists of words that are not translated. */
  g_autofree char *description =
      g_strdup_printf (_ ("Modes: %s\nOpponents: %s\n"), modes, opponents);

  /* Values are taken as bytes ("filenames"), because GOption refuses a string that is not in the
   * locale's encoding, and scripts often run with no locale at all. */
  const GOptionEntry entries[] = {
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("How the match ends"), _ ("MODE") },
    { "length", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("The lead or the number of rounds"), "N" },
    { "opponent", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Who to play against"), _ ("OPPONENT") },
    { "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL,
      _ ("A name; give two to play a friend, and more for a tournament"), _ ("NAME") },
    { "throws", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Five adds Lizard and Spock"), "3|5" },
    { "tournament", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Start or continue a tournament") },
    { "game", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Play Cracked Eggs or Spaceship Race"),
      "eggs|race" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Make the computer’s throws repeatable"), "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Write the history as CSV; “-” is standard output"), _ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
      application, _ ("Play rock, paper, scissors. Any option but --seed skips the first screen."));
  g_application_set_option_context_description (application, description);
}

gboolean
rps_options_read (RpsOptions *options, GVariantDict *dict, GSettings *settings, GError **error)
{
  g_auto (RpsGiven) given = rps_given_collect (dict, settings);
  gboolean plays = has_rules (&given) || given.opponent != NULL || given.names[0] != NULL ||
                   given.tournament || given.game != NULL;
  const RpsRoster *named = &options->tournament.roster;
  const RpsOpponentKind *kind = NULL;

  *options = (RpsOptions){ .has_seed = given.seed != NULL };

  if (!refuse_strays (dict, error) || !rps_given_read_seed (&given, &options->seed, error) ||
      !rps_given_read_names (&given, &options->tournament.roster, error) ||
      !rps_given_read_opponent (&given, &kind, error))
    return FALSE;

  if (g_variant_dict_contains (dict, "export") && (plays || options->has_seed))
    return rps_given_refuse (error,
                             _ ("--export writes the whole history, and takes no other option."));

  if (given.game != NULL)
    return read_game (options, &given, error);

  if (kind != NULL && (given.tournament || named->len > RPS_N_SIDES))
    return rps_given_refuse (error, _ ("A tournament is for people only. Leave out --opponent."));

  if (kind != NULL && named->len == RPS_N_SIDES)
    return rps_given_refuse (
        error,
        _ ("Two people cannot play the computer together. Leave out one --player, or --opponent."));

  if (given.tournament || named->len > RPS_N_SIDES)
    return read_tournament (options, &given, error);

  return !plays || read_match (options, &given, kind, error);
}
