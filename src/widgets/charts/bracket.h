/* A knockout's bracket, with a card for each pairing. In a scrolled window, the headings of its
 * stages stay in sight. */
#pragma once

#include "widgets/charts/wall-chart.h"

extern const RpsChartKind rps_bracket;

/* Whether any would be left out of one that is not whole. */
gboolean rps_bracket_has_early_stages (const RpsTournament *tournament);

/* Where the next pairing is, or else the final: across and down, each from 0 to 1. */
graphene_point_t rps_bracket_locate_play (RpsWallChart *self);

/* The rest is where the pairings go, which needs no widget. Each stage has a column. A bye takes no
 * room, so that nine players need hardly more than eight. */

/* The row of a bye, and of a pairing in a stage that is left out. */
#define RPS_NO_ROW (-1.0f)

typedef struct
{
  RpsPairingStage first_stage; /* in column 0 */
  float n_rows;
  float rows[RPS_KNOCKOUT_MOST_LINES]; /* by pairing, from 0. Two in one column differ by 1 or more.
                                        */
} RpsBracketLayout;

/* Unless it is @whole, the stages before the last 16 are left out once they have been played. */
RpsBracketLayout rps_bracket_layout_make (const RpsTournament *tournament, gboolean whole);

/* Third place is under the final. */
guint rps_bracket_layout_get_column (const RpsBracketLayout *self, const RpsPairing *pairing);
