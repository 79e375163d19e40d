/* A match from the history: its score, the course of its lead, and its rounds. An unfinished one
 * has a button that activates "win.resume" with its id. */
#pragma once

#include <adwaita.h>

#include "store/entry.h"

#define RPS_TYPE_PAST_MATCH_VIEW (rps_past_match_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsPastMatchView, rps_past_match_view, RPS, PAST_MATCH_VIEW, AdwBin)

/* Keeps a reference to the match of @entry, and takes the focus. */
void rps_past_match_view_present (RpsPastMatchView *self, const RpsEntry *entry);
