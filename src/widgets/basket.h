/* The basket of Cracked Eggs. */
#pragma once

#include <gtk/gtk.h>

#include "core/eggs.h"

#define RPS_TYPE_BASKET (rps_basket_get_type ())
G_DECLARE_FINAL_TYPE (RpsBasket, rps_basket, RPS, BASKET, GtkWidget)

/* Copies @eggs, and shows @n_cracked of them open. A fraction is an egg that is wobbling. */
void rps_basket_set_eggs (RpsBasket *self, const RpsEggs *eggs, double n_cracked);
