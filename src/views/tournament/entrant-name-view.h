/* Asks for a name in the last tournament: an entrant's new one, or a latecomer's. */
#pragma once

#include "model/people/editor.h"
#include "views/view.h"

#define RPS_TYPE_ENTRANT_NAME_VIEW (rps_entrant_name_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsEntrantNameView, rps_entrant_name_view, RPS, ENTRANT_NAME_VIEW, RpsView)

GtkWidget *rps_entrant_name_view_new (RpsHistory *history, RpsEditor *editor);

/* @name is the entrant's, or "" for a latecomer. Call it before the view is entered. */
void rps_entrant_name_view_set_entrant (RpsEntrantNameView *self, const char *name);
