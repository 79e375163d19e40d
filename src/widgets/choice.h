/* A combo row shows its choice on one line, which large text cuts off, and only the newest GTK and
 * Orca speak it. */
#pragma once

#include <adwaita.h>

/* Makes the choice the row's title, which wraps. Screen readers get @name before it. The row's
 * model must be of strings, and @name must outlive it. */
void rps_choice_show_as_title (AdwComboRow *row, const char *name);
