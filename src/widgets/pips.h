/* A pip for each win that a player needs, on their own side, and filled in as they win. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

#define RPS_TYPE_PIPS (rps_pips_get_type ())
G_DECLARE_FINAL_TYPE (RpsPips, rps_pips, RPS, PIPS, GtkWidget)

/* The newest pip pops, if @is_new. */
void rps_pips_set_moment (RpsPips *self, const RpsMoment *moment, gboolean is_new);
