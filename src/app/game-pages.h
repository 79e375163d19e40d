/* Keeps the window at the session's game: it shows one that starts, and has the actions "back" and
 * "back-to-game". */

#pragma once

#include "app/navigator.h"

/* It lasts as long as @navigator. */
void rps_game_pages_attach (GActionMap *window, RpsNavigator *navigator);
