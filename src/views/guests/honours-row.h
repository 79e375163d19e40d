/* Who has won what this evening, the latest first. */
#pragma once

#include <gtk/gtk.h>

#include "model/guests/honours.h"

/* Keeps @box filled, and hides it while there is nothing. @honours must outlive it. */
void rps_honours_row_bind (GtkFlowBox *box, RpsHonours *honours);
