/* While guests are invited, the window is a stage: dark whatever the desktop's style, and with the
 * stage bar under any game that they see. */
#pragma once

#include "app/navigator.h"

/* @foot gets the bar. It lasts as long as @navigator. */
void rps_stage_lights_attach (RpsNavigator *navigator, AdwBin *foot);
