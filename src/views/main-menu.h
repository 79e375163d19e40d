/* The menu button that every view has in its header bar. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_MAIN_MENU (rps_main_menu_get_type ())
G_DECLARE_FINAL_TYPE (RpsMainMenu, rps_main_menu, RPS, MAIN_MENU, AdwBin)
