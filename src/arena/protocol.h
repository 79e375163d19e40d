/* The line protocol's two kinds of line. Both are read in either case and with any line ending. */
#pragma once

#include "core/throw.h"

#define RPS_LONGEST_LINE 256

/* Sets @error, and returns FALSE. The arena only ever prints its errors, so they have no codes. */
gboolean rps_arena_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* What the arena sends a program before each round. */
typedef struct
{
  gboolean is_new; /* if not, the last round's throws follow */
  RpsThrow own;
  RpsThrow other;
} RpsPrompt;

gboolean rps_protocol_read_letter (char letter, RpsThrow *throw);

gboolean rps_protocol_read_prompt (const char *line, RpsPrompt *prompt, GError **error);
gboolean rps_protocol_read_answer (const char *line, RpsThrow *throw, GError **error);
