/* Whether the desktop shows times with 12 hours or with 24. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  RPS_HOURS_BY_LOCALE, /* the desktop does not say */
  RPS_HOURS_12,
  RPS_HOURS_24,
} RpsHours;

/* It asks the desktop each time, so keep the answer while filling a list. */
RpsHours rps_time_format_get_hours (void);
