/* A crowd's decision. Its faces wait in one throng, then run to their hands, and the armies clash.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/play/decision-table.h"

#define RPS_TYPE_ARMIES (rps_armies_get_type ())
G_DECLARE_FINAL_TYPE (RpsArmies, rps_armies, RPS, ARMIES, GtkWidget)

/* FALSE, and it hides, unless a crowd throws in one contest. Keeps nothing of @decider. */
gboolean rps_armies_show (RpsArmies *self, RpsDecisionTable *decider);
