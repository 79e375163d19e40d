/* bench-room CROWD COUNT rumble|knockout|decision GAMES plays so many games on the full screen,
 * with COUNT guests who take 0.8 to 2 s over a throw. Each game has one press, and no more.
 *
 * bench-room CROWD COUNT hour plays the three in turn for an hour of the game's time, on a clock
 * that runs fast, and prints what the invitation and its guests have added to the memory. */

#include <stdlib.h>

#include "widgets/rig.h"

#define FAST 10
#define QUARTER ((gint64) 15 * 60 * G_USEC_PER_SEC)

static guint speed = 1;
static gint64 frame_start;
static GArray *frames; /* in milliseconds, from each one's start to the end of its painting */

/* Before a Rumble's final, and by the model's clock. */
static guint n_throws;
static gint64 last_throws[RPS_PARTY_MOST + 1], last_throw, longest_wait;

static gboolean
move_clock (gpointer data)
{
  gint64 *moved_to = data;
  gint64 step = (g_get_monotonic_time () - *moved_to) / 1000;

  *moved_to += step * 1000;
  fake_clock_advance (step * speed);

  return G_SOURCE_CONTINUE;
}

static void
on_before_paint (void)
{
  frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (void)
{
  double time = (g_get_monotonic_time () - frame_start) / 1e3;

  g_array_append_val (frames, time);
}

static void
on_stepped (RpsSession *session, RpsTable *table, RpsStep step)
{
  const RpsRumbleGame *rumble = rps_session_get_rumble (session);

  if (!(step & RPS_STEP_SHAKE) || rumble == NULL || rps_rumble_is_final (&rumble->rules))
    return;

  last_throw = fake_clock.get_time ();
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      const RpsSeat *seat = rps_table_get_seat (table, side);
      gint64 *last = &last_throws[seat->guest != NULL ? rps_guest_get_id (seat->guest) : 0];

      if (seat->guest == NULL || seat->is_drawn)
        continue;

      n_throws++;
      longest_wait = MAX (longest_wait, last_throw - *last);
      *last = last_throw;
    }
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_share (GArray *values, guint percent)
{
  g_array_sort (values, compare);

  return g_array_index (values, double, MIN (values->len * percent / 100, values->len - 1));
}

static double
weigh (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/smaps_rollup", &text, NULL, NULL));

  return strtod (strstr (text, "Anonymous:") + strlen ("Anonymous:"), NULL) / 1024;
}

static void
run_for (guint milliseconds)
{
  for (gint64 end = fake_clock.get_time () + (gint64) milliseconds * 1000;
       fake_clock.get_time () < end;)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns the seconds from Start to the verdict. */
static double
play_game (Rig *rig, RpsGame game)
{
  gint64 start;
  double seconds;

  rps_lobby_set_game (rig->model.lobby, game, &(RpsRequest){ 0 });
  rig_do (rig, "win.guests");
  run_for (1000);
  start = fake_clock.get_time ();
  n_throws = 0;
  for (guint i = 0; i < G_N_ELEMENTS (last_throws); i++)
    last_throws[i] = start;

  rig_activate (rig, "Start");
  while (!rps_session_is_under_way (rig->model.session))
    g_main_context_iteration (NULL, TRUE);
  while (rps_session_is_under_way (rig->model.session))
    {
      g_main_context_iteration (NULL, TRUE);

      /* On a busy machine, a whole crowd can miss a clock that runs fast. */
      if (speed > 1)
        rps_session_set_paused (rig->model.session, FALSE);
    }
  seconds = (fake_clock.get_time () - start) / 1e6;

  if (game == RPS_GAME_RUMBLE && speed == 1)
    g_print ("%.1f throws a minute, %.1f with the final, and %.1f s at most between two. ",
             n_throws * 60e6 / (last_throw - start) / rps_party_count (rig->model.party),
             n_throws * 60 / seconds / rps_party_count (rig->model.party), longest_wait / 1e6);
  run_for (6000);

  return seconds;
}

static void
play_games (Rig *rig, const char *kind, guint n_games)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (rig->window));

  frames = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), NULL);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_after_paint), NULL);
  while (times->len < n_games)
    {
      double time = play_game (rig, g_str_equal (kind, "rumble")     ? RPS_GAME_RUMBLE
                                    : g_str_equal (kind, "knockout") ? RPS_GAME_TOURNAMENT
                                                                     : RPS_GAME_DECISION);

      g_array_append_val (times, time);
    }

  g_print (
      "Median %.0f s, from %.0f to %.0f. %u frames: median %.1f ms, 95%% under %.1f, longest %.0f.\n",
      get_share (times, 50), get_share (times, 0), get_share (times, 100), frames->len,
      get_share (frames, 50), get_share (frames, 95), get_share (frames, 100));
}

static void
play_hour (Rig *rig, double weight)
{
  gint64 start = fake_clock.get_time ();
  guint n_games = 0;

  speed = FAST;
  for (gint64 quarter = 1; quarter <= 4; quarter++)
    {
      while (fake_clock.get_time () < start + quarter * QUARTER)
        play_game (rig, RPS_GAME_RUMBLE - n_games++ % 3);
      g_print ("%.1f MiB after %u games. ", weigh () - weight, n_games);
    }
  g_print ("\n");
}

int
main (int argc, char *argv[])
{
  g_auto (Rig) rig = { 0 };
  g_autoptr (GSubprocess) crowd = NULL;
  gint64 moved_to = g_get_monotonic_time ();
  gboolean is_hour = argc == 4;
  double weight;
  guint timer;

  g_assert_cmpint (argc, >=, 4);
  rig_init ();
  rig = rig_open ();
  rig_set_animations (TRUE);
  rig_resize (&rig, 1920, 1080);
  timer = g_timeout_add (4, move_clock, &moved_to);
  g_signal_connect (rig.model.session, "stepped", G_CALLBACK (on_stepped), NULL);

  /* What any game would load is not to count as the guests' memory. */
  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "random");
  rig_throw (&rig, "P");
  run_for (1500);
  weight = weigh ();

  rig_invite (&rig, RPS_DESTINATION_RUMBLE, "");
  crowd = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, argv[1],
                            rps_party_get_address (rig.model.party), argv[2],
                            is_hour ? NULL : "thinking", NULL);
  while (rps_party_count (rig.model.party) < strtoul (argv[2], NULL, 10))
    g_main_context_iteration (NULL, TRUE);

  if (is_hour)
    play_hour (&rig, weight);
  else
    play_games (&rig, argv[3], strtoul (argv[4], NULL, 10));

  g_subprocess_force_exit (crowd);
  g_subprocess_wait (crowd, NULL, NULL);
  g_source_remove (timer);

  return 0;
}
