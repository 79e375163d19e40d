/* Export, Back Up and Import in the window: it asks for the file, and tells how things went. */
#pragma once

#include "model/history/export.h"
#include "model/people/editor.h"
#include "widgets/controls/toast.h"

typedef void (*RpsSavedFunc) (gpointer window);

/* Both do nothing more once @toasts is gone. The other must outlive it. @then may be NULL, and is
 * called only if the file has all of the history. */
void rps_transfer_ask_to_save (RpsToastOverlay *toasts,
                               RpsHistory *history,
                               RpsOutput output,
                               RpsSavedFunc then);
void rps_transfer_ask_to_import (RpsToastOverlay *toasts, RpsEditor *editor);
