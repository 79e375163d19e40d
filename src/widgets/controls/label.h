/* A label that wraps, and hides while its "text" is NULL. It is centred unless "xalign" is 0. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_LABEL (rps_label_get_type ())
G_DECLARE_FINAL_TYPE (RpsLabel, rps_label, RPS, LABEL, AdwBin)

void rps_label_set_text (RpsLabel *self, const char *text);

/* The same, but it frees @text. */
void rps_label_take_text (RpsLabel *self, char *text);

/* Sets the text, and has a screen reader say it. */
void rps_label_announce (RpsLabel *self, const char *text);
