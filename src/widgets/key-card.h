/* One player's place at a shared keyboard: their keys, and whether they are ready. It is never told
 * what they threw. */
#pragma once

#include <adwaita.h>

#include "core/match.h"

#define RPS_TYPE_KEY_CARD (rps_key_card_get_type ())
G_DECLARE_FINAL_TYPE (RpsKeyCard, rps_key_card, RPS, KEY_CARD, AdwBin)

GtkWidget *rps_key_card_new (const RpsSetup *setup, RpsSide side);
void rps_key_card_set_ready (RpsKeyCard *self, gboolean ready);
