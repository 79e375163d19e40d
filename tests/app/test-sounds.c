/* The sounds as the build made them: their levels and spectra. --verbose prints the figures. */

#include <complex.h>
#include <gio/gio.h>
#include <math.h>

#include "core/throw.h"

#define FOLDER "/roshambo/sounds/"
#define PER_MS 48
#define RATE (1000 * PER_MS)

/* Spectra are summed up in thirds of an octave, from 100 Hz to 5 kHz. */
#define LOWEST_HZ 100.0
#define N_BANDS 17

typedef struct
{
  double samples[RATE]; /* from −1 to 1, and 0 after the end */
  guint length;
} Sound;

static GStrv names;

static Sound *
load (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  Sound *sound = g_new0 (Sound, 1);
  const gint16 *samples;

  g_assert_nonnull (bytes);
  samples = g_bytes_get_data (bytes, NULL);
  sound->length = g_bytes_get_size (bytes) / sizeof *samples;
  g_assert_cmpuint (sound->length, >=, 40 * PER_MS);
  g_assert_cmpuint (sound->length, <=, 850 * PER_MS);

  for (guint i = 0; i < sound->length; i++)
    sound->samples[i] = GINT16_FROM_LE (samples[i]) / 32768.0;

  return sound;
}

static double
get_peak (const double *samples, guint length)
{
  double peak = 0;

  for (guint i = 0; i < length; i++)
    peak = MAX (peak, fabs (samples[i]));

  return 20 * log10 (peak);
}

static double
get_energy (const double *samples, guint length)
{
  double sum = 0;

  for (guint i = 0; i < length; i++)
    sum += samples[i] * samples[i];

  return sum;
}

/* The mean power of the loudest 50 ms, in decibels. They begin at @when, in milliseconds. */
static double
get_loudness (const Sound *sound, guint *when)
{
  double most = 0;

  for (guint start = 0; start < sound->length; start += PER_MS)
    {
      double energy = get_energy (sound->samples + start, 50 * PER_MS);

      if (energy > most)
        {
          most = energy;
          *when = start / PER_MS;
        }
    }

  return 10 * log10 (most / (50 * PER_MS));
}

/* The fast Fourier transform of @n values that lie @step apart. @n is a power of two. */
static void
transform (const double *values, guint n, guint step, double complex *spectrum)
{
  if (n == 1)
    {
      *spectrum = *values;
      return;
    }

  transform (values, n / 2, 2 * step, spectrum);
  transform (values + step, n / 2, 2 * step, spectrum + n / 2);
  for (guint i = 0; i < n / 2; i++)
    {
      double complex odd = cexp (-2 * G_PI * I * i / n) * spectrum[n / 2 + i];

      spectrum[n / 2 + i] = spectrum[i] - odd;
      spectrum[i] += odd;
    }
}

/* Fills in each band's share of the energy, and returns the share that is in none. */
static double
get_bands (const Sound *sound, double bands[N_BANDS])
{
  const guint n = 1 << 16;
  g_autofree double *padded = g_new0 (double, n);
  g_autofree double complex *spectrum = g_new (double complex, n);
  double total = get_energy (sound->samples, sound->length) * n / 2;
  double rest = 1;

  memcpy (padded, sound->samples, sizeof sound->samples);
  transform (padded, n, 1, spectrum);

  memset (bands, 0, N_BANDS * sizeof *bands);
  for (guint i = 1; i < n / 2; i++)
    {
      int band = floor (3 * log2 ((double) i * RATE / n / LOWEST_HZ));
      double share = pow (cabs (spectrum[i]), 2) / total;

      if (band >= 0 && band < N_BANDS)
        {
          bands[band] += share;
          rest -= share;
        }
    }

  return rest;
}

static void
test_all_are_soft_and_about_as_loud (void)
{
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree Sound *sound = load (*name);
      double peak = get_peak (sound->samples, sound->length);
      guint when = 0;
      double loudness = get_loudness (sound, &when);

      g_test_message ("%s: %u ms, peak %.1f dB, loudness %.1f dB", *name, sound->length / PER_MS,
                      peak, loudness);

      /* Three can peak together and not clip. */
      g_assert_cmpfloat (peak, <, -10);
      g_assert_cmpfloat_with_epsilon (loudness, -24, 5);
    }
}

static void
test_each_is_heard_from_its_start (void)
{
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree Sound *sound = load (*name);

      g_assert_cmpfloat (get_peak (sound->samples, 5 * PER_MS), >, -35);
    }
}

static void
test_none_clicks_or_has_an_offset (void)
{
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree Sound *sound = load (*name);
      double sum = 0;

      for (guint i = 0; i < sound->length; i++)
        sum += sound->samples[i];

      g_assert_cmpfloat (fabs (sum / sound->length), <, 0.001);
      g_assert_cmpfloat (get_peak (sound->samples, 4), <, -60);
      g_assert_cmpfloat (get_peak (sound->samples + sound->length - PER_MS, PER_MS), <, -60);
    }
}

static void
test_none_rumbles_or_is_shrill (void)
{
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree Sound *sound = load (*name);
      double bands[N_BANDS];
      double outside = get_bands (sound, bands);

      g_test_message ("%s: %.3f%% is outside of 100 Hz to 5 kHz", *name, 100 * outside);
      g_assert_cmpfloat (outside, <, 0.01);
    }
}

static const char *
get_impact (guint index)
{
  return index < RPS_MAX_THROWS ? rps_throw_get_id (index) : "tie";
}

static void
test_an_impact_is_loudest_after_the_contact (void)
{
  for (guint i = 0; i <= RPS_MAX_THROWS; i++)
    {
      g_autofree Sound *sound = load (get_impact (i));
      guint when = 0;

      get_loudness (sound, &when);
      g_assert_cmpuint (when, >=, 115);
      g_assert_cmpuint (when, <=, 330);
    }
}

static void
test_the_impacts_differ_in_pitch (void)
{
  double bands[RPS_MAX_THROWS + 1][N_BANDS];

  for (guint i = 0; i <= RPS_MAX_THROWS; i++)
    {
      g_autofree Sound *sound = load (get_impact (i));

      get_bands (sound, bands[i]);
      for (guint other = 0; other < i; other++)
        {
          double shared = 0;

          for (guint band = 0; band < N_BANDS; band++)
            shared += MIN (bands[i][band], bands[other][band]);

          g_test_message ("%s and %s share %.0f%%", get_impact (i), get_impact (other),
                          100 * shared);
          g_assert_cmpfloat (shared, <, 0.5);
        }
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  names = g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_assert_nonnull (names);

  g_test_add_func ("/sounds/all-are-soft-and-about-as-loud", test_all_are_soft_and_about_as_loud);
  g_test_add_func ("/sounds/each-is-heard-from-its-start", test_each_is_heard_from_its_start);
  g_test_add_func ("/sounds/none-clicks-or-has-an-offset", test_none_clicks_or_has_an_offset);
  g_test_add_func ("/sounds/none-rumbles-or-is-shrill", test_none_rumbles_or_is_shrill);
  g_test_add_func ("/sounds/an-impact-is-loudest-after-the-contact",
                   test_an_impact_is_loudest_after_the_contact);
  g_test_add_func ("/sounds/the-impacts-differ-in-pitch", test_the_impacts_differ_in_pitch);

  return g_test_run ();
}
