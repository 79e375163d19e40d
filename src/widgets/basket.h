/* The basket of Cracked Eggs. */
#pragma once

#include <gtk/gtk.h>

#include "core/eggs.h"

/* Draws on an RpsCanvas, with @n_cracked of the eggs open. A fraction is an egg that wobbles. */
void rps_basket_draw (GtkWidget *widget,
                      GtkSnapshot *snapshot,
                      const RpsEggs *eggs,
                      double n_cracked);
