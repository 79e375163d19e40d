/* Who is in the last tournament: to add a latecomer, rename someone, or withdraw them. */
#pragma once

#include "model/guests/party.h"
#include "model/people/editor.h"
#include "views/view.h"

#define RPS_TYPE_ENTRANTS_VIEW (rps_entrants_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsEntrantsView, rps_entrants_view, RPS, ENTRANTS_VIEW, RpsView)

GtkWidget *rps_entrants_view_new (RpsHistory *history, RpsEditor *editor, RpsParty *party);
