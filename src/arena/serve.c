#include <stdio.h>

#include "arena/commands.h"
#include "arena/contender.h"

gboolean
rps_arena_serve (const RpsArguments *arguments, GError **error)
{
  g_autoptr (RpsContender) contender = NULL;
  char line[RPS_LONGEST_LINE];

  if (rps_arena_find_opponent (arguments->operands[0], error) == NULL)
    return FALSE;

  contender = rps_contender_new (arguments->operands[0], arguments->seed, 0, NULL);
  for (guint number = 1; fgets (line, sizeof line, stdin) != NULL; number++)
    {
      RpsPrompt prompt;
      RpsThrow throw;

      if (!rps_protocol_read_prompt (line, &prompt, error) ||
          !rps_contender_ask (contender, prompt, &throw, error))
        {
          g_prefix_error (error, "line %u: ", number);
          return FALSE;
        }

      printf ("%c\n", rps_throw_get_letter (throw));
      fflush (stdout);
    }

  return TRUE;
}
