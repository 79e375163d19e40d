/* Asks for a name: a new one for a player, an entrant or a guest, or a latecomer's. The host can
 * also agree to a guest here, or move them to this screen. */

#pragma once

#include "model/guests/lobby.h"
#include "views/view.h"

typedef enum
{
  RPS_NAMING_PLAYER, /* a name that is taken offers to merge the two */
  RPS_NAMING_ENTRANT,
  RPS_NAMING_LATECOMER,
  RPS_NAMING_GUEST,
} RpsNaming;

#define RPS_TYPE_NAME_VIEW (rps_name_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsNameView, rps_name_view, RPS, NAME_VIEW, RpsView)

GtkWidget *rps_name_view_new (RpsHistory *history,
                              RpsEditor *editor,
                              RpsParty *party,
                              RpsLobby *lobby);

/* Call it before the view is entered. @person has their name as it is, which is all zeros for a
 * latecomer. @guest is an id, or 0. */
void rps_name_view_ask (RpsNameView *self, RpsNaming naming, RpsPlayer person, guint guest);

/* Whether whoever it asks about is gone, or their tournament. */
gboolean rps_name_view_is_void (RpsNameView *self);
