#include "app/speaker.h"

#include "app/pulse.h"
#include "system/module.h"

struct _RpsSpeaker
{
  GObject parent_instance;

  GSettings *settings;
  const RpsPulseModule *module; /* NULL until the first sound, or if it cannot be loaded */
  gboolean is_broken;
  RpsPulse *pulse; /* NULL as well while it is muted */
};

G_DEFINE_FINAL_TYPE (RpsSpeaker, rps_speaker, G_TYPE_OBJECT)

/* FALSE if nothing is to be heard. */
static gboolean
switch_on (RpsSpeaker *self)
{
  g_autoptr (GError) error = NULL;

  if (self->is_broken || g_settings_get_boolean (self->settings, "mute"))
    return FALSE;

  if (self->module == NULL)
    self->module = rps_module_load ("pulse", "rps_pulse_module", &error);

  self->is_broken = self->module == NULL;
  if (self->is_broken)
    g_warning ("There will be no sound: %s", error->message);
  else if (self->pulse == NULL)
    self->pulse = self->module->create ();

  return !self->is_broken;
}

static void
switch_off (RpsSpeaker *self)
{
  if (self->pulse != NULL)
    self->module->destroy (g_steal_pointer (&self->pulse));
}

static void
on_prepare (RpsSpeaker *self)
{
  if (switch_on (self))
    self->module->prepare (self->pulse);
}

static void
on_play (RpsSpeaker *self, const char *sound)
{
  g_autofree char *path = g_strconcat ("/roshambo/sounds/", sound, NULL);
  g_autoptr (GBytes) samples = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_return_if_fail (samples != NULL);

  if (switch_on (self))
    self->module->play (self->pulse, samples);
}

static void
on_mute_changed (RpsSpeaker *self)
{
  if (g_settings_get_boolean (self->settings, "mute"))
    switch_off (self);
}

static void
rps_speaker_finalize (GObject *object)
{
  switch_off (RPS_SPEAKER (object));
  g_object_unref (RPS_SPEAKER (object)->settings);

  G_OBJECT_CLASS (rps_speaker_parent_class)->finalize (object);
}

static void
rps_speaker_class_init (RpsSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_speaker_finalize;
}

static void
rps_speaker_init (RpsSpeaker *self)
{
}

RpsSpeaker *
rps_speaker_new (RpsSounds *sounds, GSettings *settings)
{
  RpsSpeaker *self = g_object_new (RPS_TYPE_SPEAKER, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (sounds, "prepare", G_CALLBACK (on_prepare), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sounds, "play", G_CALLBACK (on_play), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::mute", G_CALLBACK (on_mute_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}
