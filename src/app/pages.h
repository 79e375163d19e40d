/* The window's actions for the pages about one person, match or tournament. A page is left when
 * what it is about is gone. */

#pragma once

#include "app/navigator.h"

/* It lasts as long as @navigator. */
void rps_pages_attach (GActionMap *window, RpsNavigator *navigator);
