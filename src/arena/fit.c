/* Fits Mind Reader's prior to recorded people, and measures it on people who were left out. */

#include "arena/commands.h"
#include "arena/protocol.h"
#include "arena/recording.h"
#include "arena/sample.h"
#include "arena/training.h"
#include "core/mind/mind.h"

#define N_FOLDS 5

/* A part that nobody is in, so that leaving it out leaves everyone. */
#define NO_PART G_MAXUINT

/* Each round is scored with this many evenly spread values of luck, so that no seed matters. */
#define N_LUCKS 50

#define WEIGHTS_PER_LINE 11

/* The ways to divide people into parts, of which one at a time is left out of the fit. */
typedef enum
{
  SPLIT_BY_FOLD,
  SPLIT_BY_FILE,
  N_SPLITS,
} Split;

/* A person, or two who played each other. A pair's games are the same rounds, so they are left out
 * together, and make one measurement. */
typedef struct
{
  guint parts[N_SPLITS];
  guint n_games;
  const GArray *games[RPS_N_SIDES];
} Subject;

/* The stretches from the start of a game over which an edge is measured. */
typedef enum
{
  SPAN_WHOLE,
  SPAN_EARLY,
  SPAN_OPENING, /* about as long as a match of first to three */
  N_SPANS,
} Span;

static const struct
{
  guint n_rounds;
  const char *title;
} spans[N_SPANS] = {
  { G_MAXUINT, "Edge" },
  { RPS_EARLY_ROUNDS, "Edge in the first " G_STRINGIFY (RPS_EARLY_ROUNDS) " rounds" },
  { 6, "Edge in the first 6 rounds" },
};

typedef struct
{
  RpsSample spans[N_SPANS];
  guint n_rounds; /* in the first game of each subject */
} Edges;

static void
add_subjects (GArray *subjects, const GPtrArray *games, guint file)
{
  for (guint i = 0; i < games->len;)
    {
      Subject subject = { { [SPLIT_BY_FOLD] = subjects->len % N_FOLDS, [SPLIT_BY_FILE] = file } };

      subject.games[subject.n_games++] = games->pdata[i++];
      if (i < games->len && rps_recording_is_pair (subject.games[0], games->pdata[i]))
        subject.games[subject.n_games++] = games->pdata[i++];
      g_array_append_val (subjects, subject);
    }
}

/* Fits a network on everyone outside one part. Each file is a group of people. */
static RpsNetwork *
train_without (const GArray *subjects, Split split, guint part)
{
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < subjects->len; i++)
    {
      const Subject *subject = &g_array_index (subjects, Subject, i);
      guint file = subject->parts[SPLIT_BY_FILE];

      if (file == groups->len)
        g_ptr_array_add (groups, g_ptr_array_new ());
      for (guint j = 0; j < subject->n_games && subject->parts[split] != part; j++)
        g_ptr_array_add (groups->pdata[file], (gpointer) subject->games[j]);
    }

  return rps_train_network (groups);
}

/* Wins − losses per 100 rounds, over no more than the first @limit. */
static double
get_edge (const RpsNetwork *network, const GArray *game, guint limit)
{
  g_autoptr (RpsMind) mind = rps_mind_new_with_network (RPS_N_THROWS, network);
  guint n_rounds = MIN (game->len, limit);
  int lead = 0;

  for (guint i = 0; i < n_rounds; i++)
    {
      const RpsThrow *throws = g_array_index (game, RpsRound, i).throws;

      for (guint j = 0; j < N_LUCKS; j++)
        lead +=
            rps_throw_score (rps_mind_choose (mind, (j + 0.5) / N_LUCKS), throws[RPS_SIDE_FIRST]);
      rps_mind_observe (mind, throws[RPS_SIDE_SECOND], throws[RPS_SIDE_FIRST]);
    }

  return 100.0 * lead / N_LUCKS / n_rounds;
}

static void
add_edge (RpsSample *sample, const RpsNetwork *network, const Subject *subject, guint limit)
{
  double sum = 0;

  for (guint i = 0; i < subject->n_games; i++)
    sum += get_edge (network, subject->games[i], limit);
  rps_sample_add (sample, sum / subject->n_games);
}

/* Scores one part with a network that was fitted on the others. @edges has an entry for each file.
 */
static void
score_part (const GArray *subjects, Split split, guint part, Edges *edges)
{
  g_autofree RpsNetwork *network = train_without (subjects, split, part);

  for (guint i = 0; i < subjects->len; i++)
    {
      const Subject *subject = &g_array_index (subjects, Subject, i);
      Edges *of_file = &edges[subject->parts[SPLIT_BY_FILE]];

      if (subject->parts[split] == part)
        {
          of_file->n_rounds += subject->games[0]->len;
          for (Span span = 0; span < N_SPANS; span++)
            add_edge (&of_file->spans[span], network, subject, spans[span].n_rounds);
        }
    }
}

/* The figures go to standard error, since the source goes to standard output. */
static void
print_edge (const RpsSample *sample, Span span)
{
  g_autofree char *line = rps_sample_describe (sample, spans[span].title);

  g_printerr ("%s", line);
}

static void
cross_validate (const GArray *subjects, char **paths, Split split, guint n_parts, const char *title)
{
  g_autofree Edges *edges = g_new0 (Edges, g_strv_length (paths));
  RpsSample pooled = { 0 };

  for (guint part = 0; part < n_parts; part++)
    {
      rps_progress_report (split == SPLIT_BY_FILE ? N_FOLDS + part : part,
                           N_FOLDS + g_strv_length (paths) + 1);
      score_part (subjects, split, part, edges);
    }

  for (guint i = 0; paths[i] != NULL; i++)
    {
      const RpsSample *opening = &edges[i].spans[SPAN_OPENING];

      g_printerr ("%s, %s (people or pairs %u)\n", paths[i], title, opening->n);
      for (Span span = 0; span < N_SPANS; span++)
        print_edge (&edges[i].spans[span], span);

      /* A file of short games has so many that it would be all that the pool shows. */
      if (edges[i].n_rounds >= RPS_EARLY_ROUNDS * opening->n)
        rps_sample_merge (&pooled, opening);
    }

  if (pooled.n > 0)
    {
      g_printerr ("The files of long games together, %s (people or pairs %u)\n", title, pooled.n);
      print_edge (&pooled, SPAN_OPENING);
    }
}

static void
print_heading (char **paths)
{
  g_print ("/* Made by `roshambo-arena fit");
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_path_get_basename (*path);

      g_print (" %s", name);
    }
  g_print ("`. Do not edit. */\n\n"
           "#include \"core/mind/prior.h\"\n\n");
}

static void
print_weights (const char *name, const float weights[][RPS_N_UNITS], guint n_rows)
{
  g_print ("  .%s = {\n", name);
  for (guint row = 0; row < n_rows; row++)
    {
      g_print ("    {");
      for (guint unit = 0; unit < RPS_N_UNITS; unit++)
        g_print ("%s%7.3f,", unit > 0 && unit % WEIGHTS_PER_LINE == 0 ? "\n     " : "",
                 weights[row][unit]);
      g_print (" },\n");
    }
  g_print ("  },\n");
}

/* The source of core/mind/prior.c, fitted on everyone. */
static void
print_prior (const GArray *subjects, char **paths)
{
  g_autofree RpsNetwork *network = train_without (subjects, SPLIT_BY_FOLD, NO_PART);

  print_heading (paths);
  g_print ("/* clang-format off */\n");
  g_print ("const RpsNetwork rps_network_of_people = {\n");
  print_weights ("input_weights", network->input_weights, RPS_N_INPUTS);
  print_weights ("output_weights", network->output_weights, RPS_N_STEP_KINDS);
  g_print ("};\n/* clang-format on */\n");
}

gboolean
rps_arena_fit (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GArray) subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  char **paths = arguments->operands;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GPtrArray *games = rps_recording_load (paths[i], error);

      if (games == NULL)
        return FALSE;
      g_ptr_array_add (files, games);
      add_subjects (subjects, games, i);
    }

  if (subjects->len < N_FOLDS)
    return rps_arena_fail (error, "cross-validation needs at least %d people or pairs, but got %u",
                           N_FOLDS, subjects->len);

  cross_validate (subjects, paths, SPLIT_BY_FOLD, N_FOLDS, "cross-validated over people");
  if (files->len > 1)
    cross_validate (subjects, paths, SPLIT_BY_FILE, files->len, "fitted on the other files only");
  g_printerr (RPS_RECORDING_CAVEAT);
  print_prior (subjects, paths);

  return TRUE;
}
