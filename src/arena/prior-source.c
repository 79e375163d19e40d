#include "arena/prior-source.h"

#include "core/evidence.h"

#define WEIGHTS_PER_LINE 11

#define NAMED(value) [value] = #value

static const char *const cue_names[RPS_N_CUES] = {
  NAMED (RPS_CUE_NONE),  NAMED (RPS_CUE_ALWAYS), NAMED (RPS_CUE_THREW),
  NAMED (RPS_CUE_FACED), NAMED (RPS_CUE_WON),    NAMED (RPS_CUE_LOST),
  NAMED (RPS_CUE_TIED),  NAMED (RPS_CUE_PAIR),   NAMED (RPS_CUE_OPENING),
};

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
print_throw (const char *field, RpsThrow throw)
{
  g_autofree char *name = g_ascii_strup (rps_throw_get_id (throw), -1);

  g_print (" .%s = RPS_THROW_%s,", field, name);
}

static void
print_tendencies (const GArray *tendencies)
{
  g_print ("const RpsReason rps_tendencies_of_people[] = {\n");
  for (guint i = 0; i < tendencies->len; i++)
    {
      const RpsReason *each = &g_array_index (tendencies, RpsReason, i);

      g_print ("  { %s,", cue_names[each->cue]);
      if (each->cue == RPS_CUE_PAIR)
        print_throw ("before", each->before);
      if (each->cue != RPS_CUE_OPENING)
        print_throw ("last", each->last);
      print_throw ("expected", each->expected);
      g_print ("\n    .times = %u, .out_of = %u, .is_of_people = TRUE },\n", each->times,
               each->out_of);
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
