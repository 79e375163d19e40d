/* Files of recorded games. */

#include "arena/recording.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = rps_recording_parse ((const char *) data, size, &error);

  if (games == NULL)
    g_assert_true (g_utf8_validate (error->message, -1, NULL));

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      const GArray *game = games->pdata[i];

      g_assert_cmpuint (game->len, >, 0);
      for (guint j = 0; j < game->len; j++)
        for (RpsSide side = 0; side < RPS_N_SIDES; side++)
          g_assert_cmpint (g_array_index (game, RpsRound, j).throws[side], <, RPS_N_THROWS);
    }

  return 0;
}
