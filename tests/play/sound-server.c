#include "sound-server.h"

#include <glib/gstdio.h>
#include <signal.h>

#include "child.h"

#define SAMPLES_PER_MS 48
#define TIMEOUT (20 * G_TIME_SPAN_SECOND)
#define POLL (10 * G_TIME_SPAN_MILLISECOND)

/* The sink has the sounds' own format, so that they arrive unchanged. If it could rewind, a sound
 * would begin in samples that the recorder already has, and lose its start. */
#define SERVER                                                                                     \
  "pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --realtime=no "              \
  "--high-priority=no -L 'module-native-protocol-unix auth-anonymous=1 socket=%s' "                \
  "-L 'module-null-sink sink_name=test format=s16le rate=48000 channels=1 norewinds=1'"
#define RECORDER                                                                                   \
  "parec --device=test.monitor --raw --format=s16ne --rate=48000 --channels=1 --latency-msec=10"

struct _SoundServer
{
  GSubprocess *server;
  GSubprocess *recorder;
  GThread *reader;

  GMutex lock; /* for the rest */
  GByteArray *heard;
  gint64 onset;
  guint n_silent; /* samples */
};

static GSubprocess *
spawn (const char *command)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  child_end_with_test (launcher, SIGKILL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);

  return process;
}

/* NULL if the server does not answer. */
static char *
list_clients (void)
{
  g_autoptr (GSubprocess) process = spawn ("pactl list short clients");
  g_autofree char *clients = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &clients, NULL, NULL));

  return g_subprocess_get_successful (process) ? g_steal_pointer (&clients) : NULL;
}

static gboolean
is_answering (void)
{
  g_autofree char *clients = list_clients ();

  return clients != NULL;
}

static gpointer
read_recording (gpointer data)
{
  SoundServer *self = data;
  GInputStream *pipe = g_subprocess_get_stdout_pipe (self->recorder);
  gint16 samples[SAMPLES_PER_MS];
  gsize size;

  while (g_input_stream_read_all (pipe, samples, sizeof samples, &size, NULL, NULL) &&
         size == sizeof samples)
    {
      g_mutex_lock (&self->lock);
      for (guint i = 0; i < SAMPLES_PER_MS; i++)
        {
          self->n_silent = samples[i] == 0 ? self->n_silent + 1 : 0;
          if (samples[i] != 0)
            g_byte_array_append (self->heard, (guint8 *) &samples[i], sizeof samples[i]);
        }
      if (self->onset == 0 && self->heard->len > 0)
        self->onset = g_get_monotonic_time ();
      g_mutex_unlock (&self->lock);
    }

  return NULL;
}

static void
wait_a_little (gint64 since)
{
  g_assert_cmpint (g_get_monotonic_time () - since, <, TIMEOUT);
  g_usleep (POLL);
}

const char *
sound_server_get_path (void)
{
  /* Anywhere else, this would be the user's own server. */
  g_assert_nonnull (g_getenv ("ROSHAMBO_PRIVATE_DESKTOP"));

  return g_getenv ("PULSE_SERVER") + strlen ("unix:");
}

SoundServer *
sound_server_new (void)
{
  g_autofree char *command = g_strdup_printf (SERVER, sound_server_get_path ());
  SoundServer *self = g_new0 (SoundServer, 1);

  self->server = spawn (command);
  for (gint64 start = g_get_monotonic_time (); !is_answering ();)
    wait_a_little (start);

  g_mutex_init (&self->lock);
  self->heard = g_byte_array_new ();
  self->recorder = spawn (RECORDER);
  self->reader = g_thread_new ("recording", read_recording, self);
  g_bytes_unref (sound_server_take (self, 50));

  return self;
}

static void
end (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

void
sound_server_free (SoundServer *self)
{
  end (self->server);
  end (self->recorder);
  g_thread_join (self->reader);
  g_remove (sound_server_get_path ());

  g_object_unref (self->server);
  g_object_unref (self->recorder);
  g_byte_array_unref (self->heard);
  g_mutex_clear (&self->lock);
  g_free (self);
}

void
sound_server_send_signal (SoundServer *self, int number)
{
  g_subprocess_send_signal (self->server, number);
}

gboolean
sound_server_has_game (void)
{
  g_autofree char *clients = list_clients ();

  g_assert_nonnull (clients);

  return strstr (clients, "roshambo") != NULL;
}

gint64
sound_server_get_onset (SoundServer *self)
{
  gint64 onset;

  g_mutex_lock (&self->lock);
  onset = self->onset;
  g_mutex_unlock (&self->lock);

  return onset;
}

GBytes *
sound_server_take (SoundServer *self, guint milliseconds)
{
  gint64 start = g_get_monotonic_time ();
  GBytes *heard;

  g_mutex_lock (&self->lock);
  self->n_silent = 0;
  while (self->n_silent < milliseconds * SAMPLES_PER_MS)
    {
      g_mutex_unlock (&self->lock);
      wait_a_little (start);
      g_mutex_lock (&self->lock);
    }

  heard = g_byte_array_free_to_bytes (self->heard);
  self->heard = g_byte_array_new ();
  self->onset = 0;
  g_mutex_unlock (&self->lock);

  return heard;
}
