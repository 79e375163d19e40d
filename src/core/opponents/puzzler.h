/* The opponent in a day's puzzle. Its seed is the day. */
#pragma once

#include "core/opponent.h"
#include "core/puzzle.h"

/* The habit of @opponent, or NULL for another kind of opponent. It belongs to @opponent. */
const RpsPuzzle *rps_puzzle_from_opponent (const RpsOpponent *opponent);
