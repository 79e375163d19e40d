/* The guests' clock. Each table at which a guest is awaited has its own time, in whole seconds.
 * What follows when that runs out is for the game to say.
 *
 * It emits "ticked", with the table, after each second. */

#pragma once

#include "model/play/table.h"

/* The usual limit, on which a Rumble cuts the last few short. */
#define RPS_COUNTDOWN_BRISK 10
#define RPS_COUNTDOWN_LAST_FEW 3

#define RPS_COUNTDOWN_LAST_CALL 20

#define RPS_TYPE_COUNTDOWN (rps_countdown_get_type ())
G_DECLARE_FINAL_TYPE (RpsCountdown, rps_countdown, RPS, COUNTDOWN, GObject)

/* @clock must outlive it. */
RpsCountdown *rps_countdown_new (const RpsClock *clock);

/* Gives @limit seconds to each of @tables that has begun to await a guest, and forgets the time of
 * any other. For a @limit of 0 none has a time. Unless it @runs, every time stands still. */
void rps_countdown_follow (RpsCountdown *self, GPtrArray *tables, guint limit, gboolean runs);

/* What is left at @table, or for NULL the least at any. 0 if there is no time, or it has run out.
 */
guint rps_countdown_get_seconds (RpsCountdown *self, RpsTable *table);
gboolean rps_countdown_has_run_out (RpsCountdown *self, RpsTable *table);

/* Leaves every table RPS_COUNTDOWN_LAST_FEW at most. */
void rps_countdown_cut_short (RpsCountdown *self);

/* Gives RPS_COUNTDOWN_LAST_CALL more to a table whose time has run out. FALSE if it has had that.
 */
gboolean rps_countdown_call_last (RpsCountdown *self, RpsTable *table);
gboolean rps_countdown_is_last_call (RpsCountdown *self, RpsTable *table);

/* The next rps_countdown_follow() gives every table its whole time. */
void rps_countdown_reset (RpsCountdown *self);
