/* What the window says of a game that runs by itself. It tells of the room, and of a table only if
 * that is the only one. */
#pragma once

#include "model/play/session.h"

/* Any text but the first two may be NULL. */
typedef struct
{
  char *title;   /* "Rumble · 10 bouts" */
  char *heading; /* "Bout 6 of 10", or the verdict */
  char *news;
  char *speech; /* to be said when it changes */
  gboolean is_climax;
} RpsStageCaption;

RpsStageCaption rps_stage_caption_make (RpsSession *session);
void rps_stage_caption_clear (RpsStageCaption *self);

/* For the foot of the window in any game: a pause, a last call, who is awaited at many tables, or
 * whose throw was drawn. It may be empty. The caller frees it. */
char *rps_stage_caption_status (RpsSession *session, gboolean *is_urgent);

/* "Last call for Ann!", of all tables, or NULL. */
char *rps_stage_caption_last_calls (RpsSession *session);
