/* The arena's commands. Each prints its result, or returns FALSE with @error. */
#pragma once

#include "core/opponents/opponent.h"

typedef struct
{
  char **operands; /* the arguments after the command's name */
  guint rounds;
  guint games;
  guint32 seed;
  guint timeout; /* for each answer of a program, in seconds */
} RpsArguments;

/* For an unknown @id, the error lists the valid ones. */
const RpsOpponentKind *rps_arena_find_opponent (const char *id, GError **error);

gboolean rps_arena_ladder (const RpsArguments *arguments, GError **error);
gboolean rps_arena_match (const RpsArguments *arguments, GError **error);
gboolean rps_arena_replay (const RpsArguments *arguments, GError **error);
gboolean rps_arena_revisit (const RpsArguments *arguments, GError **error);
gboolean rps_arena_serve (const RpsArguments *arguments, GError **error);
gboolean rps_arena_fit (const RpsArguments *arguments, GError **error);
