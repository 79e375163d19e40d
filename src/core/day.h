/* A day of the calendar, in no time zone. */
#pragma once

#include <glib.h>

/* Its digits are YYYYMMDD, so later days are greater. 0 is none. */
typedef guint32 RpsDay;

RpsDay rps_day_from_dmy (guint day, guint month, guint year);

/* From "2026-12-27". 0 for any other form, and for a day that does not exist. */
RpsDay rps_day_from_text (const char *text);

gboolean rps_day_is_valid (RpsDay day);

/* These need a valid day. Adding gives 0 beyond the calendar's ends. */
GDate rps_day_to_date (RpsDay day);
RpsDay rps_day_add (RpsDay day, int n_days);

/* "2026-12-27". The caller frees it. */
char *rps_day_to_text (RpsDay day);
