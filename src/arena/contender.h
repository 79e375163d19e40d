/* One side in the arena: one of the game's opponents, or a program that speaks the protocol. */
#pragma once

#include "arena/protocol.h"
#include "core/opponent.h"

typedef struct _RpsContender RpsContender;

/* Fails with a list of the opponents that there are. */
const RpsOpponentKind *rps_arena_find_opponent (const char *id, GError **error);

/* @name is an opponent's id, or "exec:COMMAND". Each match draws its own seed from @seed. */
RpsContender *rps_contender_new (const char *name, guint32 seed, guint timeout, GError **error);
void rps_contender_free (RpsContender *self);

/* The first prompt must begin a match. */
gboolean rps_contender_ask (RpsContender *self, RpsPrompt prompt, RpsThrow *throw, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsContender, rps_contender_free)
