/* One of two players' names on one line, shortened as text/shorten.h does it. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"

#define RPS_TYPE_NAME_LABEL (rps_name_label_get_type ())
G_DECLARE_FINAL_TYPE (RpsNameLabel, rps_name_label, RPS, NAME_LABEL, GtkWidget)

/* Copies both @players. The name is at the left for an @align of 0, and at the right for 1. */
void rps_name_label_set (RpsNameLabel *self, const RpsPlayer *players, RpsSide side, float align);
