/* bench-guests CROWD COUNT ROUNDS match|decision|rumble [flood] plays in a real window with COUNT
 * guests. In a match two of them play and the rest watch, and in the others all play. With a COUNT
 * of 0 it plays the computer, and invites nobody.
 *
 * It prints "opened MICROSECONDS" for each opening of the hands, and at the end "frames COUNT
 * DROPPED LONGEST-GAP-MS" and "memory KIB", which is what the invitation and its guests added. */

#include <stdio.h>
#include <stdlib.h>

#include "widgets/rig.h"

#define REFRESH_US (G_USEC_PER_SEC / 60)
#define SETTLE_MS 700
#define SKIP_MS 1200

static gint64 step_time; /* when the model's clock was last moved */
static gint64 frame_time, longest_gap;
static guint n_frames, n_dropped;

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gint64 now = g_get_monotonic_time ();
  gint64 gap = frame_time != 0 ? now - frame_time : 0;

  n_frames++;
  n_dropped += MAX (0, (gap + REFRESH_US / 2) / REFRESH_US - 1);
  longest_gap = MAX (longest_gap, gap);
  frame_time = now;

  return G_SOURCE_CONTINUE;
}

/* The hands open on this clock, so no part of the opening comes before step_time. */
static gboolean
move_clock (gpointer data)
{
  gint64 *moved_to = data;
  guint step;

  step_time = g_get_monotonic_time ();
  step = (step_time - *moved_to) / 1000;
  *moved_to += step * 1000;
  fake_clock_advance (step);

  return G_SOURCE_CONTINUE;
}

static void
run_for (guint milliseconds)
{
  for (gint64 end = g_get_monotonic_time () + milliseconds * 1000; g_get_monotonic_time () < end;)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
is_shaking (Rig *rig)
{
  RpsTable *table = rps_session_get_table (rig->model.session, 0);

  return table != NULL && rps_table_get_phase (table) == RPS_PHASE_SHAKING;
}

static gboolean
is_decided (Rig *rig)
{
  RpsDecisionTable *game = fixture_get_group (&rig->model);

  return game != NULL && rps_table_get_phase (RPS_TABLE (game)) == RPS_PHASE_ENDED;
}

/* Returns as the hands open. */
static void
play_round (Rig *rig)
{
  alarm (60);

  if (rps_party_count (rig->model.party) == 0)
    rig_throw (rig, "P");

  while (!is_shaking (rig))
    if (is_decided (rig))
      rps_session_decide_again (rig->model.session);
    else
      g_main_context_iteration (NULL, TRUE);

  while (is_shaking (rig))
    g_main_context_iteration (NULL, TRUE);
}

static gint64
weigh (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/smaps_rollup", &text, NULL, NULL));

  return strtol (strstr (text, "Anonymous:") + strlen ("Anonymous:"), NULL, 10);
}

int
main (int argc, char *argv[])
{
  g_auto (Rig) rig = { 0 };
  RpsOptions options = { .invites = TRUE, .host = "127.0.0.1" };
  GSubprocess *crowds[2] = { NULL };
  gint64 moved_to = g_get_monotonic_time (), weight;
  guint count, timer;

  g_assert_cmpint (argc, >=, 5);
  count = strtoul (argv[2], NULL, 10);
  setlinebuf (stdout);
  rig_init ();
  rig = rig_open ();
  rig_set_animations (TRUE);
  timer = g_timeout_add (4, move_clock, &moved_to);

  /* What any game would load is not to count as the guests' memory. */
  rig_start (&rig, RPS_MODE_FREE_PLAY, 0, "random");
  play_round (&rig);
  run_for (SETTLE_MS);
  weight = weigh ();

  if (count > 0)
    {
      RpsParty *party = rig.model.all->party;
      const char *trouble, *address;

      options.destination =
          g_str_equal (argv[4], "match") ? RPS_DESTINATION_MATCH : RPS_DESTINATION_DECISION;
      if (g_str_equal (argv[4], "rumble"))
        options.destination = RPS_DESTINATION_RUMBLE;
      options.request = request_for (RPS_MODE_FREE_PLAY, 0, NULL);
      options.request.roster = (RpsRoster){ 0 };
      options.request.n_bouts = RPS_RUMBLE_MOST_BOUTS;
      address = rps_launch_invite (rig.model.all, rig.window, &options, &trouble);

      crowds[0] = g_subprocess_new (0, NULL, argv[1], address, argv[2], NULL);
      while (rps_party_count (party) < count)
        g_main_context_iteration (NULL, TRUE);
      if (argc > 5)
        crowds[1] = g_subprocess_new (0, NULL, argv[1], address, "0", NULL);

      run_for (SETTLE_MS);
      rig_activate (&rig, "Start");
      play_round (&rig);
      run_for (SETTLE_MS);
    }

  gtk_widget_add_tick_callback (GTK_WIDGET (rig.window), on_tick, NULL, NULL);
  for (guint n_left = strtoul (argv[3], NULL, 10); n_left > 0; n_left--)
    {
      play_round (&rig);
      printf ("opened %" G_GINT64_FORMAT "\n", step_time);

      /* Most of the pause before a group's next round is skipped. */
      run_for (100);
      if (!is_shaking (&rig) && !g_str_equal (argv[4], "match"))
        fake_clock_advance (SKIP_MS);
    }

  printf ("frames %u %u %.0f\n", n_frames, n_dropped, longest_gap / 1e3);
  printf ("memory %" G_GINT64_FORMAT "\n", weigh () - weight);

  for (guint i = 0; i < G_N_ELEMENTS (crowds) && crowds[i] != NULL; i++)
    {
      g_subprocess_force_exit (crowds[i]);
      g_subprocess_wait (crowds[i], NULL, NULL);
    }
  g_source_remove (timer);

  return 0;
}
