#include "app/pulse.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#include "config.h"

#define N_VOICES 8       /* enough for ten throws a second */
#define N_READY_VOICES 2 /* the last beat and the impact come together */
#define LATENCY_MS 20
#define TOO_LATE_MS 200
#define LINGER_MS 3000

/* A stream that plays one sound at a time. The server gets the whole sound at once, so a busy main
 * loop cannot make it stutter, and mixes the streams. */
typedef struct
{
  pa_stream *stream;
  GBytes *waiting; /* for the stream to be ready */
  gint64 deadline; /* to begin that sound, or to end the one that plays */
  gboolean is_playing;
} Voice;

/* It is all empty at rest. */
struct _RpsPulse
{
  pa_glib_mainloop *loop;
  pa_context *context;
  Voice voices[N_VOICES];
  guint linger;
};

static const pa_sample_spec format = { PA_SAMPLE_S16LE, 48000, 1 };

static void
voice_clear (Voice *voice)
{
  g_clear_pointer (&voice->stream, pa_stream_unref);
  g_clear_pointer (&voice->waiting, g_bytes_unref);
  voice->is_playing = FALSE;
}

/* Sends the sound that waits, if the stream is ready for it. */
static void
voice_send (Voice *voice)
{
  gsize size;

  if (voice->waiting == NULL || pa_stream_get_state (voice->stream) != PA_STREAM_READY)
    return;

  size = g_bytes_get_size (voice->waiting);
  if (g_get_monotonic_time () < voice->deadline)
    voice->is_playing = pa_stream_write (voice->stream, g_bytes_get_data (voice->waiting, NULL),
                                         size, NULL, 0, PA_SEEK_RELATIVE) == 0;
  voice->deadline += pa_bytes_to_usec (size, &format);
  g_clear_pointer (&voice->waiting, g_bytes_unref);
}

static void
on_stream_changed (pa_stream *stream, void *voice)
{
  if (PA_STREAM_IS_GOOD (pa_stream_get_state (stream)))
    voice_send (voice);
  else
    voice_clear (voice);
}

static void
on_stream_ran_dry (pa_stream *stream, void *voice)
{
  ((Voice *) voice)->is_playing = FALSE;
}

static void
voice_open (Voice *voice, pa_context *context)
{
  const pa_buffer_attr buffer = {
    .tlength = pa_usec_to_bytes (LATENCY_MS * PA_USEC_PER_MSEC, &format),
    .maxlength = G_MAXUINT32, /* the server's choice */
    .prebuf = G_MAXUINT32,
    .minreq = G_MAXUINT32,
  };

  voice->stream = pa_stream_new (context, g_get_application_name (), &format, NULL);
  if (voice->stream == NULL)
    return;

  pa_stream_set_state_callback (voice->stream, on_stream_changed, voice);
  pa_stream_set_underflow_callback (voice->stream, on_stream_ran_dry, voice);
  if (pa_stream_connect_playback (voice->stream, NULL, &buffer, PA_STREAM_ADJUST_LATENCY, NULL,
                                  NULL) < 0)
    voice_clear (voice);
}

/* Takes each voice as far as it can go now. The callbacks do the rest. */
static void
advance (RpsPulse *self)
{
  if (pa_context_get_state (self->context) != PA_CONTEXT_READY)
    return;

  for (guint i = 0; i < N_VOICES; i++)
    {
      Voice *voice = &self->voices[i];

      if (voice->stream != NULL)
        voice_send (voice);
      else if (voice->waiting != NULL || i < N_READY_VOICES)
        voice_open (voice, self->context);
    }
}

static void
on_context_changed (pa_context *context, void *self)
{
  advance (self);
}

/* The server stops what it was playing for a client that has gone. */
static void
let_go (RpsPulse *self)
{
  if (self->context != NULL)
    pa_context_disconnect (self->context);

  for (guint i = 0; i < N_VOICES; i++)
    voice_clear (&self->voices[i]);
  g_clear_pointer (&self->context, pa_context_unref);
  g_clear_pointer (&self->loop, pa_glib_mainloop_free);
  g_clear_handle_id (&self->linger, g_source_remove);
}

static void
on_lingered (gpointer self)
{
  ((RpsPulse *) self)->linger = 0;
  let_go (self);
}

/* The properties are what the desktop's volume controls show, and remember a volume by. */
static pa_context *
new_context (pa_glib_mainloop *loop)
{
  pa_proplist *properties = pa_proplist_new ();
  pa_context *context;

  pa_proplist_sets (properties, PA_PROP_APPLICATION_ID, APP_ID);
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ICON_NAME, APP_ID);
  context = pa_context_new_with_proplist (pa_glib_mainloop_get_api (loop),
                                          g_get_application_name (), properties);
  pa_proplist_free (properties);

  return context;
}

/* A server that has stalled is left, or on waking it would play all that it was sent at once. */
static gboolean
has_good_connection (RpsPulse *self)
{
  for (guint i = 0; i < N_VOICES; i++)
    if (self->voices[i].is_playing && g_get_monotonic_time () > self->voices[i].deadline)
      return FALSE;

  return self->context != NULL && PA_CONTEXT_IS_GOOD (pa_context_get_state (self->context));
}

/* Begins to connect, unless that is done or under way. After a failure the next sound tries again,
 * so a server may come and go. There is no context if nothing can be played. */
static void
prepare (RpsPulse *self)
{
  if (!has_good_connection (self))
    {
      let_go (self);
      self->loop = pa_glib_mainloop_new (NULL);
      self->context = new_context (self->loop);
      if (self->context == NULL ||
          pa_context_connect (self->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
        {
          let_go (self);
          return;
        }
      pa_context_set_state_callback (self->context, on_context_changed, self);
    }

  g_clear_handle_id (&self->linger, g_source_remove);
  self->linger = g_timeout_add_once (LINGER_MS, on_lingered, self);
}

/* NULL if all are busy. Then the sound is dropped, so that nothing queues up. */
static Voice *
find_free_voice (RpsPulse *self)
{
  for (Voice *voice = self->voices; voice < self->voices + N_VOICES; voice++)
    if (voice->waiting == NULL && !voice->is_playing)
      return voice;

  return NULL;
}

static void
play (RpsPulse *self, GBytes *samples)
{
  Voice *voice;

  prepare (self);
  voice = self->context != NULL ? find_free_voice (self) : NULL;
  if (voice == NULL)
    return;

  voice->waiting = g_bytes_ref (samples);
  voice->deadline = g_get_monotonic_time () + TOO_LATE_MS * G_TIME_SPAN_MILLISECOND;
  advance (self);
}

static RpsPulse *
create (void)
{
  return g_new0 (RpsPulse, 1);
}

static void
destroy (RpsPulse *self)
{
  let_go (self);
  g_free (self);
}

const RpsPulseModule rps_pulse_module = { create, destroy, prepare, play };
