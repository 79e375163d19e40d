/* The words for a match, as far as it has been shown. */

#pragma once

#include "model/play/match-table.h"

typedef enum
{
  RPS_LINE_TITLE,
  RPS_LINE_SUBTITLE,
  RPS_LINE_HEADLINE, /* under the hands */
  RPS_LINE_BUBBLE,   /* what the opponent says */
  RPS_LINE_BUBBLE_REBUS,
  RPS_LINE_SIGN, /* what it shows of the coming round */
  RPS_LINE_SIGN_REBUS,
  RPS_LINE_TURN, /* which of two people throws now */
  RPS_LINE_VERDICT,
  RPS_LINE_REMARK, /* on the verdict; only a puzzle has a bubble as well */
  RPS_LINE_AWARD,  /* what the match has earned, other than stars */
  RPS_N_LINES
} RpsLine;

/* Start from { 0 }. It owns the lines, which are NULL where there is nothing to show. */
typedef struct
{
  char *lines[RPS_N_LINES];
} RpsCaption;

/* Words it anew after @step, with RPS_STEP_NAMES for a table that is new to it. Returns whether
 * there is news. */
gboolean rps_caption_update (RpsCaption *self, RpsMatchTable *table, RpsStep step);
void rps_caption_clear (RpsCaption *self);

/* What a screen reader says of that news, or NULL while the fists shake. The caller frees it. */
char *rps_caption_dup_speech (const RpsCaption *self, RpsMatchTable *table, RpsStep step);

/* Which keys work. The caller frees it. */
char *rps_caption_dup_keys (RpsMatchTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsCaption, rps_caption_clear)
