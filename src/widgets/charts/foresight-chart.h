/* A column for each stretch of a reading, as high as its share of foreseen throws, and a line where
 * luck would put them. Screen readers get the shares. */
#pragma once

#include <gtk/gtk.h>

#include "core/coach/reading.h"

GtkWidget *rps_foresight_chart_new (const RpsReading *reading);
