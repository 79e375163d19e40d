/* A window's one toast, of plain text that wraps. A new text takes the place of the last. */
#pragma once

#include <adwaita.h>

typedef enum
{
  RPS_TOAST_LASTING = 1 << 0, /* it stays until it is closed */
  RPS_TOAST_UNDO = 1 << 1,    /* it has a button for "win.undo" */
} RpsToastFlags;

/* Shows and speaks @text. */
void rps_toast_show (AdwToastOverlay *overlay, const char *text, RpsToastFlags flags);

/* Takes away a toast that is not lasting, since it would lie over the next view's buttons. */
void rps_toast_withdraw (AdwToastOverlay *overlay);
