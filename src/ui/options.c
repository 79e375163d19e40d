#include "ui/options.h"

#include <glib/gi18n.h>

#include "ui/settings.h"
#include "ui/words.h"

/* Values are taken as bytes ("filenames"), because GOption refuses a string that is not in the
 * locale's encoding, and scripts often run with no locale at all. */
typedef struct
{
  char *mode;
  char *length;
  char *opponent;
  char *seed;
  GStrv names;
} Given;

static void
given_clear (Given *given)
{
  g_free (given->mode);
  g_free (given->length);
  g_free (given->opponent);
  g_free (given->seed);
  g_strfreev (given->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear);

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

static char *
list_modes (void)
{
  GString *list = g_string_new (rps_mode_get_id (0));

  for (RpsMode mode = 1; mode < RPS_N_MODES; mode++)
    g_string_append_printf (list, ", %s", rps_mode_get_id (mode));

  return g_string_free (list, FALSE);
}

static char *
list_opponents (void)
{
  g_autofree char *ids = rps_opponent_kind_list_ids ();

  return g_strjoin (", ", RPS_OPTION_FRIEND, RPS_OPTION_COMPUTER, ids, NULL);
}

static char *
lookup_text (GVariantDict *dict, const char *option)
{
  const char *bytes;

  return g_variant_dict_lookup (dict, option, "^&ay", &bytes) ? g_utf8_make_valid (bytes, -1)
                                                              : NULL;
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
read_seed (RpsOptions *options, const Given *given, GError **error)
{
  guint64 seed;

  if (given->seed == NULL)
    return TRUE;

  if (!g_ascii_string_to_unsigned (given->seed, 10, 0, G_MAXUINT32, &seed, NULL))
    /* Translators: what was typed, then the greatest seed. */
    return refuse (error, _ ("“%s” is not a seed. Give a number from 0 to %u."), given->seed,
                   G_MAXUINT32);

  options->has_seed = TRUE;
  options->seed = seed;

  return TRUE;
}

static gboolean
read_person (RpsSetup *setup, RpsSide side, const char *text, GError **error)
{
  g_autofree char *name = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return refuse (error, _ ("A name must be text in UTF-8."));

  name = rps_name_clean (text);
  if (g_utf8_strlen (name, -1) > RPS_NAME_MAX_CHARS)
    /* Translators: a name, then the most characters that a name can have. */
    return refuse (error,
                   ngettext ("“%s” is too long. A name can have %d character.",
                             "“%s” is too long. A name can have %d characters.",
                             RPS_NAME_MAX_CHARS),
                   name, RPS_NAME_MAX_CHARS);

  setup->players[side] = rps_player_person (name, side);

  return TRUE;
}

static gboolean
read_people (RpsSetup *setup, const Given *given, GSettings *settings, GError **error)
{
  RpsPlayer *first = &setup->players[RPS_SIDE_FIRST];
  RpsPlayer *second = &setup->players[RPS_SIDE_SECOND];
  guint n_names = g_strv_length (given->names);

  for (RpsSide side = 0; side < RPS_N_SIDES && setup->players[side].opponent == NULL; side++)
    {
      g_autofree char *saved = rps_settings_dup_name (settings, side);

      if (side >= n_names)
        setup->players[side] = rps_player_person (saved, side);
      else if (!read_person (setup, side, given->names[side], error))
        return FALSE;
    }

  /* A remembered name is no reason to refuse. */
  if (n_names < RPS_N_SIDES && rps_player_equal (first, second))
    *second = rps_player_person ("", RPS_SIDE_SECOND);

  if (rps_player_equal (first, second))
    /* Translators: %s is a name. */
    return refuse (error, _ ("Both players are called “%s”. Give two different names."),
                   first->name);

  return TRUE;
}

static gboolean
read_opponent (RpsSetup *setup, const Given *given, GSettings *settings, GError **error)
{
  guint n_names = g_strv_length (given->names);
  const RpsOpponentKind *kind = rps_opponent_kind_from_id (given->opponent);
  g_autofree char *opponents = list_opponents ();

  if (g_strcmp0 (given->opponent, RPS_OPTION_COMPUTER) == 0)
    kind = rps_settings_get_opponent (settings);

  if (given->opponent != NULL && kind == NULL && !g_str_equal (given->opponent, RPS_OPTION_FRIEND))
    /* Translators: what was typed, then a list of what could be. */
    return refuse (error, _ ("There is no opponent “%s”. Choose from: %s."), given->opponent,
                   opponents);

  if (n_names > RPS_N_SIDES)
    return refuse (error, _ ("A match has two players. Give --player once or twice."));

  if (n_names == RPS_N_SIDES && kind != NULL)
    return refuse (
        error,
        _ ("Two people cannot play the computer together. Leave out one --player, or --opponent."));

  if (given->opponent == NULL && n_names < RPS_N_SIDES &&
      !g_settings_get_boolean (settings, "play-friend"))
    kind = rps_settings_get_opponent (settings);

  setup->players[RPS_SIDE_SECOND].opponent = kind;

  return TRUE;
}

static gboolean
read_mode (RpsSetup *setup, const Given *given, GSettings *settings, GError **error)
{
  g_autofree char *modes = list_modes ();

  if (given->mode == NULL)
    setup->mode =
        rps_settings_get_mode (settings, setup->players[RPS_SIDE_SECOND].opponent == NULL);
  else if (!rps_mode_from_id (given->mode, &setup->mode))
    /* Translators: what was typed, then a list of what could be. */
    return refuse (error, _ ("There is no mode “%s”. Choose from: %s."), given->mode, modes);

  return TRUE;
}

static gboolean
read_length (RpsSetup *setup, const Given *given, GSettings *settings, GError **error)
{
  const char *mode = rps_mode_get_id (setup->mode);
  g_autofree char *lengths = rps_words_lengths (setup->mode);
  guint64 length = rps_settings_get_length (settings, setup->mode);

  if (given->length != NULL)
    {
      if (!rps_mode_has_length (setup->mode))
        /* Translators: %s is a mode, such as “decider”. */
        return refuse (
            error, _ ("The mode “%s” has no length. Leave out --length, or choose another --mode."),
            mode);

      if (!g_ascii_string_to_unsigned (given->length, 10, 0, G_MAXUINT, &length, NULL) ||
          !rps_mode_allows_length (setup->mode, length))
        /* Translators: what was typed, a mode such as “rounds”, then “A number from 1 to 999”. */
        return refuse (error, _ ("“%s” is not a length for the mode “%s”. %s is needed."),
                       given->length, mode, lengths);
    }

  setup->length = length;

  return TRUE;
}

void
rps_options_add_to (GApplication *application)
{
  g_autofree char *modes = list_modes ();
  g_autofree char *opponents = list_opponents ();
  /* Translators: two lists of words that are not translated. */
  g_autofree char *description =
      g_strdup_printf (_ ("Modes: %s\nOpponents: %s\n"), modes, opponents);
  const GOptionEntry entries[] = {
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("How the match ends"), _ ("MODE") },
    { "length", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("The lead or the number of rounds"), "N" },
    { "opponent", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Who to play against"), _ ("OPPONENT") },
    { "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, _ ("A name; give two to play a friend"),
      _ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Make the computer’s throws repeatable"), "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      _ ("Write the history as CSV; “-” is standard output"), _ ("FILE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
      application, _ ("Play rock, paper, scissors. Any option but --seed starts a match at once."));
  g_application_set_option_context_description (application, description);
}

gboolean
rps_options_read (RpsOptions *options, GVariantDict *dict, GSettings *settings, GError **error)
{
  RpsSetup *setup = &options->setup;
  g_auto (Given) given = {
    .mode = lookup_text (dict, "mode"),
    .length = lookup_text (dict, "length"),
    .opponent = lookup_text (dict, "opponent"),
    .seed = lookup_text (dict, "seed"),
  };

  if (!g_variant_dict_lookup (dict, "player", "^aay", &given.names))
    given.names = g_new0 (char *, 1);

  *options = (RpsOptions){

    .has_setup = given.mode != NULL || given.length != NULL || given.opponent != NULL ||
                 given.names[0] != NULL,
    .setup.n_throws = RPS_N_THROWS,
  };

  if (!refuse_strays (dict, error) || !read_seed (options, &given, error))
    return FALSE;

  if (g_variant_dict_contains (dict, "export") && (options->has_setup || options->has_seed))
    return refuse (error, _ ("--export writes the whole history, and takes no other option."));

  return !options->has_setup || (read_opponent (setup, &given, settings, error) &&
                                 read_people (setup, &given, settings, error) &&
                                 read_mode (setup, &given, settings, error) &&
                                 read_length (setup, &given, settings, error));
}
