/* The commands that play by the line protocol: "match" asks two contenders, and "serve" is one. */

#include <stdio.h>

#include "arena/commands.h"
#include "arena/program.h"
#include "arena/protocol.h"
#include "arena/sample.h"

#define PROGRAM_PREFIX "exec:"

/* One of the game's opponents, or a program that speaks the protocol. */
typedef struct
{
  RpsProgram *program; /* NULL for an opponent, which uses the fields below */

  const RpsOpponentKind *kind;
  RpsOpponent *opponent;
  GRand *seeds; /* it gives a new one for each game */
} Contender;

typedef struct
{
  const RpsArguments *arguments;
  Contender *contenders[RPS_N_SIDES];
  gint64 microseconds[RPS_N_SIDES];
  RpsSample leads;
} Series;

const RpsOpponentKind *
rps_arena_find_opponent (const char *id, GError **error)
{
  const RpsOpponentKind *kind = rps_opponent_kind_from_id (id);
  g_autofree char *ids = rps_opponent_kind_list_ids ();

  if (kind == NULL)
    rps_arena_fail (error, "there is no opponent \"%s\". Choose from: %s", id, ids);

  return kind;
}

/* @name is an opponent's id, or "exec:COMMAND". */
static gboolean
start (Contender *self, const char *name, guint timeout, GError **error)
{
  if (g_str_has_prefix (name, PROGRAM_PREFIX))
    self->program = rps_program_new (name + strlen (PROGRAM_PREFIX), timeout, error);
  else
    self->kind = rps_arena_find_opponent (name, error);

  return self->program != NULL || self->kind != NULL;
}

static void
contender_clear (Contender *self)
{
  g_clear_pointer (&self->program, rps_program_free);
  g_clear_pointer (&self->opponent, rps_opponent_free);
  g_rand_free (self->seeds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contender, contender_clear);

static gboolean
ask_program (RpsProgram *program, RpsPrompt prompt, RpsThrow *throw, GError **error)
{
  const char throws[] = { rps_throw_get_letter (prompt.own), ' ',
                          rps_throw_get_letter (prompt.other), '\n', '\0' };
  g_autofree char *answer = rps_program_ask (program, prompt.is_new ? "new\n" : throws, error);

  return answer != NULL && rps_protocol_read_answer (answer, throw, error);
}

static gboolean
ask (Contender *self, RpsPrompt prompt, RpsThrow *throw, GError **error)
{
  if (self->program != NULL)
    return ask_program (self->program, prompt, throw, error);

  if (prompt.is_new)
    {
      g_clear_pointer (&self->opponent, rps_opponent_free);
      self->opponent = rps_opponent_new (self->kind, RPS_N_THROWS, g_rand_int (self->seeds));
    }
  else if (self->opponent != NULL)
    rps_opponent_observe (self->opponent, prompt.own, prompt.other);
  else
    return rps_arena_fail (error, "a match must begin with \"new\"");

  *throw = rps_opponent_choose (self->opponent);

  return TRUE;
}

/* Plays the round at @index. @round holds the previous round on entry, and this one on return. */
static gboolean
play_round (Series *series, guint index, RpsRound *round, GError **error)
{
  const RpsRound last = *round;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      RpsPrompt prompt = { index == 0, last.throws[side], last.throws[rps_side_other (side)] };
      gint64 asked = g_get_monotonic_time ();

      if (!ask (series->contenders[side], prompt, &round->throws[side], error))
        {
          g_prefix_error (error, "%s, game %u, round %u: ", series->arguments->operands[side],
                          series->leads.n + 1, index + 1);
          return FALSE;
        }
      series->microseconds[side] += g_get_monotonic_time () - asked;
    }

  return TRUE;
}

static gboolean
play_game (Series *series, GError **error)
{
  guint64 n_rounds = series->arguments->rounds;
  RpsRound round = { 0 };
  RpsTally tally = { 0 };

  for (guint i = 0; i < n_rounds; i++)
    {
      rps_progress_report (series->leads.n * n_rounds + i, series->arguments->games * n_rounds);
      if (!play_round (series, i, &round, error))
        return FALSE;
      rps_tally_add (&tally, rps_round_get_winner (round));
    }

  rps_sample_add (&series->leads, rps_tally_get_lead (tally));

  return TRUE;
}

gboolean
rps_arena_match (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GRand) seeds = g_rand_new_with_seed (arguments->seed);
  g_auto (Contender) first = { .seeds = g_rand_new_with_seed (g_rand_int (seeds)) };
  g_auto (Contender) second = { .seeds = g_rand_new_with_seed (g_rand_int (seeds)) };
  Series series = { arguments, { &first, &second } };
  char **names = arguments->operands;

  if (!start (&first, names[0], arguments->timeout, error) ||
      !start (&second, names[1], arguments->timeout, error))
    return FALSE;

  while (series.leads.n < arguments->games)
    {
      if (!play_game (&series, error))
        return FALSE;
    }

  g_print ("%s against %s (games %u, rounds %u, seed %u)\n", names[0], names[1], arguments->games,
           arguments->rounds, arguments->seed);
  rps_sample_print (&series.leads, "Mean of wins - losses");
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_print ("Microseconds per throw: %.1f for %s\n",
             (double) series.microseconds[side] / arguments->games / arguments->rounds,
             names[side]);

  return TRUE;
}

gboolean
rps_arena_serve (const RpsArguments *arguments, GError **error)
{
  g_auto (Contender) contender = { .kind = rps_arena_find_opponent (arguments->operands[0], error),
                                   .seeds = g_rand_new_with_seed (arguments->seed) };
  char line[RPS_LONGEST_LINE];

  if (contender.kind == NULL)
    return FALSE;

  for (guint number = 1; fgets (line, sizeof line, stdin) != NULL; number++)
    {
      RpsPrompt prompt;
      RpsThrow throw = 0;

      if (!rps_protocol_read_prompt (line, &prompt, error) ||
          !ask (&contender, prompt, &throw, error))
        {
          g_prefix_error (error, "line %u: ", number);
          return FALSE;
        }

      printf ("%c\n", rps_throw_get_letter (throw));
      fflush (stdout);
    }

  return TRUE;
}
