/* Toasts of plain text that wraps. */
#pragma once

#include <adwaita.h>

AdwToast *rps_toast_new (const char *text);

/* Takes over @toast, and has it spoken too. */
void rps_toast_show (AdwToastOverlay *overlay, AdwToast *toast);
