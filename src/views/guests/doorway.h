/* The lobby's half that is about getting in: the code, the network, the door, and what to do when
 * nobody can. */
#pragma once

#include <gtk/gtk.h>

#include "net/invitation.h"

#define RPS_TYPE_DOORWAY (rps_doorway_get_type ())
G_DECLARE_FINAL_TYPE (RpsDoorway, rps_doorway, RPS, DOORWAY, GtkBox)

/* Call it once. Both must outlive it. */
void rps_doorway_watch (RpsDoorway *self, RpsInvitation *invitation, RpsParty *party);

/* What a screen reader should say of it. The caller frees it. */
char *rps_doorway_dup_speech (RpsDoorway *self);
