#include "fake-clock.h"

typedef struct
{
  guint id;
  guint64 due;
  GSourceOnceFunc function;
  gpointer data;
} Timer;

static GList *timers; /* the soonest first */
static guint64 now;
static gint64 origin; /* the calendar's time when @now was 0 */

static int
compare (gconstpointer one, gconstpointer other)
{
  return ((const Timer *) one)->due < ((const Timer *) other)->due ? -1 : 1;
}

static guint
add_timer (guint milliseconds, GSourceOnceFunc function, gpointer data)
{
  static guint last_id;
  Timer timer = { ++last_id, now + milliseconds, function, data };

  timers = g_list_insert_sorted (timers, g_memdup2 (&timer, sizeof timer), compare);

  return timer.id;
}

static gboolean
remove_timer (guint id)
{
  GList *link = timers;

  while (link != NULL && ((Timer *) link->data)->id != id)
    link = link->next;
  g_assert_nonnull (link);
  g_free (link->data);
  timers = g_list_delete_link (timers, link);

  return TRUE;
}

static gint64
get_time (void)
{
  return origin + (gint64) now * 1000;
}

const RpsClock fake_clock = { add_timer, remove_timer, get_time };

void
fake_clock_set_time (const char *local_time)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (local_time, zone);

  origin = g_date_time_to_unix (time) * G_USEC_PER_SEC - (gint64) now * 1000;
}

void
fake_clock_advance (guint milliseconds)
{
  guint64 end = now + milliseconds;

  while (timers != NULL && ((Timer *) timers->data)->due <= end)
    {
      Timer timer = *(Timer *) timers->data;

      now = timer.due;
      remove_timer (timer.id);
      timer.function (timer.data);
    }
  now = end;
}
