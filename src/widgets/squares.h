/* A match's rounds as a row of marks: a square for the first player's win, a disc for the second's,
 * and a dot for a tie. It is decoration. */
#pragma once

#include <gtk/gtk.h>

#include "core/match.h"

GtkWidget *rps_squares_new (const RpsMatch *match);
