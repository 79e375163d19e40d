#include "arena/contender.h"

#include "arena/program.h"

#define PROGRAM_PREFIX "exec:"

struct _RpsContender
{
  RpsProgram *program; /* NULL for an opponent, which uses the fields below */

  const RpsOpponentKind *kind;
  RpsOpponent *opponent;
  GRand *seeds;
};

const RpsOpponentKind *
rps_arena_find_opponent (const char *id, GError **error)
{
  const RpsOpponentKind *kind = rps_opponent_kind_from_id (id);
  g_autofree char *ids = rps_opponent_kind_list_ids ();

  if (kind == NULL)
    g_set_error (error, RPS_ARENA_ERROR, 0, "there is no opponent \"%s\". Choose from: %s", id,
                 ids);

  return kind;
}

RpsContender *
rps_contender_new (const char *name, guint32 seed, guint timeout, GError **error)
{
  g_autoptr (RpsContender) self = g_new0 (RpsContender, 1);

  self->seeds = g_rand_new_with_seed (seed);
  if (g_str_has_prefix (name, PROGRAM_PREFIX))
    self->program = rps_program_new (name + strlen (PROGRAM_PREFIX), timeout, error);
  else
    self->kind = rps_arena_find_opponent (name, error);

  return self->program != NULL || self->kind != NULL ? g_steal_pointer (&self) : NULL;
}

void
rps_contender_free (RpsContender *self)
{
  g_clear_pointer (&self->program, rps_program_free);
  g_clear_pointer (&self->opponent, rps_opponent_free);
  g_rand_free (self->seeds);
  g_free (self);
}

static gboolean
ask_program (RpsProgram *program, RpsPrompt prompt, RpsThrow *throw, GError **error)
{
  const char throws[] = { rps_throw_get_letter (prompt.own), ' ',
                          rps_throw_get_letter (prompt.other), '\n', '\0' };
  g_autofree char *answer = rps_program_ask (program, prompt.is_new ? "new\n" : throws, error);

  return answer != NULL && rps_protocol_read_answer (answer, throw, error);
}

gboolean
rps_contender_ask (RpsContender *self, RpsPrompt prompt, RpsThrow *throw, GError **error)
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
    {
      g_set_error (error, RPS_ARENA_ERROR, 0, "a match must begin with \"new\"");
      return FALSE;
    }

  *throw = rps_opponent_choose (self->opponent);

  return TRUE;
}
