/* A burst of paper for a winner, to lay over other widgets. At rest it draws nothing. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

#define RPS_TYPE_CONFETTI (rps_confetti_get_type ())
G_DECLARE_FINAL_TYPE (RpsConfetti, rps_confetti, RPS, CONFETTI, GtkWidget)

void rps_confetti_burst (RpsConfetti *self, RpsSide side);
void rps_confetti_stop (RpsConfetti *self);
