/* A knockout's bracket, with a card for each pairing. In a scrolled window, the headings of its
 * stages stay in sight. */
#pragma once

#include "widgets/wall-chart.h"

#define RPS_TYPE_BRACKET (rps_bracket_get_type ())
G_DECLARE_FINAL_TYPE (RpsBracket, rps_bracket, RPS, BRACKET, RpsWallChart)

/* Whether it has the early stages too, which a large one leaves out once they have been played. */
void rps_bracket_set_whole (RpsBracket *self, gboolean whole);
gboolean rps_bracket_has_early_stages (RpsBracket *self);

/* Where the next pairing is, or else the final: across and down, each from 0 to 1. */
graphene_point_t rps_bracket_locate_play (RpsBracket *self);
