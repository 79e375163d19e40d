/* The window's actions for the pages around the standings: the entrants, and past tournaments. */
#pragma once

#include "app/navigator.h"

void rps_tournament_pages_attach (GActionMap *window, RpsNavigator *navigator);
