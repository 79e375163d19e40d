#include "arena/prior-source.h"

#include "core/evidence.h"

#define WEIGHTS_PER_LINE 11

static void
print_heading (char **paths)
{
  g_print ("/* Made by `roshambo-arena fit");
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_path_get_basename (*path);

      g_print (" %s", name);
    }
  g_print (
      "`. Do not edit.\n"
      " *\n"
      " * The games were collected by Erik Brockbank and Edward Vul, \"Repeated rock, paper,\n"
      " * scissors play reveals limits in adaptive sequential behavior\", Cognitive Psychology\n"
      " * 151 (2024) 101654, and released under CC0. */\n\n"
      "#include \"core/mind/prior.h\"\n\n");
}

static void
print_tendencies (const GArray *tendencies)
{
  g_print ("const RpsReason rps_tendencies_of_people[] = {\n"
           "  /* cue, before, last, expected, times, out of, is of people */\n");
  for (guint i = 0; i < tendencies->len; i++)
    {
      const RpsReason *each = &g_array_index (tendencies, RpsReason, i);

      g_print ("  { %u, %u, %u, %u, %4u, %4u, TRUE },\n", each->cue, each->before, each->last,
               each->expected, each->times, each->out_of);
    }
  g_print ("  { RPS_CUE_NONE },\n};\n\n");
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

void
rps_print_prior_source (char **paths, const RpsNetwork *network, const GArray *tendencies)
{
  print_heading (paths);
  g_print ("/* clang-format off */\n");
  print_tendencies (tendencies);
  g_print ("const RpsNetwork rps_network_of_people = {\n");
  print_weights ("input_weights", network->input_weights, RPS_N_INPUTS);
  print_weights ("output_weights", network->output_weights, RPS_N_STEP_KINDS);
  g_print ("};\n/* clang-format on */\n");
}
