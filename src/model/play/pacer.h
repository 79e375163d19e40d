/* Beats the time for any number of tables: the fists beat three times, and then the hands open.
 * Tables that are ready at the first beat open together, and any later ones after the next three.
 *
 * It emits "beat", with a number from 1 to 3. */

#pragma once

#include <glib-object.h>

#include "model/clock.h"

#define RPS_PACER_N_BEATS 3
#define RPS_PACER_SHAKE_MS 480

#define RPS_TYPE_PACER (rps_pacer_get_type ())
G_DECLARE_FINAL_TYPE (RpsPacer, rps_pacer, RPS, PACER, GObject)

/* @clock must outlive it. */
RpsPacer *rps_pacer_new (const RpsClock *clock);
const RpsClock *rps_pacer_get_clock (RpsPacer *self);

/* Without animation, tables open their hands at once. */
gboolean rps_pacer_is_animated (RpsPacer *self);
void rps_pacer_set_animated (RpsPacer *self, gboolean animated);

/* Calls @open for @table after the next three beats, unless it has left. Joining twice counts once.
 */
void rps_pacer_join (RpsPacer *self, GSourceOnceFunc open, gpointer table);
void rps_pacer_leave (RpsPacer *self, gpointer table);

/* A number from 1 that it has not given before, for asking a guest at any table. */
guint rps_pacer_number_turn (RpsPacer *self);
