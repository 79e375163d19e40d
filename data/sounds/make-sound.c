/* "make-sound NAME" writes one of the game's sounds to standard output, as 16-bit little-endian
 * mono samples at 48 kHz. The build runs it. To hear one:
 *
 *   _build/data/sounds/make-sound won | pacat --format=s16le --rate=48000 --channels=1
 *
 * All are played on one instrument, a soft marimba, and in one pentatonic scale, so that any two
 * agree when they overlap. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RATE 48000
#define TAU 6.283185307179586
#define VOLUME 0.25 /* of a note at level 1, where 1 would be the most that a sample can hold */

/* In semitones from A4. */
typedef enum
{
  C3 = -21,
  G3 = -14,
  A3 = -12,
  C4 = -9,
  D4 = -7,
  E4 = -5,
  G4 = -2,
  A4 = 0,
  C5 = 3,
  D5 = 5,
  E5 = 7,
  G5 = 10,
  A5 = 12,
  C6 = 15,
} Pitch;

/* Times are in milliseconds. A short rise is a knock, and a long one a swell. */
typedef struct
{
  const char *sound;
  int start;
  Pitch pitch;
  double level;
  int rise;
  int length;
} Note;

/* On screen a winning hand makes contact 120 ms after the hands open, and some again at 300 ms.
 * Each impact also has a quiet note at 0, because without animation nothing comes before it. */
static const Note notes[] = {
  { "pick", 0, D5, 0.60, 2, 55 },
  { "beat", 0, G4, 0.70, 2, 80 },
  { "tick", 0, G5, 0.60, 2, 70 },

  /* A thud. */
  { "rock", 0, G3, 0.30, 4, 120 },
  { "rock", 120, C3, 0.40, 15, 300 },
  { "rock", 120, G3, 0.50, 5, 220 },
  { "rock", 120, C4, 0.50, 2, 140 },

  /* A sweep. */
  { "paper", 0, D4, 0.30, 8, 130 },
  { "paper", 40, E4, 0.35, 20, 150 },
  { "paper", 80, G4, 0.45, 20, 170 },
  { "paper", 120, A4, 0.75, 12, 260 },

  /* Two snips. */
  { "scissors", 0, E5, 0.25, 3, 80 },
  { "scissors", 120, A5, 0.70, 2, 60 },
  { "scissors", 135, C6, 0.60, 2, 70 },
  { "scissors", 300, A5, 0.70, 2, 60 },
  { "scissors", 315, C6, 0.60, 2, 90 },

  /* Two bites. */
  { "lizard", 0, A3, 0.30, 4, 100 },
  { "lizard", 120, E4, 0.80, 2, 60 },
  { "lizard", 145, A3, 0.80, 2, 100 },
  { "lizard", 300, E4, 0.80, 2, 60 },
  { "lizard", 325, A3, 0.80, 2, 120 },

  /* A beam. */
  { "spock", 0, D5, 0.25, 4, 120 },
  { "spock", 120, D5, 0.50, 15, 260 },
  { "spock", 170, E5, 0.40, 30, 240 },
  { "spock", 230, D5, 0.35, 30, 220 },
  { "spock", 290, E5, 0.40, 30, 190 },

  /* A bump. */
  { "tie", 0, D4, 0.30, 4, 90 },
  { "tie", 120, D4, 0.85, 3, 150 },

  { "won", 0, C5, 0.60, 3, 240 },
  { "won", 90, E5, 0.60, 3, 240 },
  { "won", 180, G5, 0.60, 3, 260 },
  { "won", 290, C6, 0.55, 3, 520 },
  { "won", 290, C5, 0.35, 3, 520 },

  { "lost", 0, E4, 0.55, 5, 260 },
  { "lost", 150, D4, 0.55, 5, 260 },
  { "lost", 300, A3, 0.62, 5, 480 },

  { "egg-hard", 0, G5, 0.50, 2, 40 },
  { "egg-hard", 20, C5, 0.65, 2, 80 },

  { "egg-raw", 0, G5, 0.40, 2, 40 },
  { "egg-raw", 25, E4, 0.40, 10, 100 },
  { "egg-raw", 65, C4, 0.50, 15, 150 },

  { "launch", 0, G3, 0.45, 8, 160 },
  { "launch", 55, C4, 0.50, 12, 160 },
  { "launch", 110, E4, 0.55, 12, 160 },
  { "launch", 165, G4, 0.60, 12, 220 },

  { "boost", 0, E4, 0.35, 8, 90 },
  { "boost", 45, A4, 0.45, 12, 130 },

  { "no-win", 0, G4, 0.55, 4, 180 },
  { "no-win", 140, E4, 0.60, 4, 300 },
};

#define N_NOTES (sizeof notes / sizeof notes[0])

/* A marimba's bar has an overtone two octaves up, which dies away first. The note begins and ends
 * at exactly 0, or it would click. */
static double
sample_note (const Note *note, double milliseconds)
{
  double time = milliseconds - note->start;
  double angle = TAU * 440 * exp2 (note->pitch / 12.0) * time / 1000;
  double rise = (1 - cos (TAU / 2 * fmin (time / note->rise, 1))) / 2;
  double fall = pow (1 - time / note->length, 3);

  if (time < 0 || time >= note->length)
    return 0;

  return note->level * rise * fall * (sin (angle) + 0.2 * fall * fall * sin (4 * angle));
}

static double
sample_sound (const char *name, double milliseconds)
{
  double sum = 0;

  for (const Note *note = notes; note < notes + N_NOTES; note++)
    if (strcmp (note->sound, name) == 0)
      sum += sample_note (note, milliseconds);

  return VOLUME * sum;
}

/* 0 if there is no such sound. */
static int
get_milliseconds (const char *name)
{
  int end = 0;

  for (const Note *note = notes; note < notes + N_NOTES; note++)
    if (strcmp (note->sound, name) == 0 && note->start + note->length > end)
      end = note->start + note->length;

  return end;
}

int
main (int argc, char *argv[])
{
  int n_samples = argc == 2 ? get_milliseconds (argv[1]) * (RATE / 1000) : 0;

  if (n_samples == 0)
    {
      fputs ("Usage: make-sound NAME, with a name from the table of notes\n", stderr);
      return EXIT_FAILURE;
    }

  for (int i = 0; i < n_samples; i++)
    {
      unsigned sample = lround (32767 * sample_sound (argv[1], i * 1000.0 / RATE));

      putchar (sample & 0xFF);
      putchar (sample >> 8 & 0xFF);
    }

  return fflush (stdout) == 0 && !ferror (stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
