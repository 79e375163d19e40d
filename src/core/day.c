#include "core/day.h"

#define LAST_YEAR 9999

RpsDay
rps_day_from_dmy (guint day, guint month, guint year)
{
  return year <= LAST_YEAR && g_date_valid_dmy (day, month, year) ? year * 10000 + month * 100 + day
                                                                  : 0;
}

RpsDay
rps_day_from_text (const char *text)
{
  RpsDay day = 0;

  if (!g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}\\z", text, G_REGEX_RAW, 0))
    return 0;

  for (const char *p = text; *p != '\0'; p++)
    if (*p != '-')
      day = 10 * day + g_ascii_digit_value (*p);

  return rps_day_is_valid (day) ? day : 0;
}

gboolean
rps_day_is_valid (RpsDay day)
{
  return rps_day_from_dmy (day % 100, day / 100 % 100, day / 10000) != 0;
}

GDate
rps_day_to_date (RpsDay day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day % 100, day / 100 % 100, day / 10000);

  return date;
}

RpsDay
rps_day_add (RpsDay day, int n_days)
{
  GDate date = rps_day_to_date (day);
  gint64 julian = (gint64) g_date_get_julian (&date) + n_days;

  if (julian < 1)
    return 0;

  g_date_set_julian (&date, julian);

  return rps_day_from_dmy (g_date_get_day (&date), g_date_get_month (&date),
                           g_date_get_year (&date));
}

char *
rps_day_to_text (RpsDay day)
{
  return g_strdup_printf ("%04u-%02u-%02u", day / 10000, day / 100 % 100, day % 100);
}
