/* Shortens names without splitting a grapheme, and so that each can still be told from the others
 * in @all: "Christo…A" and "Christo…B". */
#pragma once

#include <pango/pango.h>

#include "core/player.h"

/* As rps_words_mention(), for where a sentence has no room to wrap. The caller frees it. */
char *rps_shorten_mention (const RpsPlayer *all, guint n_players, guint index);

/* Sets the text of @layout to as much of the name as fits in @width pixels. */
void rps_shorten_to_fit (PangoLayout *layout,
                         const RpsPlayer *all,
                         guint n_players,
                         guint index,
                         int width);

/* Ends @text after its last whole grapheme within @n_chars. */
void rps_shorten_in_place (char *text, glong n_chars);
