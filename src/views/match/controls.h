/* What players throw with: the buttons, a card each for shared keys, or during a pass nothing. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/match-table.h"

/* @stack has a box for each of those, in that order. */
void rps_controls_update (GtkStack *stack, RpsMatchTable *match, RpsStep step);
