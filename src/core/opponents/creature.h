/* Creature of Habit keeps to a habit that it draws in secret. */
#pragma once

#include "core/habit.h"
#include "core/opponent.h"

/* The habit of @opponent and how that has fared, or NULL for another kind of opponent. It belongs
 * to @opponent. Setting its habit replaces the one that was drawn. */
RpsCreature *rps_creature_from_opponent (const RpsOpponent *opponent);
