/* What tells people at one screen who throws next: the card that hands the screen over, and then
 * a chip with their face. The card's buttons activate "match.pass" and "match.take-back". */
#pragma once

#include <adwaita.h>

#include "model/play/turns.h"

#define RPS_TYPE_HANDOVER (rps_handover_get_type ())
G_DECLARE_FINAL_TYPE (RpsHandover, rps_handover, RPS, HANDOVER, GtkBox)

/* Shows the card while the screen is being passed at @table, in the colour of @side, and otherwise
 * hides it. */
void rps_handover_update (RpsHandover *self, RpsTable *table, RpsSide side);

/* Gives @chip the face of @player and @text, in the colour of @side. With no @player it is hidden.
 */
void rps_turn_chip_show (AdwBin *chip, const RpsPlayer *player, guint side, const char *text);
