/* The frame of a view: a header bar with a "title", Back and the main menu, then "content" that
 * scrolls, and an optional "footer" that does not. Back and Esc activate "win.back".
 * If it is "wide", the content may scroll sideways too. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_PAGE (rps_page_get_type ())
G_DECLARE_FINAL_TYPE (RpsPage, rps_page, RPS, PAGE, AdwBin)

/* Each is from 0 for the start or the top, to 1. It takes effect once the content has its size. */
void rps_page_scroll_to (RpsPage *self, double across, double depth);
