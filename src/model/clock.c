#include "model/clock.h"

const RpsClock rps_real_clock = { g_timeout_add_once, g_source_remove, g_get_real_time };

void
rps_clock_clear (const RpsClock *self, guint *id)
{
  g_clear_handle_id (id, self->remove);
}

gint64
rps_clock_get_seconds (const RpsClock *self)
{
  return MAX (0, self->get_time () / G_USEC_PER_SEC);
}

RpsDay
rps_clock_get_today (const RpsClock *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (rps_clock_get_seconds (self));

  return rps_day_from_dmy (g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                           g_date_time_get_year (now));
}

guint
rps_clock_add_at_next_hour (const RpsClock *self, GSourceOnceFunc function, gpointer data)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (rps_clock_get_seconds (self));

  return self->add (1000 *
                        (3600 - 60 * g_date_time_get_minute (now) - g_date_time_get_second (now)),
                    function, data);
}
