/* The way into an invitation, as a QR code and as an address to type. */
#pragma once

#include <gtk/gtk.h>

#include "model/guests/party.h"

#define RPS_TYPE_CODE_CARD (rps_code_card_get_type ())
G_DECLARE_FINAL_TYPE (RpsCodeCard, rps_code_card, RPS, CODE_CARD, GtkBox)

/* Call it once. It is visible while guests can join @party, which must outlive it. */
void rps_code_card_watch (RpsCodeCard *self, RpsParty *party);
