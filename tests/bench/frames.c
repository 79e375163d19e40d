/* bench-frames [full] times each animation's frames, and how soon a throw is on screen: at the
 * default size, or on the full screen. */

#include "widgets/rig.h"

static int slow_ms;    /* 95% of frames are to be quicker than this */
static GArray *frames; /* milliseconds, from each frame's start to the end of its painting */
static gint64 frame_start;

static double
get_milliseconds_since (gint64 start)
{
  return (g_get_monotonic_time () - start) / 1e3;
}

static void
on_before_paint (void)
{
  frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (void)
{
  double time = get_milliseconds_since (frame_start);

  g_array_append_val (frames, time);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *title, GArray *times)
{
  guint n_slow = 0;

  for (guint i = 0; i < times->len; i++)
    n_slow += g_array_index (times, double, i) >= slow_ms;

  g_array_sort (times, compare);
  g_print ("  %-28s %4u times: median %4.1f ms, 95%% under %4.1f, longest %4.1f, %u over %d\n",
           title, times->len, g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len * 95 / 100),
           g_array_index (times, double, times->len - 1), n_slow, slow_ms);
  g_array_set_size (times, 0);
}

static void
settle (void)
{
  rig_wait (700);
  g_array_set_size (frames, 0);
}

static void
time_throws (Rig *rig)
{
  g_autoptr (GArray) handling = g_array_new (FALSE, FALSE, sizeof (double));

  rig_start (rig, RPS_MODE_FREE_PLAY, 0, "mind-reader");
  rig_throw (rig, "RPSRPSRP");
  settle ();

  for (guint i = 0; i < 20; i++)
    {
      gint64 start = g_get_monotonic_time ();
      double time;

      rig_throw (rig, i % 3 == 0 ? "R" : "P");
      time = get_milliseconds_since (start);
      g_array_append_val (handling, time);
      rig_wait (1150);
    }

  report ("A throw, saved and answered", handling);
  report ("Frames of a round", frames);
}

static void
time_friends (Rig *rig)
{
  rig_start (rig, RPS_MODE_BEST_OF, 7, NULL);
  settle ();
  for (guint i = 0; i < 6; i++)
    {
      rig_throw (rig, i % 2 == 0 ? "P" : "S");
      rig_wait (200);
      rig_throw (rig, ">");
      rig_wait (200);
      rig_throw (rig, "R");
      rig_wait (1600);
    }
  report ("Frames of two people's round", frames);
}

static void
time_slides (Rig *rig)
{
  settle ();
  for (guint i = 0; i < 10; i++)
    {
      rig_do (rig, i % 2 == 0 ? "win.new-match" : "win.continue");
      rig_wait (400);
    }
  report ("Frames of a slide", frames);
}

static void
time_side_game (Rig *rig, const char *action, const char *title)
{
  rig_do (rig, action);
  settle ();
  rig_do (rig, "default.activate");
  rig_wait (3500);
  report (title, frames);
}

int
main (int argc, char *argv[])
{
  g_auto (Rig) rig = { 0 };
  GdkFrameClock *clock;

  rig_init ();
  rig = rig_open ();
  rig_set_animations (TRUE);
  frames = g_array_new (FALSE, FALSE, sizeof (double));
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (rig.window));
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), NULL);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_after_paint), NULL);

  slow_ms = argc > 1 ? 16 : 8;
  if (argc > 1)
    rig_do (&rig, "win.full-screen");

  time_throws (&rig);
  time_slides (&rig);
  time_friends (&rig);

  rig_start (&rig, RPS_MODE_DECIDER, 0, "rock");
  settle ();
  rig_throw (&rig, "P");
  rig_wait (2500);
  report ("Frames of a win", frames);

  time_side_game (&rig, "win.eggs", "Frames of Cracked Eggs");
  time_side_game (&rig, "win.race", "Frames of Spaceship Race");

  return 0;
}
