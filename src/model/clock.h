/* The model's timers. The application gives it GLib's, and a test gives it a clock of its own. */
#pragma once

#include <glib.h>

typedef struct
{
  guint (*add) (guint milliseconds, GSourceOnceFunc function, gpointer data);
  gboolean (*remove) (guint id);
} RpsClock;

/* Stops the timer, if its id is not 0, and sets the id to 0. */
static inline void
rps_clock_clear (const RpsClock *self, guint *id)
{
  if (*id != 0)
    self->remove (*id);
  *id = 0;
}
