/* roshambo-arena measures opponents. It is a tool for programmers, so it is not translated. */

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "arena/commands.h"
#include "arena/protocol.h"

#define DEFAULT_ROUNDS 1000
#define DEFAULT_GAMES 30
#define DEFAULT_TIMEOUT 10

#define SUMMARY                                                                                    \
  "Commands:\n"                                                                                    \
  "  match A B             Play A against B. Each is an opponent, or exec:COMMAND.\n"              \
  "  ladder                Measure how hard each habit and opponent is for a learner.\n"           \
  "  replay OPPONENT FILE  Score an opponent on recorded games.\n"                                 \
  "  revisit OPPONENT FILE Score what it gains by remembering each game's first half.\n"           \
  "  serve OPPONENT        Speak the line protocol on standard input and output.\n"                \
  "  fit FILE...           Fit Mind Reader's prior to recorded games, and print it as C."

typedef struct
{
  const char *name;
  const char *operands;
  guint n_operands;
  gboolean (*run) (const RpsArguments *arguments, GError **error);
} Command;

static const Command commands[] = {
  { "match", "A B", 2, rps_arena_match },
  { "ladder", "", 0, rps_arena_ladder },
  { "replay", "OPPONENT FILE", 2, rps_arena_replay },
  { "revisit", "OPPONENT FILE", 2, rps_arena_revisit },
  { "serve", "OPPONENT", 1, rps_arena_serve },
  { "fit", "FILE...", 1, rps_arena_fit },
};

static gboolean
takes (const Command *command, guint n_operands)
{
  return g_str_has_suffix (command->operands, "...") ? n_operands >= command->n_operands
                                                     : n_operands == command->n_operands;
}

static gboolean
read_number (const char *option, const char *text, gpointer data, GError **error)
{
  RpsArguments *arguments = data;
  const struct
  {
    const char *option;
    guint min;
    guint max;
    guint *value;
  } numbers[] = {
    { "--rounds", 1, G_MAXINT, &arguments->rounds },
    { "--games", 1, G_MAXINT, &arguments->games },
    { "--seed", 0, G_MAXUINT32, &arguments->seed },
    { "--patience", 1, 86400, &arguments->timeout },
  };
  guint64 value;
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (numbers) && !g_str_equal (numbers[i].option, option))
    i++;

  if (!g_ascii_string_to_unsigned (text, 10, numbers[i].min, numbers[i].max, &value, NULL))
    return rps_arena_fail (error, "%s takes a number from %u to %u, not \"%s\"", option,
                           numbers[i].min, numbers[i].max, text);

  *numbers[i].value = value;

  return TRUE;
}

static gboolean
read_options (RpsArguments *arguments, int *argc, char ***argv, GError **error)
{
  static const GOptionEntry entries[] = {
    { "rounds", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_number,
      "Rounds in each game of a match (1000)", "N" },
    { "games", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_number,
      "Games in a match (30)", "N" },
    { "seed", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_number,
      "Make the opponents repeatable", "N" },
    { "patience", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_number,
      "How long a program may take over a throw (10)", "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("COMMAND");
  g_autofree char *ids = rps_opponent_kind_list_ids ();
  g_autofree char *description = g_strdup_printf ("Opponents: %s\n", ids);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, arguments, NULL);

  g_option_group_add_entries (group, entries);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, SUMMARY);
  g_option_context_set_description (context, description);

  return g_option_context_parse (context, argc, argv, error);
}

static gboolean
run (int argc, char *argv[], GError **error)
{
  RpsArguments arguments = { .rounds = DEFAULT_ROUNDS,
                             .games = DEFAULT_GAMES,
                             .seed = g_random_int (),
                             .timeout = DEFAULT_TIMEOUT };

  if (!read_options (&arguments, &argc, &argv, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (commands) && argc > 1; i++)
    {
      if (!g_str_equal (argv[1], commands[i].name))
        continue;

      if (commands[i].run != rps_arena_match &&
          (arguments.rounds != DEFAULT_ROUNDS || arguments.games != DEFAULT_GAMES))
        return rps_arena_fail (error, "--rounds and --games are for \"match\" only");

      arguments.operands = argv + 2;
      if (takes (&commands[i], g_strv_length (arguments.operands)))
        return commands[i].run (&arguments, error);

      return rps_arena_fail (error, "expected \"%s %s\". Put quotes around a command with spaces",
                             commands[i].name, commands[i].operands);
    }

  return rps_arena_fail (error, "expected a command.\n\n" SUMMARY);
}

/* g_print() reports no failure, and a result that was cut short must not pass for a whole one. */
static gboolean
flush_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  return rps_arena_fail (error, "could not write to standard output");
}

int
main (int argc, char *argv[])
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  if (run (argc, argv, &error) && flush_output (&error))
    return EXIT_SUCCESS;

  g_printerr ("roshambo-arena: %s\n", error->message);

  return EXIT_FAILURE;
}
