#include "views/match/table-hands.h"

#include <glib/gi18n.h>

#include "text/match/narration.h"
#include "widgets/speech.h"

void
rps_table_hands_show (RpsHands *hands, RpsTable *table, gboolean are_open)
{
  const RpsMoment *moment = rps_match_table_get_moment (RPS_MATCH_TABLE (table));
  g_autofree char *throws = NULL;

  if (rps_table_get_phase (table) == RPS_PHASE_SHAKING)
    rps_hands_shake (hands, RPS_PACER_SHAKE_MS);
  else if (!are_open)
    rps_hands_set_round (hands, NULL);
  else
    {
      RpsRound round = rps_match_get_round (moment->match, moment->n_rounds - 1);

      rps_hands_set_round (hands, &round);
      throws = rps_narrate_throws (rps_match_get_setup (moment->match), round);
    }
  rps_speech_set_name (hands, throws != NULL ? throws : _ ("Two closed fists"));
}
