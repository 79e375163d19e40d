/* The way through the pages below Players: the window's actions "person", "matches", "throws",
 * "rename", "merge" and "open-match". A page is left when an edit takes away what it is about. */
#pragma once

#include "app/navigator.h"

/* It lasts as long as @navigator. */
void rps_players_pages_attach (GActionMap *window, RpsNavigator *navigator);
