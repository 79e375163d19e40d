/* "bench-sound RUNS" times how long a sound takes from its moment in a real window to a program
 * that records the null sink. Each run begins at rest, with no connection. */

#include "app/speaker.h"
#include "play/sound-server.h"
#include "widgets/rig.h"

#define TARGET_MS 30
#define REST_MS 4000

static SoundServer *server;
static gint64 moment;

static gboolean
mark_moment (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (RPS_IS_TABLE (g_value_peek_pointer (values)) &&
      !(g_value_get_uint (&values[1]) & RPS_STEP_ROUND))
    return TRUE;

  g_bytes_unref (sound_server_take (server, 0));
  moment = g_get_monotonic_time ();

  return FALSE;
}

/* A hook runs before the signal's handlers, so all that they do counts. */
static void
expect (GType type, const char *signal)
{
  moment = 0;
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, mark_moment, NULL, NULL);
}

static void
time_sound (GArray *times)
{
  double time;

  for (guint waited = 0; moment == 0 || sound_server_get_onset (server) == 0; waited++)
    {
      if (waited > 2000)
        g_error ("No sound came");
      rig_wait (1);
    }

  time = (sound_server_get_onset (server) - moment) / 1e3;
  g_array_append_val (times, time);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *title, GArray *times)
{
  guint n_late = 0;

  for (guint i = 0; i < times->len; i++)
    n_late += g_array_index (times, double, i) > TARGET_MS;

  g_array_sort (times, compare);
  g_print ("  %-42s %3u times: median %4.1f ms, longest %4.1f, %u over %d\n", title, times->len,
           g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len - 1), n_late, TARGET_MS);
}

static void
time_beats (Rig *rig, guint n_runs)
{
  g_autoptr (GArray) first = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) later = g_array_new (FALSE, FALSE, sizeof (double));

  rig_set_animations (TRUE);
  rig_start (rig, RPS_MODE_FREE_PLAY, 0, "rock");
  for (guint run = 0; run < n_runs; run++)
    {
      rig_wait (REST_MS);
      fixture_throw (&rig->model, "P");
      for (guint beat = 1; beat <= 3; beat++)
        {
          expect (RPS_TYPE_PACER, "beat");
          time_sound (beat == 1 ? first : later);
        }
    }

  report ("The first beat after a rest", first);
  report ("The second and third beats", later);
}

static void
time_impacts (Rig *rig, guint n_runs)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  rig_set_animations (FALSE);
  for (guint run = 0; run < n_runs; run++)
    {
      rig_wait (REST_MS);
      expect (RPS_TYPE_TABLE, "stepped");
      rps_turns_throw (fixture_get_table (&rig->model), RPS_THROW_PAPER, FALSE);
      time_sound (times);
    }

  report ("An impact after a rest, without animation", times);
}

int
main (int argc, char *argv[])
{
  guint n_runs = argc == 2 ? g_ascii_strtoull (argv[1], NULL, 10) : 0;
  g_auto (Rig) rig = { 0 };
  RpsSpeaker *speaker;

  g_assert_cmpuint (n_runs, >, 0);
  g_set_application_name ("bench-sound");
  rig_init ();
  rig = rig_open ();
  server = sound_server_new ();
  speaker = rps_speaker_new (rig.model.all->sounds, rig.model.settings);

  time_beats (&rig, n_runs);
  time_impacts (&rig, n_runs);
  g_object_unref (speaker);
  sound_server_free (server);

  return 0;
}
