/* The lobby's people who sit at this screen, and the entry that adds them. */
#pragma once

#include <gtk/gtk.h>

#include "model/guests/lobby.h"

#define RPS_TYPE_LOCAL_PICKER (rps_local_picker_get_type ())
G_DECLARE_FINAL_TYPE (RpsLocalPicker, rps_local_picker, RPS, LOCAL_PICKER, GtkBox)

/* Call it once. All of them must outlive it. */
void rps_local_picker_set_up (RpsLocalPicker *self,
                              GSettings *settings,
                              RpsHistory *history,
                              RpsLobby *lobby);

void rps_local_picker_update (RpsLocalPicker *self);

/* Adds what has been typed. FALSE if something must be put right first, which then has the focus.
 */
gboolean rps_local_picker_commit (RpsLocalPicker *self);
