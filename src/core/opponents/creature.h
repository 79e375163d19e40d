/* A creature keeps to a habit, but for a slip now and then. Nine have a habit each, and Creature of
 * Habit draws one of theirs in secret. */
#pragma once

#include "core/habit.h"
#include "core/opponent.h"

/* The habit of @opponent and its last rounds, or NULL for another kind of opponent. It belongs to
 * @opponent. Setting its habit replaces the one that was drawn. */
RpsCreature *rps_creature_from_opponent (const RpsOpponent *opponent);
