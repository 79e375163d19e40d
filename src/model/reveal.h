/* Paces what people are shown of a game: the fists beat three times, and then the hands open.
 * The game never waits. Rounds that come faster than the fists are shown one after another.
 *
 * Properties that notify:
 *   moment     the match as far as it has been shown, an RpsMoment; NULL with no game
 *   shaking    the fists are beating
 *   at-result  the match is over, and all of it has been shown
 *   settled    the result has been on show long enough that a click is not a late throw
 *   animated   writable; without it, the hands open at once
 *
 * Signals: "beat" (from 1 to 3), and "opened" (the round's index). */
#pragma once

#include "model/clock.h"
#include "model/game.h"

#define RPS_REVEAL_N_BEATS 3
#define RPS_REVEAL_SHAKE_MS 480
#define RPS_REVEAL_SETTLE_MS 700

#define RPS_TYPE_REVEAL (rps_reveal_get_type ())
G_DECLARE_FINAL_TYPE (RpsReveal, rps_reveal, RPS, REVEAL, GObject)

/* @clock must outlive it. */
RpsReveal *rps_reveal_new (const RpsClock *clock);

/* Keeps a reference to @game, which may be NULL. The rounds that it has count as shown. */
void rps_reveal_set_game (RpsReveal *self, RpsGame *game);

const RpsMoment *rps_reveal_get_moment (RpsReveal *self);
gboolean rps_reveal_is_shaking (RpsReveal *self);
gboolean rps_reveal_is_at_result (RpsReveal *self);
gboolean rps_reveal_is_settled (RpsReveal *self);

/* Whether a round is still to be shown, or came less than a shake ago. */
gboolean rps_reveal_is_busy (RpsReveal *self);

/* Opens every round that waits, now or as soon as it is saved. */
void rps_reveal_skip (RpsReveal *self);

/* From now on in this game, a round after the first @n_rounds is opened only when it has been saved
 * too, or has waited 0.2 s for that. */
void rps_reveal_set_saved (RpsReveal *self, guint n_rounds);

/* Whether a round waits to be saved, with no animation. That is too brief to show as a shake. */
gboolean rps_reveal_is_held (RpsReveal *self);
