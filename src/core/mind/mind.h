/* The predictor behind Mind Reader. Each round passes through its parts in this order:
 *
 *    recent ─┬→ counts ──┬→ signs → mixer → cycles → a throw
 *            └→ network ─┤
 *               rival ───┘
 */
#pragma once

#include "core/mind/network.h"

typedef struct _RpsMind RpsMind;

/* It starts from what is known of people in general, or from @network, which must outlive it. */
RpsMind *rps_mind_new (guint n_throws);
RpsMind *rps_mind_new_with_network (guint n_throws, const RpsNetwork *network);
void rps_mind_free (RpsMind *self);

/* Learns from a round, and plans the next. @own need not be what it chose. */
void rps_mind_observe (RpsMind *self, RpsThrow own, RpsThrow other);

/* Keeps what it has learnt of the player, but treats the next round as the first of a match. */
void rps_mind_new_match (RpsMind *self);

/* @luck, from 0 up to but not including 1, is its only randomness. */
RpsThrow rps_mind_choose (const RpsMind *self, double luck);

/* Whether the coming round's throw is purely random. */
gboolean rps_mind_is_guessing (const RpsMind *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsMind, rps_mind_free)
