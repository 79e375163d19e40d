/* The words under the hands: what just happened, and whose turn it is. */
#pragma once

#include "model/game.h"

typedef struct
{
  char *headline;
  char *detail;
  char *remark; /* on how the opponent plays, or NULL */
  char *prompt; /* NULL against the computer, where it is always the person's turn */
} RpsCaption;

/* The caption for @game with @n_revealed of its rounds shown. If @pass_needs_click, a pass that
 * is awaited cannot be made by key. */
RpsCaption rps_caption_for (RpsGame *game, guint n_revealed, gboolean pass_needs_click);
void rps_caption_clear (RpsCaption *caption);

/* Which keys work in @game. The caller frees it. */
char *rps_caption_keys (RpsGame *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsCaption, rps_caption_clear);
