/* A share drawn as the gauge's track is. It only repeats the text beside it, so screen readers pass
 * over it. */
#pragma once

#include <gtk/gtk.h>

#include "core/round.h"

/* Wins from the start, losses from the end, and ties between. */
GtkWidget *rps_bar_new_for_tally (RpsTally tally);

/* Filled in the colour of @side as far as @part goes in @whole, with a dot where chance would put
 * it, from 0 to 1. */
GtkWidget *rps_bar_new_for_share (RpsSide side, guint part, guint whole, double chance);
