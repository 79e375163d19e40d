/* The model's timers and calendar. The application gives it the real one, and a test its own. */
#pragma once

#include "core/day.h"

typedef struct
{
  guint (*add) (guint milliseconds, GSourceOnceFunc function, gpointer data);
  gboolean (*remove) (guint id);
  gint64 (*get_time) (void); /* in microseconds since 1970 */
} RpsClock;

extern const RpsClock rps_real_clock;

/* Stops the timer, if its id is not 0, and sets the id to 0. */
void rps_clock_clear (const RpsClock *self, guint *id);

/* Since 1970. */
gint64 rps_clock_get_seconds (const RpsClock *self);

/* In the local time zone. */
RpsDay rps_clock_get_today (const RpsClock *self);

/* A timer for when the day may have changed. One set for midnight itself would be hours late after
 * the computer has slept. */
guint rps_clock_add_at_next_hour (const RpsClock *self, GSourceOnceFunc function, gpointer data);
