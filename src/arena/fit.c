#include "arena/commands.h"
#include "arena/recording.h"

gboolean
rps_arena_fit (const RpsArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) games = rps_recording_load (arguments->words[0], error);

  return games != NULL;
}
