/* The remote, as its guest's page sees it and presses it. docs/protocol.md has the members. */
#pragma once

#include <json-glib/json-glib.h>

#include "model/guests/lobby.h"

/* The caller frees it. */
JsonObject *rps_remote_describe (RpsLobby *lobby, RpsSession *session);

/* FALSE if there is no such @button. One that cannot be pressed now does nothing. */
gboolean rps_remote_press (RpsLobby *lobby, RpsSession *session, const char *button);
