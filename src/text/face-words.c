#include "text/face-words.h"

#include "text/i18n.h"

static const char *const choice_names[RPS_N_LOOKS + RPS_N_FACE_COLORS] = {
  /* Translators: from here to “Curls”, these name the looks of a cartoon face. */
  NC_ ("face", "Smile"),
  NC_ ("face", "Horns"),
  NC_ ("face", "Round Ears"),
  NC_ ("face", "Sunglasses"),
  NC_ ("face", "Glasses"),
  NC_ ("face", "Antennae"),
  NC_ ("face", "Long Ears"),
  NC_ ("face", "Bow"),
  NC_ ("face", "Cap"),
  NC_ ("face", "Sprout"),
  NC_ ("face", "Moustache"),
  NC_ ("face", "Eye Patch"),
  NC_ ("face", "Headphones"),
  NC_ ("face", "Party Hat"),
  NC_ ("face", "Spikes"),
  NC_ ("face", "Wink"),
  NC_ ("face", "Three Eyes"),
  NC_ ("face", "Flower"),
  NC_ ("face", "Woolly Hat"),
  NC_ ("face", "Unicorn"),
  NC_ ("face", "Buns"),
  NC_ ("face", "Fangs"),
  NC_ ("face", "Mask"),
  NC_ ("face", "Curls"),

  /* Translators: from here to “Cream”, these name its colours. */
  NC_ ("face", "Blue"),
  NC_ ("face", "Turquoise"),
  NC_ ("face", "Green"),
  NC_ ("face", "Lime"),
  NC_ ("face", "Yellow"),
  NC_ ("face", "Orange"),
  NC_ ("face", "Red"),
  NC_ ("face", "Pink"),
  NC_ ("face", "Purple"),
  NC_ ("face", "Lavender"),
  NC_ ("face", "Brown"),
  NC_ ("face", "Cream"),
};

const char *
rps_face_words_choice (guint choice)
{
  return rps_language_translate ("face", choice_names[choice]);
}
