/* The course of Spaceship Race: two lanes to a star. */
#pragma once

#include <gtk/gtk.h>

#include "core/player.h"
#include "core/race.h"

typedef struct
{
  GtkWidget *canvas; /* an RpsCanvas */
  const RpsRace *race;
  const RpsPlayer *ships; /* two names, shown once they fly */
  guint distance;
  double n_turns; /* that have been flown, which may be a fraction */
} RpsSky;

void rps_sky_draw (const RpsSky *self, GtkSnapshot *snapshot);
