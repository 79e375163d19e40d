/* Export, Back Up and Import in the window: it asks for the file, and tells how things went. */
#pragma once

#include "model/export.h"
#include "model/game-manager.h"
#include "widgets/toast.h"

/* Both do nothing more once @toasts is gone. @manager must outlive it. */
void rps_transfer_ask_to_save (RpsToastOverlay *toasts, RpsGameManager *manager, RpsOutput output);
void rps_transfer_ask_to_import (RpsToastOverlay *toasts, RpsGameManager *manager);
