/* A computer player. It hears of finished rounds only, so it cannot peek. */
#pragma once

#include "core/throw.h"

typedef struct _RpsOpponent RpsOpponent;

/* One way of playing. Kinds are constants: compare them by address, and never free one. */
typedef struct _RpsOpponentKind RpsOpponentKind;

guint rps_opponent_kind_count (void);
const RpsOpponentKind *rps_opponent_kind_at (guint index);

/* An id is the untranslated name that options and files use. An unknown one gives NULL. */
const RpsOpponentKind *rps_opponent_kind_from_id (const char *id);
const char *rps_opponent_kind_get_id (const RpsOpponentKind *kind);

RpsOpponent *rps_opponent_new (const RpsOpponentKind *kind, guint n_throws, guint32 seed);
void rps_opponent_free (RpsOpponent *self);

/* Its throw for the coming round. That follows from the seed and the rounds observed, so asking
 * again changes nothing, and neither does not asking. */
RpsThrow rps_opponent_choose (const RpsOpponent *self);
void rps_opponent_observe (RpsOpponent *self, RpsThrow own, RpsThrow other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsOpponent, rps_opponent_free)
