/* Whether the desktop's clock has 12 hours or 24. */

#pragma once

typedef enum
{
  RPS_HOURS_BY_LOCALE, /* the desktop does not say */
  RPS_HOURS_12,
  RPS_HOURS_24,
} RpsHours;

/* It asks each time, so keep the answer while filling a list. */
RpsHours rps_hours_ask_desktop (void);
