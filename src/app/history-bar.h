/* Tells what happens to the history: trouble in a banner, an import's progress in a bar, and each
 * edit in a toast. It is the foot of the window, and takes no room while there is nothing to tell.
 */
#pragma once

#include "model/people/editor.h"
#include "widgets/controls/toast.h"

#define RPS_TYPE_HISTORY_BAR (rps_history_bar_get_type ())
G_DECLARE_FINAL_TYPE (RpsHistoryBar, rps_history_bar, RPS, HISTORY_BAR, GtkBox)

/* All three must outlive it. */
void rps_history_bar_watch (RpsHistoryBar *self,
                            RpsHistory *history,
                            RpsEditor *editor,
                            RpsToastOverlay *toasts);
