/* A message across the window that stays until it is closed. Play goes on beside it. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_NOTICE (rps_notice_get_type ())
G_DECLARE_FINAL_TYPE (RpsNotice, rps_notice, RPS, NOTICE, AdwBin)

/* Shows and speaks @text. NULL takes it away. */
void rps_notice_show (RpsNotice *self, const char *text);
