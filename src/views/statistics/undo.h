/* The toast that offers to undo forgetting. Its button activates "win.undo". */
#pragma once

#include <adwaita.h>

#include "model/history.h"

/* It goes when the edit can no longer be undone. If it goes first, it commits the edit. */
void rps_undo_offer (GtkWidget *view, RpsHistory *history, const char *text);
