/* The toast that offers to undo forgetting. Its button activates "win.undo". */
#pragma once

#include <adwaita.h>

#include "model/history.h"

/* It goes when @history settles, and settles @history when it goes. */
void rps_undo_offer (AdwToastOverlay *toasts, RpsHistory *history, const char *text);
