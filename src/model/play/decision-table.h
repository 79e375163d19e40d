/* The table of a group's decision. It asks for the next round by itself, once the hands have been
 * in sight for a moment. Nothing of it is saved. */

#pragma once

#include "core/decision.h"
#include "model/play/table.h"

#define RPS_TYPE_DECISION_TABLE (rps_decision_table_get_type ())
G_DECLARE_FINAL_TYPE (RpsDecisionTable, rps_decision_table, RPS, DECISION_TABLE, RpsTable)

/* Copies the goal, the throws and the question of @rules. @people are RpsPerson. */
RpsDecisionTable *rps_decision_table_new (RpsPacer *pacer,
                                          const RpsDecision *rules,
                                          GPtrArray *people);

/* As far as it has been shown. It lives as long as @self. */
const RpsDecision *rps_decision_table_get_decision (RpsDecisionTable *self);

/* Goes on without someone, whether they have picked or not. During a shake that waits for the
 * hands, and a result that has come stays as it is. */
void rps_decision_table_remove (RpsDecisionTable *self, guint seat);
gboolean rps_decision_table_is_out (RpsDecisionTable *self, guint seat);

/* Who was removed last, or RPS_NO_SEAT. They can be put back until the fists shake. If a removal
 * completes a round, the shake waits a moment for that. */
guint rps_decision_table_get_removed (RpsDecisionTable *self);
void rps_decision_table_put_back (RpsDecisionTable *self);
