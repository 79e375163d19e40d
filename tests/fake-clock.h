/* A clock for the model that stands still until the test moves it. */
#pragma once

#include "model/clock.h"

extern const RpsClock fake_clock;

/* Runs each timer that comes due, in order. */
void fake_clock_advance (guint milliseconds);

/* Sets its calendar to a time such as "2026-12-28T23:59:00". That moves on with the timers. */
void fake_clock_set_time (const char *local_time);
