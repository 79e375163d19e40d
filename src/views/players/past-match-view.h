/* A match from the history: its score, the course of its lead, and its rounds. */
#pragma once

#include "store/entry.h"
#include "views/view.h"

#define RPS_TYPE_PAST_MATCH_VIEW (rps_past_match_view_get_type ())
G_DECLARE_FINAL_TYPE (RpsPastMatchView, rps_past_match_view, RPS, PAST_MATCH_VIEW, RpsView)

/* Keeps nothing of @entry. Call it before the view is entered. */
void rps_past_match_view_set_entry (RpsPastMatchView *self, const RpsEntry *entry);
