/* The two large hands, as a match's table has them. */
#pragma once

#include "model/play/match-table.h"
#include "widgets/match/hands.h"

/* They shake with @table. Otherwise they show its last round if they @are_open, or two fists. */
void rps_table_hands_show (RpsHands *hands, RpsTable *table, gboolean are_open);
