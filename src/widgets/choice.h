/* A combo row shows its choice on one line, which large text cuts off, and only the newest GTK and
 * Orca speak it. */
#pragma once

#include <adwaita.h>

/* Shows the choice in a label that wraps, and makes it a part of the row's name. The row's model
 * must be of strings. */
void rps_choice_show_whole (AdwComboRow *row);
