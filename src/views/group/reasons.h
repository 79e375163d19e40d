/* Why a group's round came out as it did: a sentence, or else each throw with its score. */
#pragma once

#include <gtk/gtk.h>

#include "core/decision.h"

/* Fills @box anew. Unless @shows_hands, it has the rule. */
void rps_reasons_fill (GtkWidget *box, const RpsDecision *decision, gboolean shows_hands);
