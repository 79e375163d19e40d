/* A clock for the model that stands still until the test moves it. */
#pragma once

#include "model/clock.h"

extern const RpsClock fake_clock;

/* Runs each timer that comes due, in order. */
void fake_clock_advance (guint milliseconds);
