/* Makes an AdwComboRow fit large text and screen readers. By itself it shows its choice on one
 * line, which is cut off, and only the newest GTK and Orca speak it. */
#pragma once

#include <adwaita.h>

/* Makes the choice the row's title, which wraps. Screen readers get @name before it. The row's
 * model must be of strings, and @name must outlive it. */
void rps_choice_show_as_title (AdwComboRow *row, const char *name);

/* Has @row, whose model is a GtkStringList, offer these @choices and select one. Those that stay
 * are left alone. The row's handlers that get @data do not hear of it. */
void rps_choice_offer (AdwComboRow *row, GStrv choices, guint selected, gpointer data);
