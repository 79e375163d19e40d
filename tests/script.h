/* Matches written the short way, for tests. */
#pragma once

#include "core/match.h"

/* 'R', 'P' or 'S' */
RpsThrow throw_from_letter (char letter);

/* Ann against Bob, or against the opponent with this id. */
RpsSetup setup_for (RpsMode mode, guint length, const char *opponent);

/* Ann and Bob play @rounds, such as "PR SS": in each pair Ann's throw comes first. */
RpsMatch *play (RpsMode mode, guint length, const char *rounds);
void play_more (RpsMatch *match, const char *rounds);

/* Lets two opponents play, and returns the first one's lead. */
int duel (RpsOpponent *first, RpsOpponent *second, guint n_rounds);
