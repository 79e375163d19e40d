/* One player's place at a shared keyboard: their keys, and whether they are ready. It is never told
 * what they threw. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

GtkWidget *rps_key_card_new (const RpsSetup *setup, RpsSide side);
void rps_key_card_set_ready (GtkWidget *card, gboolean ready);
