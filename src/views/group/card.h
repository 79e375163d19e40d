/* One person of a group that decides: their name, their hand, its score, and how they stand. It is
 * an upright card where there is room, and otherwise a row. Its button activates "decision.remove".
 */
#pragma once

#include <gtk/gtk.h>

#include "model/play/decision-table.h"

/* The least sizes of both shapes, in ems. */
#define RPS_CARD_WIDTH 7.2f
#define RPS_CARD_HEIGHT 5.6f
#define RPS_CARD_ROW_WIDTH 8.0f
#define RPS_CARD_ROW_HEIGHT 1.6f

#define RPS_TYPE_CARD (rps_card_get_type ())
G_DECLARE_FINAL_TYPE (RpsCard, rps_card, RPS, CARD, GtkWidget)

/* @decision must outlive it, and be a copy of the game's whenever the card is updated. */
GtkWidget *rps_card_new (const RpsDecision *decision, guint person);
void rps_card_update (RpsCard *self, RpsDecisionTable *table);

/* The same, for when nothing can have changed but whether they have picked. */
void rps_card_update_pick (RpsCard *self, RpsDecisionTable *table);
