/* The words for the current game, as far as it has been shown. Each line is a string property,
 * which is NULL where there is nothing to show.
 *
 * It emits "changed", with an RpsNews, once for each step of play. That comes before the properties
 * notify, so that a view can move the focus before what has it goes away. */
#pragma once

#include "model/game-manager.h"

typedef enum
{
  RPS_LINE_TITLE = 1,
  RPS_LINE_SUBTITLE,
  RPS_LINE_HEADLINE, /* under the hands */
  RPS_LINE_BUBBLE,   /* what the opponent says */
  RPS_LINE_TURN,     /* which of two people throws now */
  RPS_LINE_VERDICT,
  RPS_LINE_REMARK, /* on the verdict; there is never a bubble as well */
  RPS_LINE_AWARD,  /* what the match has earned, other than stars */
  RPS_N_LINES
} RpsLine;

typedef enum
{
  RPS_NEWS_GAME,
  RPS_NEWS_STEP,
  RPS_NEWS_ROUND,
  RPS_NEWS_READY, /* the opponent has learnt the past, and has its first remark */
  RPS_NEWS_HINT,
  RPS_NEWS_RESULT,
} RpsNews;

#define RPS_TYPE_CAPTION (rps_caption_get_type ())
G_DECLARE_FINAL_TYPE (RpsCaption, rps_caption, RPS, CAPTION, GObject)

/* Call it once. @manager must outlive it. */
void rps_caption_watch (RpsCaption *self, RpsGameManager *manager);

const char *rps_caption_get_line (RpsCaption *self, RpsLine line);

/* What a screen reader says for @news, or NULL while the fists shake. The caller frees it. */
char *rps_caption_dup_speech (RpsCaption *self, RpsNews news);

/* Which keys work. The caller frees it. */
char *rps_caption_dup_keys (RpsCaption *self);
