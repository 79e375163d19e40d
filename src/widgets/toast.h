/* Toasts of plain text that wraps. */
#pragma once

#include <adwaita.h>

AdwToast *rps_toast_new (const char *text);

/* Takes over @toast, and shows and speaks it in the overlay that @widget is, or is in. */
void rps_toast_show (gpointer widget, AdwToast *toast);
