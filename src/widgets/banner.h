/* A message across the window that stays until it is closed. Play goes on beside it. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_BANNER (rps_banner_get_type ())
G_DECLARE_FINAL_TYPE (RpsBanner, rps_banner, RPS, BANNER, AdwBin)

/* Shows and speaks @text. NULL takes it away. */
void rps_banner_set_text (RpsBanner *self, const char *text);
