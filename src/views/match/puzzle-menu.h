/* Makes @button offer the puzzles of the past week, and shows it only while a puzzle is played. */
#pragma once

#include <gtk/gtk.h>

#include "model/game-manager.h"

/* @manager must outlive @button. */
void rps_puzzle_menu_attach (GtkMenuButton *button, RpsGameManager *manager);
