#include "app/options.h"

#include <glib/gi18n.h>

#include "core/rumble.h"
#include "core/tournament/tournament.h"
#include "model/clock.h"
#include "text/group/decision-words.h"
#include "text/group/list-words.h"
#include "text/words.h"

/* Sets @error, and returns FALSE. */
G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);

  return FALSE;
}

/* NULL if the option was left out. */
static char *
dup_value (GVariantDict *dict, const char *option)
{
  const char *bytes;

  return g_variant_dict_lookup (dict, option, "^&ay", &bytes) ? g_utf8_make_valid (bytes, -1)
                                                              : NULL;
}

static char *
list_modes (void)
{
  GString *list = g_string_new (rps_mode_get_id (0));

  for (RpsMode mode = 1; mode < RPS_N_MODES; mode++)
    g_string_append_printf (list, ", %s", rps_mode_get_id (mode));

  return g_string_free (list, FALSE);
}

/* "computer" is the opponent that was chosen last. */
static char *
list_opponents (void)
{
  g_autofree char *ids = rps_opponent_kind_list_ids ();

  return g_strconcat ("friend, computer, ", ids, NULL);
}

static gboolean
refuse_strays (GVariantDict *dict, GError **error)
{
  g_auto (GStrv) strays = NULL;
  g_autofree char *stray = NULL;

  if (!g_variant_dict_lookup (dict, G_OPTION_REMAINING, "^aay", &strays) || strays[0] == NULL)
    return TRUE;

  stray = g_utf8_make_valid (strays[0], -1);

  /* Translators: %s is what was typed. */
  return refuse (error,
                 _ ("“%s” is not an option. See --help, and put quotes around a name with spaces."),
                 stray);
}

static gboolean
read_seed (RpsOptions *options, GVariantDict *dict, GError **error)
{
  g_autofree char *text = dup_value (dict, "seed");
  guint64 seed = 0;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &seed, NULL))
    /* Translators: what was typed, then the greatest seed. */
    return refuse (error, _ ("“%s” is not a seed. Give a number from 0 to %u."), text, G_MAXUINT32);
  options->has_seed = text != NULL;
  options->seed = seed;

  return TRUE;
}

static gboolean
read_names (RpsRoster *roster, GVariantDict *dict, GError **error)
{
  g_auto (GStrv) names = NULL;

  g_variant_dict_lookup (dict, "player", "^aay", &names);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *reason = NULL;
      RpsRefusal refusal;

      if (!g_utf8_validate (names[i], -1, NULL))
        return refuse (error, _ ("A name must be text in UTF-8."));

      refusal = rps_roster_add (roster, names[i]);
      if (refusal != RPS_REFUSAL_NONE)
        {
          reason = rps_words_refusal (refusal, names[i]);
          return refuse (error, "%s", reason);
        }
    }

  return TRUE;
}

static gboolean
read_opponent (RpsRequest *request, GVariantDict *dict, GError **error)
{
  g_autofree char *id = dup_value (dict, "opponent");
  g_autofree char *opponents = list_opponents ();

  if (id == NULL)
    return TRUE;

  request->company = g_str_equal (id, "friend") ? RPS_COMPANY_FRIEND : RPS_COMPANY_COMPUTER;
  request->opponent = rps_opponent_kind_from_id (id);
  if (g_str_equal (id, "puzzle"))
    return refuse (error, _ ("For the day’s puzzle, use --puzzle today."));
  if (request->opponent == NULL && !g_str_equal (id, "friend") && !g_str_equal (id, "computer"))
    /* Translators: what was typed, then a list of what could be. */
    return refuse (error, _ ("There is no opponent “%s”. Choose from: %s."), id, opponents);

  return TRUE;
}

static gboolean
read_length (RpsRequest *request, RpsMode mode, GVariantDict *dict, GError **error)
{
  g_autofree char *text = dup_value (dict, "length");
  RpsLengths lengths = rps_mode_get_lengths (mode);
  g_autofree char *range = rps_words_range (1, lengths.max, lengths.step);
  guint64 length = 0;

  if (text != NULL && !rps_mode_has_length (mode))
    /* Translators: %s is a mode, such as “decider”. */
    return refuse (error,
                   _ ("The mode “%s” has no length. Leave out --length, or choose another --mode."),
                   rps_mode_get_id (mode));
  if (text != NULL && (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &length, NULL) ||
                       !rps_mode_allows_length (mode, length)))
    /* Translators: what was typed, a mode such as “rounds”, then “A number from 1 to 999”. */
    return refuse (error, _ ("“%s” is not a length for the mode “%s”. %s is needed."), text,
                   rps_mode_get_id (mode), range);
  request->length = length;

  return TRUE;
}

static gboolean
read_throws (RpsRequest *request, GVariantDict *dict, GError **error)
{
  g_autofree char *throws = dup_value (dict, "throws");
  guint64 n_throws = 0;

  if (throws != NULL &&
      (!g_ascii_string_to_unsigned (throws, 10, 0, RPS_MAX_THROWS, &n_throws, NULL) ||
       !rps_throw_count_is_valid (n_throws)))
    /* Translators: %s is what was typed. */
    return refuse (error, _ ("--throws takes 3 or 5, not “%s”."), throws);
  request->n_throws = n_throws;

  return TRUE;
}

static gboolean
read_rules (RpsRequest *request, GVariantDict *dict, GSettings *settings, GError **error)
{
  g_autofree char *mode = dup_value (dict, "mode");
  g_autofree char *modes = list_modes ();
  RpsRequest whole;

  request->has_mode = mode != NULL;
  if (mode != NULL && !rps_mode_from_id (mode, &request->mode))
    /* Translators: what was typed, then a list of what could be. */
    return refuse (error, _ ("There is no mode “%s”. Choose from: %s."), mode, modes);
  if (mode != NULL && !rps_company_allows_mode (request->company, request->mode))
    return refuse (
        error,
        _ ("A tournament’s matches must end by themselves. Choose a --mode other than free-play."));

  whole = *request;
  rps_request_fill_in (&whole, settings);

  return read_throws (request, dict, error) && read_length (request, whole.mode, dict, error);
}

static gboolean
read_game (RpsOptions *options, const char *game, gboolean has_others, GError **error)
{
  gboolean is_race = g_str_equal (game, "race");

  if (!is_race && !g_str_equal (game, "eggs"))
    /* Translators: %s is what was typed. */
    return refuse (error, _ ("--game takes eggs or race, not “%s”."), game);
  if (has_others || options->request.roster.len > (is_race ? RPS_N_SIDES : 0))
    return refuse (
        error, _ ("--game goes only with --seed, and for the race with a --player for each ship."));
  options->destination = is_race ? RPS_DESTINATION_RACE : RPS_DESTINATION_EGGS;

  return TRUE;
}

static gboolean
read_puzzle (RpsOptions *options, const char *text, gboolean has_others, GError **error)
{
  RpsDay today = rps_clock_get_today (&rps_real_clock);
  g_autofree char *today_text = rps_day_to_text (today);

  options->day = g_str_equal (text, "today") ? today : rps_day_from_text (text);
  if (options->day == 0)
    /* Translators: what was typed, then today’s date. “today” is not translated. */
    return refuse (error, _ ("“%s” is not a date. --puzzle takes “today”, or a date such as %s."),
                   text, today_text);
  if (options->day > today)
    /* Translators: two dates. */
    return refuse (error, _ ("The puzzle of %s is in the future. Today is %s."), text, today_text);
  if (has_others || options->request.roster.len > 1)
    return refuse (
        error,
        _ ("A puzzle is for one person, and has its own rules. Give --puzzle with one --player at most."));
  options->destination = RPS_DESTINATION_PUZZLE;

  return TRUE;
}

static gboolean
read_decision (RpsOptions *options, GVariantDict *dict, GSettings *settings, GError **error)
{
  static const char *const others[] = {
    "mode", "length", "opponent", "tournament", "puzzle", "game"
  };
  g_autofree char *goal = dup_value (dict, "decide");
  g_autofree char *too_long = rps_decision_words_question_too_long ();
  const char *question = "";

  g_variant_dict_lookup (dict, "question", "^&ay", &question);
  if (goal == NULL)
    return refuse (error, _ ("--question goes with --decide."));
  if (!rps_goal_from_id (goal, &options->request.goal))
    /* Translators: %s is what was typed. */
    return refuse (error, _ ("--decide takes winner, loser or order, not “%s”."), goal);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_variant_dict_contains (dict, others[i]))
      /* Translators: %s is the name of an option. */
      return refuse (error, _ ("--decide does not go with --%s."), others[i]);
  if (!g_utf8_validate (question, -1, NULL))
    return refuse (error, _ ("The question must be text in UTF-8."));
  if (!rps_question_set (&options->request.question, question))
    return refuse (error, "%s", too_long);
  options->destination = RPS_DESTINATION_DECISION;

  return read_rules (&options->request, dict, settings, error);
}

static gboolean
read_rumble (RpsOptions *options, GVariantDict *dict, GError **error)
{
  static const char *const others[] = { "mode",       "opponent", "player",
                                        "tournament", "decide",   "question" };
  g_autofree char *text = dup_value (dict, "length");
  g_autofree char *range = rps_words_range (1, RPS_RUMBLE_MOST_BOUTS, 1);
  guint64 n_bouts = 0;

  if (!options->invites)
    return refuse (error, _ ("A Rumble is played from phones. Give --rumble with --invite."));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_variant_dict_contains (dict, others[i]))
      /* Translators: %s is the name of an option. */
      return refuse (error, _ ("--rumble does not go with --%s."), others[i]);
  if (text != NULL &&
      !g_ascii_string_to_unsigned (text, 10, 1, RPS_RUMBLE_MOST_BOUTS, &n_bouts, NULL))
    /* Translators: what was typed, then “A number from 1 to 50”. */
    return refuse (error, _ ("“%s” is not a number of bouts. %s is needed."), text, range);
  options->request.n_bouts = n_bouts;
  options->destination = RPS_DESTINATION_RUMBLE;

  return read_throws (&options->request, dict, error);
}

static gboolean
read_listen (RpsOptions *options, const char *text, GError **error)
{
  g_autoptr (GSocketConnectable) place = g_network_address_parse (text, 0, NULL);
  g_autoptr (GInetAddress) address =
      place != NULL ? g_inet_address_new_from_string (
                          g_network_address_get_hostname (G_NETWORK_ADDRESS (place)))
                    : NULL;
  g_autofree char *host = NULL;

  if (address == NULL || g_inet_address_get_is_any (address))
    /* Translators: %s is what was typed. */
    return refuse (
        error,
        _ ("--listen takes one of this computer’s addresses, such as 192.168.1.23 or 192.168.1.23:8000, not “%s”."),
        text);

  host = g_inet_address_to_string (address);
  g_strlcpy (options->host, host, sizeof options->host);
  options->port = g_network_address_get_port (G_NETWORK_ADDRESS (place));

  return TRUE;
}

static gboolean
read_invitation (RpsOptions *options, GVariantDict *dict, GError **error)
{
  g_autofree char *listen = dup_value (dict, "listen");

  options->invites = g_variant_dict_contains (dict, "invite");
  if (!options->invites)
    return listen == NULL || refuse (error, _ ("--listen goes with --invite."));
  if (options->request.company == RPS_COMPANY_COMPUTER ||
      g_variant_dict_contains (dict, "puzzle") || g_variant_dict_contains (dict, "game"))
    return refuse (
        error,
        _ ("Guests play people. --invite does not go with a computer opponent, --puzzle or --game."));

  options->request.company = RPS_COMPANY_FRIEND;

  return listen == NULL || read_listen (options, listen, error);
}

static gboolean
refuse_crowd (guint n_names, GError **error)
{
  g_autofree char *reason = rps_list_words_wrong_size (n_names, TRUE);

  return n_names <= RPS_TOURNAMENT_MOST || refuse (error, "%s", reason);
}

void
rps_options_add_to (GApplication *application)
{
  g_autofree char *modes = list_modes ();
  g_autofree char *opponents = list_opponents ();
  /* Translators: two lists of words that are not translated. */
  g_autofree char *description =
      g_strdup_printf (_ ("Modes: %s\nOpponents: %s\n"), modes, opponents);

  /* Values are taken as bytes ("filenames"), because GOption refuses a string that is not in the
   * locale's encoding, and scripts often run with no locale at all. */
  const GOptionEntry entries[] = {
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("How the match ends"), _ ("MODE") },
    { "length", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("The lead, or the number of rounds or bouts"),
      "N" },
    { "opponent", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Who to play against"), _ ("OPPONENT") },
    { "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL,
      _ ("A name; give two to play a friend, and more for a tournament"), _ ("NAME") },
    { "throws", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Five adds Lizard and Spock"), "3|5" },
    { "tournament", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Start or continue a tournament") },
    { "decide", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Let the players pick one of them, or an order"), "winner|loser|order" },
    { "question", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("What they decide"), _ ("TEXT") },
    { "invite", 0, 0, G_OPTION_ARG_NONE, NULL,
      _ ("Let guests join from phones and other computers") },
    { "rumble", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Have all the guests play at once") },
    { "listen", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Where on this computer they join"),
      _ ("ADDRESS[:PORT]") },
    { "puzzle", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Play a day’s puzzle"), "today|YYYY-MM-DD" },
    { "game", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Play Cracked Eggs or Spaceship Race"),
      "eggs|race" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Make the computer’s throws repeatable"), "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Write the history as CSV; “-” is standard output"), _ ("FILE") },
    { "backup", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Write a backup of the history; “-” is standard output"), _ ("FILE") },
    { "import", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Add a backup or another history to this one; “-” is standard input"), _ ("FILE") },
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
  g_autofree char *game = dup_value (dict, "game");
  g_autofree char *puzzle = dup_value (dict, "puzzle");
  gboolean has_rules = g_variant_dict_contains (dict, "mode") ||
                       g_variant_dict_contains (dict, "length") ||
                       g_variant_dict_contains (dict, "throws");
  gboolean is_tournament = g_variant_dict_contains (dict, "tournament");
  gboolean plays = has_rules || is_tournament || g_variant_dict_contains (dict, "opponent");
  RpsRequest *request = &options->request;
  guint n_names;

  *options = (RpsOptions){ 0 };
  if (!refuse_strays (dict, error) || !read_seed (options, dict, error) ||
      !read_names (&request->roster, dict, error) || !read_opponent (request, dict, error) ||
      !read_invitation (options, dict, error))
    return FALSE;

  n_names = request->roster.len;
  is_tournament |= n_names > RPS_N_SIDES;
  if (g_variant_dict_contains (dict, "rumble"))
    return read_rumble (options, dict, error);
  if (g_variant_dict_contains (dict, "decide") || g_variant_dict_contains (dict, "question"))
    return read_decision (options, dict, settings, error);
  if (puzzle != NULL)
    return read_puzzle (options, puzzle, plays || game != NULL, error);
  if (game != NULL)
    return read_game (options, game, plays, error);
  if (request->company == RPS_COMPANY_COMPUTER && is_tournament)
    return refuse (error, _ ("A tournament is for people only. Leave out --opponent."));
  if (request->company == RPS_COMPANY_COMPUTER && n_names == RPS_N_SIDES)
    return refuse (
        error,
        _ ("Two people cannot play the computer together. Leave out one --player, or --opponent."));

  if (is_tournament)
    {
      request->company = RPS_COMPANY_GROUP;
      options->destination =
          n_names > 0 || has_rules ? RPS_DESTINATION_NEW_TOURNAMENT : RPS_DESTINATION_TOURNAMENT;
    }
  else if (plays || n_names > 0 || options->invites)
    options->destination = RPS_DESTINATION_MATCH;

  return options->destination == RPS_DESTINATION_ANY ||
         (refuse_crowd (n_names, error) && read_rules (request, dict, settings, error));
}
