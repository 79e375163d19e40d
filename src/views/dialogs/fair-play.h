/* The Fair Play dialog: the seal on the opponent's coming throw, and what the last seal held. */
#pragma once

#include <gtk/gtk.h>

#include "model/game-manager.h"

GtkWidget *rps_fair_play_new (RpsGameManager *manager);
