/* A real PulseAudio where the private desktop's programs look for one. It plays into a null sink,
 * which is recorded. */
#pragma once

#include <gio/gio.h>

typedef struct _SoundServer SoundServer;

/* Returns once the recording runs. Freeing it kills the server, with no time to say goodbye. */
SoundServer *sound_server_new (void);
void sound_server_free (SoundServer *self);

/* The socket's path. */
const char *sound_server_get_path (void);

void sound_server_send_signal (SoundServer *self, int number);

/* Whether a game is connected. */
gboolean sound_server_has_game (void);

/* When the recorder got the first sound since the last take, in monotonic time; or 0. */
gint64 sound_server_get_onset (SoundServer *self);

/* Waits until so many milliseconds of silence in a row have been recorded from now on, and takes
 * all that was heard since the last take. Samples of 0 are left out, so that a sound is the same
 * wherever it lay, and however a busy machine broke it up. */
GBytes *sound_server_take (SoundServer *self, guint milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SoundServer, sound_server_free)
