/* The state that a page is sent, as docs/protocol.md describes it. The caller frees each. */
#pragma once

#include <json-glib/json-glib.h>

#include "text/guests/scene.h"

JsonObject *rps_state_for_stranger (RpsParty *party, RpsParting parting);
JsonObject *rps_state_for_guest (const RpsScene *scene, RpsGuest *guest, RpsHistory *history);
