/* A context is one way to ask "when has the match looked like this before?", such as by the other
 * player's last two throws, or by the outcomes and changes of throw in the last three rounds. */
#pragma once

#include "core/mind/recent.h"

#define RPS_N_CONTEXTS 28

/* What a context sees now. */
typedef struct
{
  gboolean applies; /* FALSE until the match is as long as the context */
  guint32 key;      /* equal when the match looks the same */

  /* Each player's next throw is measured in steps from here. That lets "rock, then paper" count as
   * evidence for "paper, then scissors". */
  RpsThrow anchors[RPS_N_WHOSE];
} RpsContext;

void rps_contexts_read (const RpsRecent *recent, RpsContext contexts[RPS_N_CONTEXTS]);
