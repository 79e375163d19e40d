/* One side in the arena: one of the game's opponents, or a program that speaks the protocol. */
#pragma once

#include "arena/protocol.h"
#include "core/opponent.h"

typedef struct _RpsContender RpsContender;

/* For an unknown @id, the error lists the valid ones. */
const RpsOpponentKind *rps_arena_find_opponent (const char *id, GError **error);

/* @name is an opponent's id, or "exec:COMMAND". An opponent draws a new seed from @seed for each
 * game. A program has @timeout seconds for each answer. */
RpsContender *rps_contender_new (const char *name, guint32 seed, guint timeout, GError **error);
void rps_contender_free (RpsContender *self);

/* Gets its next throw. The first prompt must be "new". */
gboolean rps_contender_ask (RpsContender *self, RpsPrompt prompt, RpsThrow *throw, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsContender, rps_contender_free)
