/* A group decides: the question, everyone's card, the throws, and the verdict. */
#pragma once

#include "model/play/session.h"
#include "views/game-view.h"

#define RPS_TYPE_DECISION_VIEW (rps_decision_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsDecisionView, rps_decision_view, RPS, DECISION_VIEW, RpsGameView)

/* Its table is an RpsDecisionTable. */
GtkWidget *rps_decision_view_new (RpsSession *session);
